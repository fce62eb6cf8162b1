"""Looks that most games need."""

from math import hypot
from typing import ClassVar

from sprites import theme
from sprites.canvas import Align, Canvas
from sprites.look import Look, Sized, drawing
from sprites.theme import Emblem
from sprites.type import Style, height_of, width_of
from sprites.units import Point, Size, inset


class Area(Sized, frozen=True):
    """An invisible look for a place that the map has already drawn. It is seen only when it glows.

    Use it to give a zone a tip, or to make it the target of a drag: `Area(zone.size)`.
    """

    cover = "none"

    radius: float = 10

    def paint(self, canvas: Canvas) -> None:
        pass

    def paint_outline(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, "#ffffff", self.radius)


class Words(Look, frozen=True):
    """Text printed on the table, wrapped to `width`.

    Its height depends on the text, and a piece is placed by its centre, so longer text grows both upwards and
    downwards.
    """

    text: str
    style: Style
    width: float
    align: Align = "centre"

    def size(self) -> Size:
        return self.width + 4, height_of(self.text, self.style, self.width) + 4

    def paint(self, canvas: Canvas) -> None:
        canvas.paragraph(self.text, (2, 2), self.width, self.style, self.align)


class Tag(Look, frozen=True):
    """A few words or a count on a pill, after an optional icon. It grows to fit its one line of text."""

    text: str
    icon: str | None = None
    fill: str = theme.NIGHT + "e6"
    ink: str = theme.TEXT
    type_size: float = 13

    def size(self) -> Size:
        height = self.type_size + 8
        words = width_of(self.text, self._style()) + 14
        return max(height, words + (self.type_size + 3 if self.icon else 0)), height

    def paint(self, canvas: Canvas) -> None:
        x, y = canvas.centre
        canvas.box(canvas.rect, self.fill, y)
        if self.icon:
            canvas.icon(self.icon, (6 + self.type_size / 2, y), self.type_size + 1, self.ink)
            x += (self.type_size + 3) / 2
        canvas.text(self.text, (x, y), self._style(), "centre")

    def _style(self) -> Style:
        return Style(self.type_size, self.ink, "bold")


class Token(Look, frozen=True):
    """A thick disc with a rim, in an emblem's colour and bearing its icon. At small sizes use `Badge`."""

    depth: ClassVar[float] = 2

    emblem: Emblem
    diameter: float = 30

    def size(self) -> Size:
        return self.diameter, self.diameter * 1.1

    def paint(self, canvas: Canvas) -> None:
        colour, radius = self.emblem.colour, self.diameter / 2
        canvas.disc((radius, radius * 1.2), radius, theme.darker(colour, 0.5))
        face = (theme.lighter(colour, 0.2), theme.darker(colour, 0.1))
        canvas.disc((radius, radius), radius, face, theme.lighter(colour, 0.5), radius / 9)
        canvas.icon(self.emblem.icon, (radius, radius), radius * 1.2, theme.darker(colour, 0.78))

    def covers(self, offset: Point) -> bool:
        return hypot(*offset) <= self.diameter * 0.55


class Badge(Sized, frozen=True):
    """An emblem on a flat disc, which stays clear when it is small. Give it a square `extent`."""

    depth: ClassVar[float] = 0.5

    emblem: Emblem

    def paint(self, canvas: Canvas) -> None:
        paint_emblem(canvas, self.emblem, canvas.centre, canvas.centre[0])


class Picture(Sized, frozen=True):
    """A flat illustration with rounded corners, as for a tip. `art` and `title` are for `Canvas.art`."""

    art: str
    title: str = ""

    def paint(self, canvas: Canvas) -> None:
        canvas.art(self.art, canvas.rect, 6, self.title)


class Model(Sized, frozen=True):
    """A piece that has the shape of its drawing, and casts a shadow of that shape.

    `art` is a name for `Canvas.art`. Give `extent` the drawing's proportions, or the drawing is trimmed.
    """

    depth: ClassVar[float] = 2.5

    art: str

    def paint(self, canvas: Canvas) -> None:
        canvas.art(self.art, canvas.rect)


class Ring(Sized, frozen=True):
    """A rounded rectangular line, to lay round something to single it out."""

    colour: str = "#ffffff"

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, None, 7, self.colour, 2.4)


class Slot(Sized, frozen=True):
    """An empty place, with an optional faint icon for what belongs in it.

    `ink` must be '#rrggbb' with no opacity, since the slot adds its own.
    """

    ink: str
    icon: str | None = None

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, self.ink + "18", 5, self.ink + "70")
        if self.icon:
            canvas.icon(self.icon, canvas.centre, min(self.extent) / 2, self.ink + "70")


class CardBack(Look, frozen=True):
    """A face-down card: a drawing inside a thin paper border. `art` is a name for `Canvas.art`."""

    depth: ClassVar[float] = 1.5

    art: str
    extent: Size

    def size(self) -> Size:
        return self.extent

    def paint(self, canvas: Canvas) -> None:
        width = canvas.size[0]
        canvas.box(canvas.rect, theme.PAPER, width / 13)
        canvas.art(self.art, inset(canvas.rect, 1.2 if width > 50 else 0.7), width / 15)


class Stack(Look, frozen=True):
    """A pile of `count` things that look like `top`. It grows taller by about `thickness` for each.

    A `count` of 0 can still draw the top, so show an empty pile as a `Slot`.
    """

    depth: ClassVar[float] = 3

    top: Look
    count: int
    thickness: float = 0.16  # of each

    def size(self) -> Size:
        width, height = self.top.size()
        return width, height + self._layers() * 2

    def paint(self, canvas: Canvas) -> None:
        x, y = self.top.size()[0] / 2, self.top.size()[1] / 2
        for layer in range(self._layers(), -1, -1):
            canvas.place(drawing(self.top, canvas.scale), (x, y + layer * 2))

    def _layers(self) -> int:
        return round((self.count - 1) * self.thickness / 2)


class Scaled(Look, frozen=True):
    """Another look, drawn `zoom` times as large.

    It is painted afresh at that size, so it stays sharp. It has a depth of its own, so it casts a shadow even
    if the other look does not.
    """

    depth: ClassVar[float] = 2

    look: Look
    zoom: float

    def size(self) -> Size:
        width, height = self.look.size()
        return width * self.zoom, height * self.zoom

    def paint(self, canvas: Canvas) -> None:
        canvas.place(drawing(self.look, canvas.scale * self.zoom), canvas.centre)


def paint_emblem(canvas: Canvas, emblem: Emblem, at: Point, radius: float) -> None:
    """Paint an emblem on a flat disc centred on `at`, as part of a look of your own."""
    canvas.disc(at, radius, emblem.colour)
    canvas.icon(emblem.icon, at, radius * 1.25, theme.darker(emblem.colour, 0.8))
