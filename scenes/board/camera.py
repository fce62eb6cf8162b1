"""Which part of the board the window shows."""

from collections.abc import Iterable
from math import ceil, dist, inf
from typing import NamedTuple

from pygame import FRect

from scenes.kit.game_scene import Framing
from sprites.piece import Piece
from sprites.units import Lens, Point, Rect, around, centre_of, holds, inset

_CLOSEST = 3.0
_EASING = 16.0  # how fast it closes on its goal, per second
_MARGIN = 24  # units that are shown round what is scrolled to


class Page(NamedTuple):
    """A picture of the board that may be larger than the window."""

    size: tuple[int, int]
    lens: Lens  # the camera's, and its goal, measured from the picture's corner
    goal: Lens
    at: tuple[int, int]  # where that corner lies in the window


class Camera:
    """It may zoom in on its home view, and pan within it, but never leave it.

    At a large interface scale the table is larger than the viewport, and scrolls behind it. Scrolling moves
    the home view and the pinned pieces too.
    """

    def __init__(self, table: Rect, viewport: Rect, least_scale: float = 0) -> None:
        self.table = table
        self._framing: Framing | None = None
        self.lens: Lens
        self.fit(viewport, least_scale)

    @property
    def moving(self) -> bool:
        return self.lens != self.goal or self._to_scroll != (0, 0)

    @property
    def scrolls(self) -> bool:
        """Whether the table is larger than the viewport."""
        return self.frame.scale > self.whole.scale

    @property
    def zoomed(self) -> bool:
        return self.goal != self._home

    def lens_of(self, piece: Piece) -> Lens:
        return self.frame if piece.pinned else self.lens

    def bounds(self, piece: Piece) -> Rect:
        """The pixels of a piece's place."""
        width, height = piece.look.size()
        size = (height, width) if 45 < piece.angle % 180 < 135 else (width, height)
        return self.lens_of(piece).pixels(around(piece.at, size))

    def shows(self, pixel: Point) -> bool:
        return holds(self.viewport, pixel)

    def fit(self, viewport: Rect, least_scale: float = 0) -> None:
        """Show the table as large as fits, but at no less than `least_scale` pixels a unit."""
        self.viewport, self._least_scale = viewport, least_scale
        self.whole = Lens.fitting(self.table, viewport)
        self._show_table_at(least_scale)

    def _show_table_at(self, scale: float) -> None:
        self.frame = self.whole  # for pinned pieces
        if scale > self.whole.scale * 1.001:
            self.frame = Lens.aimed(centre_of(self.table), centre_of(self.viewport), scale)
        self.goal = self._home = self._framed()
        self._to_scroll: Point = (0, 0)
        self.settle()
        self.scroll(0, -self.viewport[3])  # to the near side, where the hand is

    def follow(self, framing: Framing | None) -> None:
        if framing != self._framing:
            self._framing = framing
            self.goal = self._home = self._framed()

    def go_home(self) -> None:
        self.goal = self._home

    def show_all(self) -> None:
        """Undo any zoom or scrolling, at once."""
        self._show_table_at(0)

    def toggle_whole(self) -> bool:
        """Go between all of the table and its size at the interface scale. False if they are the same."""
        if self._least_scale <= self.whole.scale * 1.001:
            return False
        self._show_table_at(0 if self.scrolls else self._least_scale)
        return True

    def zoom(self, factor: float, pixel: Point) -> None:
        if not self.zoomed and self.scrolls == (factor < 1) and self.toggle_whole():
            return
        scale = min(self.goal.scale * factor, max(self._home.scale, self.frame.scale) * _CLOSEST)
        self.goal = self._within_home(Lens.aimed(self.goal.point(pixel), pixel, scale))

    def pan(self, across: float, down: float) -> None:
        was = self.goal
        self.goal = self._within_home(_shifted(was, across, down))
        self.scroll(across - (self.goal.x - was.x), down - (self.goal.y - was.y))

    def page(self, window: tuple[int, int]) -> Page:
        """Describe a picture of all that scrolling can bring into a window, so that it is painted once."""
        (left, top), (right, bottom) = (self.room_to_scroll(far, far) for far in (inf, -inf))
        size = (window[0] + ceil(round(left - right, 1)), window[1] + ceil(round(top - bottom, 1)))
        lens, goal = (
            Lens(each.scale, round(each.x + left, 6), round(each.y + top, 6))
            for each in (self.lens, self.goal)
        )
        return Page(size, lens, goal, (-int(left), -int(top)))

    def room_to_scroll(self, across: float, down: float) -> Point:
        """Return as much of a movement in pixels as leaves the viewport filled by the table."""
        table, viewport = self.frame.pixels(self.table), self.viewport

        def allowed(wanted: float, axis: int) -> float:
            most, spare = viewport[axis] - table[axis], table[axis + 2] - viewport[axis + 2]
            return round(min(most, max(most - spare, wanted)), 9) if spare > 0 else 0

        return allowed(across, 0), allowed(down, 1)

    def scroll(self, across: float, down: float) -> None:
        """Move the table by so many pixels, at once."""
        if (by := self.room_to_scroll(across, down)) != (0, 0):
            lenses = (self.frame, self.lens, self.goal, self._home)
            self.frame, self.lens, self.goal, self._home = (_shifted(lens, *by) for lens in lenses)

    def reveal(self, pieces: Iterable[Piece]) -> None:
        """Scroll no further than it takes to show these pieces, or as many of the first as fit together."""
        if not self.scrolls:
            return
        room, wanted = FRect(self.viewport), None
        for piece in pieces:
            bounds = FRect(inset(self.bounds(piece), -_MARGIN * self.frame.scale))
            both = bounds.union(wanted or bounds)
            if wanted is None or (both.width <= room.width and both.height <= room.height):
                wanted = both
        if wanted:
            inside = wanted.clamp(room)
            self._to_scroll = self.room_to_scroll(inside.x - wanted.x, inside.y - wanted.y)

    def advance(self, seconds: float) -> None:
        part = min(1.0, _EASING * seconds)
        (across, down), rest = self._to_scroll, 1 - part if dist(self._to_scroll, (0, 0)) > 2 else 0
        self.scroll(across * (1 - rest), down * (1 - rest))
        self._to_scroll = across * rest, down * rest
        self.lens = Lens(*(now + (goal - now) * part for now, goal in zip(self.lens, self.goal, strict=True)))
        corners = (self.viewport[:2], self.viewport[2:])
        if all(
            dist(self.goal.pixel(self.lens.point(corner)), corner) < 2 * self.frame.scale
            for corner in corners
        ):
            self._arrive()

    def settle(self) -> None:
        self.scroll(*self._to_scroll)
        self._to_scroll = (0, 0)
        self._arrive()

    def _arrive(self) -> None:
        self.lens = self.goal
        self.sharp = self.goal.scale  # art is drawn afresh only once the camera is still

    def _framed(self) -> Lens:
        if self._framing is None:
            return self.frame
        centre, shown_at, zoom = self._framing
        return Lens.aimed(centre, self.frame.pixel(shown_at), self.frame.scale * zoom)

    def _within_home(self, lens: Lens) -> Lens:
        if lens.scale <= self._home.scale * 1.001:
            return self._home
        left, top, width, height = self.viewport
        x, y, wide, high = lens.pixels(self._home.units(self.viewport))
        across = min(left, max(x, left + width - wide)) - x
        down = min(top, max(y, top + height - high)) - y
        return _shifted(lens, across, down)


def _shifted(lens: Lens, across: float, down: float) -> Lens:
    return Lens(lens.scale, lens.x + across, lens.y + down)
