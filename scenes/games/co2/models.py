"""The things that stand on the map: plants, building sites, flags, summit halls and the market's ship."""

from math import cos, pi, sin

from game.rules.co2.constants import PPM, Fuel, Source
from game.rules.co2.pieces import Disaster, Summit
from scenes.games.co2.palette import AMBER, FAINT, GLASS, LABEL, RED, RIM, SOURCE_MARKS, SYMBOLS, paint_source
from scenes.games.co2.tiles import Tile
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Sized
from sprites.stock import paint_emblem
from sprites.theme import Emblem
from sprites.type import Style, width_of
from sprites.units import Point, Rect, Size, shifted

_TOPIC = 12  # the radius of a summit's topic
_LAWN, _WASTELAND = "#9ccc78", "#4c4444"
_OVAL = [(0.5 + cos(step * pi / 18) / 2, 0.5 + sin(step * pi / 18) / 2) for step in range(36)]


def base_of(size: Size) -> Rect:
    """The oval that a model stands on. Every drawing named `model-…` leaves room for it."""
    width, height = size
    return 0.03 * width, 0.61 * height, 0.94 * width, 0.32 * height


def paint_oval(canvas: Canvas, rect: Rect, fill: str, edge: str | None = None, weight: float = 1) -> None:
    x, y, width, height = rect
    points = [(x + width * across, y + height * down) for across, down in _OVAL]
    canvas.polygon(points, fill, edge, weight)


def _paint_model(canvas: Canvas, name: str, ground: str) -> None:
    x, y, width, height = base_of(canvas.size)
    paint_oval(canvas, (x, y + canvas.size[1] * 0.055, width, height), theme.darker(ground, 0.4), GLASS)
    paint_oval(canvas, (x, y, width, height), ground, theme.lighter(ground, 0.4), 0.8)
    canvas.art(f"co2/model-{name}", canvas.rect)


class GreenPlant(Tile, frozen=True):
    """It stands on its owner's colour once it is built."""

    source: Source
    owner: Emblem | None = None

    def paint(self, canvas: Canvas) -> None:
        _paint_model(canvas, self.source, self.owner.colour if self.owner else _LAWN)
        if self.owner:
            radius = max(7, canvas.size[0] * 0.14)
            at = (canvas.centre[0], canvas.size[1] - radius - 1)
            canvas.disc(at, radius + 1.2, GLASS)
            paint_emblem(canvas, self.owner, at, radius)


class FossilPlant(Tile, frozen=True):
    fuel: Fuel

    def paint(self, canvas: Canvas) -> None:
        _paint_model(canvas, self.fuel, _WASTELAND)
        x, y = canvas.centre[0], canvas.size[1] - 8
        canvas.box((x - 13, y - 7.5, 26, 15), "#1c1010", 7.5, "#804038")
        canvas.text(str(PPM[self.fuel]), (x, y), Style(13, RED, "bold"), "centre")


class Works(Tile, frozen=True):
    """An installed project: a building site, which waits for its plant."""

    source: Source

    def paint(self, canvas: Canvas) -> None:
        width, height = canvas.size
        _paint_model(canvas, "works", SOURCE_MARKS[self.source][0])
        at, radius = (width * 0.66, height * 0.45), width * 0.2
        canvas.disc(at, radius + 1.2, GLASS)
        paint_source(canvas, self.source, at, radius)


class Flag(Tile, frozen=True):
    """It shows who controls a region."""

    emblem: Emblem

    def paint(self, canvas: Canvas) -> None:
        (width, height), colour = canvas.size, self.emblem.colour
        drop = min(height - 2, width * 0.72)
        canvas.line(((3, 2), (3, height - 2)), GLASS, 4)
        canvas.line(((3, 2), (3, height - 2)), "#f4f0e4", 2)
        cloth = [
            (4, 2),
            (width / 2, 1),
            (width - 1, 3),
            (width - 1, drop + 1),
            (width / 2, drop - 1),
            (4, drop),
        ]
        canvas.polygon(cloth, (theme.lighter(colour, 0.15), colour), GLASS, 1.2)
        canvas.icon(self.emblem.icon, (width / 2 + 1.5, drop / 2 + 1), drop * 0.62, theme.darker(colour, 0.8))


