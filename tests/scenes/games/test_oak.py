from itertools import combinations
from math import dist

from msgspec.structs import replace

import game
import maps
from game.rules.oak.moves import Blow, Hop, Look, Turn
from game.rules.oak.pieces import Fallen, Leaf
from scenes.games.oak import looks
from scenes.games.oak.scene import OakScene
from sprites.scatter import scatter
from tests.kit.games import new_match, walk
from tests.kit.sitting import Sitting

RULES = game.load("oak")


def scene():
    return OakScene(maps.of("oak"), "ABCDEF")


def pieces_of(sitting):
    return {key: sprite.piece for key, sprite in sitting.table.troupe.sprites.items()}


def test_all_72_leaves_could_lie_without_overlapping():
    view = RULES.start(2, 0).view(None)
    for number in range(0, 1000, 50):
        places = scene().places(replace(view, scatter=number))
        assert len(places) == 72
        assert min(dist(*pair) for pair in combinations(places, 2)) >= looks.LEAF


def test_the_same_view_is_always_laid_out_the_same_way():
    view = RULES.start(3, 4).view(None)
    first = list(scene().pieces(view))
    scatter.cache_clear()
    assert list(scene().pieces(view)) == first


def test_a_leaf_moves_only_when_the_rules_move_it():
    state, table, seen = RULES.start(4, 2), scene(), {}
    for _ in walk(state, 2):
        view = state.view(None)
        places = {piece.key: piece.at for piece in table.pieces(view)}
        for spot, stack in enumerate(view.ground):
            for fallen in stack:
                assert (
                    seen.setdefault(spot, places[f"leaf/{fallen.number}"]) == places[f"leaf/{fallen.number}"]
                )


def windy_table():
    state = RULES.start(2, 1)
    state.ground[0] = (Fallen(Leaf(0, "wind"), 0),)
    state.ground[1] = tuple(Fallen(Leaf(0, "tree"), number, brown=True) for number in (1, 40))
    state.squirrels[0] = 0
    sitting = Sitting(new_match("oak", "human,human", origin=state))
    sitting.wait()
    sitting.make(Turn())
    sitting.wait()
    return sitting


def test_a_stack_is_blown_whole_by_its_label():
    sitting = windy_table()
    sitting.drag(sitting.on("sheaf/1"), sitting.on("leaf/5"))
    assert sitting.table.match._steps[-1].move == Blow(1, 5, whole=True)


def test_a_blown_leaf_jostles_its_neighbours_which_then_settle_back():
    sitting = windy_table()
    places = sitting.table.game.places(sitting.table.match.view(None))
    target, neighbour = min(combinations(range(2, 36), 2), key=lambda pair: dist(*(places[n] for n in pair)))
    sitting.make(Blow(0, target))
    sprite, strayed = sitting.table.troupe.sprites[f"leaf/{neighbour}"], []
    while sitting.table.troupe.moving:
        sitting.table.troupe.advance(1 / 60)
        strayed.append(dist(sprite.at, places[neighbour]))
    assert max(strayed) > 2
    assert strayed[-1] == 0


def test_a_look_on_a_shared_screen_waits_behind_the_curtain_and_is_put_away_again():
    sitting = Sitting(new_match("oak", "human,human"))
    for move in (Hop(0), Hop(1), Look()):
        sitting.until_a_decision()
        sitting.make(move)
    sitting.wait()

    def shown():
        pieces = pieces_of(sitting)
        return "glimpse" in pieces, pieces["leaf/0"].look.leaf.icon != "unknown"

    assert (sitting.handover.awaited, shown()) == (0, (False, False))
    sitting.use("main")
    assert shown() == (True, True)
    sitting.use("main")
    assert (sitting.handover.viewer, shown()) == (1, (False, False))
    sitting.make(Look())
    sitting.until_a_decision()
    assert (sitting.handover.viewer, shown()) == (0, (False, True))
