"""The cargo that ARC's tiles gather."""

from msgspec.structs import replace

from game.rules.arc.moves import Aim, Jettison, Order
from game.rules.arc.pieces import Stores
from game.rules.arc.ship import BRIDGE
from tests.kit.arc import (
    EAST,
    FAR_EAST,
    RULES,
    WEST,
    at_maintenance,
    long_ship,
    ordered,
    position,
    ship,
    stores,
)

LOADED = ((WEST, Stores(supply=3)), (EAST, Stores(energy=2)), (FAR_EAST, Stores(supply=1)))


def test_every_structure_gathers_cargo_but_those_of_the_original_game():
    plain = {key for key, tile in RULES.cards.structures.items() if not tile.gathers}
    assert plain == {"hangar", "missiles", "scanner"}


def test_cargo_grows_as_a_round_begins_unless_its_tile_is_full_or_damaged():
    state = at_maintenance(long_ship(posts=(), cargo=LOADED, damaged=(BRIDGE,)), ship())
    state.play(Jettison(FAR_EAST))
    state.play(Jettison(WEST))
    assert state.round == 2
    assert state.ships[0].cargo == ((WEST, Stores(supply=3)), (EAST, Stores(energy=3)))
    assert stores(state) == (13, 11)  # cargo that is given up at maintenance goes to nobody


def test_the_first_order_on_a_tile_takes_all_its_cargo():
    state = position(ship(posts=(WEST, WEST), cargo=LOADED[:1]))
    state.play(Order(WEST))
    assert (stores(state), state.ship.cargo) == ((12, 15), ())
    assert "no cargo" in state.why_not(Order(WEST))


def test_cargo_helps_to_pay_for_its_tiles_order():
    shield = ship("shield", energy=1, cargo=((EAST, Stores(energy=2)),))
    assert position(replace(shield, energy=0)).why_not(Order(EAST))
    state = position(shield)
    state.play(Order(EAST))
    assert (stores(state), state.ship.shields) == ((0, 12), 1)


def test_a_missile_wins_the_cargo_of_every_tile_that_its_victim_loses():
    state = ordered("missiles", long_ship(cargo=LOADED))
    state.play(Jettison(EAST))
    assert (stores(state), stores(state, 1), state.ships[1].cargo) == ((10, 13), (12, 12), LOADED[:1])


def test_a_tractor_beam_wins_the_cargo_of_the_tile_that_it_takes():
    state = ordered("tractor", long_ship(posts=(), cargo=LOADED))
    state.play(Aim(1, WEST))
    assert (stores(state), state.ship.cargo) == ((5, 11), ())
