"""Alliance's turns that end themselves, its decisions in the open, and its warning."""

from game.rules.alliance.moves import EndTurn
from tests.game.rules.test_alliance import ROMAN, RULES, WEST, attack, march, position, unit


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
