"""Choosing among a few moves by playing each on for a while, in the same imagined worlds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean
from typing import Any, Generic

from game.ai.effort import Budget
from game.chance import Chance
from game.ruleset import Rules
from game.state import M, S, V

_WORLDS_BEFORE_DROPPING = 4
_HOPELESS = 2.0  # standard errors behind the leader


@dataclass(frozen=True)
class Playouts(Generic[S, V, M]):
    """Every move meets the same cards and dice, so a few worlds are enough to tell two moves apart."""

    rules: Rules[S, V, M, Any]
    play_on: Callable[[S, Chance], float]  # from just after the move; returns its worth to the chooser
    steps: float = 1  # what one playout costs
    min_standard_errors: float = (
        0.5  # by how many standard errors a move must beat the first, to be chosen instead
    )

    def choose(self, view: V, moves: Sequence[M], chance: Chance, budget: Budget) -> M:
        """`moves` are in order of promise, and the first stands unless another proves better."""
        worth: dict[M, list[float]] = {move: [] for move in moves}
        while len(worth) > 1 and self._try_a_world(view, worth, chance, budget):
            if len(worth[moves[0]]) >= _WORLDS_BEFORE_DROPPING:
                leader = max(worth.values(), key=sum)
                hopeless = [move for move, own in worth.items() if _lead(leader, own, _HOPELESS) > 0]
                worth = {move: own for move, own in worth.items() if move not in hopeless or move == moves[0]}
        first = worth[moves[0]]
        return (
            max(worth, key=lambda move: _lead(worth[move], first, self.min_standard_errors))
            if first
            else moves[0]
        )

    def _try_a_world(self, view: V, worth: dict[M, list[float]], chance: Chance, budget: Budget) -> bool:
        """False if the budget ran out before every move was tried."""
        world, luck = self.rules.imagine(view, chance.bits()), chance.bits()
        for move, results in worth.items():
            if not budget.spend(self.steps):
                return False
            state = world.copy()
            state.apply(move)
            results.append(self.play_on(state, Chance(luck)))
        return True


def _lead(these: Sequence[float], those: Sequence[float], min_standard_errors: float) -> float:
    """The mean lead in the worlds that both were tried in, less so many standard errors."""
    leads = [this - that for this, that in zip(these, those, strict=False)]
    if len(leads) < 2:
        return 0.0 if min_standard_errors else sum(leads)
    mean = fmean(leads)
    return mean - min_standard_errors * sqrt(
        sum((lead - mean) ** 2 for lead in leads) / (len(leads) - 1) / len(leads)
    )
