"""ARC's setup, round and ending, and every tile."""

from collections import Counter

import pytest
from msgspec.structs import replace

import game
from game.lab.simulation import series
from game.rules.arc import wording
from game.rules.arc.moves import Aim, Attach, Finish, Jettison, Order, Pay, Post, Starve, Swap
from game.rules.arc.pieces import Stores
from game.rules.arc.ship import BRIDGE, Crew
from tests.kit.arc import (
    ANY_TILE,
    EAST,
    FAR_EAST,
    ONE_ENERGY,
    ONE_SUPPLY,
    RULES,
    WEST,
    at_maintenance,
    bridge_only,
    long_ship,
    maintained,
    meeting,
    normal_move,
    ordered,
    paid,
    position,
    ship,
    stores,
)
from tests.kit.games import ROOT

# Setup


def test_the_deck_has_60_tiles_with_17_kinds_of_structure_and_7_of_hazard():
    deck = +RULES.cards.deck()
    assert deck.total() == 60
    assert Counter(tile in RULES.cards.hazards for tile in deck) == {False: 17, True: 7}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_ship_starts_three_by_three_with_4_crew_12_of_each_store_and_4_structures_to_attach(players):
    for seed in range(10):
        state = RULES.start(players, seed)
        assert len(state.deck) == 60 - 4 * players
        assert sum(tile in RULES.cards.hazards for tile in state.deck) == 17
        for each in state.ships:
            assert set(each.cells) == {(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)}
            assert (each.tile_at(BRIDGE), each.tiles.count("hangar")) == ("bridge", 1)
            assert [each.tile_at(cell) for cell in {member.cell for member in each.crew}] == ["housing"] * 4
            assert (each.supply, each.energy, len(each.dock), len(each.crew)) == (12, 12, 4, 4)


def test_the_first_player_is_drawn_by_lot():
    assert {RULES.start(4, seed).to_act() for seed in range(30)} == {0, 1, 2, 3}


def test_tiles_join_edge_to_edge_and_round_1_begins_when_all_are_attached():
    state = RULES.start(2, 0)
    tile = state.ship.dock[0]
    assert "edge to edge" in state.why_not(Attach(tile, (2, 2)))
    assert "there already" in state.why_not(Attach(tile, EAST))
    for _ in range(8):
        state.play(state.legal_moves()[0])
    assert [len(each.tiles) for each in state.ships] == [13, 13]
    assert (state.round, state.phase, state.to_act()) == (1, "designation", state.first)


# Designation


def test_each_crew_member_moves_once_to_any_tile_with_room():
    state = position(long_ship(), phase="designation")
    state.play(Post(1, WEST))
    assert state.ship.member(1).cell == WEST
    assert "has moved already" in state.why_not(Post(1, EAST))
    assert state.why_not(Post(2, FAR_EAST)) is None


def test_a_third_crew_member_does_not_fit_in_a_hangar_but_may_swap():
    state = position(ship("hangar", (EAST, EAST)), phase="designation")
    assert state.why_not(Post(3, EAST)).startswith("The Hangar has a capacity of 2, and is full.")
    state.play(Swap(3, 1))
    assert [member.cell for member in state.ship.crew] == [BRIDGE, EAST, EAST]
    assert {move.crew for move in state.legal_moves() if move != Finish()} == {2}


def test_everyone_designates_before_anyone_gives_orders_and_crew_who_moved_may_act():
    state = position(ship(posts=(WEST,)), phase="designation")
    state.play(Post(1, EAST))
    state.play(Finish())
    assert (state.phase, state.to_act()) == ("designation", 1)
    state.play(Finish())
    assert (state.phase, state.to_act(), state.legal_moves()) == ("orders", 0, [Order(EAST), Finish()])


# Hazards


def test_the_asteroid_offers_1_energy_1_supply_or_a_tile():
    state = meeting("asteroid")
    assert state.legal_moves() == [Pay(ONE_ENERGY), Pay(ONE_SUPPLY), *ANY_TILE]
    state.play(Jettison(WEST))
    assert (stores(state), state.discard, state.step) == ((11, 12), ("housing", "asteroid"), "order")


@pytest.mark.parametrize(
    ("hazard", "ways"),
    [
        ("flare", [Stores(energy=3)]),
        ("blight", [Stores(supply=3), Stores(energy=4)]),
        ("storm", [ONE_ENERGY]),
        ("radiation", [ONE_SUPPLY]),
        ("pirates", [Stores(supply=2), Stores(energy=3)]),
        ("debris", [Stores(supply=1, energy=1)]),
    ],
)
def test_damage_that_can_be_paid_must_be(hazard, ways):
    state = meeting(hazard)
    assert state.legal_moves() == [Pay(cost) for cost in ways]
    state.play(Pay(ways[0]))
    assert stores(state) == (11 - ways[0].energy, 12 - ways[0].supply)


def test_damage_that_cannot_be_paid_costs_a_tile_and_the_event_still_follows():
    state = meeting("flare", energy=3, shields=2)
    assert state.legal_moves() == ANY_TILE
    state.play(Jettison(WEST))
    assert (stores(state), state.ship.shields) == ((2, 12), 0)


