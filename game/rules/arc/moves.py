from game.rules.arc.pieces import Stores, Tile
from game.rules.arc.ship import Cell
from game.state import Move


class Attach(Move, frozen=True):
    tile: Tile
    cell: Cell


class Post(Move, frozen=True):
    """Move a crew member to a tile with room."""

    crew: int
    cell: Cell


class Swap(Move, frozen=True):
    crew: int
    other: int


class Order(Move, frozen=True):
    """One crew member on this tile resolves its event."""

    cell: Cell


class Aim(Move, frozen=True):
    seat: int
    cell: Cell | None = None  # for the attacks that pick a tile


class Remove(Move, frozen=True):
    """Discard one of the scanned tiles."""

    place: int  # from 0, the top of the deck


class Pay(Move, frozen=True):
    """Pay a hazard's damage."""

    cost: Stores


class Jettison(Move, frozen=True):
    cell: Cell


class Starve(Move, frozen=True):
    """Lose a crew member in place of the supply for maintenance."""

    crew: int


class Finish(Move, frozen=True):
    """End one's designation, or one's orders."""


ArcMove = Attach | Post | Swap | Order | Aim | Remove | Pay | Jettison | Starve | Finish
