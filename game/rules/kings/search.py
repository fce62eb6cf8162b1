"""The `hard` player: `normal`'s planning with fitted weights, further ahead and in several worlds."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from game.ai.effort import Budget, OutOfTime
from game.rules.kings import judgement
from game.rules.kings.appraisal import Appraisal
from game.rules.kings.moves import KingsMove, Take
from game.rules.kings.pieces import HAND, Card
from game.rules.kings.planning import Planner
from game.rules.kings.state import KingsState
from game.rules.kings.weights import FITTED, LAST_TURN

# How many moves after the first are searched, in how many worlds, and for how many of the best first moves.
_STAGES = ((0, 1, 99), (1, 4, 8), (2, 8, 4), (3, 16, 3), (4, 32, 2))
_DEEPER = 4  # how many times as much a world counts as one of the stage before
_ALIKE = 0.01  # points
_STEPS_A_LINE = 0.6


class _ExactAtTheEnd(Appraisal):
    """When the next seat cannot draw, this turn is the last, and the score sheet replaces all estimates."""

    def on_stopping(self, state: KingsState) -> float:
        if not _ends_the_game(state):
            return super().on_stopping(state)
        losses = [lost for lost in (len(state.realm.table[:1]), len(self.unplayed(state))) if lost]
        return max(_verdict(state, lost) for lost in losses or [0])

    def on_losing(self, pile: Sequence[Card], sizes: tuple[int, ...]) -> float:
        if _ends_the_game(self._start):
            return _verdict(self._start, len(pile))
        return super().on_losing(pile, sizes)


def _ends_the_game(state: KingsState) -> bool:
    return state.size((state.seat + 1) % len(state.realms)) < HAND


def _verdict(state: KingsState, lost: int) -> float:
    sizes = state.sizes()
    sizes[state.seat] -= lost
    return judgement.verdict(state, sizes, state.seat)


class _KeenPlanner(Planner):
    """It watches the budget, and its habit leaves no free take unused."""

    def __init__(self, world: KingsState, appraisal: Appraisal, budget: Budget) -> None:
        super().__init__(world, appraisal)
        self._budget = budget

    def worth(self, state: KingsState, move: KingsMove, depth: int = 0) -> float:
        self._budget.spend_or_stop(_STEPS_A_LINE)
        return super().worth(state, move, depth)

    def _habit(self, state: KingsState) -> KingsMove | None:
        if (habit := super()._habit(state)) is not None or not state.turn.seizures:
            return habit
        takes = [move for move in state.legal_moves() if isinstance(move, Take)]
        return max(takes, key=lambda take: self._appraisal.worth[take.card], default=None)


class Search:
    def __init__(self, imagine: Callable[[], KingsState], budget: Budget) -> None:
        self._imagine, self._budget = imagine, budget
        world = imagine()
        last_turn = any(size < HAND for seat, size in enumerate(world.sizes()) if seat != world.seat)
        self._appraisal = _ExactAtTheEnd(world, LAST_TURN if last_turn else FITTED)
        self._worth = dict.fromkeys(Planner(world, self._appraisal).worth_trying(world), 0.0)
        self._latest: dict[KingsMove, float] = {}  # from the last world in which every move was tried

    def choose(self) -> KingsMove:
        with suppress(OutOfTime):
            for depth, worlds, kept in _STAGES:
                self._worth = {move: self._worth[move] for move in self._ranked()[:kept]}
                if not self._weigh(depth, worlds):
                    break
        return self._ranked()[0]

    def _ranked(self) -> list[KingsMove]:
        return sorted(self._worth, key=self._worth.__getitem__, reverse=True)

    def _weigh(self, depth: int, worlds: int) -> bool:
        """Whether it found anything new. A world that repeats the last suggests that luck has no part."""
        for number in range(worlds):
            world = self._imagine()
            planner = _KeenPlanner(world, self._appraisal, self._budget)
            before, self._latest = (
                self._latest,
                {move: planner.worth(world, move, depth) for move in self._worth},
            )
            for move, worth in self._latest.items():
                self._worth[move] += _DEEPER**depth * worth
            if before and all(abs(worth - before[move]) < _ALIKE for move, worth in self._latest.items()):
                return number > 0
        return True
