"""The graph of a review: each seat's chance of winning, from the deal to the end."""

from game.review import Chances
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, Sized
from sprites.stock import paint_emblem
from sprites.theme import Emblem
from sprites.type import Style
from sprites.units import Point, Size

_LEFT, _RIGHT, _ABOVE, _BELOW = 9, 9, 27, 9


class Graph(Sized, frozen=True):
    moves: int
    emblems: tuple[Emblem, ...]
    chances: tuple[tuple[int, Chances], ...]  # empty while they are being worked out
    turning_points: tuple[int, ...]

    def across(self, move: int) -> float:
        return _LEFT + (self.extent[0] - _LEFT - _RIGHT) * move / max(1, self.moves)

    def move_at(self, across: float) -> int:
        part = (across - _LEFT) / (self.extent[0] - _LEFT - _RIGHT)
        return round(min(max(part, 0), 1) * self.moves)

    def _point(self, move: int, chance: float) -> Point:
        return self.across(move), _ABOVE + (self.extent[1] - _ABOVE - _BELOW) * (1 - chance)

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, theme.NIGHT, 8)
        for chance in (0, 0.5, 1):
            x, y = self._point(0, chance)
            canvas.box((x, y, self.across(self.moves) - x, 1), theme.RAISED)
        if not self.chances:
            canvas.text("Working out the chances…", canvas.centre, Style(14, theme.QUIET), "centre")
            return
        canvas.text("Chance to win", (_LEFT, 11), Style(13, theme.TEXT, "bold"))
        if self.turning_points:
            canvas.icon("lightning", (self.extent[0] - 94, 11), 13, theme.GOLD)
            canvas.text("turning point", (self.extent[0] - 6, 11), Style(13, theme.QUIET), "right")
        for move in self.turning_points:
            canvas.box(
                (self.across(move) - 4, _ABOVE - 5, 8, self.extent[1] - _ABOVE + 2), theme.GOLD + "38", 4
            )
            canvas.icon("lightning", self._point(move, 0.93), 14, theme.GOLD)
        for seat, emblem in enumerate(self.emblems):
            line = [self._point(move, chances[seat]) for move, chances in self.chances]
            canvas.line(line, emblem.colour, 1.5)
        for seat, emblem in enumerate(self.emblems):  # so that no line is known by its colour alone
            part = 0.5 + 0.5 * (seat + 0.5) / len(self.emblems)
            move, chances = self.chances[int(part * (len(self.chances) - 1))]
            paint_emblem(canvas, emblem, self._point(move, chances[seat]), 6.5)


class Needle(Look, frozen=True):
    height: float

    def size(self) -> Size:
        return 14, self.height

    def paint(self, canvas: Canvas) -> None:
        canvas.box((6, _ABOVE - 5, 2, self.height), "#ffffff")
        canvas.polygon(((7, self.height - 9), (13, self.height - 1), (1, self.height - 1)), "#ffffff")
