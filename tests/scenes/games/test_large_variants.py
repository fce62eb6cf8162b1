"""The table and the printed set of Autumn, ARC and Hex, with their lists and settings at the limit."""

from itertools import combinations

import pytest
from pygame import FRect

import maps
from scenes import games, printing
from sprites.units import around
from tests.game.rules.test_arc_limits import LARGEST as ARC
from tests.game.rules.test_autumn_limits import LARGEST as AUTUMN
from tests.game.rules.test_hex_limits import LARGEST as HEX


def first_pieces(rules):
    state = rules.start(2, 1)
    while rules is AUTUMN and state.step == "pick":
        state.play(state.legal_moves()[0])
    scene = games.scene_for(rules.id)(maps.of(rules.id), "AB")
    return {piece.key: piece for piece in scene.pieces(state.view(state.to_act()))}


@pytest.mark.parametrize(
    ("rules", "key", "words"),
    [
        (AUTUMN, "action/3", "A turn has 4."),
        (AUTUMN, "omen/0", "one of the 24 catastrophes"),
        (HEX, "odds", "Decay is the last tile."),
        (ARC, "phase/maintenance", "Gain 5 energy."),
        (ARC, "ship/0/shields", "may have 4."),
    ],
)
def test_a_tip_quotes_the_variants_figure(rules, key, words):
    assert words in first_pieces(rules)[key].help


def test_eight_tiles_to_attach_lie_apart_in_the_tray_and_are_large_enough_to_read():
    tray = maps.of("arc").zone("tray")
    tiles = [piece for key, piece in first_pieces(ARC).items() if key.startswith("dock/")]
    boxes = [FRect(around(piece.at, piece.look.size())) for piece in tiles]
    assert len(boxes) == 8
    assert all(FRect(tray.x, tray.y, *tray.size).contains(box) and box.width > 60 for box in boxes)
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))


@pytest.mark.parametrize(
    ("rules", "totals"),
    [
        (AUTUMN, {"Cards": 5 * 24 + 4}),
        (HEX, {"Tiles": 49, "Mines and spice": 2 * 50 + 300 + 2 * 20}),
        (ARC, {"Exploration deck": 360}),
    ],
)
def test_the_printed_set_has_every_piece(rules, totals):
    batches = printing.print_set(rules, rules.cards, maps.of(rules.id)).batches
    assert {batch.title: batch.total for batch in batches if batch.title in totals} == totals
