"""The keys by which gestures name the parts of a ship, and a tile as a piece."""

from game.rules.arc import wording
from game.rules.arc.pieces import Cards, Tile
from game.rules.arc.ship import Cell
from scenes.games.arc import faces
from sprites.piece import Piece
from sprites.units import Point


def ship_key(seat: int) -> str:
    return f"ship/{seat}"


def tile_key(seat: int, cell: Cell) -> str:
    return f"ship/{seat}/tile/{cell[0]},{cell[1]}"


def spot_key(seat: int, place: Cell | str) -> str:
    """Where the label of a big moment hangs: in a cell, whether or not it has a tile, or under a store."""
    return f"ship/{seat}/spot/{place if isinstance(place, str) else f'{place[0]},{place[1]}'}"


def port_key(cell: Cell) -> str:
    return f"port/{cell[0]},{cell[1]}"


def crew_key(seat: int, number: int) -> str:
    return f"ship/{seat}/crew/{number}"


def tile_piece(cards: Cards, key: str, tile: Tile, at: Point, width: float) -> Piece:
    """A face-up tile, wherever it lies."""
    face = cards.face(tile)
    return Piece(
        key,
        faces.Face(face, width),
        at,
        kind="tile",
        face=tile,
        source="deck",
        back=faces.back(width),
        title=face.name,
        help=wording.text_of(cards, face),
        enlarged=faces.Face(face),
    )
