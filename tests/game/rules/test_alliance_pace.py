"""Alliance's turns that end themselves, its decisions in the open, and its warnings."""

from itertools import combinations

import pytest

from game.ai.effort import Effort
from game.ai.levels import Decision
from game.rules.alliance import grid
from game.rules.alliance.battle import Battle
from game.rules.alliance.moves import Deploy, EndTurn, March, Redraw
from game.rules.alliance.pieces import ALLIANCE, ROME
from tests.kit.alliance import (
    NATIVE,
    ROMAN,
    RULES,
    TILE,
    WEST,
    attack,
    can_be_saved,
    march,
    position,
    unit,
)


def obvious(state):
    return RULES.obvious_move(state.view(state.to_act()), state.legal_moves())


def warning(state):
    return RULES.warning(state.view(state.to_act()), EndTurn())


def test_a_spent_turn_ends_itself_unless_a_card_may_be_deployed():
    for turn, move in ((0, EndTurn()), (2, None)):
        state = position(hand=[unit(WEST)], turn=turn, A2=unit(WEST), F7=unit(ROMAN))
        assert obvious(state) is None
        state.play(march(state, "A2", "A3"))
        assert obvious(state) == move


def test_stakes_and_first_turns_need_no_curtain():
    assert RULES.acts_in_the_open(RULES.start(2, 0, battles=3).view(None))
    assert not RULES.acts_in_the_open(RULES.start(2, 0).view(None))
    for turn, expected in ((0, True), (1, True), (2, False)):
        state = position(hand=[unit(WEST)], turn=turn, A2=unit(WEST), F7=unit(ROMAN))
        assert RULES.acts_in_the_open(state.view(None)) == expected


def test_ending_a_turn_is_warned_of_until_the_runner_is_stopped():
    state = position(B2=unit(WEST), C3=unit(ROMAN), F7=unit(ROMAN))
    assert "on C3 can then walk into your zone" in warning(state)
    state.play(march(state, "B2", "C2"))
    assert warning(state) is None
    state.play(attack(state, "C2", "C3"))
    assert warning(state) is None


def test_there_is_no_warning_when_nothing_would_help():
    assert warning(position(F5=unit(WEST), A3=unit(ROMAN))) is None
    state = position(B2=unit(WEST), C3=unit(ROMAN))
    state.play(march(state, "B2", "A2"))
    assert (warning(state), obvious(state)) == (None, EndTurn())


RIDER = unit(ROMAN, "cavalry")


def deploying(hand, players=2, first=ROME, **placed):
    """The Alliance, while it puts out its first units."""
    state = position(players, hand=hand, **placed)
    state.battle = Battle(first=first, placed=state.battle.placed)
    return state


def deployment_warning(state, where):
    return RULES.warning(state.view(state.seat), Deploy(state.hands[WEST][0], TILE[where]))


def one_rider(**setting):
    return deploying([unit(WEST)], B7=RIDER, A8=unit(ROMAN), F8=unit(ROMAN), **setting)


def test_the_last_deployment_is_warned_of_if_it_leaves_a_rider_unopposed():
    state = one_rider(E2=unit(WEST), F2=unit(WEST))
    assert deployment_warning(state, "F1").endswith(
        "on B7 can then win with a rush that your first units cannot stop."
    )
    assert deployment_warning(state, "B2") is None


@pytest.mark.parametrize("players", [2, 3])
def test_the_warning_comes_with_the_deployment_that_loses_and_not_again(players):
    hand = [unit(WEST), unit(WEST), unit(NATIVE)]
    state = deploying(hand, players, A7=RIDER, F7=RIDER, C8=unit(ROMAN))
    assert deployment_warning(state, "C1") is None
    state.play(Deploy(state.hands[WEST][0], TILE["C1"]))
    assert deployment_warning(state, "A2") is None
    assert deployment_warning(state, "D1")
    state.play(Deploy(state.hands[WEST][0], TILE["D1"]))
    if players == 3:
        state.play(EndTurn())
    assert not any(RULES.warning(state.view(state.seat), move) for move in state.legal_moves())


def test_the_first_side_is_never_warned_as_its_hand_can_meet_a_rush():
    assert deployment_warning(one_rider(first=ALLIANCE, E2=unit(WEST), F2=unit(WEST)), "F1") is None


def test_a_rider_of_ones_own_is_no_help_if_a_friend_is_in_its_way():
    placed = {
        "A7": RIDER,
        "E7": unit(ROMAN),
        "F7": unit(ROMAN),
        "D2": unit(WEST, "cavalry"),
        "F2": unit(WEST),
    }
    state = deploying([unit(WEST)], **placed)
    assert deployment_warning(state, "C2")
    assert deployment_warning(state, "B2") is None


def loses_to_a_rush(state):
    """By playing out each move of the rider, and every turn that answers it."""
    state.play(Redraw())
    for move in state.legal_moves():
        if isinstance(move, March) and grid.advance(ROME, move.tile) > 2:
            rushed = state.copy()
            rushed.play(move)
            rushed.play(EndTurn())
            if not can_be_saved(rushed, ALLIANCE, set()):
                return True
    return False


def test_a_deployment_is_warned_of_exactly_when_a_rush_wins():
    warned = []
    for one, other, last in combinations(("A1", "B1", "A2", "B2", "C2", "D2", "F2"), 3):
        state = one_rider(**{one: unit(WEST), other: unit(WEST)})
        warned.append(deployment_warning(state, last) is not None)
        state.play(Deploy(state.hands[WEST][0], TILE[last]))
        assert warned[-1] == loses_to_a_rush(state), (one, other, last)
    assert set(warned) == {True, False}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_computer_makes_no_deployment_that_loses(level):
    state = deploying([unit(WEST)] * 3, A7=RIDER, C7=RIDER, F7=RIDER)
    while state.battle.step == "vanguard":
        view = state.view(0)
        move = Decision("alliance", view, tuple(state.legal_moves()), luck=0).made_by(level, Effort(steps=40))
        assert RULES.warning(view, move) is None
        state.play(move)
