import pytest

import game
import maps
from scenes.games.subastral.looks import CARD
from scenes.games.subastral.scene import SubastralScene
from scenes.kit.gestures import Offer
from tests.kit.games import walk
from tests.kit.onlookers import check_layout_through_a_game

RULES = game.load("subastral")


def scene_for(players):
    return SubastralScene(maps.of(RULES.id), "ABCDEF"[:players])


@pytest.mark.parametrize("players", range(2, 6))
def test_the_onlookers_table_fills_the_room_of_the_hand_and_stays_inside_the_window(players):
    scene = scene_for(players).for_onlookers()
    check_layout_through_a_game(RULES, scene, players, seat_mat="journal", reference_card="crib")


def test_the_hand_holds_every_card_at_full_size_under_the_key_that_gestures_use():
    scene, state = scene_for(3), RULES.start(3, 2)
    for _ in walk(state, 2):
        view = state.view(state.to_act())
        hand = list(scene.hand(view))
        assert [(piece.face, piece.look.size()) for piece in hand] == [(card, CARD) for card in view.hand]
        if view.step == "play" and hand:
            assert Offer(scene.gestures(view), state.legal_moves()).ready == [piece.key for piece in hand]
