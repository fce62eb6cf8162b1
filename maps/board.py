"""A map as the rest of the app knows it: pictures to draw, and named places."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from maps.geometry import Grid, Point, Track


class BadMap(ValueError):
    """A map that cannot be used. The message names the file and the cause."""


@dataclass(frozen=True)
class Stamp:
    """One picture on the board. It is flipped first, then turned clockwise about its centre."""

    image: Path
    crop: tuple[int, int, int, int] | None
    centre: Point
    size: tuple[float, float]
    flip_x: bool = False
    flip_y: bool = False
    angle: float = 0.0
    opacity: float = 1.0


@dataclass(frozen=True)
class Zone:
    """A named object of the map, with the upright rectangle that bounds it."""

    name: str
    x: float
    y: float
    width: float
    height: float
    points: tuple[Point, ...] = ()  # its corners, or the bends of its line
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
    size: tuple[int, int]
    background: str | None
    grid: Grid
    stamps: tuple[Stamp, ...]  # bottom first
    zones: Mapping[str, Zone]

    def zone(self, name: str) -> Zone:
        if name not in self.zones:
            near = get_close_matches(name, self.zones, n=1, cutoff=0.9)
            hint = f"; is {near[0]!r} meant to be it?" if near else ""
            raise BadMap(f"{self.path}: zone {name!r} is missing{hint}")
        return self.zones[name]

    def track(self, name: str) -> Track:
        return Track(self.zone(name).points)
