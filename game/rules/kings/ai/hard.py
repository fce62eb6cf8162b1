"""The `hard` player, which plans as `normal` does but with fitted weights, deeper and in several worlds."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from game.ai.effort import Budget, OutOfTime
from game.chance import Chance
from game.rules.kings.ai.evaluation import WEIGHTS, TurnEvaluator, final_value
from game.rules.kings.ai.normal import Planner
from game.rules.kings.moves import KingsMove, Take
from game.rules.kings.pieces import Card
from game.rules.kings.state import KingsState
from game.rules.kings.view import KingsView
from game.ruleset import Rules

# How many moves after the first are searched, in how many worlds, and for how many of the best first moves.
_STAGES = ((0, 1, 99), (1, 4, 8), (2, 8, 4), (3, 16, 3), (4, 32, 2))
_DEEPER = 4  # how many times as much a world counts as one of the stage before
_ALIKE = 0.01  # values that differ by fewer points than this count as the same
_STEPS_A_LINE = 0.6  # the budget that trying one move costs

_LAST_TURN_WEIGHTS = replace(WEIGHTS.hard, **WEIGHTS.hard_last_turn)


def ponder(
    rules: Rules[KingsState, KingsView, KingsMove, Any],
    view: KingsView,
    legal: Sequence[KingsMove],
    chance: Chance,
    budget: Budget,
) -> KingsMove:
    """The best move that can be found within the budget."""
    return _Search(lambda: rules.imagine(view, chance.bits()), budget).choose()


class _EndgameEvaluator(TurnEvaluator):
    """When the next seat cannot draw, this turn is the last, and the score sheet replaces all estimates."""

    def value_of_stopping(self, state: KingsState) -> float:
        if not _ends_the_game(state):
            return super().value_of_stopping(state)
        losses = []  # how many cards each possible removal takes
        if state.realm.table:
            losses.append(1)
        if state.turn.may_remove_unplayed(len(state.hand)):
            losses.append(len(self.unplayed(state)))
        return max(_final_value_after_losing(state, lost) for lost in losses or [0])

    def value_of_removing(self, pile: Sequence[Card], sizes: tuple[int, ...]) -> float:
        if _ends_the_game(self._start):
            return _final_value_after_losing(self._start, len(pile))
        return super().value_of_removing(pile, sizes)


def _ends_the_game(state: KingsState) -> bool:
    return state.size((state.seat + 1) % len(state.realms)) < state.cards.hand_size


def _final_value_after_losing(state: KingsState, lost: int) -> float:
    sizes = state.sizes()
    sizes[state.seat] -= lost
    return final_value(state, sizes, state.seat)


class _BudgetedPlanner(Planner):
    """A planner that stops when the budget runs out, and whose greedy play uses every free take."""

    def __init__(self, world: KingsState, evaluator: TurnEvaluator, budget: Budget) -> None:
        super().__init__(world, evaluator)
        self._budget = budget

    def value(self, state: KingsState, move: KingsMove, depth: int = 0) -> float:
        self._budget.spend_or_stop(_STEPS_A_LINE)
        return super().value(state, move, depth)

    def _greedy_move(self, state: KingsState) -> KingsMove | None:
        if (greedy := super()._greedy_move(state)) is not None or not state.turn.seizures:
            return greedy
        takes = [move for move in state.legal_moves() if isinstance(move, Take)]
        return max(takes, key=lambda take: self._evaluator.value[take.card], default=None)


class _Search:
    """Searches the turn in stages, each of which goes deeper into fewer moves."""

    def __init__(self, imagine: Callable[[], KingsState], budget: Budget) -> None:
        self._imagine, self._budget = imagine, budget
        world = imagine()
        hand = world.cards.hand_size
        last_turn = any(size < hand for seat, size in enumerate(world.sizes()) if seat != world.seat)
        self._evaluator = _EndgameEvaluator(world, _LAST_TURN_WEIGHTS if last_turn else WEIGHTS.hard)
        self._values = dict.fromkeys(Planner(world, self._evaluator).candidates(world), 0.0)
        self._latest: dict[KingsMove, float] = {}  # from the last world in which every move was tried

    def choose(self) -> KingsMove:
        with suppress(OutOfTime):
            for depth, worlds, kept in _STAGES:
                self._values = {move: self._values[move] for move in self._ranked()[:kept]}
                if not self._weigh(depth, worlds):
                    break
        return self._ranked()[0]

    def _ranked(self) -> list[KingsMove]:
        return sorted(self._values, key=self._values.__getitem__, reverse=True)

    def _weigh(self, depth: int, worlds: int) -> bool:
        """Try each move in so many more worlds, and return whether a deeper stage is worth searching.

        It stops early when a world gives the same values as the one before, since luck then seems to play no
        part. If even the first world changes nothing, neither did the extra depth.
        """
        for number in range(worlds):
            world = self._imagine()
            planner = _BudgetedPlanner(world, self._evaluator, self._budget)
            before = self._latest
            self._latest = {move: planner.value(world, move, depth) for move in self._values}
            for move, value in self._latest.items():
                self._values[move] += _DEEPER**depth * value
            if before and all(abs(value - before[move]) < _ALIKE for move, value in self._latest.items()):
                return number > 0
        return True
