"""A map as the rest of the app knows it: pictures to draw, and named places."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from maps.geometry import Grid, Point, Track

Colour = tuple[int, int, int, int]

WHITE: Colour = (255, 255, 255, 255)


class BadMap(ValueError):
    """A map that cannot be used. The message names the file and the cause."""


class Stamp(NamedTuple):
    """One picture on the board. It is flipped first, then turned clockwise about its centre."""

    image: Path
    natural: tuple[int, int]  # the whole image's size
    crop: tuple[int, int, int, int]
    centre: Point
    size: tuple[float, float]
    clear: str | None = None  # a colour that stands for transparent, as 'rrggbb'
    flip_x: bool = False
    flip_y: bool = False
    angle: float = 0.0
    tint: Colour = WHITE

    def moved(self, by: Point) -> "Stamp":
        return self._replace(centre=(self.centre[0] + by[0], self.centre[1] + by[1]))


@dataclass(frozen=True)
class Zone:
    """A named object of the map, with the upright rectangle that bounds it."""

    name: str
    x: float
    y: float
    width: float
    height: float
    points: tuple[Point, ...] = ()  # its corners, or the bends of its line
    shape: str = "rectangle"  # or ellipse, capsule, point, polygon, polyline, text or tile
    kind: str = ""  # Tiled's class
    properties: Mapping[str, str] = field(default_factory=dict, compare=False)

    @property
    def rect(self) -> tuple[float, float, float, float]:
        return self.x, self.y, self.width, self.height

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> Point:
        """A point inside, by fractions of the width and height."""
        return self.x + across * self.width, self.y + down * self.height

    def row(self, count: int, width: float, gap: float = 6) -> list[Point]:
        """Centres for a row of things so wide: side by side in the middle, overlapping if they must."""
        pitch = min(width + gap, (self.width - width) / max(1, count - 1))
        x, y = self.centre
        return [(x + (index - (count - 1) / 2) * pitch, y) for index in range(count)]


@dataclass(frozen=True)
class Board:
    path: Path
    files: tuple[Path, ...]  # all that it was read from
    size: tuple[int, int]
    background: str | None
    grid: Grid
    stamps: tuple[Stamp, ...]  # bottom first
    zones: Mapping[str, Zone]
    doubled: frozenset[str]  # names that more than one object has

    def zone(self, name: str) -> Zone:
        if name not in self.zones:
            raise BadMap(f"{self.path}: zone {name!r} is missing")
        return self.zones[name]

    def track(self, name: str) -> Track:
        return Track(self.zone(name).points)
