"""Where cells and steps lie, in a map's own pixels."""

from dataclasses import dataclass
from itertools import pairwise
from math import dist

Point = tuple[float, float]
Cell = tuple[int, int]


@dataclass(frozen=True)
class SquareGrid:
    tile_width: int
    tile_height: int

    def centre(self, cell: Cell) -> Point:
        return (cell[0] + 0.5) * self.tile_width, (cell[1] + 0.5) * self.tile_height

    def cell_at(self, point: Point) -> Cell:
        return int(point[0] // self.tile_width), int(point[1] // self.tile_height)

    def extent(self, columns: int, rows: int) -> tuple[int, int]:
        return columns * self.tile_width, rows * self.tile_height


@dataclass(frozen=True)
class HexGrid:
    """Any of Tiled's four hex layouts. Cells are (column, row), and go on beyond the map's edge."""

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
        column, row = cell
        x = column * self._pitch[0] + self.tile_width / 2
        y = row * self._pitch[1] + self.tile_height / 2
        if self.flat_top:
            return x, y + (column % 2 == self.staggered) * self.tile_height / 2
        return x + (row % 2 == self.staggered) * self.tile_width / 2, y

    def cell_at(self, point: Point) -> Cell:
        column, row = int(point[0] // self._pitch[0]), int(point[1] // self._pitch[1])
        near = [(column + across, row + down) for across in (-1, 0, 1) for down in (-1, 0, 1)]
        return min(near, key=lambda cell: dist(self.centre(cell), point))

    def axial(self, origin: Cell, steps: Cell) -> Point:
        """The centre of the cell so many steps from another, along the two axes that rules count in."""
        (x, y), (q, r) = self.centre(origin), steps
        if self.flat_top:
            return x + q * self._pitch[0], y + (r + q / 2) * self._pitch[1]
        return x + (q + r / 2) * self._pitch[0], y + r * self._pitch[1]

    def extent(self, columns: int, rows: int) -> tuple[int, int]:
        across, down = self._pitch
        if self.flat_top:
            return columns * across + self.tile_width - across, rows * down + (columns > 1) * down // 2
        return columns * across + (rows > 1) * across // 2, rows * down + self.tile_height - down


Grid = SquareGrid | HexGrid


@dataclass(frozen=True)
class Track:
    """Evenly spaced steps along a line, which may bend."""

    points: tuple[Point, ...]

    def along(self, fraction: float) -> Point:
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
        """Where a value lies on a track that runs from `first` to `last`. It stops at the ends."""
        return self.along((value - first) / (last - first) if last != first else 0.0)
