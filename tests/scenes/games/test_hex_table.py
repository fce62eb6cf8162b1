import pytest
from msgspec.structs import replace

import game
import maps
from game.rules.hex.moves import Explore, Exterminate, Pay, Stay
from game.rules.hex.pieces import House, Mine
from scenes.games.hex.scene import HexScene
from tests.kit.games import walk

RULES = game.load("hex")


@pytest.fixture
def scene():
    return HexScene(maps.of("hex"), ["A", "B"])


def decisions():
    for seed in range(3):
        state = RULES.start(2, seed)
        for _ in walk(state, seed):
            yield state.view(state.to_act()), state.legal_moves()


def test_the_prompt_offers_just_what_may_be_done(scene):
    for view, legal in decisions():
        prompt, kinds = scene.prompt(view), {type(move) for move in legal}
        assert ("to attack" in prompt or "or attack" in prompt) == (Exterminate in kinds)
        assert ("Click the pile" in prompt) == (Explore in kinds)
        assert ("hold" in prompt) == (Pay(None) in legal)
        assert ("glowing mine" in prompt) == any(isinstance(m, Pay) and m != Pay(None) for m in legal)
        assert ("Stay here" in prompt) == (Stay in kinds)


def test_a_ship_with_nowhere_to_go_is_not_told_to_move(scene):
    houses = [House(cell, 24, (Mine(cell, 1),)) for cell in ((0, 0), (1, 0))]
    state = replace(RULES.start(2, 0, first="castle"), houses=houses, pile=(), step="choose")
    assert state.legal_moves() == [Stay()]
    assert scene.prompt(state.view(0)) == "You cannot explore, so click Stay here."


def test_every_place_for_a_new_tile_is_wholly_in_sight(scene):
    space = scene.board.zone("space")
    for view, _ in decisions():
        if view.step != "explore":
            continue
        places, zoom = [p for p in scene.pieces(view) if p.title == "Unexplored"], scene.framing(view).zoom
        for axis, room in enumerate(space.size):
            along = [place.at[axis] for place in places]
            assert (max(along) - min(along) + places[0].look.size()[axis]) * zoom <= room
