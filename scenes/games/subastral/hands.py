"""The cards that a seat chooses from: its hand, and new biomes that wait to be put in order."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.prose import listed
from game.rules.subastral.scoring import SET_POINTS
from game.rules.subastral.view import SubastralView
from maps import Board, Zone
from scenes.games.subastral import looks
from scenes.games.subastral.cards import card_piece
from scenes.games.subastral.looks import CARD, FULL, HALF
from scenes.kit.game_scene import printed
from sprites.piece import Piece, keys_in
from sprites.stock import Area, Words
from sprites.type import Style, shortened


def pieces(board: Board, names: Sequence[str], view: SubastralView) -> Iterator[Piece]:
    zone = board.zone("crib")
    yield crib(looks.SetScores(zone.size, len(view.cards.biomes)), zone)
    yield place_for_hand(board.zone("hand"))
    yield from _open_hands(board, names, view)
    if view.seat is None or view.open_hands:
        return
    label = board.zone("hand-label")
    style = Style(18, "#cfe0d2", "italic")
    words = Words(f"{shortened(names[view.seat], style, label.width - 16)}'s hand", style, label.width)
    yield Piece("hand/label", words, label.centre)
    yield from held(board, view)


def crib(look: looks.SetScores, zone: Zone) -> Piece:
    help_ = "A set takes one card from each pile, from the left, and stops at the first that has run out."
    if len(look.lengths) < look.biomes:
        help_ += f"\nSets of 1 to {look.biomes} cards score {listed(SET_POINTS[1 : look.biomes + 1])}."
    return Piece("crib", look, zone.centre, title="Sets", help=help_)


def place_for_hand(zone: Zone) -> Piece:
    help_ = "Cards to play on the clouds. They score nothing while they are here."
    return printed("hand", Area(zone.size), zone, "Hand", help_)


def held(board: Board, view: SubastralView) -> Iterator[Piece]:
    """The viewer's own cards, at full size."""
    zone = board.zone("hand")
    for key, card, at in zip(
        keys_in("hand", view.hand), view.hand, zone.row(len(view.hand), FULL), strict=True
    ):
        piece = card_piece(view, key, card, at, CARD)
        yield replace(piece, loose=True, help=f"It is played on cloud {card.number}.\n{piece.help}")


def _open_hands(board: Board, names: Sequence[str], view: SubastralView) -> Iterator[Piece]:
    """In a review, all the hands share the edge of the desk."""
    label, zone = board.zone("hand-label"), board.zone("hand")
    for seat, hand in enumerate(view.open_hands):
        width = (zone.x + zone.width - label.x) / len(view.open_hands)
        row = replace(zone, x=label.x + seat * width + 8, y=zone.y + 14, width=width - 16)
        style = Style(14, "#cfe0d2", "bold")
        name = Words(shortened(names[seat], style, row.width), style, width)
        yield Piece(f"hand/{seat}/label", name, (row.centre[0], zone.y + 22))
        keys = keys_in("hand" if seat == view.seat else f"hand/{seat}", hand)
        for key, card, at in zip(keys, hand, row.row(len(hand), HALF), strict=True):
            yield card_piece(view, key, card, at, looks.of_width(HALF))


def tray(board: Board, names: Sequence[str], view: SubastralView) -> Iterator[Piece]:
    """New biomes wait here, side by side, until their order is chosen."""
    zone, cards = board.zone("tray"), tuple(sorted(view.waiting))
    place = len(view.journals[view.to_act]) + 1
    words = f"Which starts pile {place}?"
    if view.seat != view.to_act:
        words = f"{names[view.to_act]} chooses a biome for pile {place}"
    help_ = "In the two largest piles, each card scores its pile's number. So keep a big pile for later."
    yield Piece("tray", looks.Tray(zone.size, words), zone.centre, above=True, title="New biomes", help=help_)
    row = replace(zone, x=zone.x + 12, y=zone.y - 15, width=zone.width - 24).row(len(cards), FULL, gap=12)
    for key, card, at in zip(keys_in("tray", cards), cards, row, strict=True):
        yield replace(card_piece(view, key, card, at, CARD), above=True)
