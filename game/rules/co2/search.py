"""The `hard` player: it plays `normal`'s best few actions on for some rounds, and sees how each stands."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from game.ai.effort import Budget, OutOfTime
from game.chance import Chance
from game.rules.co2 import dealing, forecast, moves, planning
from game.rules.co2.judgement import Judge
from game.rules.co2.moves import Co2Move
from game.rules.co2.state import Co2State
from game.rules.co2.view import Co2View

_FEW, _MORE = 4, 9  # actions compared at first, and if time is left
_ROUNDS = 3
_WORLDS = 4  # little is hidden, so more would add nothing
_FIRST_SIGHT = 0.5  # what `normal`'s price counts for, against the standing after a round
_STEPS_A_MOVE, _STEPS_A_SEAT = 0.25, 0.13  # to choose among a position's legal moves, for each of them


def choose(view: Co2View, legal: Sequence[Co2Move], chance: Chance, budget: Budget) -> Co2Move:
    state = dealing.imagine(view, chance)
    if state.due[0].kind != "turn" or moves.EndTurn() in legal:
        return planning.choose(state, legal, chance)
    judge = Judge(state, view.to_act)
    prices = planning.priced(state, legal, judge, chance)
    ranked = _distinct(sorted(prices, key=prices.__getitem__, reverse=True))
    choice = ranked[0]
    with suppress(OutOfTime):
        if len(ranked) > 1:
            for leader in _Search(view, judge, prices, chance, budget).leaders(ranked):
                choice = leader
    return choice


def _distinct(ranked: list[Co2Move]) -> list[Co2Move]:
    """An installation is tried with one permit only, the one that is best spared."""
    kept: dict[object, Co2Move] = {}
    for move in ranked:
        kept.setdefault(move.site if isinstance(move, moves.Install) else move, move)
    return [*kept.values()]


class _Search:
    def __init__(
        self, view: Co2View, judge: Judge, prices: dict[Co2Move, float], chance: Chance, budget: Budget
    ) -> None:
        self._view, self._judge, self._prices = view, judge, prices
        self._chance, self._budget = chance, budget
        self._judges: dict[object, Judge] = {}

    def leaders(self, ranked: list[Co2Move]) -> Iterator[Co2Move]:
        """The best move so far, whenever the moves can be compared fairly."""
        worth = {move: _FIRST_SIGHT * self._prices[move] for move in ranked[:_FEW]}
        for depth, tried in self._try_a_world(worth):
            if depth == 0 or len(tried) == len(worth):
                yield max(tried, key=worth.__getitem__)
        worth = dict.fromkeys(ranked[:_MORE], 0.0)
        for _ in range(_WORLDS):
            for move in worth:
                worth[move] += _FIRST_SIGHT * self._prices[move]
            *_, (_, tried) = self._try_a_world(worth)
            yield max(tried, key=worth.__getitem__)

    def _try_a_world(self, worth: dict[Co2Move, float]) -> Iterator[tuple[int, list[Co2Move]]]:
        """Adds to each move's worth round by round, and says which moves have been taken how deep."""
        world = dealing.imagine(self._view, self._chance)
        lines = {move: (world.copy(), self._chance.copy()) for move in worth}
        for depth in range(_ROUNDS):
            for number, (move, (state, luck)) in enumerate(lines.items(), start=1):
                if depth == 0:
                    state.apply(move)
                    self._play_turns(state, 1, luck)
                self._play_turns(state, len(state.companies), luck)
                worth[move] += self._judge.of(state)
                yield depth, [*worth][:number]

    def _play_turns(self, state: Co2State, turns: int, luck: Chance) -> None:
        """And on to the opening of the next turn."""
        steps = _STEPS_A_MOVE + _STEPS_A_SEAT * len(state.companies)
        while (legal := state.legal_moves()) and (turns or state.due[0].kind != "turn"):
            self._budget.spend_or_stop(steps * len(legal))
            move = self._likely(state, legal, luck)
            state.apply(move)
            turns -= isinstance(move, moves.EndTurn)

    def _likely(self, state: Co2State, legal: list[Co2Move], luck: Chance) -> Co2Move:
        duty = state.due[0]
        if duty.kind == "bid":
            return moves.Pass()
        if duty.kind == "turn" and duty.seat in self._judge.idlers:
            return moves.EndTurn()  # no help is to be counted on from it, so it may as well skip its turn
        key = duty.seat, state.decade, forecast.coming_end(state)
        if key not in self._judges:
            self._judges[key] = Judge(state, duty.seat)
        return planning.favourite(state, legal, self._judges[key], luck)
