"""The `hard` player, which plays the best few of `normal`'s actions on for some rounds and compares them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from game.ai.effort import Budget, OutOfTime
from game.chance import Chance
from game.rules.co2 import dealing, forecast, moves
from game.rules.co2.ai import normal
from game.rules.co2.ai.evaluation import Evaluator
from game.rules.co2.moves import Co2Move
from game.rules.co2.state import Co2State
from game.rules.co2.view import Co2View

_FIRST_CANDIDATES, _LATER_CANDIDATES = 4, 9  # actions compared at first, and if time is left
_ROUNDS = 3
_WORLDS = 4  # little is hidden, so more would add nothing
_NORMAL_WEIGHT = 0.5  # how much `normal`'s value counts, against the value after each round
_STEPS_A_MOVE, _STEPS_A_SEAT = 0.25, 0.13  # the budget that weighing one legal move costs


def ponder(view: Co2View, legal: Sequence[Co2Move], chance: Chance, budget: Budget) -> Co2Move:
    """The best action that can be found within the budget. Any other decision is made as `normal` would."""
    state = dealing.imagine(view, chance)
    if state.due[0].kind != "turn" or moves.EndTurn() in legal:
        return normal.choose_in(state, legal, chance)
    evaluator = Evaluator(state, view.to_act)
    first_values = normal.move_values(state, legal, evaluator, chance)
    ranked = _distinct(sorted(first_values, key=first_values.__getitem__, reverse=True))
    choice = ranked[0]
    with suppress(OutOfTime):
        if len(ranked) > 1:
            for move in _Search(view, evaluator, first_values, chance, budget).best_so_far(ranked):
                choice = move
    return choice


def _distinct(ranked: list[Co2Move]) -> list[Co2Move]:
    """The moves, with only the best-ranked way to pay for each installation."""
    kept: dict[object, Co2Move] = {}
    for move in ranked:
        kept.setdefault(move.site if isinstance(move, moves.Install) else move, move)
    return [*kept.values()]


class _Search:
    def __init__(
        self,
        view: Co2View,
        evaluator: Evaluator,
        first_values: dict[Co2Move, float],
        chance: Chance,
        budget: Budget,
    ) -> None:
        self._view, self._evaluator, self._first_values = view, evaluator, first_values
        self._chance, self._budget = chance, budget
        self._evaluators: dict[object, Evaluator] = {}

    def best_so_far(self, ranked: list[Co2Move]) -> Iterator[Co2Move]:
        """Yield the best move so far, whenever the moves have been played far enough to compare fairly."""
        values = {move: _NORMAL_WEIGHT * self._first_values[move] for move in ranked[:_FIRST_CANDIDATES]}
        for depth, tried in self._try_a_world(values):
            if depth == 0 or len(tried) == len(values):
                yield max(tried, key=values.__getitem__)
        values = dict.fromkeys(ranked[:_LATER_CANDIDATES], 0.0)
        for _ in range(_WORLDS):
            for move in values:
                values[move] += _NORMAL_WEIGHT * self._first_values[move]
            for _progress in self._try_a_world(values):
                pass  # from here on, moves are compared only once a whole world has been played
            yield max(values, key=values.__getitem__)

    def _try_a_world(self, values: dict[Co2Move, float]) -> Iterator[tuple[int, list[Co2Move]]]:
        """Play each move on in one imagined world, a round at a time, adding the results to `values`.

        After each move's round it yields the round's number, from 0, and the moves that have been played that
        far.
        """
        world = dealing.imagine(self._view, self._chance)
        lines = {move: (world.copy(), self._chance.copy()) for move in values}
        for depth in range(_ROUNDS):
            for number, (move, (state, luck)) in enumerate(lines.items(), start=1):
                if depth == 0:
                    state.apply(move)
                    self._play_turns(state, 1, luck)
                self._play_turns(state, len(state.companies), luck)
                values[move] += self._evaluator.evaluate(state)
                yield depth, [*values][:number]

    def _play_turns(self, state: Co2State, turns: int, luck: Chance) -> None:
        """Play so many turns, and then on to the start of the next."""
        steps = _STEPS_A_MOVE + _STEPS_A_SEAT * len(state.companies)
        while (legal := state.legal_moves()) and (turns or state.due[0].kind != "turn"):
            self._budget.spend_or_stop(steps * len(legal))
            move = self._likely_move(state, legal, luck)
            state.apply(move)
            if isinstance(move, moves.EndTurn):
                turns -= 1

    def _likely_move(self, state: Co2State, legal: list[Co2Move], luck: Chance) -> Co2Move:
        duty = state.due[0]
        if duty.kind == "bid":
            return moves.Pass()
        if duty.kind == "turn" and duty.seat in self._evaluator.idle_seats:
            return moves.EndTurn()  # no help is expected from this seat, so its turn is skipped
        key = duty.seat, state.decade, forecast.coming_end(state)
        if key not in self._evaluators:
            self._evaluators[key] = Evaluator(state, duty.seat)
        return normal.best_move(state, legal, self._evaluators[key], luck)
