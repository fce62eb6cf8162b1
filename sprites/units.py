"""Points, sizes and rectangles, measured in units. One unit is one pixel of a 1280×720 window.

x runs to the right and y runs down. A rectangle is (left, top, width, height).
"""

from typing import NamedTuple

Point = tuple[float, float]
Size = tuple[float, float]
Rect = tuple[float, float, float, float]

SCREEN: Size = (1280, 720)


def window_scale(pixels: Size) -> float:
    """Return the pixels in a unit for a window of this size, at an interface scale of 100%."""
    return min(pixels[0] / SCREEN[0], pixels[1] / SCREEN[1])


def centre_of(rect: Rect) -> Point:
    """Return the centre of a rectangle."""
    return rect[0] + rect[2] / 2, rect[1] + rect[3] / 2


def around(centre: Point, size: Size) -> Rect:
    """Return the rectangle of this size that is centred on a point."""
    return centre[0] - size[0] / 2, centre[1] - size[1] / 2, *size


def inset(rect: Rect, by: float) -> Rect:
    """Return a rectangle with every side moved inwards by `by`. A negative amount enlarges it."""
    return rect[0] + by, rect[1] + by, rect[2] - 2 * by, rect[3] - 2 * by


def holds(rect: Rect, point: Point) -> bool:
    """Return whether a point is in a rectangle. The left and top edges count, and the other two do not."""
    return 0 <= point[0] - rect[0] < rect[2] and 0 <= point[1] - rect[1] < rect[3]


def shifted(point: Point, across: float, down: float) -> Point:
    """Return a point moved to the right by `across` and down by `down`."""
    return point[0] + across, point[1] + down


def between(start: Point, end: Point, part: float) -> Point:
    """Return the point that is `part` of the way from `start` to `end`. It is not limited to 0 to 1."""
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part


class Lens(NamedTuple):
    """Converts between units and the window's pixels. `x` and `y` are the pixel at which (0, 0) appears."""

    scale: float
    x: float = 0.0
    y: float = 0.0

    @classmethod
    def aimed(cls, point: Point, pixel: Point, scale: float) -> "Lens":
        """Return the lens of this scale that shows `point` at `pixel`."""
        return cls(scale, pixel[0] - point[0] * scale, pixel[1] - point[1] * scale)

    @classmethod
    def fitting(cls, rect: Rect, pixels: Rect) -> "Lens":
        """Return the lens that shows all of `rect`, centred and as large as possible, within `pixels`."""
        scale = min(pixels[2] / rect[2], pixels[3] / rect[3])
        return cls.aimed(centre_of(rect), centre_of(pixels), scale)

    def pixel(self, point: Point) -> Point:
        """Convert a point from units to pixels."""
        return self.x + point[0] * self.scale, self.y + point[1] * self.scale

    def point(self, pixel: Point) -> Point:
        """Convert a point from pixels to units."""
        return (pixel[0] - self.x) / self.scale, (pixel[1] - self.y) / self.scale

    def pixels(self, rect: Rect) -> Rect:
        """Convert a rectangle from units to pixels."""
        return *self.pixel(rect[:2]), rect[2] * self.scale, rect[3] * self.scale

    def units(self, pixels: Rect) -> Rect:
        """Convert a rectangle from pixels to units."""
        return *self.point(pixels[:2]), pixels[2] / self.scale, pixels[3] / self.scale
