"""A face-up card as a piece, and places for many of them."""

from dataclasses import replace
from math import ceil

from game.rules.autumn import wording
from game.rules.autumn.pieces import KIND_OF, Card
from game.rules.autumn.view import AutumnView
from maps import Zone
from scenes.games.autumn.cards import FULL, NAMED, SQUAT, TILE, Back, Face
from sprites.piece import Piece
from sprites.units import Point, Size

_GAP = 3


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


def spread(field: Zone, count: int) -> tuple[list[Point], Size]:
    """Places for so many cards, at the largest size that fits. The smallest overlap if they must."""
    for size in (FULL, NAMED, SQUAT, TILE):
        across, down = (
            int((room + _GAP) // (side + _GAP)) for room, side in zip(field.size, size, strict=True)
        )
        if count <= across * down:
            break
    rows = max(1, min(down, ceil(count / max(1, across))))
    pitch, each = min(size[1] + 2 * _GAP, field.height / rows), ceil(count / rows)
    places: list[Point] = []
    for row in range(rows):
        line = replace(field, y=field.y + (row - (rows - 1) / 2) * pitch)
        places += line.row(min(each, count - len(places)), size[0], _GAP)
    return places, size
