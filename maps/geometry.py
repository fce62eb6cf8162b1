"""Where cells and steps lie, in a map's own pixels."""

from dataclasses import dataclass
from itertools import pairwise
from math import dist

Point = tuple[float, float]
Cell = tuple[int, int]


@dataclass(frozen=True)
class SquareGrid:
    """The grid of an orthogonal map. A cell is (column, row), counted from 0 at the top left."""

    tile_width: int
    tile_height: int

    def centre(self, cell: Cell) -> Point:
        """Return the centre of a cell, which may lie beyond the map's edge."""
        return (cell[0] + 0.5) * self.tile_width, (cell[1] + 0.5) * self.tile_height

    def cell_at(self, point: Point) -> Cell:
        """Return the cell that holds a point."""
        return int(point[0] // self.tile_width), int(point[1] // self.tile_height)

    def extent(self, columns: int, rows: int) -> tuple[int, int]:
        """Return the width and height of a map with this many columns and rows."""
        return columns * self.tile_width, rows * self.tile_height


@dataclass(frozen=True)
class HexGrid:
    """The grid of a hexagonal map, in any of Tiled's four layouts.

    A cell is (column, row), as in Tiled, and may lie beyond the map's edge. For rules that count in axial
    coordinates, use `axial`.
    """

    tile_width: int
    tile_height: int
    side: int
    flat_top: bool  # Tiled's stagger axis x: columns are staggered, not rows
    staggered: int  # 1 if the odd ones are, 0 for the even

    @property
    def _pitch(self) -> tuple[int, int]:
        if self.flat_top:
            return (self.tile_width - self.side) // 2 + self.side, self.tile_height
        return self.tile_width, (self.tile_height - self.side) // 2 + self.side

    def centre(self, cell: Cell) -> Point:
        """Return the centre of a cell."""
        column, row = cell
        x = column * self._pitch[0] + self.tile_width / 2
        y = row * self._pitch[1] + self.tile_height / 2
        if self.flat_top:
            if column % 2 == self.staggered:
                y += self.tile_height / 2
        elif row % 2 == self.staggered:
            x += self.tile_width / 2
        return x, y

    def cell_at(self, point: Point) -> Cell:
        """Return the cell whose centre is nearest to a point."""
        column, row = int(point[0] // self._pitch[0]), int(point[1] // self._pitch[1])
        near = [(column + across, row + down) for across in (-1, 0, 1) for down in (-1, 0, 1)]
        return min(near, key=lambda cell: dist(self.centre(cell), point))

    def axial(self, origin: Cell, steps: Cell) -> Point:
        """Return the centre of the cell at the axial coordinates `steps`, counted from the cell `origin`.

        `steps` is (q, r). With pointed tops, q runs right and r runs down and to the right. With flat tops, q
        runs right and down, and r runs straight down.
        """
        (x, y), (q, r) = self.centre(origin), steps
        if self.flat_top:
            return x + q * self._pitch[0], y + (r + q / 2) * self._pitch[1]
        return x + (q + r / 2) * self._pitch[0], y + r * self._pitch[1]

    def extent(self, columns: int, rows: int) -> tuple[int, int]:
        """Return the width and height of a map with this many columns and rows."""
        across, down = self._pitch
        if self.flat_top:
            stagger = down // 2 if columns > 1 else 0
            return columns * across + self.tile_width - across, rows * down + stagger
        stagger = across // 2 if rows > 1 else 0
        return columns * across + stagger, rows * down + self.tile_height - down


Grid = SquareGrid | HexGrid


@dataclass(frozen=True)
class Track:
    """A line, which may bend, along which a marker moves in even steps. Get one from `Board.track`."""

    points: tuple[Point, ...]

    def along(self, fraction: float) -> Point:
        """Return the point at a fraction of the line's length. Fractions outside 0 to 1 give its ends."""
        legs = list(pairwise(self.points))
        left = max(0.0, fraction) * sum(dist(*leg) for leg in legs)
        for start, end in legs:
            length = dist(start, end)
            if left < length:
                part = left / length
                return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part
            left -= length
        return self.points[-1]

    def step(self, value: float, first: float, last: float) -> Point:
        """Return where a value lies on a track that runs from `first` to `last`.

        A value beyond either end gives that end.

            at = board.track("score").step(points, first=0, last=50)
        """
        return self.along((value - first) / (last - first) if last != first else 0.0)
