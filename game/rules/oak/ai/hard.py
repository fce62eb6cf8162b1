"""The `hard` player. When an acorn is at stake or the end is near, it plays its best few moves on."""

from collections.abc import Sequence

from game.ai.effort import Budget
from game.ai.playouts import Playouts
from game.ai.weighing import best
from game.chance import Chance
from game.rules.oak.ai import rollout
from game.rules.oak.ai.evaluation import HardMoveEvaluator, win_chance
from game.rules.oak.ground import showing_acorns
from game.rules.oak.moves import OakMove
from game.rules.oak.pieces import Cards
from game.rules.oak.state import OakState
from game.rules.oak.view import OakView
from game.ruleset import Rules

_CANDIDATES = 4
_ROUNDS = 3  # enough to settle a race between a rescue and a wind
_LAST_LEAVES = 4  # with no more than these in the pile, playouts go on to the end


def ponder(
    rules: Rules[OakState, OakView, OakMove, Cards],
    view: OakView,
    legal: Sequence[OakMove],
    chance: Chance,
    budget: Budget,
) -> OakMove:
    """The best move found within the budget."""
    seat, moves = view.to_act, _candidates(view, legal, chance)
    near_the_end = view.pile <= _LAST_LEAVES
    at_stake = showing_acorns(view.ground, seat) or rollout.known_rival_acorns(
        view.ground, seat, len(view.squirrels)
    )
    if not (near_the_end or at_stake):
        return moves[0]  # moves differ here by far less than the luck of a playout

    def play_on(state: OakState, luck: Chance) -> float:
        while state.step != "over" and (
            near_the_end or state.round < view.round + _ROUNDS or state.seat != seat
        ):
            state.apply(rollout.quick_move(state, luck))
        return win_chance(state, seat)

    steps = 2 + len(view.squirrels) / 2
    return Playouts(rules, play_on, steps=steps, min_standard_errors=1).choose(view, moves, chance, budget)


def _candidates(view: OakView, legal: Sequence[OakMove], chance: Chance) -> list[OakMove]:
    """The few moves that are worth playing on, best first.

    A wind can offer a thousand moves, most of them alike, so moves of the same kind and value count as one.
    """
    values = [*map(HardMoveEvaluator(view).value, legal)]
    first = legal.index(best(legal, values, chance))
    distinct: dict[tuple[type, float], OakMove] = {}
    ranked = sorted(range(len(legal)), key=lambda index: -values[index])
    for index in (first, *ranked):
        distinct.setdefault((type(legal[index]), round(values[index], 9)), legal[index])
    return [*distinct.values()][:_CANDIDATES]
