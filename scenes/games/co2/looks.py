"""What is printed on the map and the desk: panels, labels and empty spaces."""

from game.rules.co2.constants import Grant, Source
from game.rules.co2.pieces import Gain, Plant
from scenes.games.co2 import models, palette
from scenes.games.co2.palette import (
    AMBER,
    DIM,
    FAINT,
    GLASS,
    LABEL,
    MINT,
    PLATE,
    RED,
    RIM,
    SYMBOLS,
    paint_source,
)
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, Sized
from sprites.type import Style, height_of
from sprites.units import Point, Size, centre_of, inset


class Plate(Sized, frozen=True):
    """A panel, with a heading and any words at given places."""

    heading: str = ""
    labels: tuple[tuple[str, Point], ...] = ()
    fill: str = PLATE
    ink: str = palette.BRIGHT
    is_mat: bool = False

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, self.fill, 7, RIM)
        if self.is_mat:
            canvas.mat(inset(canvas.rect, 1), 6, GLASS + "b8")
        canvas.text(self.heading, (7, 12), Style(13, self.ink, "bold"), width=canvas.size[0] - 12)
        for text, at in self.labels:
            canvas.text(text, at, FAINT, "centre")


class NamePlate(Sized, frozen=True):
    name: str
    controller: str | None  # a colour

    def paint(self, canvas: Canvas) -> None:
        rim, weight = (self.controller, 2) if self.controller else (RIM, 1)
        canvas.box(canvas.rect, GLASS + "e6", canvas.centre[1], rim, weight)
        canvas.text(self.name, (10, canvas.centre[1]), Style(14, self.controller or palette.BRIGHT, "title"))


class DemandSpace(Sized, frozen=True):
    """The plot where a plant will stand. It is `threatened` if the next Supply phase would put fuel on it."""

    decade: int
    threatened: bool

    def paint(self, canvas: Canvas) -> None:
        left, top, width, height = models.base_of(canvas.size)
        plot = (left + 6, top, width - 12, height)
        x, y = centre_of(plot)
        if self.threatened:
            models.paint_oval(canvas, plot, "#48200ce0", AMBER, 1.5)
            canvas.icon("factory", (x, y - 7), 27, GLASS)
            canvas.icon("factory", (x, y - 7), 22, AMBER)
        else:
            models.paint_oval(canvas, plot, "#18301cb8", "#f4ecc890")
            canvas.text(str(self.decade), (x, y), palette.SMALL, "centre")


class GrantSpace(Sized, frozen=True):
    grant: Grant
    gain: Gain
    taken: bool

    def paint(self, canvas: Canvas) -> None:
        if self.taken:
            return
        canvas.disc(canvas.centre, min(canvas.centre), GLASS + "b8")
        canvas.disc(canvas.centre, min(canvas.centre) - 3, None, "#f4ecc860")
        words = "+" + palette.in_symbols(self.gain)
        SYMBOLS.paint(
            canvas, words, (0, canvas.centre[1] - 9), canvas.size[0], Style(14, face="bold"), "centre"
        )

    def paint_outline(self, canvas: Canvas) -> None:
        """It lies inside the dark disc, since a glow would be faint against the land."""
        canvas.disc(canvas.centre, min(canvas.centre) - 4, "#ffffff")


class Agenda(Sized, frozen=True):
    """A region's sources in order: from the left, or in a zone that is not wide, from the top."""

    sources: tuple[Source, ...]

    def paint(self, canvas: Canvas) -> None:
        (width, height), (x, y) = canvas.size, canvas.centre
        for place, source in enumerate(self.sources):
            if width > 2 * height:
                at = (x + (place - 1) * width / 3, y)
            else:
                at = (x + (8 if place % 2 else -8), y + 13 * (place - 1))
            paint_source(canvas, source, at, 9.5)


class SourcePanel(Sized, frozen=True):
    source: Source

    def paint(self, canvas: Canvas) -> None:
        colour = palette.SOURCE_MARKS[self.source][0]
        canvas.box(canvas.rect, (theme.blend(GLASS, colour, 0.2), GLASS), 9, theme.blend(GLASS, colour, 0.55))
        canvas.text(self.source.capitalize(), (canvas.size[0] - 8, 10), Style(14, colour, "title"), "right")


class PriceTag(Look, frozen=True):
    """What the next plant scores and costs, and how much of the expertise for it the near company has."""

    plant: Plant | None  # None once they have all been built
    expertise: int

    def size(self) -> Size:
        return 82, 36

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, GLASS + "f0", 6)
        if not (plant := self.plant):
            canvas.text("All built", canvas.centre, FAINT, "centre")
            return
        SYMBOLS.paint(canvas, f"{plant.points}{{point}}", (4, 1), 60, Style(15, AMBER, "bold"))
        ink = MINT if self.expertise >= plant.cubes else RED
        canvas.text(
            f"{min(self.expertise, plant.cubes)}/{plant.cubes}", (65, 10.5), Style(13, ink, "bold"), "right"
        )
        canvas.icon("graduation-cap", (73, 10), 13, ink)
        SYMBOLS.paint(canvas, f"{plant.coins}{{coin}}\u00a0\u00a0{plant.cubes}{{cube}}", (4, 18), 78, LABEL)


class Discards(Sized, frozen=True):
    count: int

    def paint(self, canvas: Canvas) -> None:
        middle = canvas.centre[1]
        canvas.box(canvas.rect, GLASS, 7, RIM)
        for index in range(min(3, self.count)):
            x = 6 + 3 * index
            canvas.box((x, middle - 9, 13, 18), theme.PAPER, 2, GLASS)
            canvas.box((x + 2, middle - 7, 9, 6), "#14808c")
        if not self.count:
            canvas.box((9, middle - 9, 13, 18), None, 2, DIM)
        canvas.text(str(self.count), (30, middle), FAINT)


class Checklist(Sized, frozen=True):
    """What is left of a turn, as a row of lamps."""

    items: tuple[tuple[str, str, bool], ...]  # each has an icon, a word, and whether it is spent

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, GLASS, 7, RIM)
        pitch, y = (canvas.size[0] - 4) / len(self.items), canvas.centre[1]
        for place, (icon, word, spent) in enumerate(self.items):
            x = 2 + pitch * (place + 0.5)
            canvas.disc((x, y - 8), 12, PLATE if spent else MINT)
            canvas.icon("check-bold" if spent else icon, (x, y - 8), 15, DIM if spent else GLASS)
            canvas.text(word, (x, y + 14), FAINT if spent else palette.SMALL, "centre")


class Readout(Look, frozen=True):
    """The panel that says what the move being dragged would cost and bring."""

    text: str
    width: float

    def size(self) -> Size:
        return self.width, height_of(self.text, Style(15), self.width - 20) + 16

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, GLASS + "f2", 9, MINT, 1.5)
        canvas.paragraph(self.text, (10, 8), self.width - 20, Style(15, palette.BRIGHT), "centre")
