"""A face-up card as a piece."""

from game.rules.autumn import wording
from game.rules.autumn.pieces import KIND_OF, Card
from game.rules.autumn.view import AutumnView
from scenes.games.autumn.cards import FULL, LARGE, NAMED, SQUAT, TILE, Back, Face
from sprites.piece import Piece
from sprites.units import Point, Size

SIZES = (FULL, NAMED, SQUAT, TILE)  # largest first
SIZES_FOR_ONLOOKERS = (FULL, LARGE, NAMED, SQUAT, TILE)


def card_piece(view: AutumnView, card: Card, at: Point, size: Size) -> Piece:
    design, kind = view.cards.designs[card], KIND_OF[card]
    return Piece(
        f"card/{card}",
        Face(design, kind, size),
        at,
        loose=True,
        kind=kind,
        face=card,
        source=f"deck/{kind}",
        sink=f"deck/{kind}",
        back=Back(kind, size),
        title=design.name,
        help=wording.explained(view.cards, card),
        enlarged=Face(design, kind),
    )
