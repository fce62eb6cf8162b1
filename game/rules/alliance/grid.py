"""The board, and how each category moves and attacks on it.

Tiles are numbered along each row, from the Alliance's back row. A set of tiles is an integer with a bit for
each, so that one shift takes a step from all of them at once.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Annotated

import msgspec

from game.rules.alliance.pieces import ALLIANCE, SIDES, Category, Side

ROWS, COLUMNS = 8, 6

Tile = Annotated[int, msgspec.Meta(ge=0, lt=ROWS * COLUMNS)]
Tiles = int

ZONE_ROWS = 2
TILES = range(ROWS * COLUMNS)
STEPS: dict[Category, int] = {"infantry": 1, "scout": 2, "ranged": 1, "cavalry": 3, "heavy": 1}

_STRAIGHT = ((1, 0), (-1, 0), (0, 1), (0, -1))  # (rows ahead, columns across)
_DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))
_ATTACKS: dict[Category, tuple[tuple[int, int], ...]] = {
    "infantry": ((1, 0),),
    "scout": _STRAIGHT + _DIAGONAL,
    "ranged": ((1, 0), (-1, 0), *_DIAGONAL),
    "cavalry": _STRAIGHT,
    "heavy": ((1, 0),),
}


def tile_name(tile: Tile) -> str:
    row, column = divmod(tile, COLUMNS)
    return f"{'ABCDEF'[column]}{row + 1}"


def set_of(tiles: Iterable[Tile]) -> Tiles:
    bits = 0
    for tile in tiles:
        bits |= 1 << tile
    return bits


@lru_cache(maxsize=1 << 14)
def each_of(tiles: Tiles) -> tuple[Tile, ...]:
    """The tiles in a set, in rising order."""
    found = []
    while tiles:
        lowest_bit = tiles & -tiles
        found.append(lowest_bit.bit_length() - 1)
        tiles ^= lowest_bit
    return tuple(found)


def advance(side: Side, tile: Tile) -> int:
    """How many rows a tile lies from a side's own back row."""
    return tile // COLUMNS if side == ALLIANCE else ROWS - 1 - tile // COLUMNS


def distance(one: Tile, other: Tile) -> int:
    """How many steps apart two tiles are. A diagonal step counts as one."""
    return max(abs(one // COLUMNS - other // COLUMNS), abs(one % COLUMNS - other % COLUMNS))


EVERYWHERE = set_of(TILES)
ZONES = tuple(set_of(tile for tile in TILES if advance(side, tile) < ZONE_ROWS) for side in SIDES)
AROUND = tuple(set_of(other for other in TILES if distance(tile, other) == 1) for tile in TILES)
_NOT_FIRST = set_of(tile for tile in TILES if tile % COLUMNS > 0)
_NOT_LAST = set_of(tile for tile in TILES if tile % COLUMNS < COLUMNS - 1)


def infiltrates(side: Side, tile: Tile) -> bool:
    """Whether a unit of this side wins the battle by entering a tile."""
    return bool(ZONES[1 - side] >> tile & 1)


def step(category: Category, side: Side, tiles: Tiles) -> Tiles:
    """All that is one step from these tiles. It may spill off the board, so mask it with the open tiles."""
    across = (tiles & _NOT_LAST) << 1 | (tiles & _NOT_FIRST) >> 1
    if category != "scout":
        return across | tiles << COLUMNS | tiles >> COLUMNS
    ahead = tiles << COLUMNS if side == ALLIANCE else tiles >> COLUMNS
    return ahead | across << COLUMNS | across >> COLUMNS


_FIRST_STEPS = {
    category: [[step(category, side, 1 << tile) for tile in TILES] for side in SIDES] for category in STEPS
}


def reach(category: Category, side: Side, tile: Tile, empty: Tiles) -> Tiles:
    """Where a unit can stand after its move, its own tile included."""
    tiles = 1 << tile | _FIRST_STEPS[category][side][tile] & empty
    for _ in range(STEPS[category] - 1):
        tiles |= step(category, side, tiles) & empty
    return tiles


def route(category: Category, side: Side, start: Tile, end: Tile, empty: Tiles) -> tuple[Tile, ...]:
    """A shortest way for a move that can be made, with both its ends. It turns aside as late as it can."""
    rings = [1 << start]  # all that is within no steps, one step, and so on
    while not (wider := rings[-1] | step(category, side, rings[-1]) & empty) >> end & 1:
        if len(rings) == STEPS[category]:
            raise ValueError(f"no move leads from {tile_name(start)} to {tile_name(end)}")
        rings.append(wider)
    way, steps = [end], _FIRST_STEPS[category][side]
    for ring in reversed(rings):
        behind = [tile for tile in each_of(ring) if steps[tile] >> way[0] & 1]
        way.insert(0, min(behind, key=lambda tile: abs(tile % COLUMNS - start % COLUMNS)))
    return tuple(way)


@cache
def aim(category: Category, range_: int, side: Side, tile: Tile) -> Tiles:
    """The tiles that a unit attacks from where it stands."""
    row, column = divmod(tile, COLUMNS)
    forward = 1 if side == ALLIANCE else -1
    cells = (
        (row + forward * ahead * far, column + across * far)
        for ahead, across in _ATTACKS[category]
        for far in range(1, range_ + 1)
    )
    return set_of(r * COLUMNS + c for r, c in cells if 0 <= r < ROWS and 0 <= c < COLUMNS)


@cache
def ways_in(category: Category, side: Side, tile: Tile) -> tuple[Tiles, ...]:
    """Every path by which one move enters the enemy's zone, on an empty board."""
    found, walks = [], [(tile, 0)]
    for _ in range(STEPS[category]):
        walks = [
            (onto, path | 1 << onto)
            for at, path in walks
            for onto in each_of(step(category, side, 1 << at) & EVERYWHERE & ~(path | 1 << tile))
        ]
        found += [path for _, path in walks if path & ZONES[1 - side]]
        walks = [(at, path) for at, path in walks if not path & ZONES[1 - side]]
    return tuple(found)


@cache
def springboards(category: Category, side: Side) -> Tiles:
    """The tiles that are one move from the enemy's zone."""
    return set_of(tile for tile in TILES if ways_in(category, side, tile)) & ~ZONES[1 - side]
