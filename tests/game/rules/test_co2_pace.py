"""Which of CO₂'s decisions need no curtain, and when a turn ends by itself."""

import pytest

from game.rules.co2.moves import EndTurn
from game.rules.co2.world import Duty
from tests.game.rules.test_co2 import RULES, table

TURN = Duty("turn", 0)


def in_the_open(state):
    return RULES.acts_in_the_open(state.view(None))


def obvious(state):
    return RULES.obvious_move(state.view(state.to_act()), state.legal_moves())


@pytest.mark.parametrize(
    ("due", "permits", "expected"),
    [
        ([Duty("income", 0, 3)], 2, True),
        ([Duty("bid", 0)], 2, True),
        ([Duty("fee", 0, 3)], 2, True),
        ([Duty("permit", 0)], 2, True),
        ([Duty("permit", 0)], 0, False),
        ([Duty("leave", 1), TURN], 2, True),
        ([Duty("leave", 0), TURN], 2, False),
        ([Duty("study", 1)], 2, True),
        ([Duty("study", 0), Duty("close turn")], 2, True),
        ([Duty("draft", 1)], 2, False),
        ([TURN], 2, False),
    ],
)
def test_only_a_decision_that_may_use_a_card_needs_the_curtain(due, permits, expected):
    state, _ = table(permits=permits)
    state.due, state.hands[0] = due, (0,)
    assert in_the_open(state) == expected


def test_a_turn_is_in_the_open_once_no_lobby_card_can_be_played():
    state, _ = table()
    state.hands[0] = ()
    assert in_the_open(state)
    state.hands[0], state.turn.used_card = (0,), True
    assert in_the_open(state)


def spent_turn():
    state, me = table(has_goal=True)
    state.turn.acted = state.turn.moved_scientist = state.turn.traded = state.turn.used_card = True
    return state, me


def test_a_turn_ends_by_itself_only_when_every_free_move_is_gone():
    state, _ = spent_turn()
    assert obvious(state) == EndTurn()
    state.hands[0], state.turn.used_card = (0,), False
    assert obvious(state) is None


def test_what_may_be_the_last_chance_to_sell_the_goal_holds_the_turn_open():
    state, me = spent_turn()
    state.round = state.schedule.rounds
    assert obvious(state) is None
    me.has_goal = False
    assert obvious(state) == EndTurn()
