import pytest

from ninefold_example.rules import RULES
from ninefold_example.rules.moves import Play
from ninefold_example.rules.pieces import Card
from ninefold_example.rules.state import ExampleState

SUNS, MOONS = 0, 1


def three_of_suns_led_against(*hand):
    return ExampleState(RULES.cards, aside=(), hands=[(), hand], won=[(), ()], led=Card(SUNS, 3), seat=1)


@pytest.mark.parametrize(("reply", "taker"), [(Card(SUNS, 4), 1), (Card(SUNS, 2), 0), (Card(MOONS, 6), 0)])
def test_the_higher_card_of_the_suit_led_takes_the_trick_and_the_lead(reply, taker):
    state = three_of_suns_led_against(reply)
    state.play(Play(reply))
    assert state.to_act() == taker
    assert state.outcome().winners == (taker,)


def test_a_player_who_can_follow_suit_must():
    state = three_of_suns_led_against(Card(SUNS, 1), Card(MOONS, 6))
    assert state.legal_moves() == [Play(Card(SUNS, 1))]
    assert "must follow suit" in state.why_not(Play(Card(MOONS, 6)))


def test_a_seat_sees_its_own_hand_and_only_the_backs_of_the_other():
    state = RULES.start(2, seed=1)
    assert state.view(0).hands == (state.hands[0], (None,) * 7)
