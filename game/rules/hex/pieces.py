"""The game's components and card data, and the geometry of its hexagonal cells."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.card_data import Name, Record

HOUSES = ("Castle", "Maine")
FEW_MINES = 3
MOST_TILES = 48
DECAY = 24  # the decay tile's number, as saves have it. The space tiles are numbered from 0, and skip it.

_Steps = Annotated[int, Meta(ge=-MOST_TILES - 1, le=MOST_TILES + 1)]  # no tile can be laid further away
Cell = tuple[_Steps, _Steps]  # axial coordinates: steps to the east, and steps to the south-east
HOMES: tuple[Cell, Cell] = ((0, 0), (1, 0))

Step = Literal["excise", "choose", "explore", "expand", "retreat", "slash-and-burn", "over"]


class Tile(Record, frozen=True):
    name: Name
    picture: Literal["dunes", "ringed", "ice", "ember", "belt", "twins", "ocean", "nebula"]


class Cards(Record, frozen=True):
    tiles: Annotated[tuple[Tile, ...], Meta(min_length=10, max_length=MOST_TILES)]
    spice_in_the_supply: Annotated[int, Meta(ge=10, le=300)] = 100
    starting_spice: Annotated[int, Meta(ge=0, le=20)] = 0  # in each hold, on top of the supply
    mines_for_each_house: Annotated[int, Meta(ge=2, le=50)] = 25
    tiles_that_may_be_decay: Annotated[int, Meta(ge=1, le=MOST_TILES - 1)] = 9  # at the bottom of the pile

    def __post_init__(self) -> None:
        if self.tiles_that_may_be_decay > (pile := len(self.tiles) - len(HOMES) + 1):
            raise ValueError(
                f"with {len(self.tiles)} tiles the draw pile holds {pile}, so 'tiles_that_may_be_decay' "
                f"can be at most {pile}"
            )

    def space_tiles(self) -> list[int]:
        """The numbers of all the tiles but Decay."""
        return [place if place < DECAY else place + 1 for place in range(len(self.tiles))]

    def space_tile(self, tile: int) -> Tile:
        return self.tiles[tile if tile < DECAY else tile - 1]

    def where_decay_lies(self) -> str:
        if self.tiles_that_may_be_decay == 1:
            return "Decay is the last tile."
        return f"Decay is one of the last {self.tiles_that_may_be_decay} tiles."

    def name(self, tile: int) -> str:
        return "Decay" if tile == DECAY else self.space_tile(tile).name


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
