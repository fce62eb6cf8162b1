"""Scrolling a table that the interface scale has made larger than the window."""

from scenes.board.camera import Camera
from sprites import theme
from sprites.canvas import Canvas
from sprites.compositor import Blit, shown
from sprites.look import Sized
from sprites.units import Lens, Point

_EDGE = 44  # units: a pointer this near to the board's edge scrolls it
_FASTEST = 900  # units a second, at the very edge
_BAR = 5


class _ScrollBar(Sized, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, theme.GOLD + "d0", _BAR / 2, theme.NIGHT)


def edge_speed(camera: Camera, pointer: Point) -> Point:
    """Return the pixels a second by which a pointer near an edge moves the table, if it can go that way."""
    if not camera.shows(pointer):
        return 0, 0
    scale, (left, top, width, height) = camera.frame.scale, camera.viewport

    def speed(from_start: float, from_end: float) -> float:
        near_start, near_end = (max(0, 1 - gap / (_EDGE * scale)) for gap in (from_start, from_end))
        return (near_start - near_end) * _FASTEST * scale

    x, y = pointer[0] - left, pointer[1] - top
    wanted = speed(x, width - x), speed(y, height - y)
    across, down = camera.room_to_scroll(*wanted)
    return wanted[0] if across else 0, wanted[1] if down else 0


def bars(camera: Camera) -> list[Blit]:
    """Return a bar for each direction in which the window shows only a part of the table."""
    lens = Lens(camera.whole.scale)
    left, top, width, height = lens.units(camera.viewport)
    x, y, wide, high = lens.units(camera.frame.pixels(camera.table))
    blits = []
    if wide > width + 1:
        at = (left + width * (left + width / 2 - x) / wide, top + height - _BAR)
        blits.append(shown(_ScrollBar((round(width * width / wide), _BAR)), at, lens))
    if high > height + 1:
        at = (left + width - _BAR, top + height * (top + height / 2 - y) / high)
        blits.append(shown(_ScrollBar((_BAR, round(height * height / high))), at, lens))
    return blits
