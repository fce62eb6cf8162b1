"""Crew and tokens, the bays that tiles lie in, and the legend of their symbols."""

from math import hypot
from typing import ClassVar

from game.rules.arc.pieces import Stores
from scenes.games.arc.faces import ALERT, DEEP, LINE, PALE, PRINTED_FROM, SYMBOLS, crew_size
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, Sized
from sprites.type import Style
from sprites.units import Point, Size, inset

_LEGEND = (
    "{energy} energy   {supply} supply",
    "{cargo} take its cargo",
    "{explore} explore",
    "{salvage} explore safely",
    "{scan} scan the deck",
    "{wake} wake crew",
    "{shield} raise a shield",
    "{repair} repair",
    "{missile} destroy a tile",
    "{raid} raid stores",
    "{disable} damage a tile",
    "{seize} seize a tile",
)


class Astronaut(Look, frozen=True):
    depth: ClassVar[float] = 2

    colour: str
    number: int
    width: float
    done: bool = False
    idle: bool = False

    def size(self) -> Size:
        return self.width, self.width + 2

    def paint(self, canvas: Canvas) -> None:
        radius = self.width / 2
        centre = (radius, radius)
        canvas.disc((radius, radius + 2), radius, theme.darker(self.colour, 0.55))
        canvas.disc(centre, radius, self.colour, DEEP, radius / 11)
        canvas.art("arc/crew", inset((0, 0, self.width, self.width), radius * 0.14))
        if self.done:
            canvas.disc(centre, radius, DEEP + "38")
            canvas.disc((radius, radius * 0.9), radius * 0.5, DEEP)
            canvas.icon("check-bold", (radius, radius * 0.9), radius * 0.8, "#ffffff")
        elif self.width >= crew_size((PRINTED_FROM, PRINTED_FROM)):
            canvas.disc((radius, radius * 0.9), radius * 0.5, DEEP)
            style = Style(max(13, round(radius * 0.62)), "#ffffff", "bold")
            canvas.text(str(self.number), (radius, radius * 0.9), style, "centre")
        if self.idle:
            badge = (radius * 1.55, radius * 1.6)
            canvas.disc(badge, radius * 0.45, DEEP)
            canvas.icon("moon", badge, radius * 0.78, "#ffdf60")

    def covers(self, offset: Point) -> bool:
        return hypot(*offset) <= self.width * 0.55


class Store(Look, frozen=True):
    """Where a ship's supply or energy tokens lie, and how many there are."""

    kind: str
    count: int

    def size(self) -> Size:
        return 72, 30

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, DEEP, 9, LINE + "60" if self.count else ALERT)
        if not self.count:
            canvas.icon(SYMBOLS.icons[self.kind][0], (16, 15), 18, ALERT)
        canvas.text(str(self.count), (66, 15), Style(17, "#ffffff" if self.count else ALERT, "bold"), "right")


class Goods(Look, frozen=True):
    """One supply or energy token."""

    depth: ClassVar[float] = 0.5

    kind: str

    def size(self) -> Size:
        return 24, 24

    def paint(self, canvas: Canvas) -> None:
        canvas.art(f"arc/{self.kind}", canvas.rect)


class Cargo(Look, frozen=True):
    """The stores that lie on a tile. It is filled in once the tile can gather no more."""

    depth: ClassVar[float] = 0.5

    stores: Stores
    full: bool
    type_size: int

    def size(self) -> Size:
        return 2 * self.type_size + 1, self.type_size + 2

    def paint(self, canvas: Canvas) -> None:
        (width, height), y = canvas.size, canvas.centre[1]
        icon, colour = SYMBOLS.icons["energy" if self.stores.energy else "supply"]
        fill, ink = (colour, DEEP) if self.full else (DEEP, colour)
        canvas.box(canvas.rect, fill, height / 3, colour)
        canvas.text(str(self.stores.total), (width * 0.27, y), Style(self.type_size, ink, "bold"), "centre")
        canvas.icon(icon, (width * 0.68, y), self.type_size - 1, ink)


class LossMark(Sized, frozen=True):
    """The mark that is laid over a tile that is about to be lost."""

    icon: str

    def paint(self, canvas: Canvas) -> None:
        width, height = canvas.size
        canvas.box(canvas.rect, "#c0201888", height / 13, ALERT, 2.5)
        canvas.icon(self.icon, (width / 2, height * 0.42), height * 0.36, "#ffffff")


class Legend(Look, frozen=True):
    """What the symbols on the tiles mean."""

    width: float

    def size(self) -> Size:
        return self.width, 40 + 22 * len(_LEGEND)

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, DEEP, 8, LINE + "30")
        canvas.text("Usage → event", (10, 18), Style(14, LINE, "bold"))
        for row, line in enumerate(_LEGEND):
            SYMBOLS.paint(canvas, line, (8, 34 + 22 * row), canvas.size[0], Style(14, PALE))


class Bay(Sized, frozen=True):
    """A marked place for a pile."""

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, "#0a1026", 12, LINE + "50")

    def paint_outline(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, "#ffffff", 12)
