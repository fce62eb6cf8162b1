"""The `hard` player: its best-priced moves are played on for two rounds, to see which leads by most."""

from game.ai.effort import Budget
from game.ai.playouts import Playouts
from game.ai.weighing import lead
from game.chance import Chance
from game.rules.subastral.moves import SubastralMove
from game.rules.subastral.pieces import Cards
from game.rules.subastral.prices import Prices
from game.rules.subastral.state import SubastralState
from game.rules.subastral.view import SubastralView
from game.ruleset import Rules

_CANDIDATES = 4
_OUT_OF_THE_RUNNING = 8.0  # points behind the best-priced move
_ROUNDS_AHEAD = 2
_STEPS_A_TURN = 0.7
_DOUBT = 1.0


def ponder(
    rules: Rules[SubastralState, SubastralView, SubastralMove, Cards],
    view: SubastralView,
    chance: Chance,
    budget: Budget,
) -> SubastralMove:
    world = rules.imagine(view, chance.bits())
    prices, horizon = Prices(world), (view.round + _ROUNDS_AHEAD, view.to_act)

    def play_on(state: SubastralState, _: Chance) -> float:
        # Once the end is in sight, the real score is worth the extra turns.
        while state.step != "over" and ((state.round, state.seat) < horizon or state.last_round):
            worth = prices.of_moves(state)
            state.apply(max(worth, key=worth.__getitem__))
        standings = [prices.of_seat(state, seat) for seat in range(len(state.hands))]
        return lead(standings, view.to_act, best_rival_weight=1)

    worth = prices.of_moves(world)
    ranked = sorted(worth, key=worth.__getitem__, reverse=True)[:_CANDIDATES]
    moves = [move for move in ranked if worth[move] > worth[ranked[0]] - _OUT_OF_THE_RUNNING]
    steps = _STEPS_A_TURN * _ROUNDS_AHEAD * len(view.hand_sizes)
    return Playouts(rules, play_on, steps, _DOUBT).choose(view, moves, chance, budget)
