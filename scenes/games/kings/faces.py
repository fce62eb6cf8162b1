"""How the cards and great works look."""

from typing import ClassVar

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
_PARCHMENT = (theme.PAPER, "#e9dab6")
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
    """A card, face up. The smaller sizes leave out more of its text."""

    depth: ClassVar[float] = 2.5

    kind: Kind
    extent: Size = FULL
    spent: bool = False  # its power has been used

    def size(self) -> Size:
        return self.extent

    @property
    def _has_full_text(self) -> bool:
        return self.extent in (FULL, SHORT)

    def paint(self, canvas: Canvas) -> None:
        kind, (width, height), full = self.kind, canvas.size, self._has_full_text
        _, colour = GROUP_MARKS[kind.group]
        canvas.box(canvas.rect, (theme.lighter(colour, 0.06), theme.darker(colour, 0.25)), 7, _EDGE)
        if self.extent in SQUAT:
            self._paint_squat(canvas)
            return
        if width < SMALL[0]:
            canvas.art(f"kings/{kind.picture}", (3, 3, width - 6, height - 6), 4)
            return
        name = kind.name if full or not kind.short else kind.short
        title = wrapped(name, _TITLE, width - 6)[:2] if full else (name,)
        top, panel = 7 + 13 * len(title), 46 if full else 34
        for row, line in enumerate(title):
            canvas.text(line, (width / 2, 11 + 13 * row), _TITLE, "centre", width - 4)
        self._paint_picture(canvas, (3, top, width - 6, height - top - panel - 4))
        canvas.box((3, height - panel - 3, width - 6, panel), _PARCHMENT, 4)
        self._paint_rules(canvas, (4, height - panel - 3, width - 8, panel), self._lines())
        self._paint_group(canvas, (12, top + 10), 8.5)
        self._paint_price(canvas, (12, top + 30))

    def _paint_squat(self, canvas: Canvas) -> None:
        """Paint the short, wide form of a card. The picture gets whatever room the rules text leaves."""
        kind, (width, height), lines = self.kind, canvas.size, self._lines()
        roomy = self.extent == SQUAT[0]  # enough for the price beside the name
        canvas.text(kind.short or kind.name, (width / 2, 9), _TITLE, "centre", width - (32 if roomy else 4))
        picture = min(38, width - 10 - max(40, *(SYMBOLS.width_of(line, _RULES) for line in ["", *lines])))
        if picture < 16:
            picture = 0
            if not roomy:
                lines = ["", *lines][-2:]  # a single line goes under the price
        else:
            self._paint_picture(canvas, (2, 17, picture, height - 19))
        panel = (2 + picture, 17, width - 4 - picture, height - 19)
        canvas.box(panel, _PARCHMENT, 4)
        self._paint_rules(canvas, panel, lines)
        self._paint_price(canvas, (9, 9.5 if roomy else 24.5), 15)
        # The group's mark goes under the price only on a picture. Otherwise the rules need that corner.
        under_the_price = picture and not roomy
        mark = (9, height - 9) if under_the_price else (width - 9, 9.5 if roomy else 24.5)
        self._paint_group(canvas, mark, 7)

    def _paint_picture(self, canvas: Canvas, rect: Rect) -> None:
        canvas.art(f"kings/{self.kind.picture}", rect, 2)

    def _paint_group(self, canvas: Canvas, at: Point, radius: float) -> None:
        icon, colour = GROUP_MARKS[self.kind.group]
        canvas.disc(at, radius, colour, GILT)
        canvas.icon(icon, at, radius * 1.3, "#ffffff")

    def _paint_price(self, canvas: Canvas, at: Point, height: float = 18) -> None:
        canvas.box(around(at, (13, height)), theme.NIGHT, 2.5, GILT)
        canvas.text(str(self.kind.price), at, _TITLE, "centre")

    def _lines(self) -> list[str]:
        lines = wording.printed(self.kind, terse=not self._has_full_text)[:2]
        if len(lines) == 1 and SYMBOLS.width_of(lines[0], _RULES) > self.extent[0] - 4:
            return lines[0].replace(" →", "\n→").splitlines()
        return lines

    def _paint_rules(self, canvas: Canvas, panel: Rect, lines: list[str]) -> None:
        (left, top, width, height), full = panel, self._has_full_text
        sizes: tuple[int, ...] = ()
        if len(lines) == 1:
            sizes = (20, 16, 14)
        elif full:
            sizes = (15, 14)
        for row, line in enumerate(lines):
            styles = (_RULES._replace(size=size) for size in sizes)
            style = next((each for each in styles if SYMBOLS.width_of(line, each) <= width - 6), _RULES)
            if SYMBOLS.width_of(line, style) > width:
                line = line.replace(" ", "") if "→" in line else line.replace(" ", "\xa0")
            y = top + height / 2 + (row - (len(lines) - 1) / 2) * (height / 2 - 1)
            SYMBOLS.paint(canvas, line, (left, y - style.line_height / 2), width, style, "centre")
            if self.spent and "→" in line:
                canvas.line([(left + 4, y), (left + width - 4, y)], theme.ALARM, 1.6)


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
            canvas.art(f"kings/{work.picture}", (1.5, 1.5, width - 3, height - 3), 1)
            canvas.box((1.5, height - 16.5, 19, 15), _SEAL, 3, GILT)
            canvas.text(str(work.points), (11, height - 9), _TITLE, "centre")
            return
        canvas.art(f"kings/{work.picture}", (3, 3, width - 6, height - 40), 4)
        canvas.box((3, height - 39, width - 6, 36), _PARCHMENT, 3)
        canvas.text(work.name, (width / 2, height - 30), Style(14, theme.INK, "title"), "centre", width - 10)
        cost = wording.symbols(work.cost)
        SYMBOLS.paint(canvas, cost, (4, height - 22), width - 8, Style(15, theme.INK, "bold"), "centre")
        canvas.disc((19, 19), 15, _SEAL, GILT, 1.5)
        canvas.text(str(work.points), (19, 19), Style(17, "#ffffff", "bold"), "centre")


class Cameo(Look, frozen=True):
    """An ancestor, as a miniature portrait."""

    depth: ClassVar[float] = 1.5

    kind: Kind

    def size(self) -> Size:
        return 30, 30

    def paint(self, canvas: Canvas) -> None:
        canvas.art(f"kings/{self.kind.picture}", (1, 1, 28, 28), 14)
        canvas.disc(canvas.centre, 15, None, GILT, 2)


class EmptyCameo(Cameo, frozen=True):
    """The place for an ancestor who is not yet recorded."""

    depth: ClassVar[float] = 0

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.disc(canvas.centre, 15, "#d8c494d8", "#a08c64")


class RemovalMark(Sized, frozen=True):
    """The mark that is laid over a card to show whether a removal would take it."""

    removed: bool

    def paint(self, canvas: Canvas) -> None:
        word, icon, colour = (
            ("Removed", "x-bold", "#a01c1c") if self.removed else ("Stays", "check-bold", "#1c6438")
        )
        x, y = canvas.centre
        canvas.box(canvas.rect, colour + ("70" if self.removed else "20"), 7, theme.lighter(colour, 0.4), 3)
        if self.extent not in SQUAT:  # where it would hide the name
            canvas.disc((x, y - 14), 14, colour, "#ffffff", 1.5)
            canvas.icon(icon, (x, y - 14), 18, "#ffffff")
        width = width_of(word, _TITLE) + 14
        canvas.box((x - width / 2, y + 1, width, 20), colour, 10)
        canvas.text(word, (x, y + 11), _TITLE, "centre")
