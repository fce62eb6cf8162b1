"""The wooden and cardboard pieces."""

from typing import ClassVar

from game.rules.co2.constants import Fuel, Source
from game.rules.co2.pieces import UnGoal
from scenes.games.co2 import palette
from scenes.games.co2.palette import AMBER, GLASS, SOURCE_MARKS, paint_source
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, Sized
from sprites.stock import paint_emblem
from sprites.theme import Emblem
from sprites.type import Style
from sprites.units import Point, Size, inset


class Tile(Sized, frozen=True):
    depth: ClassVar[float] = 2


class Blueprint(Tile, frozen=True):
    """A project that is on its stack, or has been proposed."""

    source: Source

    def paint(self, canvas: Canvas) -> None:
        (colour, icon), (x, y) = SOURCE_MARKS[self.source], canvas.centre
        radius = min(x, y) - 1
        canvas.disc((x, y + 1), radius, "#0c1c40")
        canvas.disc((x, y - 1), radius, ("#2858ac", "#16346c"), "#dce8ff", 1.5)
        for step in (-0.5, 0, 0.5):
            reach = (radius - 2) * (1 - step**2) ** 0.5
            canvas.box((x + step * radius, y - 1 - reach, 0.7, 2 * reach), "#ffffff30")
            canvas.box((x - reach, y - 1 + step * radius, 2 * reach, 0.7), "#ffffff30")
        canvas.icon(icon, (x, y - 1), radius * 1.25, colour)


class Smog(Tile, frozen=True):
    """One fossil plant's share of the pollution track."""

    depth: ClassVar[float] = 0.5

    fuel: Fuel

    def paint(self, canvas: Canvas) -> None:
        colour = palette.FUEL_COLOURS[self.fuel]
        canvas.box(inset(canvas.rect, 0.4), (theme.lighter(colour, 0.25), theme.darker(colour)), 2)


class Counter(Tile, frozen=True):
    """One coin, cube or permit."""

    depth: ClassVar[float] = 0.4

    thing: str

    def paint(self, canvas: Canvas) -> None:
        (x, y), (icon, ink) = canvas.centre, palette.ICONS[self.thing]
        if self.thing == "cube":
            _paint_cube(canvas, canvas.centre, y * 0.9)
            return
        colour, ink = (palette.VIOLET, ink) if self.thing == "permit" else ("#d9a02c", "#5c3c08")
        canvas.disc((x, y + 1), y - 1, theme.darker(colour, 0.45))
        canvas.disc((x, y - 1), y - 1, (theme.lighter(colour, 0.2), colour), theme.lighter(colour, 0.5))
        canvas.icon(icon, (x, y - 1), y * 1.2, ink)


class Tray(Tile, frozen=True):
    """Where counters of one kind lie, with how many."""

    depth: ClassVar[float] = 0

    thing: str
    figure: str

    def paint(self, canvas: Canvas) -> None:
        width, height = canvas.size
        canvas.box(canvas.rect, GLASS + "e0", height / 2)
        canvas.icon(palette.ICONS[self.thing][0], (height / 2, height / 2), height * 0.6, palette.RIM)
        style = Style(13 if height < 30 else 18, palette.BRIGHT, "bold")
        canvas.text(self.figure, ((width + height) / 2 - 2, height / 2), style, "centre")


def _paint_cube(canvas: Canvas, at: Point, radius: float) -> None:
    (x, y), across, half = at, radius * 0.87, radius / 2
    canvas.polygon([(x, y - radius), (x + across, y - half), at, (x - across, y - half)], "#ffffff")
    canvas.polygon([(x - across, y - half), at, (x, y + radius), (x - across, y + half)], "#d4dce0")
    canvas.polygon([(x + across, y - half), at, (x, y + radius), (x + across, y + half)], "#9cacb4")


class Scientist(Look, frozen=True):
    depth: ClassVar[float] = 2

    emblem: Emblem

    def size(self) -> Size:
        return 22, 30

    def paint(self, canvas: Canvas) -> None:
        colour = self.emblem.colour
        shade = (theme.lighter(colour, 0.25), theme.darker(colour, 0.12))
        canvas.polygon([(7, 10), (15, 10), (19, 15), (21, 29), (1, 29), (3, 15)], shade, GLASS, 1.3)
        canvas.disc((11, 6.5), 6.3, shade, GLASS, 1.3)
        canvas.icon(self.emblem.icon, (11, 21), 11, theme.darker(colour, 0.8))


class UnCard(Tile, frozen=True):
    goal: UnGoal
    holder: Emblem | None

    def paint(self, canvas: Canvas) -> None:
        width, height = canvas.size
        if self.holder:
            canvas.box(canvas.rect, "#14283a", 5, "#2c4c68")
            paint_emblem(canvas, self.holder, (14, height / 2), 8)
            canvas.text("claimed", (27, height / 2), palette.FAINT)
            return
        canvas.box(canvas.rect, ("#245690", "#183c6c"), 5, "#7cb0e4")
        for index, source in enumerate(self.goal.sources):
            paint_source(canvas, source, (12 + 18.5 * index, height / 2), 9)
        canvas.text(str(self.goal.points), (width - 5, height / 2), Style(16, AMBER, "bold"), "right")
