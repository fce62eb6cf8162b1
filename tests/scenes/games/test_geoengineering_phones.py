import pytest
from msgspec.structs import replace
from pygame import FRect

import game
import maps
from game.rules.geoengineering.pieces import Queued
from scenes.games.geoengineering.cards import IN_HAND
from scenes.games.geoengineering.scene import GeoScene
from scenes.kit.gestures import Button, pieces_of
from sprites.units import around
from tests.kit.games import walk

RULES = game.load("geoengineering")


def scene_for(players):
    return GeoScene(maps.of(RULES.id), "ABCDEF"[:players])


@pytest.mark.parametrize("players", [2, 6])
def test_the_onlookers_table_fills_the_room_of_the_hand_and_stays_inside_the_window(players):
    scene = scene_for(players).for_onlookers()
    table, curtain = (FRect(maps.of(RULES.id).zone(name).rect) for name in ("table", "curtain"))
    state = RULES.start(players, 1)
    for _ in walk(state, 1):
        view = state.view(None)
        boxes = {piece.key: FRect(around(piece.at, piece.look.size())) for piece in scene.pieces(view)}
        outside = [key for key, box in boxes.items() if not table.inflate(2, 2).contains(box)]
        assert all(key.startswith("queue/place/") for key in outside)  # a number has wide, empty margins
        assert curtain.contains(boxes["queue"])
        assert not boxes["queue"].colliderect(boxes[f"last/{len(view.history)}" if view.last else "last"])
        assert "you" not in scene.onlooker_prompt(view).lower().split()
        for gesture in scene.gestures(view):
            if not isinstance(gesture, Button) and gesture.move in state.legal_moves():
                assert set(pieces_of(gesture)) <= boxes.keys()


def test_the_hand_holds_every_program_and_lists_every_plan():
    view = RULES.start(6, 0).view(0)
    view = replace(view, queue=tuple(Queued(0, kind, None, 0) for kind in range(5)))
    *cards, first_note, second_note = scene_for(6).hand(view)
    assert [(card.face, card.look.size()) for card in cards] == [(kind, IN_HAND) for kind in view.hand]
    listed = [name for name, _ in first_note.look.entries + second_note.look.entries]
    assert listed == [program.name for program in RULES.cards.programs[:5]]
