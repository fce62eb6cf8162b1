"""What every game's own layout for onlookers must do."""

from itertools import combinations

from pygame import FRect

import maps
from scenes.kit.gestures import Button, pieces_of
from sprites.units import around
from tests.kit.games import walk


def check_layout_through_a_game(rules, scene, players, seat_mat, reference_card):
    """The seats' mats take over the room of the hand, overlap nothing, and all stays inside the window."""
    table, curtain = (FRect(maps.of(rules.id).zone(name).rect) for name in ("table", "curtain"))
    state = rules.start(players, 1)
    for _ in walk(state, 1):
        view = state.view(None)
        boxes = {piece.key: FRect(around(piece.at, piece.look.size())) for piece in scene.pieces(view)}
        assert [key for key, box in boxes.items() if not table.inflate(2, 2).contains(box)] == []
        mats = [boxes[f"{seat_mat}/{seat}"] for seat in range(players)]
        assert mats[-1].bottom > curtain.centery
        assert not any(
            one.colliderect(other) for one, other in combinations([*mats, boxes[reference_card]], 2)
        )
        assert "you" not in scene.onlooker_prompt(view).lower().split()
        for gesture in scene.gestures(view):
            if not isinstance(gesture, Button) and gesture.move in state.legal_moves():
                assert set(pieces_of(gesture)) <= boxes.keys()
