"""What a game declares so that it can be printed and played on a real table.

A game's `components.py` offers `components(cards, board)`, which returns a `PrintSet`. One that must not be
printed offers `NOT_PRINTED` instead, a sentence that says why. Sizes here are in millimetres.
"""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from scenes.kit.exhibits import Exhibit
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, Sized, drawing
from sprites.piece import Piece
from sprites.stock import paint_emblem
from sprites.theme import Emblem
from sprites.type import Style, height_of
from sprites.units import Size

UNITS_A_MM = 5  # for the looks here, which makes type of 13 units a little over 7 points
BORDER = 2.5  # of white paper round a card, which hides a cut or a back that is slightly out
CARD: Size = (63, 88)  # fits the sleeves for poker cards
WIDE_CARD: Size = (88, 63)
TOKEN: Size = (19, 19)
MAT: Size = (190, 85)

_CAPTION = Style(13, theme.INK)
_PADDING = 7


class Component(NamedTuple):
    """Some copies of a card, tile, token or mat. Each side is drawn as large as fits its batch's size."""

    name: str
    face: Look
    copies: int = 1
    back: Look | None = None


class Batch(NamedTuple):
    """Components of one size, which is at most 195×260. If any has a back, they are printed two-sided."""

    title: str
    size: Size
    components: Sequence[Component]
    border: float = BORDER

    @property
    def total(self) -> int:
        return sum(each.copies for each in self.components)


class PrintedBoard(NamedTuple):
    """The part of the map that some pieces cover, with those pieces on it. It is tiled over pages."""

    title: str
    width: float
    pieces: Sequence[Piece]


class PrintSet(NamedTuple):
    """All that a game needs on a real table."""

    batches: Sequence[Batch]
    notes: Sequence[str]  # how people do what the app does for them
    bring: str = ""  # what cannot be printed, such as "two dice"
    board: PrintedBoard | None = None
    screen_chapters: Sequence[str] = ()  # those of the rulebook that are only about the app, and are left out


def inside(size: Size, border: float = BORDER) -> Size:
    """Return the room within a component's border, in units."""
    return (size[0] - 2 * border) * UNITS_A_MM, (size[1] - 2 * border) * UNITS_A_MM


class Captioned(Sized, frozen=True):
    """A look above the words that hovering over it would give. The look shrinks to make room for them all."""

    look: Look
    text: str

    def paint(self, canvas: Canvas) -> None:
        (width, height), (across, down) = canvas.size, self.look.size()
        text, measure, style = self.text, width - 2 * _PADDING, _CAPTION
        if height_of(text, style, measure) + 2 * _PADDING > height - down * width / across:
            text = text.replace("\n", " ")  # running the lines together leaves the look more room
        while height_of(text, style, measure) > 0.6 * height:  # an edited card may say a great deal
            style = style._replace(size=style.size - 1)
        words = height_of(text, style, measure)
        zoom = min(width / across, (height - words - 2 * _PADDING) / down)
        top = down * zoom + 4
        canvas.place(drawing(self.look, canvas.scale * zoom), (width / 2, down * zoom / 2))
        canvas.box((0, top, width, height - top), theme.PAPER, 10, theme.QUIET)
        canvas.paragraph(text, (_PADDING, (top + height - words) / 2), measure, style, "centre")


def card(exhibit: Exhibit, back: Look | None, copies: int = 1, size: Size = CARD) -> Component:
    """Return a card or tile that carries its exhibit's help."""
    return Component(exhibit.title, Captioned(inside(size), exhibit.look, exhibit.help), copies, back)


class Chit(Look, frozen=True):
    """A round token with an icon and a word or two. The emblem's colour must be light."""

    emblem: Emblem
    label: str

    def size(self) -> Size:
        return 84, 84

    def paint(self, canvas: Canvas) -> None:
        colour, ink = self.emblem.colour, theme.darker(self.emblem.colour, 0.8)
        canvas.disc(canvas.centre, 42, colour, theme.darker(colour, 0.4), 2)
        canvas.icon(self.emblem.icon, (42, 29), 36, ink)
        canvas.text(self.label, (42, 58), Style(13, ink, "bold"), "centre")


def chit(label: str, emblem: Emblem, copies: int = 1) -> Component:
    return Component(label, Chit(emblem, label), copies)


def money(name: str, emblem: Emblem, copies: Mapping[int, int]) -> Iterator[Component]:
    """Return tokens for something that is counted. `copies` has how many there are of each value."""
    for value, count in copies.items():
        colour = theme.lighter(emblem.colour, 0.6) if value == 1 else emblem.colour
        yield chit(f"{value} {name}", emblem._replace(colour=colour), count)


def tokens(*components: Component) -> Batch:
    return Batch("Tokens", TOKEN, components, border=1)


class Mat(Look, frozen=True):
    """A player's mat or a track: a title, a reminder, and labelled places in rows of `across`."""

    title: str
    emblem: Emblem
    text: str
    places: tuple[str, ...]
    across: int = 12

    def size(self) -> Size:
        return inside(MAT)

    def paint(self, canvas: Canvas) -> None:
        (width, height), colour, paper = canvas.size, self.emblem.colour, "#ffffff"
        canvas.box(canvas.rect, theme.lighter(colour, 0.85), 16, theme.darker(colour, 0.2), 3)
        if canvas.mat((3, 3, width - 6, height - 6), 13):
            words = 56 + height_of(self.text, Style(15, theme.INK), width - 32)
            canvas.box((10, 10, width - 20, words), "#ffffffd8", 10)
            paper = "#ffffffa8"
        paint_emblem(canvas, self.emblem, (36, 34), 20)
        canvas.text(self.title, (66, 34), Style(28, theme.INK, "title"), width=width - 80)
        top = canvas.paragraph(self.text, (16, 60), width - 32, Style(15, theme.INK)) + 8
        across = min(self.across, len(self.places))
        wide, high = (width - 28) / across, (height - 12 - top) / ceil(len(self.places) / across)
        for index, label in enumerate(self.places):
            x, y = 16 + wide * (index % across), top + high * (index // across)
            canvas.box((x, y, wide - 4, high - 4), paper, 8, theme.darker(colour, 0.2), 1.5)
            canvas.paragraph(label, (x + 2, y + 6), wide - 8, Style(15, theme.INK, "bold"), "centre")


def mats(*looks: Mat) -> Batch:
    return Batch("Mats", MAT, [Component(look.title, look) for look in looks])
