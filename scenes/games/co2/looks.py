"""What is printed on the console: panels, spaces and tracks."""

from typing import Literal

from game.rules.co2.constants import DANGER_PPM, FATAL_PPM, Grant, Source
from game.rules.co2.forecast import SupplyForecast
from game.rules.co2.pieces import Bonus, Gain
from game.rules.co2.world import EndCondition
from scenes.games.co2 import palette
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
    SMALL,
    paint_source,
)
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, Sized
from sprites.type import Style, height_of
from sprites.units import Point, Size, around

GAUGE_END = 550  # ppm
LANE = (22.5, 27)  # the part of an expertise space where discs lie, under its income

Mark = Bonus | Literal["licence"]

_MARKS: dict[str, tuple[str, str]] = {
    **{source: (icon, colour) for source, (colour, icon) in palette.SOURCE_MARKS.items()},
    "cube": palette.ICONS["cube"],
    "permit": palette.ICONS["permit"],
    "any": palette.ICONS["expertise"],
    "licence": ("hammer", palette.BRIGHT),
}
_END_WARNINGS: dict[EndCondition, tuple[str, str]] = {
    "time": ("This is the last decade. No energy supply is left to come.", DIM),
    "green": ("Two regions are all green, so the game ends with this decade.", AMBER),
    "safe": (f"Pollution is back below {DANGER_PPM} ppm, so the game ends with this decade.", AMBER),
    "lost": ("The planet is lost.", RED),
}


class Plate(Sized, frozen=True):
    """A panel, with a heading and any words at given places."""

    heading: str = ""
    labels: tuple[tuple[str, Point], ...] = ()
    fill: str = PLATE
    ink: str = palette.BRIGHT

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, self.fill, 7, RIM)
        canvas.text(self.heading, (7, 12), Style(13, self.ink, "bold"), width=canvas.size[0] - 12)
        for text, at in self.labels:
            canvas.text(text, at, FAINT, "centre")


class RegionPanel(Sized, frozen=True):
    name: str
    controller: str | None  # a colour

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, GLASS + "48", 8)
        canvas.box((0, 0, canvas.size[0], 26), GLASS + "d8", 8)
        canvas.box(canvas.rect, None, 8, self.controller or "#8cc0d080", 2 if self.controller else 1)
        canvas.text(self.name, (7, 13), Style(14, palette.BRIGHT, "bold"))

    def paint_outline(self, canvas: Canvas) -> None:
        """A solid outline, because a glow would show through the translucent panel and tint its pieces."""
        canvas.box(canvas.rect, "#ffffff", 8)


class DemandSpace(Sized, frozen=True):
    decade: int
    threatened: bool

    def paint(self, canvas: Canvas) -> None:
        if self.threatened:
            canvas.box(canvas.rect, "#48200ce0", 5, AMBER, 1.5)
            canvas.icon("factory", canvas.centre, 18, AMBER)
        else:
            canvas.box(canvas.rect, GLASS + "c0", 5, "#8cc0d060")
            canvas.text(str(self.decade), canvas.centre, FAINT, "centre")


class GrantSpace(Sized, frozen=True):
    grant: Grant
    gain: Gain

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, GLASS + "b8", 7, "#8cc0d070")
        words = "+" + palette.in_symbols(self.gain)
        palette.SYMBOLS.paint(canvas, words, (0, canvas.centre[1] - 10), canvas.size[0], Style(15), "centre")


class Agenda(Sized, frozen=True):
    sources: tuple[Source, ...]

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, GLASS + "d8", 6)
        for place, source in enumerate(self.sources):
            paint_source(canvas, source, (canvas.centre[0] + (8 if place % 2 else -8), 11 + 13 * place), 9.5)