def test_an_ion_storm_damages_the_tile_that_drew_it():
    assert paid("storm").ship.damaged == (EAST,)


def test_radiation_costs_the_crew_member_who_drew_it():
    assert paid("radiation").ship.crew == (Crew(2, BRIDGE),)


def test_pirates_enrich_every_rival():
    assert [each.supply for each in paid("pirates", ship(), ship()).ships] == [10, 13, 13]


def test_a_debris_field_costs_a_tile_as_well():
    state = paid("debris")
    state.play(Jettison(WEST))
    assert (state.discard, state.step) == (("housing", "debris"), "order")


@pytest.mark.parametrize("hazard", ["storm", "radiation"])
def test_a_hazard_spares_others_if_its_finder_has_gone_with_a_tile(hazard):
    state = meeting(hazard, energy=1, supply=0)
    state.play(Jettison(EAST))
    assert (state.ship.crew, state.ship.damaged) == ((Crew(2, BRIDGE),), ())


# Maintenance


def test_maintenance_costs_a_tile_and_1_supply_and_gives_1_energy_whatever_the_shields():
    state = at_maintenance(ship(shields=2))
    state.play(Jettison(WEST))
    assert (state.discard, stores(state), state.to_act()) == (("housing",), (13, 11), 1)


def test_maintenance_with_no_supply_costs_one_crew_then_gives_1_energy():
    state = at_maintenance(ship(supply=0))
    state.play(Jettison(WEST))
    assert (state.legal_moves(), stores(state)) == ([Starve(1), Starve(2)], (12, 0))
    state.play(Starve(1))
    assert (state.ships[0].crew, stores(state)) == ((Crew(2, BRIDGE),), (13, 0))


def test_crew_go_with_their_tile_and_tiles_cut_off_from_the_bridge_drift_away():
    state = at_maintenance(long_ship(posts=(EAST, FAR_EAST), damaged=(FAR_EAST,)))
    state.play(Jettison(EAST))
    left = state.ships[0]
    assert (left.cells, left.crew, left.damaged) == ((WEST, BRIDGE), (Crew(3, BRIDGE),), ())
    assert state.discard == ("solar", "reactor")


def test_a_ring_of_tiles_holds_on_when_it_is_broken_once():
    assert RULES.start(2, 0).ship.adrift_without(EAST) == ()


def test_by_the_house_rule_the_bridge_goes_last():
    assert "Bridge goes last" in at_maintenance(ship(bridge_last=True)).why_not(Jettison(BRIDGE))
    assert at_maintenance(bridge_only(bridge_last=True)).legal_moves() == [Jettison(BRIDGE)]
    assert not RULES.start(2, 0).ship.bridge_last
    assert RULES.start(2, 0, bridge_last=True).ship.bridge_last


def test_a_missiles_victim_may_give_up_the_bridge_and_the_largest_section_flies_on():
    state = ordered("missiles", long_ship())
    state.play(Jettison(BRIDGE))
    left = state.ships[1]
    assert (left.cells, left.crew) == ((EAST, FAR_EAST), (Crew(1, FAR_EAST),))
    assert state.discard == ("bridge", "housing")
    assert BRIDGE not in left.free_edges()


@pytest.mark.parametrize(("posts", "kept"), [((EAST,), EAST), ((WEST,), WEST), ((EAST, WEST), WEST)])
def test_of_equal_sections_the_one_with_most_crew_flies_on_and_then_the_oldest(posts, kept):
    assert ship(posts=posts).without(BRIDGE).cells == (kept,)


def test_the_first_player_moves_on_one_seat_passing_over_lost_ships():
    state = maintained(ship(), ship(), ship())
    assert (state.round, state.first, state.to_act()) == (2, 1, 1)
    assert maintained(ship(), bridge_only(), ship()).first == 2


# The end


@pytest.mark.parametrize("loser", [bridge_only(), ship(posts=(), supply=0)], ids=["no tiles", "no crew"])
def test_the_last_ship_intact_with_crew_aboard_wins(loser):
    state = maintained(loser, ship())
    assert state.outcome().winners == (1,)
    assert (RULES.evaluate(state, 0), RULES.evaluate(state, 1)) == (0, 1)


def test_nobody_is_put_out_until_everyone_has_done_maintenance():
    state = at_maintenance(bridge_only(2), bridge_only())
    state.play(Jettison(BRIDGE))
    assert (state.outcome(), state.to_act()) == (None, 1)


@pytest.mark.parametrize(
    ("second", "winners", "reason"),
    [
        (bridge_only(2, supply=0, energy=0), (1,), "most crew"),
        (bridge_only(supply=1, energy=0), (1,), "most supply"),
        (bridge_only(supply=0, energy=4), (0,), "most energy"),
        (bridge_only(supply=0, energy=5), (0, 1), "level"),
    ],
)
def test_ships_lost_together_are_parted_by_crew_then_supply_then_energy(second, winners, reason):
    outcome = maintained(bridge_only(supply=0, energy=5), second).outcome()
    assert outcome.winners == winners
    assert reason in outcome.reason