class Omen(Tile, frozen=True):
    """It marks the region that the next event would strike."""

    disaster: Disaster

    def paint(self, canvas: Canvas) -> None:
        radius = canvas.centre[0]
        canvas.art(f"co2/{self.disaster.picture}", canvas.rect, radius, self.disaster.name)
        canvas.disc(canvas.centre, radius, "#40080850", RED, 2)
        canvas.icon("warning", canvas.centre, radius * 1.1, "#ffffff")


def _topic_pitch(extent: Size, topics: int) -> float:
    return min(28, extent[0] / topics)


def topic_offset(extent: Size, topics: int, topic: int) -> Point:
    """From the centre of a summit."""
    return (topic - (topics - 1) / 2) * _topic_pitch(extent, topics), extent[1] / 2 - _TOPIC - 2


class SummitHall(Sized, frozen=True):
    """A hall on an island, over the city's name and a seat for each topic."""

    summit: Summit

    def paint(self, canvas: Canvas) -> None:
        (width, height), topics = canvas.size, self.summit.topics
        name_y = height - 2 * _TOPIC - 10
        high = min(name_y + 2, width * 0.64)
        canvas.art("co2/model-summit", ((width - high / 0.64) / 2, 0, high / 0.64, high))
        wide = min(width, width_of(self.summit.city, LABEL) + 12)
        canvas.box(((width - wide) / 2, name_y - 8, wide, 16), GLASS + "e6", 8)
        canvas.text(self.summit.city, (width / 2, name_y), LABEL, "centre", width - 6)
        radius = min(_TOPIC, _topic_pitch(self.extent, len(topics)) / 2)
        for topic, source in enumerate(topics):
            at = shifted(canvas.centre, *topic_offset(self.extent, len(topics), topic))
            canvas.disc(at, radius + 0.5, GLASS)
            paint_source(canvas, source, at, radius - 1)

    def paint_outline(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, "#ffffff", 10)


class Assembly(Sized, frozen=True):
    """The UN's building, over the number of goals that are still to be claimed."""

    unclaimed: int

    def paint(self, canvas: Canvas) -> None:
        width, height = canvas.size
        lines = ("UN goals", f"{self.unclaimed} open")[: 2 if height > 60 else 1]
        top = max(0, height - 15 * len(lines) - 4)
        if height > 60:
            side = min(width, top + 8)
            canvas.art("co2/model-assembly", ((width - side) / 2, 0, side, side))
        canvas.box((0, top, width, height - top), GLASS + "e6", 8)
        for row, words in enumerate(lines):
            canvas.text(words, (width / 2, top + 9.5 + 15 * row), FAINT if row else LABEL, "centre")


class MarketShip(Sized, frozen=True):
    """The permit market. Its permits lie on the right of its foot."""

    price: int
    selling_stopped: bool

    def paint(self, canvas: Canvas) -> None:
        width, height = canvas.size
        wide = min(width, (height - 40) * 7 / 3)
        if wide > 0:
            canvas.art("co2/model-ship", ((width - wide) / 2, 0, wide, wide * 3 / 7))
        canvas.box((0, height - 48, width, 48), GLASS + "e6", 9, RIM)
        heading = "No selling" if self.selling_stopped else "Market"
        canvas.text(heading, (8, height - 38), Style(13, AMBER, "bold") if self.selling_stopped else LABEL)
        SYMBOLS.paint(
            canvas, f"{self.price}{{coin}}\u00a0each", (8, height - 26), 90, Style(16, AMBER, "bold")
        )

    def paint_outline(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, "#ffffff", 10)
