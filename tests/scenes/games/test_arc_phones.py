"""ARC with hands on phones."""

import pytest
from msgspec.structs import replace

import game
import maps
from game.rules.arc.ship import BRIDGE, Crew, Ship
from scenes.games.arc import faces
from scenes.games.arc.parts import port_key, ship_key
from scenes.games.arc.scene import ArcScene
from tests.kit.games import positions

RULES = game.load("arc")


def scene(players=2):
    return ArcScene(maps.of("arc"), ["Ada", "Ben", "Cy", "Dee"][:players])


def test_each_phone_holds_its_own_new_tiles_and_only_the_deciding_seats_leave_the_table():
    state = RULES.start(2, 0)
    for seat in range(2):
        view = state.view(seat)
        hand, table = list(scene().hand(view)), {piece.key for piece in scene().pieces(view)}
        assert tuple(piece.face for piece in hand) == view.ships[seat].dock
        assert all((piece.key in table) == (seat == view.to_act) for piece in hand)


def test_scanned_tiles_are_held_at_full_size_in_the_order_of_the_deck():
    view = RULES.start(2, 0).view(0)
    ships = tuple(replace(ship, dock=()) for ship in view.ships)
    view = replace(view, ships=ships, step="order", glimpse=("solar", "hangar"), scanned=(2, 0))
    hand = list(scene().hand(view))
    assert [(piece.face, piece.look.caption) for piece in hand] == [
        ("solar", "Top of the deck"),
        ("hangar", "2nd from top"),
    ]
    assert all(piece.look.size()[0] >= faces.FULL for piece in hand)
    assert {piece.key for piece in hand} <= {piece.key for piece in scene().pieces(view)}
    assert not list(scene().hand(replace(view, seat=1, glimpse=())))


def test_a_free_edge_is_named_by_the_tile_beside_it():
    ship = Ship((BRIDGE,), ("bridge",), (Crew(1, BRIDGE),), dock=("solar",))
    state = replace(RULES.start(2, 0), ships=[ship] * 2, first=0, active=0, deciding=0)
    pieces = {piece.key: piece for piece in scene().pieces(state.view(0))}
    above, left = pieces[port_key((0, -1))], pieces[port_key((-1, 0))]
    assert (above.title, left.title) == ("Above the Bridge", "Left of the Bridge")
    assert above.at[1] < left.at[1]
    assert left.at[0] < above.at[0]


def test_onlookers_are_told_what_the_deciding_seat_does():
    prompts = {scene(players).onlooker_prompt(state.view(None)) for players, state, _ in positions(RULES)}
    assert "is choosing a tile to give up for maintenance." in prompts
    assert not [prompt for prompt in prompts if "you" in prompt.lower()]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_for_onlookers_the_ships_are_one_size_and_keep_their_places_as_the_turn_passes(players):
    def sheets(seat):
        view = replace(RULES.start(players, 0), deciding=seat, active=seat).view(seat)
        pieces = {piece.key: piece for piece in scene(players).for_onlookers().pieces(view)}
        assert port_key((0, -2)) in pieces
        return [(pieces[ship_key(n)].at, pieces[ship_key(n)].look.size()) for n in range(players)]

    assert sheets(0) == sheets(1)
    places, sizes = map(set, zip(*sheets(0), strict=True))
    assert (len(places), len(sizes)) == (players, 1)
