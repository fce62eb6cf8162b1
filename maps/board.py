"""A map as the rest of the app knows it: pictures to draw, and named places."""

from collections.abc import Mapping, Sequence
from math import ceil
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from maps.geometry import Grid, Point, Track

Size = tuple[float, float]
Colour = tuple[int, int, int, int]

WHITE: Colour = (255, 255, 255, 255)


class BadMap(ValueError):
    """A map that cannot be used. Each argument is one mistake, and names the file and the cause."""

    def __str__(self) -> str:
        return "\n".join(self.args)


class Drawing(NamedTuple):
    """A player's SVG file, as it was when the map was read."""

    document: str
    preview: bytes  # a small PNG of all of it


class OwnPictures(NamedTuple):
    """A designer's pictures for cards, backs and mats, as they were when their folder was read."""

    folder: Path | None = None
    files: Mapping[str, bytes] = {}
    mistakes: tuple[str, ...] = ()  # one for each picture that is left out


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


class Zone(Struct, frozen=True):
    """A named object of the map, with the upright rectangle that bounds it.

    Get one from `Board.zone`. `x` and `y` are its top left corner, in units. A player's own map may move a
    zone or make it from half to three times its size, so work out positions from the zone and do not
    hard-code them.

        hand = board.zone("hand")
        centres = hand.row(len(cards), width=70)
    """

    name: str
    x: float
    y: float
    width: float
    height: float
    points: tuple[Point, ...] = ()  # its corners, or the bends of its line
    shape: str = "rectangle"  # or ellipse, capsule, point, polygon, polyline, text or tile
    kind: str = ""  # Tiled's class
    properties: Mapping[str, str] = {}

    def __hash__(self) -> int:
        return hash((self.name, self.x, self.y))

    @property
    def rect(self) -> tuple[float, float, float, float]:
        """The bounding rectangle, as (x, y, width, height)."""
        return self.x, self.y, self.width, self.height

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> Point:
        """Return a point by fractions of the width and height: (0, 0) is top left and (1, 1) bottom right."""
        return self.x + across * self.width, self.y + down * self.height

    def part(self, rect: tuple[float, float, float, float]) -> "Zone":
        """Return a zone for a rectangle that is measured in units from this one's top left corner.

        It is not clipped to this zone, and it inherits only the name.
        """
        return Zone(self.name, self.x + rect[0], self.y + rect[1], *rect[2:])

    def offset(self, point: Point) -> Point:
        """Convert a point of the map to a distance from the top left corner.

        That is where a look that fills the zone would draw the point on its canvas.
        """
        return point[0] - self.x, point[1] - self.y

    def spread(self, count: int, sizes: Sequence[Size], gap: float = 3) -> tuple[list[Point], Size]:
        """Lay `count` things out in centred rows, and return their centres and the size to draw them at.

        List `sizes` from the largest to the smallest; there must be at least one. The first at which
        everything fits is used. If none does, the last is used and the things overlap within their rows.

            centres, size = zone.spread(len(cards), [(70, 98), (50, 70)])
        """
        for size in sizes:
            across, down = (
                int((room + gap) // (side + gap)) for room, side in zip(self.size, size, strict=True)
            )
            if max(1, count) <= across * down:
                break
        rows = max(1, min(down, ceil(count / max(1, across))))
        places: list[Point] = []
        for row in range(rows):
            line = self.part((0, (row - (rows - 1) / 2) * (size[1] + gap), *self.size))
            places += line.row(min(ceil(count / rows), count - len(places)), size[0], gap)
        return places, size

    def row(self, count: int, width: float, gap: float = 6) -> list[Point]:
        """Return the centres, from left to right, for one row of `count` things that are each `width` wide.

        The row is centred in the zone. If it would be too long, the gaps shrink and then the things overlap.
        """
        pitch = min(width + gap, (self.width - width) / max(1, count - 1))
        x, y = self.centre
        return [(x + (index - (count - 1) / 2) * pitch, y) for index in range(count)]


class Board(Struct, frozen=True):
    """A loaded map. A game's scene has one as `self.board`, and asks it for zones, tracks and the `grid`."""

    path: Path
    files: tuple[Path, ...]  # all that it was read from
    size: tuple[int, int]
    background: str | None
    grid: Grid
    stamps: tuple[Stamp, ...]  # bottom first
    zones: Mapping[str, Zone]
    doubled: frozenset[str]  # names that more than one object has
    warnings: tuple[str, ...] = ()  # of what the map holds and the app will not draw
    drawings: Mapping[Path, Drawing] = {}  # filled in by scenes/board/own_drawings.py
    pictures: OwnPictures = OwnPictures()  # they go wherever the board goes: to reviews, phones and print

    def zone(self, name: str) -> Zone:
        """Return the zone with this name. Raises `BadMap` if the map has none."""
        if name not in self.zones:
            raise BadMap(f"{self.path}: zone {name!r} is missing")
        return self.zones[name]

    def track(self, name: str) -> Track:
        """Return the track along the polyline with this name. Raises `BadMap` if no object has the name."""
        return Track(self.zone(name).points)
