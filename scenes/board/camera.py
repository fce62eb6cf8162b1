"""Which part of the board the window shows."""

from math import dist

from scenes.kit.game_scene import Framing
from sprites.piece import Piece
from sprites.units import Lens, Point, Rect, holds

_CLOSEST = 3.0
_EASING = 16.0  # how fast it closes on its goal, per second


class Camera:
    """It may zoom in on its home view, and pan within it, but never leave it."""

    def __init__(self, table: Rect, viewport: Rect) -> None:
        self._table = table
        self._framing: Framing | None = None
        self.lens: Lens
        self.fit(viewport)

    @property
    def moving(self) -> bool:
        return self.lens != self.goal

    @property
    def zoomed(self) -> bool:
        return self.goal != self._home

    def lens_of(self, piece: Piece) -> Lens:
        return self.frame if piece.pinned else self.lens

    def shows(self, pixel: Point) -> bool:
        return holds(self.viewport, pixel)

    def fit(self, viewport: Rect) -> None:
        self.viewport = viewport
        self.frame = Lens.fitting(self._table, viewport)  # for pinned pieces
        self.goal = self._home = self._framed()
        self.settle()

    def follow(self, framing: Framing | None) -> None:
        if framing != self._framing:
            self._framing = framing
            self.goal = self._home = self._framed()

    def go_home(self) -> None:
        self.goal = self._home

    def zoom(self, factor: float, pixel: Point) -> None:
        scale = min(self.goal.scale * factor, max(self._home.scale, self.frame.scale) * _CLOSEST)
        self.goal = self._within_home(Lens.aimed(self.goal.point(pixel), pixel, scale))

    def pan(self, across: float, down: float) -> None:
        goal = self.goal
        self.goal = self._within_home(Lens(goal.scale, goal.x + across, goal.y + down))

    def advance(self, seconds: float) -> None:
        part = min(1.0, _EASING * seconds)
        self.lens = Lens(*(now + (goal - now) * part for now, goal in zip(self.lens, self.goal, strict=True)))
        corners = (self.viewport[:2], self.viewport[2:])
        if all(
            dist(self.goal.pixel(self.lens.point(corner)), corner) < 2 * self.frame.scale
            for corner in corners
        ):
            self.settle()

    def settle(self) -> None:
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
        return Lens(lens.scale, lens.x + across, lens.y + down)
