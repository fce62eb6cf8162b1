"""The field notebook's cards and pages."""

from dataclasses import dataclass
from typing import ClassVar

from game.rules.subastral.pieces import BIOMES, Biome, Picture
from game.rules.subastral.scoring import SET_POINTS
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, Sized
from sprites.stock import CardBack, paint_emblem
from sprites.theme import Emblem
from sprites.type import Style, height_of, width_of
from sprites.units import Point, Size, around

FULL, HALF = 90, 58  # the widths of a card in hand, and in a crowded pile
ASPECT = 1.4
HEADER = 22  # of a journal

_TAB = 17  # the height of a pile's number
_PENCIL = "#6a5a44"
_MARKS: dict[Picture, tuple[str, str]] = {  # each biome's colour, dark enough for white print, and its icon
    "desert": ("#96600f", "cactus"),
    "savanna": ("#a93a24", "paw-print"),
    "rainforest": ("#176b3f", "tree-palm"),
    "chaparral": ("#74489a", "flower-tulip"),
    "grassland": ("#5e7014", "cow"),
    "forest": ("#6b4226", "leaf"),
    "taiga": ("#185e6c", "tree-evergreen"),
    "tundra": ("#34499a", "snowflake-bold"),
}


@dataclass(frozen=True)
class Face(Look):
    """The smaller it is, the less it says. Its top left corner always says enough to play it."""

    depth: ClassVar[float] = 2.5

    biome: Biome
    number: int
    width: float = FULL

    def size(self) -> Size:
        return self.width, self.width * ASPECT

    def paint(self, canvas: Canvas) -> None:
        (colour, icon), (width, height) = _MARKS[self.biome.picture], canvas.size
        picture = f"subastral/{self.biome.picture}"
        canvas.box(canvas.rect, colour, width / 13, theme.PAPER, 1.5 if width > HALF else 1)
        if width < HALF:
            canvas.art(picture, (2, 17, width - 4, height - 19), 2)
            canvas.icon(icon, (width / 2, 9.5), 14, "#ffffff")
            return
        strip, label = (24, 33) if width == FULL else (19, 0)
        canvas.art(picture, (3.5, strip, width - 7, height - strip - label - 3.5), 3)
        canvas.text(
            str(self.number), (strip / 2, strip / 2 + 1), Style(strip - 4, "#ffffff", "bold"), "centre"
        )
        canvas.icon(icon, (strip * 1.25, strip / 2 + 0.5), strip - 6, "#ffffff")
        if label:
            canvas.box((3.5, height - label - 2, width - 7, label - 1.5), theme.PAPER, 3)
            _caption(canvas, self.biome.name)


def _caption(canvas: Canvas, text: str) -> None:
    (width, height), style = canvas.size, Style(13, theme.INK)
    words = text.split(" ", 1) if height_of(text, style, width - 10) > style.line_height else [text]
    for row, line in enumerate(words):
        canvas.text(
            line, (width / 2, height - 19.5 + 14 * (row - (len(words) - 1) / 2)), style, "centre", width - 9
        )


def back(width: float = FULL) -> CardBack:
    return CardBack("subastral/back", (width, width * ASPECT))


@dataclass(frozen=True)
class EndCard(Look):
    depth: ClassVar[float] = 2.5

    def size(self) -> Size:
        return FULL, 84

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, theme.PAPER, 7)
        canvas.art("subastral/end", (3, 3, FULL - 6, 58), 5)
        canvas.text("Game end", (FULL / 2, 72), Style(14, theme.INK, "bold"), "centre")


def _roomy(page: Size) -> bool:
    """Whether the piles' numbers fit above them. On a low page they go beside."""
    return page[1] >= 150


def slot(page: Size, place: int) -> tuple[Point, float]:
    """Where a journal's pile starts, from the page's corner, and the width of its cards."""
    pitch = (page[0] - 24) / BIOMES
    x, top = 18 + pitch * (place - 0.5), HEADER + 2
    if _roomy(page):
        width = int(pitch - 10)
        return (x, top + _TAB + width * ASPECT / 2), width
    width = int(min(pitch - 21, (page[1] - top - 4) / ASPECT))
    return (x + 6, top + width * ASPECT / 2), width


@dataclass(frozen=True)
class Page(Sized):
    """A journal, with its running score and eight numbered places."""

    depth: ClassVar[float] = 3

    emblem: Emblem
    name: str
    piles: int
    sets: int

    def paint(self, canvas: Canvas) -> None:
        width, height = canvas.size
        canvas.box(canvas.rect, (theme.PAPER, "#e9dcbd"), 6)
        for y in range(HEADER + 18, int(height) - 4, 18):
            canvas.box((16, y, width - 22, 1), "#7a9ab82e")
        canvas.box((0, 0, 13, height), self.emblem.colour, 5)
        for y in range(9, int(height) - 4, 13):
            canvas.line([(2, y + 1), (15, y - 1)], "#4a3c2c", 1.8)
        canvas.disc((31, 12), 9.5, theme.INK)
        paint_emblem(canvas, self.emblem, (31, 12), 8.5)
        canvas.text(self.name, (45, 12), Style(15, theme.INK, "bold"), width=140)
        total, large = str(self.piles + self.sets), Style(17, theme.INK, "bold")
        canvas.text(total, (width - 10, 12), large, "right")
        sums = f"Piles {self.piles} + sets {self.sets} ="
        canvas.text(sums, (width - 15 - width_of(total, large), 13), Style(13, _PENCIL), "right")
        for place in range(1, BIOMES + 1):
            at, card = slot(self.extent, place)
            canvas.box(around(at, (card, card * ASPECT)), "#6a5a4414", 4, "#6a5a4455")
            if _roomy(self.extent):
                tab, size = (at[0], HEADER + 3 + _TAB / 2), (26, _TAB)
            else:
                tab, size = (at[0] - card / 2 - 6, HEADER + 4 + _TAB / 2), (15, _TAB)
            canvas.box(around(tab, size), _PENCIL, 4)
            canvas.text(str(place), tab, Style(13, "#ffffff", "bold"), "centre")


@dataclass(frozen=True)
class Tray(Sized):
    words: str

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, (theme.PAPER, "#e9dcbd"), 12, _PENCIL, 1.5)
        width, height = canvas.size  # the words go below the cards, since a hint goes above them
        canvas.text(self.words, (width / 2, height - 22), Style(20, theme.INK, "title"), "centre", width - 24)


@dataclass(frozen=True)
class Crib(Sized):
    """What sets score."""

    def paint(self, canvas: Canvas) -> None:
        width = canvas.size[0]
        canvas.box(canvas.rect, "#1a2e26", 8, "#ffffff20")
        canvas.text("A set of … scores", (width / 2, 16), Style(13, "#cfe0d2", "bold"), "centre")
        canvas.box((width / 2, 31, 1, 76), "#ffffff40")
        for length, points in enumerate(SET_POINTS[1:], start=1):
            column, row = divmod(length - 1, 4)
            x, y = 8 + column * width / 2, 39 + row * 20
            canvas.text(f"{length} →", (x, y), Style(13, "#cfe0d2"))
            canvas.text(str(points), (x + 46, y), Style(14, theme.GOLD, "bold"), "right")
