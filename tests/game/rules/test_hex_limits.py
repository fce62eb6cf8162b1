"""Hex with as many and as few tiles as it takes, and with its settings at their ends."""

import pytest
from msgspec.structs import replace

import game
from game.rules.hex.pieces import DECAY
from tests.kit.variations import as_sheet, played, repeated, varied

RULES = game.load("hex")
LARGEST = varied(
    RULES,
    tiles=repeated(RULES.cards.tiles, 48),
    spice_in_the_supply=300,
    starting_spice=20,
    mines_for_each_house=50,
    tiles_that_may_be_decay=1,
)
SMALLEST = varied(RULES, tiles=RULES.cards.tiles[:10], spice_in_the_supply=10, mines_for_each_house=2)


@pytest.mark.parametrize("rules", [LARGEST, SMALLEST], ids=["largest", "smallest"])
@pytest.mark.parametrize("levels", [("hard", "random"), ("easy", "normal")], ids="-".join)
def test_every_level_plays_a_whole_game_with_tiles_from_a_sheet(rules, levels, tmp_path):
    assert rules.cards == game.load("hex", cards=as_sheet(rules.cards, tmp_path)).cards
    *_, end = played(rules, levels)
    assert not end.houses[end.active].spice


def test_the_largest_game_is_set_up_as_its_settings_say():
    state = LARGEST.start(2, 1)
    names = [LARGEST.cards.name(tile) for tile in state.tiles + state.pile]
    assert sorted(names) == sorted(["Decay", *(tile.name for tile in LARGEST.cards.tiles)])
    assert [(house.hold, house.stock) for house in state.houses] == [(20, 49), (20, 49)]
    assert state.supply == 299  # the first mine has yielded
    assert (state.pile[0], state.view(0).safe_tiles) == (DECAY, 46)
    assert sorted(LARGEST.imagine(state.view(0), 1).pile) == sorted(state.pile)


def test_decay_can_be_anywhere_in_the_pile():
    rules = varied(RULES, tiles_that_may_be_decay=23)
    assert {rules.start(2, seed).pile.index(DECAY) for seed in range(200)} == set(range(23))
    assert rules.start(2, 1).view(0).decay_chance == 1 / 23
    with pytest.raises(game.BadInput, match=r"with 24 tiles.*at most 23"):
        varied(RULES, tiles_that_may_be_decay=24)


def test_one_tile_too_many_is_refused_with_the_limit(tmp_path):
    cards = replace(RULES.cards, tiles=repeated(RULES.cards.tiles, 49))
    with pytest.raises(game.BadInput, match=r"tiles.*at most 48"):
        game.load("hex", cards=as_sheet(cards, tmp_path))
