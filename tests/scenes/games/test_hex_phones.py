import game
import maps
from scenes.games.hex.scene import HexScene
from scenes.kit.gestures import Offer, Tap
from tests.kit.games import walk

RULES = game.load("hex")


def scene_for(players):
    return HexScene(maps.of(RULES.id), "ABCDEF"[:players])


def test_each_button_on_a_phone_says_what_it_does_and_where():
    scene, state = scene_for(2), RULES.start(2, 1)
    for _ in walk(state, 1):
        view, legal = state.view(state.to_act()), state.legal_moves()
        pieces, offer = {piece.key: piece for piece in scene.pieces(view)}, Offer(scene.gestures(view), legal)
        assert not scene.hand(view)
        taps = [each for each in scene.gestures(view) if isinstance(each, Tap) and each.move in legal]
        assert all(tap.note for tap in taps if not tap.piece.startswith("ship/"))
        places = [pieces[drag.target] for drag in offer.drags("drawn")]
        assert len({place.title for place in places}) == len(places)
        tiles = {piece.title: piece for piece in pieces.values() if piece.kind == "tile"}
        for place in places:
            bearing, _, tile = place.title.partition(" of ")
            landmark = tiles[tile] if view.ringed else pieces[f"ship/{view.to_act}"]
            assert bearing.endswith("east" if place.at[0] > landmark.at[0] else "west")
