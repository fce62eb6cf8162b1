import game
import maps
from scenes.games.oak.layout import key_of
from scenes.games.oak.scene import OakScene
from tests.kit.games import walk

RULES = game.load("oak")


def scene_for(players):
    return OakScene(maps.of(RULES.id), "ABCDEF"[:players])


def test_the_hand_has_a_note_of_each_leaf_looked_under_and_leaves_the_leaves_on_the_table():
    scene, state, notes = scene_for(3), RULES.start(3, 1), 0
    for _ in walk(state, 1):
        view = state.view(0)
        table, hand = {piece.key: piece for piece in scene.pieces(view)}, list(scene.hand(view))
        green = [stack[0] for stack in view.ground if stack and not stack[0].brown]
        known = {key_of(each): each.leaf for each in green if each.leaf.icon != "unknown"}
        assert {note.source: note.look.underside.leaf for note in hand} == known
        assert all(note.preview[0].at == table[note.source].at for note in hand)
        assert {note.key for note in hand} & table.keys() == {"glimpse"} & table.keys()
        assert not list(scene.hand(state.view(None)))
        notes += len(hand)
    assert notes
