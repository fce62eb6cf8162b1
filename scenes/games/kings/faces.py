"""How the cards and great works look."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from game.prose import counted
from game.rules.kings import wording
from game.rules.kings.pieces import GROUPS, Group, Kind, Work
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, Sized
from sprites.stock import CardBack
from sprites.symbols import Symbols
from sprites.type import Style, width_of, wrapped
from sprites.units import Point, Rect, Size, around

FULL, SMALL = (108, 146), (82, 102)
SHORT = (106, 132)  # with all of the text and less of the picture, for the onlookers' tables
SQUAT = ((106, 50), (84, 50), (70, 50))  # for a crowded table, in rows
PRINTED = (138, 138)  # on paper, above its rules in full
WORK = (154, 104)
GILT = "#d9b25c"

GROUP_MARKS: dict[Group, tuple[str, str]] = {  # an icon, and a colour dark enough for white print
    "territory": ("mountains", "#3f6430"),
    "family": ("crown", "#8c2434"),
    "figure": ("user", "#2c4c84"),
    "building": ("bank", "#70481c"),
}
ICONS = {
    **{str(group): mark for group, mark in GROUP_MARKS.items()},
    "grain": ("grains", "#55701a"),
    "stone": ("cube", "#666270"),
    "coal": ("fire", "#1e1a20"),
    "steam": ("cloud", "#1c7498"),
    "gold": ("coins", "#a06a00"),
    "advance": ("gear-six", "#14705c"),
    "lore": ("feather", "#74389a"),
    "draw": ("cards", "#70481c"),
    "summon": ("bell-ringing", "#8c2434"),
    "record": ("scroll", "#8c2434"),
    "ancestor": ("scroll", "#8c2434"),
    "keep": ("bookmark-simple", "#2c4c84"),
    "seize": ("hand-grabbing", "#a03c14"),
    "take": ("hand-grabbing", "#a03c14"),
    "power": ("lightning", "#a03c14"),
    "work": ("castle-turret", "#70481c"),
}
SYMBOLS = Symbols(ICONS)

_EDGE = "#a8946c"  # not gilt, which would pass for a glow
PARCHMENT = (theme.PAPER, "#e9dab6")
_BANDS = {"power": "#e6c880", "bonus": "#cfdcc8"}  # the colours behind those parts of a card's rules
_MOST_LINES = 3
_SEAL = ("#a8303c", "#6a1824")
_RULES = Style(13, theme.INK, "bold")
_TITLE = Style(13, "#ffffff", "bold")


def back(size: Size) -> CardBack:
    return CardBack("kings/back", size)


def explained(kind: Kind) -> str:
    price = f"A rival pays {counted(kind.price, 'card')} to take it."
    lines = wording.sentences(kind)
    if kind.group == "family":
        lines.append("Or record it in the Lineage, instead of playing it.")
    return "\n".join([*lines, f"{GROUPS[kind.group][0]}. {price}"])


def priced(work: Work) -> str:
    return f"Worth {work.points}. It costs {wording.resources(work.cost)}. Gold stands in for any."


class Face(Look, frozen=True):
    """A card, face up. The smaller sizes have shorter words, and the very smallest have icons."""

    depth: ClassVar[float] = 2.5

    kind: Kind
    extent: Size = FULL
    spent: bool = False  # its power has been used

    def size(self) -> Size:
        return self.extent

    def paint(self, canvas: Canvas) -> None:
        kind, (width, height), full = self.kind, canvas.size, self.extent in (FULL, SHORT, PRINTED)
        _, colour = GROUP_MARKS[kind.group]
        canvas.box(canvas.rect, (theme.lighter(colour, 0.06), theme.darker(colour, 0.25)), 7, _EDGE)
        if self.extent in SQUAT:
            self._paint_squat(canvas)
            return
        if width < SMALL[0]:
            canvas.art(f"kings/{kind.picture}", (3, 3, width - 6, height - 6), 4, kind.name)
            return
        name = kind.name if full else kind.short_name
        title = wrapped(name, _TITLE, width - 6)[:2] if full else (name,)
        lines = self.lines()
        top, panel = 7 + 13 * len(title), max(46 if full else 34, (17 if full else 14) * len(lines) + 2)
        for row, line in enumerate(title):
            canvas.text(line, (width / 2, 11 + 13 * row), _TITLE, "centre", width - 4)
        picture = height - top - panel - 4
        self._paint_picture(canvas, (3, top, width - 6, picture))
        self._paint_rules(canvas, (2, height - panel - 3, width - 4, panel), lines)
        self._paint_group(canvas, (12, top + 10), 8.5)
        self._paint_price(canvas, (12, top + 30) if picture >= 40 else (width - 11, top + 11))

    def _paint_squat(self, canvas: Canvas) -> None:
        """Paint the short, wide form of a card. The picture gets whatever room the rules text leaves."""
        kind, (width, height), lines = self.kind, canvas.size, self.lines()
        roomy = self.extent == SQUAT[0]  # enough for the price beside the name
        canvas.text(kind.short_name, (width / 2, 9), _TITLE, "centre", width - (32 if roomy else 4))
        widest = max(SYMBOLS.width_of(fullest(line.wordings, width - 4), _RULES) for line in lines)
        picture = min(38, width - 10 - max(40, widest))
        if picture < 16:
            picture = 0
            if not roomy:
                lines = [wording.Line(("",)), *lines][-2:]  # a single line goes under the price
        else:
            self._paint_picture(canvas, (2, 17, picture, height - 19))
        self._paint_rules(canvas, (2 + picture, 17, width - 4 - picture, height - 19), lines)
        self._paint_price(canvas, (9, 9.5 if roomy else 24.5), 15)
        # The group's mark goes under the price only on a picture. Otherwise the rules need that corner.
        under_the_price = picture and not roomy
        mark = (9, height - 9) if under_the_price else (width - 9, 9.5 if roomy else 24.5)
        self._paint_group(canvas, mark, 7)

    def _paint_picture(self, canvas: Canvas, rect: Rect) -> None:
        canvas.art(f"kings/{self.kind.picture}", rect, 2, self.kind.name)

    def _paint_group(self, canvas: Canvas, at: Point, radius: float) -> None:
        icon, colour = GROUP_MARKS[self.kind.group]
        canvas.disc(at, radius, colour, GILT)
        canvas.icon(icon, at, radius * 1.3, "#ffffff")

    def _paint_price(self, canvas: Canvas, at: Point, height: float = 18) -> None:
        canvas.box(around(at, (13, height)), theme.NIGHT, 2.5, GILT)
        canvas.text(str(self.kind.price), at, _TITLE, "centre")

    def lines(self) -> list[wording.Line]:
        """Its rules, in words wherever there is room for them."""
        in_words = wording.lines_in_words(self.kind)
        if self.extent not in SQUAT and len(in_words) <= _MOST_LINES:
            return in_words
        return wording.short_lines(self.kind, worded=self.extent not in SQUAT[1:])

    def _paint_rules(self, canvas: Canvas, panel: Rect, lines: list[wording.Line]) -> None:
        left, top, width, height = panel
        pitch = (height - 2) / len(lines)
        canvas.box(panel, PARCHMENT, 4)
        if rows := [row for row, line in enumerate(lines) if line.part in _BANDS]:
            band = (left, top + 1 + pitch * rows[0], width, pitch * len(rows) + 1)
            canvas.box(band, _BANDS[lines[rows[0]].part], 4)
        texts = [fullest(line.wordings, width) for line in lines]
        style = _largest_type(texts, width, min(17, int(pitch) - 3))
        for row, (line, text) in enumerate(zip(lines, texts, strict=True)):
            y = top + 1 + pitch * (row + 0.5)
            SYMBOLS.paint(canvas, text, (left, y - style.line_height / 2), width, style, "centre")
            if self.spent and line.part == "power":
                canvas.line([(left + 4, y), (left + width - 4, y)], theme.ALARM, 1.6)


def fullest(wordings: Sequence[str], width: float) -> str:
    """The first of these that fits the width in the smallest type, or else the last. It will not wrap."""
    text = next((each for each in wordings if SYMBOLS.width_of(each, _RULES) <= width), wordings[-1])
    return text.replace(" ", "\N{NO-BREAK SPACE}")


def _largest_type(texts: Sequence[str], width: float, most: int) -> Style:
    """The largest type, up to a size of `most`, that leaves each of these lines a margin."""
    for size in range(most, int(_RULES.size), -1):
        style = _RULES._replace(size=size)
        if all(SYMBOLS.width_of(text, style) <= width - 8 for text in texts):
            return style
    return _RULES


class UnchosenFace(Face, frozen=True):
    """A card that the deck being built has none of."""

    def _paint_picture(self, canvas: Canvas, rect: Rect) -> None:
        super()._paint_picture(canvas, rect)
        canvas.box(rect, theme.PANEL + "a8", 2)


class PiledFace(Face, frozen=True):
    """A card in a pile. It casts a faint shadow, because full shadows would add up to black."""

    depth: ClassVar[float] = 0.3


class WorkFace(Look, frozen=True):
    depth: ClassVar[float] = 2.5

    work: Work
    extent: Size = WORK

    def size(self) -> Size:
        return self.extent

    def paint(self, canvas: Canvas) -> None:
        work, (width, height) = self.work, canvas.size
        canvas.box(canvas.rect, ("#8a7c6c", "#4c4038"), height / 15)
        if self.extent != WORK:
            canvas.art(f"kings/{work.picture}", (1.5, 1.5, width - 3, height - 3), 1, work.name)
            canvas.box((1.5, height - 16.5, 19, 15), _SEAL, 3, GILT)
            canvas.text(str(work.points), (11, height - 9), _TITLE, "centre")
            return
        canvas.art(f"kings/{work.picture}", (3, 3, width - 6, height - 40), 4, work.name)
        canvas.box((3, height - 39, width - 6, 36), PARCHMENT, 3)
        canvas.text(work.name, (width / 2, height - 30), Style(14, theme.INK, "title"), "centre", width - 10)
        cost = fullest(wording.cost(work.cost), width - 6)
        style = _largest_type([cost], width - 6, 15)
        SYMBOLS.paint(canvas, cost, (3, height - 12.5 - style.line_height / 2), width - 6, style, "centre")
        canvas.disc((19, 19), 15, _SEAL, GILT, 1.5)
        canvas.text(str(work.points), (19, 19), Style(17, "#ffffff", "bold"), "centre")


class Cameo(Look, frozen=True):
    """An ancestor, as a miniature portrait."""

    depth: ClassVar[float] = 1.5

    kind: Kind

    def size(self) -> Size:
        return 30, 30

    def paint(self, canvas: Canvas) -> None:
        canvas.art(f"kings/{self.kind.picture}", (1, 1, 28, 28), 14, self.kind.name)
        canvas.disc(canvas.centre, 15, None, GILT, 2)


class EmptyCameo(Cameo, frozen=True):
    """The place for an ancestor who is not yet recorded."""

    depth: ClassVar[float] = 0

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.disc(canvas.centre, 15, "#d8c494d8", "#a08c64")


Fate = Literal["removed", "stays", "discard"]
_FATES: dict[Fate, tuple[str, str]] = {
    "removed": ("x-bold", "#a01c1c"),
    "stays": ("check-bold", "#1c6438"),
    "discard": ("arrows-clockwise-bold", "#7a4a0c"),
}


class FateMark(Sized, frozen=True):
    """The mark that is laid over a card to show what a removal or a take would do with it."""

    fate: Fate

    def paint(self, canvas: Canvas) -> None:
        word, (icon, colour) = self.fate.title(), _FATES[self.fate]
        x, y = canvas.centre
        canvas.box(
            canvas.rect, colour + ("20" if self.fate == "stays" else "70"), 7, theme.lighter(colour, 0.4), 3
        )
        if self.extent not in SQUAT:  # where it would hide the name
            canvas.disc((x, y - 14), 14, colour, "#ffffff", 1.5)
            canvas.icon(icon, (x, y - 14), 18, "#ffffff")
        width = width_of(word, _TITLE) + 14
        canvas.box((x - width / 2, y + 1, width, 20), colour, 10)
        canvas.text(word, (x, y + 11), _TITLE, "centre")
