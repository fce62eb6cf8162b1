"""How programs and regions look."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from game.prose import figure
from game.rules.geoengineering import wording
from game.rules.geoengineering.pieces import Program, Region
from game.rules.geoengineering.tracks import Hazard
from scenes.games.geoengineering.palette import DARK, FAMILIES, GAUGES, HAZARDS, LIGHT, QUIET, SYMBOLS
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, drawing
from sprites.stock import CardBack, Picture, paint_emblem
from sprites.theme import Emblem
from sprites.type import Style, width_of, wrapped
from sprites.units import Size, inset

IN_HAND: Size = (147, 142)
IN_QUEUE: Size = (58, 80)

_LINE, _MOST_ROWS, _MARGIN = 15, 6, 6
_PLACE = Style(13, QUIET)
_PRINT = Style(13, LIGHT, "bold")


def back(size: Size) -> CardBack:
    return CardBack("geoengineering/back", size)


BACK = back(IN_QUEUE)


def _art(card: Program | Region) -> str:
    return f"geoengineering/{card.picture}"


class ProgramFace(Look, frozen=True):
    depth: ClassVar[float] = 2.5

    program: Program
    twist_counts: bool  # its twist counts, as far as its holder knows

    def size(self) -> Size:
        return IN_HAND

    def paint(self, canvas: Canvas) -> None:
        (width, height), program, family = canvas.size, self.program, FAMILIES[self.program.family]
        text = printed_text(program)
        top = height - 6 - _LINE * text.rows
        if text.condition:
            top -= 3  # room round the twist's bar
        canvas.box(canvas.rect, family.colour, 8, "#d8e8ec", 1.2)
        canvas.text(program.name, (width / 2, 12), Style(14, "#ffffff", "bold"), "centre", width - 10)
        canvas.box((3, top - 6, width - 6, height - top + 3), DARK, 6)
        canvas.art(_art(program), (3, 22, width - 6, top - 24), title=program.name)
        label, style = program.family.title(), Style(13, "#ffffff")
        canvas.box((5, 23, width_of(label, style) + 27, 19), family.colour, 9.5, DARK)
        canvas.icon(family.icon, (15, 32.5), 12, "#ffffff")
        canvas.text(label, (24, 32.5), style)
        if self.twist_counts:
            canvas.disc((width - 14, 32.5), 8.5, theme.GOLD, theme.INK)
            canvas.icon("link-bold", (width - 14, 32.5), 12, theme.INK)
        y = _paint_effects(canvas, text.effects, top)
        if text.condition:
            fill, ink = (theme.GOLD, theme.INK) if self.twist_counts else ("#27404c", LIGHT)
            canvas.box((3, y + 1, width - 6, _LINE * len(text.condition) + 1), fill)
            for line in text.condition:
                canvas.text(line, (width / 2, y + _LINE / 2 + 1.5), Style(13, ink), "centre", width - 6)
                y += _LINE
            _paint_effects(canvas, text.twist, y + 3)


class ProgramText(NamedTuple):
    effects: list[wording.Line]
    condition: Sequence[str]  # the lines of the twist's bar
    twist: list[wording.Line]

    @property
    def rows(self) -> int:
        return len(self.effects) + len(self.condition) + len(self.twist)


def printed_text(program: Program) -> ProgramText:
    """What a program's face says. It is in words, unless an edited card has too much for that."""
    twist = program.twist.effects if program.twist else ()
    condition = wrapped(wording.brief_condition(program), _PLACE, IN_HAND[0] - 8)[:2] if twist else ()
    text = ProgramText(wording.lines_in_words(program.effects), condition, wording.lines_in_words(twist))
    widest = max(
        width_of(line.place, _PLACE) + SYMBOLS.width_of(line.effect, _PRINT)
        for line in (*text.effects, *text.twist)
    )
    if text.rows <= _MOST_ROWS and widest <= IN_HAND[0] - 2 * _MARGIN:
        return text
    return ProgramText(wording.lines_in_icons(program.effects), condition, wording.lines_in_icons(twist))


def _paint_effects(canvas: Canvas, lines: list[wording.Line], y: float) -> float:
    for place, effect, gauge in lines:
        canvas.text(place, (_MARGIN, y + _LINE / 2), _PLACE)
        unbroken = effect.replace(" ", "\N{NO-BREAK SPACE}")
        style = _PRINT._replace(colour=GAUGES[gauge].colour) if gauge else _PRINT
        SYMBOLS.paint(canvas, unbroken, (_MARGIN, y - 1), canvas.size[0] - 2 * _MARGIN, style, "right")
        y += _LINE
    return y


