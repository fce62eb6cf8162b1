"""Alliance and Empire with hands on phones."""

from itertools import combinations

from pygame import FRect

import game
import maps
from game.rules.alliance import grid
from scenes.games.alliance.scene import AllianceScene
from scenes.kit.gestures import Button
from sprites.units import Lens, around
from tests.kit.games import positions

RULES = game.load("alliance")


def scene(players=3):
    return AllianceScene(maps.of("alliance"), ["Ada", "Ben", "Cy"][:players])


def keys(*hands):
    return [f"card/{card}" for hand in hands for card in hand]


def test_allies_hold_their_own_cards_and_then_each_others_and_rome_holds_neither():
    state = RULES.start(3, 0)
    african, american, roman = state.hands
    ada, ben, cy = (list(scene().hand(state.view(seat))) for seat in range(3))
    assert [piece.key for piece in ada] == keys(african, american)
    assert [piece.key for piece in ben] == keys(american, african)
    assert [piece.key for piece in cy] == keys(roman)
    assert [piece.look.holder for piece in ben] == ["Yours"] * 3 + ["Ada"] * 3
    assert ben[-1].title == f"Ada's {RULES.cards.name(african[-1])}"


def test_an_empty_hand_does_not_hold_the_reminders():
    state = RULES.start(2, 0)
    state.hands = [(), (), ()]
    assert not list(scene(2).hand(state.view(0)))


def test_units_say_where_they_stand_and_onlookers_are_not_spoken_to():
    for players, state, _ in positions(RULES, every=5):
        view = state.view(None)
        titles = {piece.key: piece.title for piece in scene(players).pieces(view)}
        for tile, card in view.battle.placed.items():
            if tile not in view.breakthrough():
                assert titles[f"card/{card}"] == f"{RULES.cards.name(card)}, on {grid.tile_name(tile)}"
        assert "you" not in scene(players).onlooker_prompt(view).lower()


def test_the_big_screen_gives_the_room_of_the_hand_to_the_board():
    big_screen, state = scene().for_onlookers(), RULES.start(3, 0)
    state.battle.step, state.battle.graveyard = "fight", (*range(5), *range(18, 26))
    view, board = state.view(None), big_screen.board
    framing, table = big_screen.framing(view), FRect(board.zone("table").rect)
    field = FRect(Lens.aimed(*framing).pixels(board.zone("field").rect))
    assert framing.zoom > 1.15
    assert table.contains(field)
    assert field.bottom > board.zone("curtain").centre[1]

    pinned = {
        each.key: FRect(around(each.at, each.look.size())) for each in big_screen.pieces(view) if each.pinned
    }
    strip = pinned.pop("strip")
    assert table.contains(strip)
    assert not strip.colliderect(field)
    assert all(map(strip.contains, pinned.values()))
    assert {f"card/{card}" for card in state.battle.graveyard} <= pinned.keys()
    button = next(each for each in big_screen.gestures(view) if isinstance(each, Button))
    places = [box for key, box in pinned.items() if key.startswith(("banner", "graveyard", "clock"))]
    places.append(FRect(around(button.at, (button.width, button.height))))
    assert not any(one.colliderect(other) for one, other in combinations(places, 2))


def test_the_big_screen_shows_the_whole_table_while_stakes_are_named():
    view, big_screen = RULES.start(3, 0, battles=3).view(None), scene().for_onlookers()
    assert big_screen.framing(view) is None
    assert list(big_screen.pieces(view)) == list(scene().pieces(view))
