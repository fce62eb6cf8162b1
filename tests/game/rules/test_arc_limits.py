"""ARC with as many tiles as it takes, and with its settings at their ends."""

import pytest
from msgspec.structs import replace

import game
from game.rules.arc import events, wording
from game.rules.arc.moves import Jettison
from game.storage import card_files
from tests.kit.variations import as_sheet, played, repeated, varied

RULES = game.load("arc")
CARDS = RULES.cards


def longer(tiles, count, copies):
    keys = [*tiles, *(f"{next(iter(tiles))}-{number}" for number in range(len(tiles), count))]
    records = repeated([*tiles.values()], count)
    return {key: replace(tile, copies=copies) for key, tile in zip(keys, records, strict=True)}


def ship_with(quarters):
    tiles = ["housing"] * quarters + ["hangar"] * (8 - quarters)
    return [tiles[:3], [tiles[3], "bridge", tiles[4]], tiles[5:]]


LARGEST = varied(
    RULES,
    structures=longer(CARDS.structures, 60, copies=4),
    hazards=longer(CARDS.hazards, 30, copies=4),
    ship=ship_with(8),
    starting_energy=30,
    starting_supply=30,
    structures_drawn_at_launch=8,
    most_crew=8,
    most_shields=4,
    energy_gained_a_round=5,
)
LEANEST = varied(
    RULES,
    ship=ship_with(1),
    starting_energy=0,
    starting_supply=0,
    structures_drawn_at_launch=1,
    most_crew=1,
    most_shields=1,
    supply_eaten_a_round=3,
    energy_gained_a_round=0,
)


@pytest.mark.parametrize("rules", [LARGEST, LEANEST], ids=["largest", "leanest"])
@pytest.mark.parametrize("levels", [("hard", "random"), ("easy", "normal")], ids="-".join)
def test_every_level_plays_a_whole_game(rules, levels):
    for state in played(rules, levels):
        assert max(len(ship.crew) for ship in state.ships) <= rules.cards.most_crew
        assert max(ship.shields for ship in state.ships) <= rules.cards.most_shields


@pytest.mark.parametrize("rules", [LARGEST, LEANEST], ids=["largest", "leanest"])
def test_the_tiles_and_settings_come_back_from_a_sheet(rules, tmp_path):
    assert card_files.read(RULES, as_sheet(rules.cards, tmp_path), trial_games=0) == rules.cards


def test_a_ship_is_launched_as_the_settings_say():
    ship = varied(LARGEST, starting_supply=7).start(4, 1).ships[3]
    assert (len(ship.crew), len(ship.dock), ship.energy, ship.supply) == (8, 8, 30, 7)


@pytest.mark.parametrize(("supply", "left", "starves"), [(3, 0, False), (2, 2, True)])
def test_maintenance_takes_the_whole_ration_or_else_a_crew_member(supply, left, starves):
    rules = varied(RULES, supply_eaten_a_round=3, energy_gained_a_round=5, starting_supply=supply)
    state = replace(rules.start(2, 1), phase="maintenance", step="jettison")
    seat = state.to_act()
    told = state.play(Jettison((0, 1)))
    assert (state.step == "starve") == starves
    if starves:
        told = state.play(state.legal_moves()[0])
    assert (state.ships[seat].supply, state.ships[seat].energy) == (left, 17)
    log = " ".join(events.narrate(event, rules.cards, "AB") for event in told)
    assert ("too little supply" if starves else "pays 3 supply and gains 5 energy") in log


def test_tiles_quote_the_settings():
    assert "up to 8 crew" in wording.text_of(LARGEST.cards, CARDS.face("cryo"))
    assert "a shield, up to 4" in wording.text_of(LARGEST.cards, CARDS.face("shield"))
    assert "up to 6 crew" in wording.text_of(CARDS, CARDS.face("cryo"))


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"structures": longer(CARDS.structures, 61, copies=1)}, "structures.*at most 60"),
        ({"hazards": longer(CARDS.hazards, 31, copies=1)}, "hazards.*at most 30"),
        ({"structures": longer(CARDS.structures, 60, copies=6)}, "the limit is 360"),
        ({"most_crew": 3}, "4 quarters.*'most_crew' is 3"),
        ({"structures": longer(CARDS.structures, 31, 1), "structures_drawn_at_launch": 8}, "needs 32"),
    ],
)
def test_passing_a_limit_is_refused_with_that_limit(changes, complaint):
    with pytest.raises(game.BadInput, match=complaint):
        varied(RULES, **changes)
