"""The `hard` player. When an acorn is at stake or the end is near, it plays its best few moves on."""

from collections.abc import Sequence

from game.ai.effort import Budget
from game.ai.playouts import Playouts
from game.ai.weighing import best, share
from game.ai.win_chances import Odds
from game.chance import Chance
from game.rules.oak import instinct
from game.rules.oak.cunning import Cunning
from game.rules.oak.ground import showing_acorns
from game.rules.oak.judgement import FIND, standings
from game.rules.oak.moves import OakMove
from game.rules.oak.pieces import Cards
from game.rules.oak.state import OakState
from game.rules.oak.view import OakView
from game.ruleset import Rules

_CANDIDATES = 4
_ROUNDS = 3  # enough to settle a race between a rescue and a wind
_LAST_LEAVES = 4  # with no more than these in the pile, playouts go on to the end
_SEEN_BY_A_RIVAL = 0.5  # what an acorn loses, while its leaf is uncovered
_ODDS = Odds(early=0.8, late=0.8)


def choose(
    rules: Rules[OakState, OakView, OakMove, Cards],
    view: OakView,
    legal: Sequence[OakMove],
    chance: Chance,
    budget: Budget,
) -> OakMove:
    seat, moves = view.to_act, _candidates(view, legal, chance)
    ending = view.pile <= _LAST_LEAVES
    at_stake = showing_acorns(view.ground, seat) or instinct.prey(view.ground, seat, len(view.squirrels))
    if not (ending or at_stake):
        return moves[0]  # moves differ here by far less than the luck of a playout

    def play_on(state: OakState, luck: Chance) -> float:
        while state.step != "over" and (ending or state.round < view.round + _ROUNDS or state.seat != seat):
            state.apply(instinct.move(state, luck))
        return _chance_of_a_win(state, seat)

    steps = 2 + len(view.squirrels) / 2
    return Playouts(rules, play_on, steps=steps, min_standard_errors=1).choose(view, moves, chance, budget)


def _candidates(view: OakView, legal: Sequence[OakMove], chance: Chance) -> list[OakMove]:
    """Best first. Moves of one kind and price, as most of a wind's thousand are, count as one."""
    prices = [*map(Cunning(view).price, legal)]
    first = legal.index(best(legal, prices, chance))
    unlike: dict[tuple[type, float], OakMove] = {}
    for index in (first, *sorted(range(len(legal)), key=lambda index: -prices[index])):
        unlike.setdefault((type(legal[index]), round(prices[index], 9)), legal[index])
    return [*unlike.values()][:_CANDIDATES]


def _chance_of_a_win(state: OakState, seat: int) -> float:
    if outcome := state.outcome():
        return share(outcome.winners, seat)
    totals = standings(state.ground, state.discards, state.cards.acorns, len(state.squirrels))
    for finder in state.finders:
        totals[finder] += FIND
    for top in (stack[-1] for stack in state.ground if stack and stack[-1].leaf.icon == "acorn"):
        owner = top.leaf.colour or 0
        if owner < len(totals) and any(looker != owner for looker in top.seen_by):
            totals[owner] -= _SEEN_BY_A_RIVAL
    return _ODDS.of(totals, 0)[seat]
