"""The wooden and cardboard pieces."""

from typing import ClassVar

from game.rules.co2.constants import PPM, Fuel, Source
from game.rules.co2.pieces import Plant, Summit, UnGoal
from scenes.games.co2 import palette
from scenes.games.co2.palette import AMBER, GLASS, LABEL, SOURCE_MARKS, SYMBOLS, paint_source
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, Sized
from sprites.stock import Ring, paint_emblem
from sprites.theme import Emblem
from sprites.type import Style
from sprites.units import Point, Size, inset

PLANT_SIDE = 31


class Tile(Sized, frozen=True):
    depth: ClassVar[float] = 2


class ProjectTile(Tile, frozen=True):
    """A blueprint until it is installed."""

    source: Source
    installed: bool

    def paint(self, canvas: Canvas) -> None:
        (colour, icon), (width, height) = SOURCE_MARKS[self.source], canvas.size
        if self.installed:
            canvas.box(canvas.rect, "#ffffff", 6)
            canvas.art(f"co2/{self.source}", inset(canvas.rect, 2), 4)
            canvas.disc((11, 11), 10, GLASS)
            paint_source(canvas, self.source, (11, 11), 9)
            return
        canvas.box(canvas.rect, ("#1c4484", "#122c5c"), 6, colour, 1.5)
        for step in range(1, 5):
            canvas.box((width * step / 5, 2, 0.7, height - 4), "#ffffff26")
            canvas.box((2, height * step / 5, width - 4, 0.7), "#ffffff26")
        canvas.icon(icon, canvas.centre, width * 0.62, colour)


class PlantTile(Tile, frozen=True):
    """A green plant on its stack, with its points and its cost."""

    source: Source
    plant: Plant

    def paint(self, canvas: Canvas) -> None:
        width, height = canvas.size
        canvas.box(canvas.rect, GLASS, 6, SOURCE_MARKS[self.source][0], 1.5)
        canvas.art(f"co2/{self.source}", (2, 2, width - 4, height - 21), 4)
        canvas.box((2, 2, 35, 17), GLASS + "e6", 4)
        SYMBOLS.paint(canvas, f"{self.plant.points}{{point}}", (2, 2), 35, LABEL, "centre")
        cost = f"{self.plant.coins}{{coin}}\u00a0\u00a0{self.plant.cubes}{{cube}}"
        SYMBOLS.paint(canvas, cost, (0, height - 19), width, LABEL, "centre")


class GreenPlant(Tile, frozen=True):
    source: Source
    owner: Emblem

    def paint(self, canvas: Canvas) -> None:
        side = canvas.size[0]
        canvas.box(canvas.rect, self.owner.colour, 5)
        canvas.art(f"co2/{self.source}", inset(canvas.rect, 2), 3)
        for at in ((8, 8), (side - 8, side - 8)):
            canvas.disc(at, 8, GLASS)
        paint_source(canvas, self.source, (8, 8), 7)
        paint_emblem(canvas, self.owner, (side - 8, side - 8), 7)


class FossilPlant(Tile, frozen=True):
    fuel: Fuel

    def paint(self, canvas: Canvas) -> None:
        side = canvas.size[0]
        canvas.box(canvas.rect, "#14100f", 5, palette.FUEL_COLOURS[self.fuel])
        canvas.art(f"co2/{self.fuel}", (1.5, 1.5, side - 3, side - 16), 3)
        canvas.text(str(PPM[self.fuel]), (side / 2, side - 8.5), Style(13, palette.RED, "bold"), "centre")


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


def topic_offset(extent: Size, topics: int, topic: int) -> Point:
    """From the centre of a summit tile."""
    return (topic - (topics - 1) / 2) * 35, extent[1] / 2 - 15.5


class SummitTile(Tile, frozen=True):
    summit: Summit

    def paint(self, canvas: Canvas) -> None:
        (x, y), topics = canvas.centre, self.summit.topics
        canvas.art("co2/summit", canvas.rect, 6)
        canvas.box(canvas.rect, "#0c1c3898", 6)
        canvas.box((0, 0, 2 * x, 21), "#1c3c70", 6)
        canvas.box(canvas.rect, None, 6, "#5c84b8")
        canvas.text(f"{self.summit.city} summit", (x, 11.5), LABEL, "centre", 2 * x - 12)
        for topic, source in enumerate(topics):
            across, down = topic_offset(self.extent, len(topics), topic)
            paint_source(canvas, source, (x + across, y + down), 12)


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
        canvas.box(canvas.rect, ("#2c64a4", "#1c4478"), 5, "#7cb0e4")
        for index, source in enumerate(self.goal.sources):
            paint_source(canvas, source, (12 + 18.5 * index, height / 2), 9)
        canvas.text(str(self.goal.points), (width - 5, height / 2), Style(16, AMBER, "bold"), "right")


class Pointer(Ring, frozen=True):
    """It frames its place on a track, and slides to the next."""

    depth: ClassVar[float] = 2
