"""The `hard` player. It plays its most promising moves on for two rounds, to see which leads by most."""

from game.ai.effort import Budget
from game.ai.playouts import Playouts
from game.ai.weighing import lead
from game.chance import Chance
from game.rules.subastral.ai.evaluation import Evaluator
from game.rules.subastral.moves import SubastralMove
from game.rules.subastral.pieces import Cards
from game.rules.subastral.state import SubastralState
from game.rules.subastral.view import SubastralView
from game.ruleset import Rules

_CANDIDATES = 4
_MAX_GAP = 8.0  # a move that is this many points behind the best is not played on
_ROUNDS_AHEAD = 2
_STEPS_A_TURN = 0.7
_MIN_STANDARD_ERRORS = 1.0  # by which another move must beat the first candidate


def ponder(
    rules: Rules[SubastralState, SubastralView, SubastralMove, Cards],
    view: SubastralView,
    chance: Chance,
    budget: Budget,
) -> SubastralMove:
    """The best move found within the budget."""
    world = rules.imagine(view, chance.bits())
    evaluator, horizon = Evaluator(world), (view.round + _ROUNDS_AHEAD, view.to_act)

    def play_on(state: SubastralState, _: Chance) -> float:
        # Once the last round is known, play to the end: the real score is worth the extra turns.
        while state.step != "over" and ((state.round, state.seat) < horizon or state.last_round):
            worth = evaluator.move_values(state)
            state.apply(max(worth, key=worth.__getitem__))
        return lead(evaluator.seat_values(state), view.to_act, best_rival_weight=1)

    worth = evaluator.move_values(world)
    ranked = sorted(worth, key=worth.__getitem__, reverse=True)[:_CANDIDATES]
    moves = [move for move in ranked if worth[move] > worth[ranked[0]] - _MAX_GAP]
    steps = _STEPS_A_TURN * _ROUNDS_AHEAD * len(view.hand_sizes)
    return Playouts(rules, play_on, steps, _MIN_STANDARD_ERRORS).choose(view, moves, chance, budget)
