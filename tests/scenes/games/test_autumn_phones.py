import pytest
from msgspec.structs import replace

import game
import maps
from scenes.games.autumn import top_row
from scenes.games.autumn.cards import FULL
from scenes.games.autumn.scene import AutumnScene
from tests.kit.onlookers import check_layout_through_a_game

RULES = game.load("autumn")


def scene_for(players):
    return AutumnScene(maps.of(RULES.id), "ABCDEF"[:players])


@pytest.mark.parametrize("players", range(2, 5))
def test_the_onlookers_table_fills_the_room_of_the_hand_and_stays_inside_the_window(players):
    scene = scene_for(players).for_onlookers()
    check_layout_through_a_game(RULES, scene, players, seat_mat="realm", reference_card="key")


def test_the_hand_holds_the_opening_pick_and_any_number_of_cards_at_full_size():
    state = RULES.start(2, 0)
    picking = state.view(state.to_act())
    crowded = replace(picking, step="act", offered=(), hand=tuple(picking.cards.empire_cards)[:14])
    for view, cards in ((picking, picking.offered), (crowded, crowded.hand)):
        assert cards
        assert [(piece.face, piece.look.size()) for piece in scene_for(2).hand(view)] == [
            (card, FULL) for card in cards
        ]


@pytest.mark.parametrize(
    ("cards", "shuffled", "note"),
    [
        (9, (), "Draw safely"),
        (3, (), "Draw its catastrophe"),
        (9, ("world",), "Draw, risk 1 in 9"),
        (1, ("world",), "Draw its catastrophe"),
    ],
)
def test_the_button_for_a_deck_gives_the_risk_of_drawing(cards, shuffled, note):
    view = replace(RULES.start(2, 0).view(0), decks={"world": cards}, shuffled=shuffled)
    assert top_row.draw_note(view, "world") == note
