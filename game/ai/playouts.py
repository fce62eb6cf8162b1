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
    """Compares a few candidate moves by playing on from each of them in many imagined worlds.

    `play_on(state, chance)` is given a copy of a world just after the move, which it may change. It plays as
    far as it likes, and returns the worth of the result to the chooser. Every candidate meets the same worlds
    and the same luck, so a few worlds are enough to tell two moves apart.

        move = Playouts(rules, play_on, steps=5).choose(view, best_few_moves, chance, budget)
    """

    rules: Rules[S, V, M, Any]
    play_on: Callable[[S, Chance], float]  # from just after the move; returns its worth to the chooser
    steps: float = 1  # what one playout costs from the budget
    min_standard_errors: float = 0.5  # how clearly a move must beat the first to be chosen instead

    def choose(self, view: V, moves: Sequence[M], chance: Chance, budget: Budget) -> M:
        """Return the best of `moves`, which must not be empty and should have the most promising first.

        The first is kept unless another beats it by `min_standard_errors`, so it is also the answer when the
        budget allows no work. Other moves that fall far behind are dropped as the search goes on.
        """
        worth: dict[M, list[float]] = {move: [] for move in moves}
        while len(worth) > 1 and self._try_a_world(view, worth, chance, budget):
            if len(worth[moves[0]]) >= _WORLDS_BEFORE_DROPPING:
                leader = max(worth.values(), key=sum)
                hopeless = [move for move, own in worth.items() if _lead(leader, own, _HOPELESS) > 0]
                worth = {move: own for move, own in worth.items() if move not in hopeless or move == moves[0]}
        first = worth[moves[0]]
        if not first:
            return moves[0]
        return max(worth, key=lambda move: _lead(worth[move], first, self.min_standard_errors))

    def _try_a_world(self, view: V, worth: dict[M, list[float]], chance: Chance, budget: Budget) -> bool:
        """Try every move in one new world. Returns False if the budget ran out before that was done."""
        world, luck = self.rules.imagine(view, chance.bits()), chance.bits()
        for move, results in worth.items():
            if not budget.spend(self.steps):
                return False
            state = world.copy()
            state.apply(move)
            results.append(self.play_on(state, Chance(luck)))
        return True


def _lead(these: Sequence[float], those: Sequence[float], min_standard_errors: float) -> float:
    """Return the mean lead in the worlds that both moves were tried in, less some standard errors."""
    leads = [this - that for this, that in zip(these, those, strict=False)]
    if len(leads) < 2:
        return 0.0 if min_standard_errors else sum(leads)
    mean = fmean(leads)
    return mean - min_standard_errors * sqrt(
        sum((lead - mean) ** 2 for lead in leads) / (len(leads) - 1) / len(leads)
    )
