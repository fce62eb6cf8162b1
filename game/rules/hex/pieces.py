"""The game's components and card data, and the geometry of its hexagonal cells."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.card_data import Name, Record

HOUSES = ("Castle", "Maine")
SPICE = 100
MINES = 25
FEW_MINES = 3
SPACE_TILES = 24
DECAY = SPACE_TILES  # the decay tile's number, after those of the space tiles
BOTTOM_PILE = 9  # eight space tiles, and decay

_Steps = Annotated[int, Meta(ge=-SPACE_TILES - 1, le=SPACE_TILES + 1)]  # no tile can be laid further away
Cell = tuple[_Steps, _Steps]  # axial coordinates: steps to the east, and steps to the south-east
HOMES: tuple[Cell, Cell] = ((0, 0), (1, 0))

Step = Literal["excise", "choose", "explore", "expand", "retreat", "slash-and-burn", "over"]


class Tile(Record, frozen=True):
    name: Name
    picture: Literal["dunes", "ringed", "ice", "ember", "belt", "twins", "ocean", "nebula"]


class Cards(Record, frozen=True):
    tiles: Annotated[tuple[Tile, ...], Meta(min_length=SPACE_TILES, max_length=SPACE_TILES)]

    def name(self, tile: int) -> str:
        return "Decay" if tile == DECAY else self.tiles[tile].name


class Mine(Struct, frozen=True, array_like=True):
    cell: Cell
    spice: int


class House(Struct, frozen=True):
    ship: Cell
    stock: int
    mines: tuple[Mine, ...]  # oldest first
    hold: int = 0

    @property
    def spice(self) -> int:
        return self.hold + sum([mine.spice for mine in self.mines])

    def mine_at(self, cell: Cell) -> Mine | None:
        for mine in self.mines:
            if mine.cell == cell:
                return mine
        return None

    def mines_to_pay_from(self, enemy: "House") -> list[Cell]:
        return [mine.cell for mine in self.mines if mine.spice and mine.cell != enemy.ship]

    def targets(self, enemy: "House") -> list[Cell]:
        """The cells of the enemy mines that this ship can attack: those beside it, unless their ship is
        there.
        """
        around = neighbours(self.ship)
        return [mine.cell for mine in enemy.mines if mine.cell in around and mine.cell != enemy.ship]

    def reach(self, enemy: "House", cells: tuple[Cell, ...]) -> list[Cell]:
        """The tiles that this ship can get to without an attack."""
        return [
            cell
            for cell in neighbours(self.ship)
            if cell in cells and cell != enemy.ship and not enemy.mine_at(cell)
        ]


@cache
def neighbours(cell: Cell) -> tuple[Cell, ...]:
    q, r = cell
    return ((q + 1, r), (q, r + 1), (q - 1, r + 1), (q - 1, r), (q, r - 1), (q + 1, r - 1))


def free_places(ship: Cell, cells: tuple[Cell, ...], afar: bool) -> list[Cell]:
    """Where a ship may lay a tile: beside it or, if it explores `afar`, as near as there is room."""
    around = neighbours(ship)
    while not (free := [cell for cell in around if cell not in cells]) and afar:
        around = tuple(dict.fromkeys(near for cell in around for near in neighbours(cell)))
    return free


def distance(one: Cell, other: Cell) -> int:
    q, r = one[0] - other[0], one[1] - other[1]
    return (abs(q) + abs(r) + abs(q + r)) // 2
