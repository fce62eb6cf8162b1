"""What each order does in ARC."""

import pytest
from msgspec.structs import replace

from game.rules.arc import events
from game.rules.arc.moves import Aim, Attach, Finish, Jettison, Order, Remove
from game.rules.arc.pieces import Stores
from game.rules.arc.ship import BRIDGE, Crew
from tests.kit.arc import (
    ANY_TILE,
    EAST,
    FAR_EAST,
    RULES,
    WEST,
    long_ship,
    ordered,
    paid,
    position,
    ship,
    stores,
)

# Orders


def test_two_crew_in_a_hangar_draw_twice_for_2_energy():
    state = position(ship("hangar", (EAST, EAST)))
    for tile, cell in (("algae", (0, 1)), ("cryo", (0, 2))):
        state.play(Order(EAST))
        state.play(Attach(tile, cell))
    assert (stores(state), state.ship.tiles[3:], state.deck) == ((10, 12), ("algae", "cryo"), ("tug", "ion"))
    assert "each acts once a round" in state.why_not(Order(EAST))


def test_a_missile_battery_with_3_energy_cannot_fire():
    state = position(ship("missiles", energy=3))
    assert state.legal_moves() == [Finish()]
    assert "uses 4 energy, and you have 3 energy" in state.why_not(Order(EAST))


@pytest.mark.parametrize(
    ("mine", "reason"),
    [
        (ship("hangar"), "deck is empty"),
        (ship("solar", posts=()), "Nobody is on"),
        (ship("housing"), "has no cargo to take."),
        (ship("solar", damaged=(EAST,)), "until it is repaired"),
        (ship("shield", shields=2), "at most 2 shields"),
        (ship("cryo", (EAST, WEST, WEST)), "Housing that has room"),
        (ship("cryo", (EAST, *[BRIDGE] * 4)), "at most 6 crew"),
        (ship("bridge"), "nothing to repair"),
        (ship("pods"), "No rival has anything"),
    ],
)
def test_an_order_that_can_do_nothing_is_refused(mine, reason):
    assert reason in position(mine, ship(supply=0), deck=()).why_not(Order(EAST))


def test_orders_pass_on_by_themselves_when_everyone_has_acted():
    state = ordered("solar", crew=(Crew(1, EAST),))
    assert (state.phase, state.to_act()) == ("orders", 1)


def test_the_log_says_why_a_ship_with_everyone_on_a_tile_that_takes_no_orders_is_passed_over():
    state = position(ship(), ship(crew=(Crew(1, WEST),)), ship(crew=()))
    bare = replace(RULES.cards.face("housing"), gathers=Stores())
    state.cards = replace(RULES.cards, structures=RULES.cards.structures | {"housing": bare})
    assert [event for event in state.play(Finish()) if isinstance(event, events.Idle)] == [events.Idle(1)]


@pytest.mark.parametrize(
    ("tile", "after"),
    [
        ("solar", (13, 12)),
        ("reactor", (15, 10)),
        ("hydroponics", (12, 13)),
        ("algae", (13, 12)),
        ("workshop", (12, 13)),
    ],
)
def test_tiles_that_make_energy_and_supply(tile, after):
    assert stores(ordered(tile)) == after


@pytest.mark.parametrize(("tile", "after"), [("bridge", (12, 12)), ("workshop", (12, 13))])
def test_a_repair_mends_every_damaged_tile(tile, after):
    state = ordered(tile, damaged=(WEST,))
    assert (state.ship.damaged, stores(state)) == ((), after)


def test_the_cryo_vault_wakes_a_crew_member_in_housing():
    state = ordered("cryo")
    assert (state.ship.member(3).cell, stores(state)) == (WEST, (10, 8))


def test_the_tug_attaches_a_structure_and_discards_a_hazard_unharmed():
    assert ordered("tug").ship.dock == ("algae",)
    state = ordered("tug", deck=("debris",))
    assert (state.step, state.discard, stores(state)) == ("order", ("debris",), (12, 8))


def test_the_scanner_shows_three_tiles_to_its_owner_alone_and_the_other_two_keep_their_order():
    state = position(ship("scanner"))
    (saw,) = [event for event in state.play(Order(EAST)) if isinstance(event, events.Saw)]
    assert (saw.tiles, saw.only) == (("algae", "cryo", "tug"), (0,))
    assert [state.view(seat).glimpse for seat in (0, 1, None)] == [saw.tiles, (), ()]
    assert state.legal_moves() == [Remove(0), Remove(1), Remove(2)]
    state.play(Remove(1))
    assert (state.deck, state.discard, stores(state)) == (("algae", "tug", "ion"), ("cryo",), (10, 12))