def test_a_ship_shot_to_pieces_loses_to_one_that_falls_apart_in_the_same_round():
    state = ordered("missiles", bridge_only(2), crew=(Crew(1, EAST),))
    state.play(Jettison(BRIDGE))
    state.play(Jettison(EAST))
    assert state.outcome().winners == (0,)


def test_the_score_sheet_tells_each_voyage_even_of_a_ship_lost_earlier():
    state = maintained(bridge_only(2, supply=3, energy=4, finds=5, attacks=6), long_ship(), ship())
    while not state.outcome():
        state.play(state.legal_moves()[-1])
    lost_first, winner, _ = (score.items for score in state.outcome().scores)
    assert dict(lost_first) == {
        "Rounds flown": 1,
        "Tiles left": 0,
        "Structures found": 5,
        "Attacks made": 6,
        "Crew in its last round": 2,
        "Supply in its last round": 3,
        "Energy in its last round": 4,
    }
    assert [figure for _, figure in winner] == [3, 1, 0, 0, 1, 10, 14]


def test_finds_and_attacks_are_counted_but_a_hazard_or_a_seized_tile_is_no_find():
    seizing = ordered("tractor")
    states = (ordered("hangar"), meeting("asteroid"), ordered("pods", ship(shields=1)), seizing)
    assert [(s.ships[0].finds, s.ships[0].attacks) for s in states] == [(1, 0), (0, 0), (0, 1), (0, 1)]


# The tiles as data, and the computer


def test_a_tile_is_put_to_use_by_an_order_and_not_by_being_found():
    state = position(ship("hangar"))
    told = [*state.play(Order(EAST)), *state.play(Attach("algae", (0, 1)))]
    assert [used for event in told if (used := RULES.card_used(event, RULES.cards))] == [(0, "Hangar")]


def test_a_tiles_text_is_made_from_its_figures():
    cards = RULES.cards
    assert wording.text_of(cards, cards.face("asteroid")) == "Damage: 1 energy, 1 supply or a tile."
    deeper = replace(cards.face("scanner"), depth=4)
    assert wording.text_of(cards, deeper).startswith("Capacity: 1. Usage: 2 energy.\nLook at the top 4 tiles")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("depth = 3", "", "needs a depth"),
        ("loot = { supply = 2 }", "", "needs loot"),
        ("quarters = true", "", "needs quarters"),
        ('"solar", "bridge"', '"asteroid", "bridge"', "not a structure"),
        ("[hazards.storm]", "[hazards.solar]", "both a structure and a hazard"),
        ("damage = [{ energy = 3 }]", "damage = [{}]", "must cost something"),
        ("[hazards.storm]", '[hazards.""]', "empty key"),
        ("gathers = { supply = 1 }", "gathers = { supply = 4 }", "at most 3"),
        ("gathers = { supply = 1 }", "gathers = { supply = 1, energy = 1 }", "not both"),
        ("capacity = 2", "capacity = 0", "capacity"),
    ],
)
def test_a_card_file_that_would_spoil_a_game_is_refused(tmp_path, old, new, complaint):
    path = tmp_path / "cards.toml"
    path.write_text((ROOT / "game/rules/arc/cards.toml").read_text(encoding="utf-8").replace(old, new))
    with pytest.raises(game.BadInput, match=complaint):
        RULES.read_cards(path)


def test_normal_gives_up_a_tile_that_takes_nothing_with_it():
    assert normal_move(at_maintenance(long_ship())) == Jettison(WEST)


def test_normal_fires_on_the_strongest_rival():
    assert normal_move(ordered("missiles", ship(), long_ship())) == Aim(2)


def test_normal_beats_random():
    matches = list(series("arc", ["normal", "random"], 10, 0, {}))
    assert sum(match.seats[match.outcome().winners[0]].player == "normal" for match in matches) >= 9


def test_the_rulebook_lists_every_tile_as_the_rules_play_it():
    book = " ".join((ROOT / "docs/games/arc.md").read_text(encoding="utf-8").replace("†", "").split())
    for tile in map(RULES.cards.face, RULES.cards.deck()):
        assert (
            f"**{tile.name}** ({tile.copies}). {' '.join(wording.text_of(RULES.cards, tile).split())}" in book
        )


def test_a_full_tile_suggests_a_swap_only_while_someone_on_it_may_move():
    state = position(ship(), phase="designation")
    assert "To swap" in state.why_not(Post(2, EAST))
    state.ship = state.ship.posted(1, EAST)
    assert state.why_not(Post(2, EAST)) == "The Solar Array has a capacity of 1, and is full."


@pytest.mark.parametrize(("hazard", "energy"), [("asteroid", 12), ("flare", 12), ("flare", 1)])
def test_the_view_agrees_with_the_rules_on_which_tiles_may_pay_for_a_hazard(hazard, energy):
    state = meeting(hazard, energy=energy)
    offered = [Jettison(cell) for cell in state.ship.cells if state.view(0).may_give_up(cell)]
    assert offered == [move for move in state.legal_moves() if isinstance(move, Jettison)]
