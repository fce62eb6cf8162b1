from itertools import combinations

import pytest
from pygame import FRect

import game
import maps
from scenes.games.subastral.looks import CARD
from scenes.games.subastral.scene import SubastralScene
from scenes.kit.gestures import Button, Offer, pieces_of
from sprites.units import around
from tests.kit.games import walk

RULES = game.load("subastral")


def scene_for(players):
    return SubastralScene(maps.of(RULES.id), "ABCDEF"[:players])


@pytest.mark.parametrize("players", range(2, 6))
def test_the_onlookers_table_fills_the_room_of_the_hand_and_stays_inside_the_window(players):
    scene = scene_for(players).for_onlookers()
    table, curtain = (FRect(maps.of(RULES.id).zone(name).rect) for name in ("table", "curtain"))
    state = RULES.start(players, 1)
    for _ in walk(state, 1):
        view = state.view(None)
        boxes = {piece.key: FRect(around(piece.at, piece.look.size())) for piece in scene.pieces(view)}
        assert [key for key, box in boxes.items() if not table.inflate(2, 2).contains(box)] == []
        journals = [boxes[f"journal/{seat}"] for seat in range(players)]
        assert journals[-1].bottom > curtain.centery
        assert not any(one.colliderect(other) for one, other in combinations([*journals, boxes["crib"]], 2))
        assert "you" not in scene.onlooker_prompt(view).lower().split()
        for gesture in scene.gestures(view):
            if not isinstance(gesture, Button) and gesture.move in state.legal_moves():
                assert set(pieces_of(gesture)) <= boxes.keys()


def test_the_hand_holds_every_card_at_full_size_under_the_key_that_gestures_use():
    scene, state = scene_for(3), RULES.start(3, 2)
    for _ in walk(state, 2):
        view = state.view(state.to_act())
        hand = list(scene.hand(view))
        assert [(piece.face, piece.look.size()) for piece in hand] == [(card, CARD) for card in view.hand]
        if view.step == "play" and hand:
            assert Offer(scene.gestures(view), state.legal_moves()).ready == [piece.key for piece in hand]
