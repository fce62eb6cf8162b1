"""How the seats' sheets and the piles' cards look."""

from typing import ClassVar, Self

from scenes.kit.game_scene import Stat
from scenes.kit.piles import OpenPile
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, Sized, drawing
from sprites.stock import Tag, paint_emblem
from sprites.theme import Emblem
from sprites.type import Style, shortened, width_of, wrapped
from sprites.units import Point, Size, shifted

_STRIPE = "#2f231c"
_TALLEST_ROW = 36


def _paint_fitted(canvas: Canvas, look: Look, at: Point, room: Size) -> None:
    width, height = look.size()
    canvas.place(drawing(look, canvas.scale * min(1.5, room[0] / width, room[1] / height)), at)


def _paint_label(canvas: Canvas, text: str, at: Point, style: Style, room: Size) -> None:
    """On one line, or else in smaller type, on two lines if there is room."""
    if width_of(text, style) > room[0]:
        style = style._replace(size=13)
    first, *rest = wrapped(text, style, room[0])
    if rest and room[1] >= 28:
        canvas.text(first, shifted(at, 0, -7), style)
        canvas.text(" ".join(rest), shifted(at, 0, 7), style, width=room[0])
    else:
        canvas.text(text, at, style, width=room[0])


class PageTab(Sized, frozen=True):
    """A seat with its score, or a pile (which has no emblem) with its number of cards."""

    label: str
    emblem: Emblem | None
    figure: str
    is_open: bool
    ahead: bool = False

    def paint(self, canvas: Canvas) -> None:
        width, y, bold = canvas.size[0], canvas.centre[1], Style(15, face="bold")
        canvas.box(
            canvas.rect, theme.RAISED if self.is_open else _STRIPE, 8, theme.GOLD if self.is_open else None
        )
        if self.emblem:
            paint_emblem(canvas, self.emblem, (20, y), 12)
        else:
            canvas.icon("cards", (20, y), 20, theme.GOLD)
        if self.ahead:
            canvas.icon("crown-simple", (20, y - 13), 14, theme.GOLD)
        _paint_label(canvas, self.label, (40, y), bold, (width - 56 - width_of(self.figure, bold), 2 * y))
        canvas.text(self.figure, (width - 10, y), bold._replace(colour=theme.QUIET), "right")


class FactList(Look, frozen=True):
    width: float
    room: float  # the most that it may be high
    facts: tuple[Stat, ...]

    def size(self) -> Size:
        return self.width, max(1, min(self.room, _TALLEST_ROW * len(self.facts)))

    def paint(self, canvas: Canvas) -> None:
        for row, (icon, figure, meaning) in enumerate(self.facts):
            pitch = canvas.size[1] / len(self.facts)
            y, bold = pitch * (row + 0.5), Style(16, face="bold")
            if row % 2 == 0:
                canvas.box((0, pitch * row, self.width, pitch), _STRIPE, 6)
            value = shortened(str(figure), bold, self.width * 0.55)
            canvas.icon(icon, (17, y), 18, theme.GOLD)
            _paint_label(
                canvas, meaning, (34, y), Style(14), (self.width - 50 - width_of(value, bold), pitch)
            )
            canvas.text(value, (self.width - 10, y), bold, "right")


class ScoreTable(Look, frozen=True):
    """Every seat's score, item by item, with one seat's column picked out."""

    width: float
    room: float  # the most that it may be high
    emblems: tuple[Emblem, ...]
    rows: tuple[tuple[str, ...], ...]
    has_total: bool
    seat: int

    def size(self) -> Size:
        return self.width, min(self.room, _TALLEST_ROW * (len(self.rows) + 1) + 8)

    def paint(self, canvas: Canvas) -> None:
        height, seats = canvas.size[1], len(self.emblems)
        pitch, column = (height - 8) / (len(self.rows) + 1), min(80, self.width * 0.58 / seats)
        left = self.width - 8 - column * seats
        centres = [left + column * (seat + 0.5) for seat in range(seats)]
        canvas.box(canvas.rect, theme.PAPER, 8)
        canvas.box(
            (left + column * self.seat, 4, column, height - 8), self.emblems[self.seat].colour + "66", 6
        )
        for emblem, x in zip(self.emblems, centres, strict=True):
            canvas.disc((x, 4 + pitch / 2), min(13, pitch / 2), theme.INK)
            paint_emblem(canvas, emblem, (x, 4 + pitch / 2), min(13, pitch / 2) - 1)
        for row, (label, *points) in enumerate(self.rows, start=1):
            is_total, top = self.has_total and row == len(self.rows), 4 + pitch * row
            style = Style(17, theme.INK, "bold") if is_total else Style(15, theme.INK)
            canvas.box((10, top, self.width - 20, 1), theme.INK if is_total else "#d9ccb0")
            canvas.text(label, (14, top + pitch / 2), style, width=left - 18)
            for figure, x in zip(points, centres, strict=True):
                canvas.text(figure, (x, top + pitch / 2), style, "centre")


class CountedCard(Sized, frozen=True):
    """A card of a pile over its name, with the number of copies if there are several."""

    card: Look
    title: str
    copies: int

    def paint(self, canvas: Canvas) -> None:
        (width, height), style = canvas.size, Style(13)
        canvas.box(canvas.rect, _STRIPE, 8)
        _paint_fitted(canvas, self.card, (width / 2, (height - 32) / 2), (width - 8, height - 42))
        first, *rest = wrapped(self.title, style, width - 4)
        canvas.text(first, (width / 2, height - (26 if rest else 18)), style, "centre")
        canvas.text(" ".join(rest), (width / 2, height - 11), style, "centre", width - 4)
        if self.copies > 1:
            tag = Tag(f"×{self.copies}", None, theme.GOLD, theme.INK, 14)
            canvas.place(drawing(tag, canvas.scale), (width - tag.size()[0] / 2 - 1, 12))


class PileFan(Sized, frozen=True):
    """One of a seat's piles, with a few of its cards spread out."""

    _MOST_SHOWN: ClassVar[int] = 8

    title: str
    count: int
    cards: tuple[Look, ...]

    @classmethod
    def of(cls, pile: OpenPile, size: Size) -> Self:
        cards = tuple(card.look for card, _ in pile.counted()[: cls._MOST_SHOWN])
        return cls(size, pile.title, len(pile.cards), cards)

    def paint(self, canvas: Canvas) -> None:
        (width, height), bold = canvas.size, Style(15, face="bold")
        canvas.box(canvas.rect, _STRIPE, 8, theme.EDGE)
        canvas.text(self.title, (12, 18), bold, width=width - 52)
        canvas.text(str(self.count), (width - 12, 18), bold._replace(colour=theme.QUIET), "right")
        room = (min(84, width - 20), height - 44)
        step = min(room[0] + 4, (width - 20 - room[0]) / max(1, len(self.cards) - 1))
        for number, card in enumerate(self.cards):
            _paint_fitted(canvas, card, (10 + room[0] / 2 + number * step, height / 2 + 14), room)
        if not self.cards:
            canvas.text("Empty", (width / 2, height / 2 + 10), Style(15, theme.QUIET), "centre")
