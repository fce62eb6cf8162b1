"""Everything is laid out in units: one unit is one pixel of a 1280×720 window."""

from typing import NamedTuple

Point = tuple[float, float]
Size = tuple[float, float]
Rect = tuple[float, float, float, float]

SCREEN: Size = (1280, 720)


def centre_of(rect: Rect) -> Point:
    return rect[0] + rect[2] / 2, rect[1] + rect[3] / 2


def around(centre: Point, size: Size) -> Rect:
    return centre[0] - size[0] / 2, centre[1] - size[1] / 2, *size


def inset(rect: Rect, by: float) -> Rect:
    return rect[0] + by, rect[1] + by, rect[2] - 2 * by, rect[3] - 2 * by


def holds(rect: Rect, point: Point) -> bool:
    return 0 <= point[0] - rect[0] < rect[2] and 0 <= point[1] - rect[1] < rect[3]


def shifted(point: Point, across: float, down: float) -> Point:
    return point[0] + across, point[1] + down


def between(start: Point, end: Point, part: float) -> Point:
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part


class Lens(NamedTuple):
    """Turns units into the window's pixels."""

    scale: float
    x: float = 0.0
    y: float = 0.0

    @classmethod
    def aimed(cls, point: Point, pixel: Point, scale: float) -> "Lens":
        return cls(scale, pixel[0] - point[0] * scale, pixel[1] - point[1] * scale)

    @classmethod
    def fitting(cls, rect: Rect, pixels: Rect) -> "Lens":
        scale = min(pixels[2] / rect[2], pixels[3] / rect[3])
        return cls.aimed(centre_of(rect), centre_of(pixels), scale)

    def pixel(self, point: Point) -> Point:
        return self.x + point[0] * self.scale, self.y + point[1] * self.scale

    def point(self, pixel: Point) -> Point:
        return (pixel[0] - self.x) / self.scale, (pixel[1] - self.y) / self.scale

    def pixels(self, rect: Rect) -> Rect:
        return *self.pixel(rect[:2]), rect[2] * self.scale, rect[3] * self.scale

    def units(self, pixels: Rect) -> Rect:
        return *self.point(pixels[:2]), pixels[2] / self.scale, pixels[3] / self.scale