def test_scanned_tiles_are_remembered_and_secret_only_until_they_are_drawn():
    state = ordered("scanner", ship("hangar", (EAST, EAST)))
    state.play(Remove(0))
    state.play(Finish())
    assert RULES.imagine(state.view(0), 1).deck[:2] == ("cryo", "tug")
    state.play(Order(EAST))
    assert state.view(0).glimpse == ("tug",)
    state.play(Attach("cryo", (0, 1)))
    state.play(Order(EAST))
    assert not RULES.holds_secrets(state.view(0))


def test_a_rivals_scan_leaves_one_knowing_only_what_one_saw():
    state = ordered("scanner", ship("scanner"))
    for move in (Remove(0), Finish(), Order(EAST), Remove(0)):
        state.play(move)
    assert [state.view(seat).glimpse for seat in (0, 1)] == [("tug",), ("tug", "ion")]


def test_the_scanner_shows_what_there_is_of_a_short_deck():
    assert ordered("scanner", deck=("ion",)).legal_moves() == [Remove(0)]


@pytest.mark.parametrize(("tile", "after"), [("missiles", (8, 12)), ("railgun", (11, 8))])
def test_the_target_of_a_missile_chooses_the_tile_that_is_lost(tile, after):
    state = ordered(tile, ship(), ship())
    assert state.legal_moves() == [Aim(1), Aim(2)]
    state.play(Aim(2))
    assert (state.to_act(), state.legal_moves()) == (2, ANY_TILE)
    state.play(Jettison(WEST))
    assert (state.ships[2].tiles, state.to_act(), stores(state)) == (("bridge", "solar"), 0, after)


@pytest.mark.parametrize(
    ("tile", "held", "mine", "theirs"),
    [("pods", 5, (10, 14), (5, 3)), ("pods", 1, (10, 13), (1, 0)), ("siphon", 5, (15, 9), (2, 5))],
)
def test_a_raid_takes_what_it_can(tile, held, mine, theirs):
    state = ordered(tile, ship(supply=held, energy=held))
    assert (stores(state), stores(state, 1)) == (mine, theirs)


def test_the_ion_cannon_damages_any_tile_but_the_bridge():
    state = ordered("ion")
    assert state.legal_moves() == [Aim(1, WEST), Aim(1, EAST)]
    state.play(Aim(1, EAST))
    assert (state.ships[1].damaged, stores(state)) == ((EAST,), (9, 12))


def test_the_tractor_beam_takes_an_empty_tile_that_holds_nothing_on():
    state = ordered("tractor", long_ship(posts=()))
    assert state.legal_moves() == [Aim(1, WEST), Aim(1, FAR_EAST)]
    assert "holds 1 other on" in state.why_not(Aim(1, EAST))
    state.play(Aim(1, FAR_EAST))
    state.play(Attach("reactor", (0, 1)))
    assert (state.ship.tile_at((0, 1)), len(state.ships[1].tiles), stores(state)) == ("reactor", 3, (5, 8))


def test_the_tractor_beam_leaves_a_crewed_tile_alone():
    assert "with crew on it" in ordered("tractor", long_ship(), ship()).why_not(Aim(1, FAR_EAST))


def test_a_seized_tile_arrives_repaired():
    state = ordered("tractor", ship(damaged=(WEST,)))
    state.play(Attach("housing", (0, 1)))
    assert [each.damaged for each in state.ships] == [(), ()]


def test_a_tile_is_not_damaged_twice():
    state = ordered("ion", ship(damaged=(WEST,)), ship())
    assert state.why_not(Aim(1, WEST)) == "That tile is damaged already."


def test_a_ship_with_no_crew_is_not_attacked_and_gains_nothing_from_pirates():
    assert ordered("missiles", ship(crew=()), ship(), ship()).legal_moves() == [Aim(2), Aim(3)]
    assert [each.supply for each in paid("pirates", ship(crew=()), ship()).ships] == [10, 12, 13]


def test_the_shield_generator_raises_a_shield():
    state = ordered("shield")
    assert (state.ship.shields, stores(state)) == (1, (9, 12))


@pytest.mark.parametrize("weapon", ["missiles", "railgun", "pods", "siphon", "ion", "tractor"])
def test_a_shield_stops_one_attack(weapon):
    state = ordered(weapon, ship(shields=2))
    if state.step == "aim":
        state.play(state.legal_moves()[0])
    assert (state.ships[1], state.step, state.to_act()) == (ship(shields=1), "order", 0)
