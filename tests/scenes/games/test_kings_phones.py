"""Kings with hands on phones."""

import pytest
from msgspec.structs import replace
from pygame import FRect

import game
import maps
from game.rules.kings import moves
from game.rules.kings.pieces import Goods
from game.rules.kings.view import Realm, Turn
from scenes.games.kings import faces
from scenes.games.kings.scene import KingsScene
from scenes.kit.gestures import Offer, Tap, pieces_of
from sprites.units import around
from tests.kit.games import positions

RULES = game.load("kings")
NAMES = ["Ada", "Ben", "Cy", "Dee"]


def scene(players=2):
    return KingsScene(maps.of("kings"), NAMES[:players])


def holding(hand, **turn):
    realms = [Realm("Mine"), Realm("Theirs", table=("library",))]
    return replace(RULES.start(2, 0), seat=0, hand=hand, realms=realms, turn=Turn(**turn))


def test_a_crowded_hand_is_at_full_size_on_the_phone_after_what_the_turn_has_yielded():
    view = holding(("mine",) * 12, goods=Goods(grain=2, gold=1), keeps=1).view(0)
    purse, *cards = scene().hand(view)
    assert purse.title == "This turn: 2 grain, 1 gold and 1 keep"
    assert [card.look.size() for card in cards] == [faces.FULL] * 12
    on_the_table = {piece.key: piece for piece in scene().pieces(view)}
    assert all(on_the_table[card.key].look.size() != faces.FULL for card in cards)


def test_a_waiting_phone_holds_nothing_of_the_acting_seat():
    assert not list(scene().hand(holding(("mine", "king"), goods=Goods(grain=2)).view(1)))


def test_taking_a_card_says_from_whom_and_for_what():
    gestures = scene().gestures(holding(("mine", "king"), seizures=1).view(0))
    (tap,) = [each for each in gestures if isinstance(each, Tap) and each.move == moves.Take(1, "library")]
    assert tap.note == "Take from Ben for nothing"


def test_the_onlookers_layout_stays_on_the_table_and_fits_its_gestures():
    table = FRect(maps.of("kings").zone("table").rect)
    for players, state, _ in positions(RULES, every=5):
        usual, onlookers, view = scene(players), scene(players).for_onlookers(), state.view(None)
        pieces = list(onlookers.pieces(view))
        assert {piece.key for piece in pieces} | {"crib"} == {p.key for p in usual.pieces(view)} | {"crib"}
        assert all(table.contains(around(piece.at, piece.look.size())) for piece in pieces)
        assert "you" not in onlookers.onlooker_prompt(view).lower()
        if not RULES.holds_secrets(view := state.view(view.to_act)):
            gestures = list(onlookers.gestures(view))
            offer = Offer(gestures, state.legal_moves())
            keys = {piece.key for piece in (*onlookers.pieces(view), *offer.buttons)}
            assert all(keys.issuperset(pieces_of(each)) for each in gestures if offer.allows(each))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_onlookers_see_played_cards_with_all_of_their_text(players):
    realms = [Realm("Realm", table=("mine", "king", "poet", "library"))] * players
    view = replace(RULES.start(players, 0), realms=realms).view(None)
    pieces = scene(players).for_onlookers().pieces(view)
    sizes = {piece.look.size() for piece in pieces if piece.key.startswith("played/0/")}
    assert sizes in ({faces.FULL}, {faces.SHORT})


def test_a_board_with_the_hand_above_the_realms_keeps_its_usual_layout():
    board = maps.of("kings")
    zones = {**board.zones, "hand": replace(board.zone("hand"), y=board.zone("table").y)}
    usual = KingsScene(replace(board, zones=zones), NAMES)
    assert usual.for_onlookers() is usual
