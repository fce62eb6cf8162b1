"""How the cards, the tray and the table of set scores look."""

from typing import ClassVar

from game.prose import counted
from game.rules.subastral.pieces import Biome, Sign
from game.rules.subastral.scoring import SET_POINTS
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, Sized
from sprites.stock import CardBack
from sprites.type import Style, height_of
from sprites.units import Size

FULL, HALF = 90, 58  # the widths of a card in hand, and in a crowded pile
ASPECT = 1.4
CARD: Size = (FULL, FULL * ASPECT)
PENCIL = "#6a5a44"
_SETS_SHOWN = 8

_MARKS: dict[Sign, tuple[str, str]] = {  # each biome's colour, dark enough for white print, and its icon
    "desert": ("#96600f", "cactus"),
    "savanna": ("#a93a24", "paw-print"),
    "rainforest": ("#176b3f", "tree-palm"),
    "chaparral": ("#74489a", "flower-tulip"),
    "grassland": ("#5e7014", "cow"),
    "forest": ("#6b4226", "leaf"),
    "taiga": ("#185e6c", "tree-evergreen"),
    "tundra": ("#34499a", "snowflake-bold"),
    "ocean": ("#0f5fa8", "waves"),
    "reef": ("#b02a6c", "fish"),
    "river": ("#0b7a80", "drop"),
    "wetland": ("#44563a", "bird"),
    "mountain": ("#565c6b", "mountains"),
    "volcano": ("#7d1620", "fire"),
    "cave": ("#2b2433", "moon"),
    "island": ("#b04e00", "sun"),
}


class Face(Look, frozen=True):
    """The face of a card. Smaller sizes show less, but the top left corner always shows enough to play it."""

    depth: ClassVar[float] = 2.5

    biome: Biome
    number: int
    extent: Size = CARD

    def size(self) -> Size:
        return self.extent

    def paint(self, canvas: Canvas) -> None:
        (colour, icon), (width, height) = _MARKS[self.biome.mark], canvas.size
        picture = f"subastral/{self.biome.picture}"
        canvas.box(canvas.rect, colour, width / 13, theme.PAPER, 1.5 if width > HALF else 1)
        if width < HALF:
            canvas.art(picture, (2, 17, width - 4, height - 19), 2, self.biome.name)
            canvas.icon(icon, (width / 2, 9.5), 14, "#ffffff")
            return
        strip, label = (24, 33) if width == FULL else (19, 0)
        canvas.art(picture, (3.5, strip, width - 7, height - strip - label - 3.5), 3, self.biome.name)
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


def of_width(width: float) -> Size:
    return width, width * ASPECT


def back(width: float = FULL) -> CardBack:
    return CardBack("subastral/back", of_width(width))


class EndCard(Look, frozen=True):
    depth: ClassVar[float] = 2.5

    def size(self) -> Size:
        return FULL, 84

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, theme.PAPER, 7)
        canvas.art("subastral/end", (3, 3, FULL - 6, 58), 5, "Game end")
        canvas.text("Game end", (FULL / 2, 72), Style(14, theme.INK, "bold"), "centre")


class Tray(Sized, frozen=True):
    words: str

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, (theme.PAPER, "#e9dcbd"), 12, PENCIL, 1.5)
        width, height = canvas.size  # the words go below the cards, since a hint goes above them
        canvas.text(self.words, (width / 2, height - 22), Style(20, theme.INK, "title"), "centre", width - 24)


class SetScores(Sized, frozen=True):
    """The table of what each length of set scores."""

    biomes: int

    @property
    def lengths(self) -> list[int]:
        """There is room for eight lengths. With more biomes, they are spread evenly up to the longest."""
        return [self.biomes * place // _SETS_SHOWN for place in range(1, _SETS_SHOWN + 1)]

    def paint(self, canvas: Canvas) -> None:
        width = canvas.size[0]
        canvas.box(canvas.rect, "#1a2e26", 8, "#ffffff20")
        canvas.text("A set of … scores", (width / 2, 16), Style(13, "#cfe0d2", "bold"), "centre")
        canvas.box((width / 2, 31, 1, 76), "#ffffff40")
        margin, span = (8, 46) if self.biomes < 10 else (4, 57)
        for place, length in enumerate(self.lengths):
            (column, row), points = divmod(place, 4), SET_POINTS[length]
            x, y = margin + column * width / 2, 39 + row * 20
            canvas.text(f"{length} →", (x, y), Style(13, "#cfe0d2"))
            canvas.text(str(points), (x + span, y), Style(14, theme.GOLD, "bold"), "right")


class SetScoresInALine(SetScores, frozen=True):
    """The same table as `SetScores`, as a strip for the edge of the desk."""

    def paint(self, canvas: Canvas) -> None:
        (width, height), heading = canvas.size, 110
        canvas.box(canvas.rect, "#1a2e26", 8, "#ffffff20")
        canvas.text("A set scores", (14, height / 2), Style(14, "#cfe0d2", "bold"))
        pitch = (width - heading) / _SETS_SHOWN
        for place, length in enumerate(self.lengths, start=1):
            x, points = heading + pitch * (place - 0.35), SET_POINTS[length]
            canvas.text(f"{counted(length, 'card')} →", (x, height / 2), Style(14, "#cfe0d2"), "right")
            canvas.text(str(points), (x + 5, height / 2), Style(16, theme.GOLD, "bold"))
