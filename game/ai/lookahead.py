"""Choosing a move by trying each in imagined worlds. The real state is never seen here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any, Generic

from game.ai.weighing import best
from game.chance import Chance
from game.ruleset import Rules
from game.state import M, S, V


@dataclass(frozen=True)
class Lookahead(Generic[S, V, M]):
    """A minimax search with alpha-beta pruning, which scores positions with `Rules.evaluate`.

    A line of play ends when `far_enough(state)` is true, or when `worth_trying(state)` gives no moves. By
    default that gives every legal move. Every other seat is assumed to play against the chooser, even a
    partner. There is no budget, so `far_enough` must keep the search small.

        to_end_of_turn = Lookahead(rules, far_enough=lambda state: state.to_act() != view.to_act)
        move = to_end_of_turn.choose(view, legal, chance, worlds=4)
    """

    rules: Rules[S, V, M, Any]
    far_enough: Callable[[S], bool]
    worth_trying: Callable[[S], Sequence[M]] = lambda state: state.legal_moves()

    def choose(self, view: V, legal: Sequence[M], chance: Chance, worlds: int = 1) -> M:
        """Return the move of `legal` with the best total over `worlds` imagined worlds.

        Ties are broken at random. Within one world the search sees every hidden card, so use several worlds
        when hidden cards matter.
        """
        if len(legal) == 1:
            return legal[0]
        worth = [0.0] * len(legal)
        for _ in range(worlds):
            world = self.rules.imagine(view, chance.bits())
            for index, move in enumerate(legal):
                worth[index] += self._after(world, move, view.to_act, -inf, inf)
        return best(legal, worth, chance)

    def _after(self, before: S, move: M, seat: int, floor: float, ceiling: float) -> float:
        state = before.copy()
        state.apply(move)
        if self.far_enough(state) or not (moves := self.worth_trying(state)):
            return self.rules.evaluate(state, seat)
        mine = state.to_act() == seat
        for reply in moves:
            value = self._after(state, reply, seat, floor, ceiling)
            if mine:
                floor = max(floor, value)
            else:
                ceiling = min(ceiling, value)
            if floor >= ceiling:
                break
        return floor if mine else ceiling