class Gauge(Sized, frozen=True):
    """The pollution track, with the range that the next supply could add."""

    start: Point
    length: float
    level: int
    forecast: SupplyForecast | None
    ending: EndCondition | None

    def _x(self, ppm: int) -> float:
        return self.start[0] + self.length * min(ppm, GAUGE_END) / GAUGE_END

    def _band(self, canvas: Canvas, low: int, high: int, colour: str, height: float = 10) -> None:
        if self._x(high) > self._x(low):
            canvas.box(
                (self._x(low), self.start[1] - height / 2, self._x(high) - self._x(low), height), colour
            )

    def paint(self, canvas: Canvas) -> None:
        y, level = self.start[1], self.level
        canvas.box(canvas.rect, PLATE, 7, RIM)
        if level < DANGER_PPM:
            colour = MINT
        elif level < FATAL_PPM - 60:
            colour = AMBER
        else:
            colour = RED
        canvas.text(str(level), (60, 18), Style(24, colour, "bold"), "right")
        canvas.text("ppm", (64, 22), SMALL)
        canvas.text(f"{max(0, FATAL_PPM - level)} to spare", (52, 36), FAINT, "centre")
        self._band(canvas, 0, DANGER_PPM, "#1c5c48")
        self._band(canvas, DANGER_PPM, FATAL_PPM, "#745414")
        self._band(canvas, FATAL_PPM, GAUGE_END, "#a02c24")
        for ppm in range(0, DANGER_PPM, 100):
            canvas.text(str(ppm), (self._x(ppm), y + 12), FAINT, "centre")
        for ppm, words, ink in ((DANGER_PPM, "disasters", AMBER), (FATAL_PPM, "all lose", RED)):
            canvas.box((self._x(ppm) - 1, y - 7, 2, 13), ink)
            canvas.text(f"{ppm} {words}", (self._x(ppm) - 11, y + 12), Style(13, ink, "bold"))
        if ahead := self.forecast:
            self._band(canvas, level, level + ahead.most, "#ffffff60", 6)
            self._band(canvas, level, level + ahead.least, "#ffffff", 6)
        words, ink = self._warning()
        canvas.text(words, (self.start[0], 11), Style(13, ink, "bold"))

    def _warning(self) -> tuple[str, str]:
        ahead = self.forecast
        if not ahead:
            return _END_WARNINGS[self.ending or "time"]
        if not ahead.regions:
            return f"Decade {ahead.decade} will need no fossil plants.", MINT
        low, high = self.level + ahead.least, self.level + ahead.most
        words = f"Decade {ahead.decade} will add {ahead.least}–{ahead.most} ppm, making {low}–{high}."
        if high < FATAL_PPM:
            return words, palette.BRIGHT
        return f"{words} That {'loses' if low >= FATAL_PPM else 'could lose'} the planet: build!", RED


class ExpertiseTrack(Sized, frozen=True):
    source: Source
    incomes: tuple[int, ...]
    marks: tuple[Mark | None, ...]
    spaces: tuple[float, ...]  # where each lies, from the left edge

    def paint(self, canvas: Canvas) -> None:
        (_, middle), height = canvas.centre, canvas.size[1]
        colour = palette.SOURCE_MARKS[self.source][0]
        canvas.box(canvas.rect, PLATE, 7, RIM)
        paint_source(canvas, self.source, (14, middle), 10.5)
        for x, income, mark in zip(self.spaces, self.incomes, self.marks, strict=True):
            fill = theme.blend(GLASS, colour, 0.04 * income + 0.04)
            canvas.box(around((x, middle), (LANE[0] - 1, height - 3)), fill, 3)
            canvas.text(str(income), (x, height - LANE[1] - 6.5), SMALL, "centre")
            if mark:
                icon, ink = _MARKS[mark]
                canvas.icon(icon, (x, height - LANE[1] / 2 - 1), 15, ink)


class DiscBackdrop(Sized, frozen=True):
    """A backdrop for discs that share a space, so that the space's bonus does not show between them."""

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, GLASS, 5)


class AllBuilt(Sized, frozen=True):
    """The place of a source's stack of plants, once they have all been built."""

    source: Source

    def paint(self, canvas: Canvas) -> None:
        (width, height), colour = canvas.size, palette.SOURCE_MARKS[self.source][0]
        canvas.art(f"co2/{self.source}", canvas.rect, 6)
        canvas.box(canvas.rect, GLASS + "c0", 6, RIM)
        canvas.box((1, height - 22, width - 2, 21), GLASS, 5)
        canvas.icon("seal-check", (width / 2, height / 2 - 10), 28, colour)
        canvas.text("All built", (width / 2, height - 11.5), FAINT, "centre")


class Discards(Sized, frozen=True):
    count: int

    def paint(self, canvas: Canvas) -> None:
        middle = canvas.centre[1]
        canvas.box(canvas.rect, GLASS, 5, RIM)
        for index in range(min(3, self.count)):
            x = 6 + 4 * index
            canvas.box((x, middle - 9, 13, 18), theme.PAPER, 2, GLASS)
            canvas.box((x + 2, middle - 7, 9, 6), "#14808c")
        if not self.count:
            canvas.box((10, middle - 9, 13, 18), None, 2, DIM)
        canvas.text(f"{self.count} played", (32, middle), FAINT)


class Checklist(Sized, frozen=True):
    """What is left of a turn."""

    items: tuple[tuple[str, bool], ...]  # each with whether it is spent

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, GLASS, 7, RIM)
        pitch = max(16.5, (canvas.size[1] - 6) / len(self.items))
        for row, (words, spent) in enumerate(self.items):
            y = 2.75 + pitch * (row + 0.5)
            canvas.icon("check-circle" if spent else "circle-bold", (13, y), 14, DIM if spent else MINT)
            canvas.text(words, (25, y), FAINT if spent else LABEL)


class Readout(Look, frozen=True):
    """The panel that says what the move being dragged would cost and bring."""

    text: str
    width: float

    def size(self) -> Size:
        return self.width, height_of(self.text, Style(15), self.width - 20) + 16

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, GLASS + "f2", 9, MINT, 1.5)
        canvas.paragraph(self.text, (10, 8), self.width - 20, Style(15, palette.BRIGHT), "centre")