class SmallProgram(Look, frozen=True):
    """A program in the queue or on the resolved pile: its picture, if it may be seen, and whose it is."""

    depth: ClassVar[float] = 2

    program: Program | None
    owner: Emblem | None
    extent: Size = IN_QUEUE

    def size(self) -> Size:
        return self.extent

    def paint(self, canvas: Canvas) -> None:
        if self.program:
            canvas.box(canvas.rect, FAMILIES[self.program.family].colour, 5, "#d8e8ec")
            canvas.art(_art(self.program), inset(canvas.rect, 3), 3, self.program.name)
        else:
            canvas.place(drawing(back(self.extent), canvas.scale), canvas.centre)
        if self.owner:
            at = (canvas.size[0] - 13, 13)
            canvas.disc(at, 10.5, DARK)
            paint_emblem(canvas, self.owner, at, 9)


class Thumbnail(Look, frozen=True):
    """A program in a hand that is laid open: its picture, its family, and its name if there is room."""

    depth: ClassVar[float] = 2

    program: Program
    extent: Size

    def size(self) -> Size:
        return self.extent

    def paint(self, canvas: Canvas) -> None:
        (width, height), family = canvas.size, FAMILIES[self.program.family]
        top = 20 if width >= IN_HAND[0] else 3
        canvas.box(canvas.rect, family.colour, 5, "#d8e8ec")
        canvas.art(_art(self.program), (3, top, width - 6, height - top - 3), 3, self.program.name)
        canvas.disc((13, top + 10), 8.5, family.colour, "#ffffff")
        canvas.icon(family.icon, (13, top + 10), 11, "#ffffff")
        if width >= IN_HAND[0]:
            canvas.text(
                self.program.name, (width / 2, 11), Style(14, "#ffffff", "bold"), "centre", width - 10
            )


def tip_picture(card: Program | Region) -> Picture:
    """A card's picture for its tip. It is short, so that the tip leaves the tracks in view."""
    return Picture((228, 104), _art(card), card.name)


_NARROWEST_WITH_WORDS = 110  # in a crowded zone, a region names its hazards by their icons alone


class RegionFace(Look, frozen=True):
    depth: ClassVar[float] = 2

    region: Region
    owner: Emblem
    extent: Size
    lost_to: Hazard | None = None

    def size(self) -> Size:
        return self.extent

    def paint(self, canvas: Canvas) -> None:
        width, height = canvas.size
        frame, ink = ("#39434a", "#d4dadc") if self.lost_to else (self.owner.colour, theme.INK)
        canvas.box(canvas.rect, frame, 6)
        canvas.art(_art(self.region), (2, 18, width - 4, height - 20), 4, self.region.name)
        canvas.icon(self.owner.icon, (10, 9.5), 12, self.owner.colour if self.lost_to else ink)
        canvas.text(self.region.name, (19, 9.5), Style(13, ink, "bold"), width=width - 21)
        if self.lost_to:
            self._paint_ruin(canvas, self.lost_to)
            return
        for index, limit in enumerate(self.region.limits):
            _paint_limit(canvas, limit.hazard, limit.value, height - 19 - 17 * index)

    def _paint_ruin(self, canvas: Canvas, hazard: Hazard) -> None:
        (width, height), mark = canvas.size, HAZARDS[hazard]
        words, style = f"Lost to {hazard}", Style(13, "#d4dadc")
        if width < _NARROWEST_WITH_WORDS:
            words = "Lost"
        canvas.box((2, 18, width - 4, height - 20), "#20262cb8", 4)
        canvas.box((2, height - 22, width - 4, 20), "#14181c", 4)
        left = (width - width_of(words, style) - 17) / 2
        canvas.icon(mark.icon, (left + 7, height - 12), 14, mark.colour)
        canvas.text(words, (left + 17, height - 12), style)


def _paint_limit(canvas: Canvas, hazard: Hazard, value: int, y: float) -> None:
    mark, text = HAZARDS[hazard], f"{hazard} at {figure(value)}"
    if canvas.size[0] < _NARROWEST_WITH_WORDS:
        text = figure(value)
    width = width_of(text, _PRINT) + 22
    x = canvas.size[0] - 3 - width
    canvas.box((x, y, width, 16), DARK + "f0", 5)
    canvas.icon(mark.icon, (x + 9, y + 8), 13, mark.colour)
    canvas.text(text, (x + 17, y + 8), _PRINT)
