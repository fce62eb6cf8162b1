"""How the cards look, from the one in a hand to the tile in a crowded tableau."""

from typing import ClassVar

from game.rules.autumn import wording
from game.rules.autumn.pieces import Catastrophe, Design, Kind
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, drawing
from sprites.stock import Tag
from sprites.symbols import Symbols
from sprites.type import Style, width_of
from sprites.units import Point, Size

FULL: Size = (124, 152)
LARGE: Size = (107, 122)  # a named card, for the roomy mats that onlookers see
NAMED: Size = (84, 96)
SQUAT: Size = (84, 62)
TILE: Size = (58, 62)
DECK: Size = (84, 112)
TINY: Size = (15, 21)

# Each symbol's icon and colour, which is dark enough for white print and for parchment.
MARKS = {
    "world": ("compass", "#3f6424"),
    "resource": ("basket", "#87560c"),
    "military": ("sword", "#962a22"),
    "expansion": ("castle-turret", "#2f5380"),
    "catastrophe": ("skull", "#38213c"),
    "food": ("grains", "#8a4a10"),
    "goods": ("cube", "#54463c"),
    "defence": ("shield", "#2f5380"),
    "water": ("drop", "#17668a"),
    "height": ("mountains", "#5c5470"),
    "lore": ("book-open", "#74398a"),
}
SYMBOLS = Symbols(MARKS)

_RULES = Style(13, theme.INK)
_NAME = Style(13, "#ffffff", "bold")


def paint_mark(canvas: Canvas, mark: str, at: Point) -> None:
    icon, colour = MARKS[mark]
    canvas.disc(at, 9, theme.PAPER, colour)
    canvas.icon(icon, at, 13, colour)


def _paint_body(canvas: Canvas, picture: str, text: str) -> None:
    """Paint the card's text at its foot, and its picture in the room above that."""
    width, height = canvas.size
    lines = SYMBOLS.height_of(text, _RULES, width - 12)
    top = height - 7 - max(26, lines)
    canvas.art(f"autumn/{picture}", (3, 23, width - 6, max(12, top - 24)), 2)
    canvas.box((3, top, width - 6, height - top - 3), (theme.PAPER, "#ead9b4"), 4)
    SYMBOLS.paint(canvas, text, (6, (top + height - 3 - lines) / 2), width - 12, _RULES, "centre")


class Face(Look, frozen=True):
    depth: ClassVar[float] = 2.5

    design: Design
    kind: Kind
    extent: Size = FULL

    def size(self) -> Size:
        return self.extent

    def paint(self, canvas: Canvas) -> None:
        design, (icon, colour), (width, height) = self.design, MARKS[self.kind], self.extent
        canvas.box(canvas.rect, colour, 7, "#e8c878")
        if self.extent == FULL:
            _paint_body(canvas, design.picture, wording.printed(design))
            canvas.text(design.name, (width / 2 + 3, 12), _NAME, "centre", width - 42)
            canvas.icon(icon, (width - 11, 12), 14, "#ffffff")
            self._paint_cost(canvas)
        else:
            foot = 19 if self.extent in (LARGE, NAMED) else 3
            canvas.art(f"autumn/{design.picture}", (3, 21, width - 6, height - 21 - foot), 3)
            canvas.icon(icon, (31, 11.5), 14, "#ffffff")
            if self.extent == SQUAT:
                canvas.box((2, height - 18, width - 4, 16), colour, 4)
            if self.extent != TILE:
                canvas.text(design.name, (width / 2, height - 10), _NAME, "centre", width - 4)
        canvas.disc((12, 12), 10, ("#fbe6a8", "#e2b458"))
        canvas.text(str(design.value), (12, 12), Style(16, theme.INK, "bold"), "centre")
        marks = ["defence", *design.traits] if design.defensive else [*design.traits]
        for row, mark in enumerate(marks):
            paint_mark(canvas, mark, (width - 11, (35 if self.extent == FULL else 11) + 19 * row))

    def _paint_cost(self, canvas: Canvas) -> None:
        if self.design.cost:
            text = f"Pay {self.design.cost}"
            canvas.box((4, 26, width_of(text, _RULES) + 25, 18), theme.PAPER, 9, MARKS["goods"][1])
            SYMBOLS.paint(canvas, text + "{goods}", (9, 26.5), 80, _RULES)


class CatastropheFace(Look, frozen=True):
    """A catastrophe, face up."""

    depth: ClassVar[float] = 2.5

    catastrophe: Catastrophe
    extent: Size

    def size(self) -> Size:
        return self.extent

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, MARKS["catastrophe"][1], 7, "#d8784a")
        _paint_body(canvas, self.catastrophe.picture, wording.catastrophe_printed(self.catastrophe))
        canvas.text(self.catastrophe.name, (self.extent[0] / 2, 12), _NAME, "centre", self.extent[0] - 8)


class Omen(Look, frozen=True):
    """A foreseen catastrophe in a phone's hand, marked with the deck that hides it."""

    depth: ClassVar[float] = 2.5

    catastrophe: Catastrophe
    deck: Kind

    def size(self) -> Size:
        return FULL

    def paint(self, canvas: Canvas) -> None:
        CatastropheFace(self.catastrophe, FULL).paint(canvas)
        tag = Tag(self.deck.title(), "eye", MARKS[self.deck][1], "#ffffff")
        canvas.place(drawing(tag, canvas.scale), (canvas.centre[0], 36))


class Back(Look, frozen=True):
    depth: ClassVar[float] = 1.5

    kind: Kind | None  # None where even the kind is a secret
    extent: Size = DECK
    needs: str = ""  # what would open a deck that is closed

    def size(self) -> Size:
        return self.extent

    def paint(self, canvas: Canvas) -> None:
        width, height = self.extent
        icon, colour = MARKS[self.kind] if self.kind else ("question-mark-bold", MARKS["catastrophe"][1])
        if self.extent == TINY:
            canvas.box(canvas.rect, colour, 3, theme.PAPER)
            canvas.icon(icon, canvas.centre, 11, "#ffffff")
            return
        canvas.box(canvas.rect, "#b4aca0" if self.needs else theme.PAPER, 7)
        canvas.art(f"autumn/back-{self.kind or 'catastrophe'}", (1.2, 1.2, width - 2.4, height - 2.4), 6)
        if self.needs:
            canvas.box(canvas.rect, "#3e3a38e8", 7)
            canvas.icon("lock", (width / 2, 18), 20, "#fbe6a8")
            canvas.paragraph(self.needs, (2, 31), width - 4, Style(13), "centre")
        else:
            canvas.icon(icon, (width / 2, height * 0.425), width * 0.3, "#fbe6a8")
        if self.kind and width >= DECK[0]:
            canvas.text(
                self.kind.title(), (width / 2, height * 0.85), Style(14, theme.TEXT, "title"), "centre"
            )
