"""How a journal looks, and where things go on it."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from game.rules.subastral.pieces import FEWEST_BIOMES
from scenes.games.subastral.looks import ASPECT, FULL, PENCIL
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, Sized
from sprites.stock import paint_emblem
from sprites.theme import Emblem
from sprites.type import Style, width_of
from sprites.units import Point, Rect, Size, around, centre_of, shifted

_SPINE = 13
_HEADER, _MARGIN = 23, 122  # where the name and score go: above the piles, or on a low page beside them
_TAB: Size = (14, 15)  # a pile's number
_DIGIT = 5  # how much wider a tab is for a second digit
_NARROW = 44  # piles that are closer than this have no room for a count beside the tab
_WIDEST_CROPPED = 80  # a card of full width prints its name, for which a low page has no room


@dataclass(frozen=True)
class PageLayout:
    """Where things go on a journal's page, measured from its top left corner."""

    page: Size
    places: int  # one for each biome

    @cached_property
    def low(self) -> bool:
        return self.page[1] < 150

    @cached_property
    def pitch(self) -> float:
        return (self.page[0] - self._corner[0] - 4) / self.places

    @cached_property
    def card(self) -> Size:
        """The size of a card. On the lowest pages it is cropped in height, so that it can stay wide."""
        width = min(int(self.pitch - (5 if self.low else 8)), _WIDEST_CROPPED if self.low else FULL)
        return width, min(width * ASPECT, self.page[1] - self._corner[1] - _TAB[1] - 4)

    @cached_property
    def score(self) -> Rect:
        return (_SPINE + 6, 22, _MARGIN - _SPINE - 14, 30) if self.low else (self.page[0] - 180, 2, 172, 21)

    @cached_property
    def hand(self) -> Rect:
        return (_SPINE + 6, self.page[1] - 21, _MARGIN - _SPINE - 14, 19) if self.low else (190, 2, 110, 20)

    def tab(self, place: int) -> Rect:
        width = _TAB[0] + _DIGIT if place > 9 else _TAB[0]
        return self._corner[0] + self.pitch * (place - 1), self._corner[1], width, _TAB[1]

    def count(self, place: int, cards: int, starred: bool) -> tuple["PileCount", Point]:
        """A pile's count and its centre: beside the tab, or on a crowded page at the foot of the top card."""
        if self.pitch < _NARROW and self.places > FEWEST_BIOMES:
            top_card = self.pile(place, cards)[-1]
            return PileCount(cards, starred, on_card=True), shifted(top_card, 0, (self.card[1] - _TAB[1]) / 2)
        look, (left, top, width, height) = PileCount(cards, starred), self.tab(place)
        return look, (left + width + look.size()[0] / 2, top + height / 2)

    def pile(self, place: int, count: int) -> list[Point]:
        """The centres of a pile's cards.

        They fan down the page, or a little to the right if there is no room.
        """
        (left, top, _, tab), (width, height) = self.tab(place), self.card
        first, gaps = (left + width / 2, top + tab + 1 + height / 2), max(1, count - 1)
        room = self.page[1] - 3 - first[1] - height / 2
        across, down = (0, min(17, room / gaps)) if room > 8 else (min(1.5, 3 / gaps), 0)
        return [shifted(first, across * index, down * index) for index in range(count)]

    @cached_property
    def _corner(self) -> Point:
        return (_MARGIN, 2) if self.low else (_SPINE + 7, _HEADER + 2)


class Page(Sized, frozen=True):
    """A journal's paper, with a numbered place for each biome. It never changes, as it is slow to draw."""

    depth: ClassVar[float] = 3

    emblem: Emblem
    name: str
    places: int

    def paint(self, canvas: Canvas) -> None:
        (width, height), layout = canvas.size, PageLayout(self.extent, self.places)
        canvas.box(canvas.rect, (theme.PAPER, "#e9dcbd"), 6)
        left = _MARGIN if layout.low else _SPINE + 3
        for y in range(_HEADER + 18, int(height) - 4, 18):
            canvas.box((left, y, width - left - 6, 1), "#7a9ab82e")
        top = 0 if layout.low else _HEADER + 1
        canvas.mat((left - 3, top, width - left + 3, height - top), 6, theme.PAPER + "50")
        if layout.low:
            canvas.box((_MARGIN - 4, 0, 1, height), "#c0604c66")
        canvas.box((0, 0, _SPINE, height), self.emblem.colour, 5)
        for y in range(9, int(height) - 4, 13):
            canvas.line([(2, y + 1), (_SPINE + 2, y - 1)], "#4a3c2c", 1.8)
        canvas.disc((26, 12), 8.5, theme.INK)
        paint_emblem(canvas, self.emblem, (26, 12), 7.5)
        size, room = (13, _MARGIN - 43) if layout.low else (15, 148)
        canvas.text(self.name, (38, 12), Style(size, theme.INK, "bold"), width=room)
        for place in range(1, self.places + 1):
            canvas.box(around(layout.pile(place, 1)[0], layout.card), "#6a5a4414", 4, "#6a5a4455")
            canvas.box(layout.tab(place), PENCIL, 4)
            canvas.text(str(place), centre_of(layout.tab(place)), Style(13, "#ffffff", "bold"), "centre")


class ScoreLabel(Sized, frozen=True):
    piles: int
    sets: int

    def paint(self, canvas: Canvas) -> None:
        (width, height), total = canvas.size, str(self.piles + self.sets)
        large, small = Style(19, theme.INK, "bold"), Style(13, PENCIL)
        canvas.text(total, (width, height / 2), large, "right")
        if height < 2 * small.size:
            sums = f"Piles {self.piles} + sets {self.sets} ="
            canvas.text(sums, (width - 5 - width_of(total, large), height / 2 + 1), small, "right")
        else:
            canvas.text(f"Piles {self.piles}", (0, 8), small)
            canvas.text(f"Sets {self.sets}", (0, 22), small)


class PileCount(Look, frozen=True):
    """A pile's size, shown beside its number. A starred pile scores the two multiplied together."""

    count: int
    starred: bool
    on_card: bool = False  # then there is room only for the figure, and gold stands for the star

    _STYLE: ClassVar[Style] = Style(13, theme.INK, "bold")

    def size(self) -> Size:
        if self.on_card:
            return width_of(str(self.count), self._STYLE) + 6, _TAB[1]
        star = 11 if self.starred else 0
        return width_of(f"×{self.count}", self._STYLE) + 2 + star, _TAB[1]

    def paint(self, canvas: Canvas) -> None:
        if self.on_card:
            canvas.box(canvas.rect, theme.GOLD if self.starred else theme.PAPER, 4)
            canvas.text(str(self.count), canvas.centre, self._STYLE, "centre")
            return
        if self.starred:
            canvas.box(canvas.rect, theme.GOLD, 4)
            canvas.icon("star", (canvas.size[0] - 6.5, canvas.centre[1]), 11, theme.INK)
        canvas.text(f"×{self.count}", (1, canvas.centre[1]), self._STYLE)
