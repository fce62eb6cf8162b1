"""The moves that make themselves in Subastral."""

import pytest

from game.rules.subastral.moves import Draw, Play, Take
from game.rules.subastral.pieces import Card
from tests.game.rules.test_subastral import DESERT, RULES, TAIGA, having_played

CARD = Card(TAIGA, 4)


def obvious(state):
    return RULES.obvious_move(state.view(state.to_act()), state.legal_moves())


@pytest.mark.parametrize(("hand", "move"), [((), Draw()), ((CARD,), Play(CARD, 4)), ((CARD, CARD), None)])
def test_a_play_makes_itself_only_when_everyone_can_see_that_it_is_forced(hand, move):
    state = RULES.start(2, 0)
    state.hands[0] = hand
    assert obvious(state) == move


@pytest.mark.parametrize(("last_round", "deserts", "forced"), [(1, 1, True), (1, 2, False), (2, 1, False)])
def test_new_piles_order_themselves_only_when_it_cannot_change_the_score(last_round, deserts, forced):
    state = having_played(2, {5: (CARD, *[Card(DESERT, 5)] * deserts)}, last_round=last_round)
    assert obvious(state) is None
    state.play(Take(5, "journal"))
    assert state.step == "order"
    assert (obvious(state) is not None) == forced
