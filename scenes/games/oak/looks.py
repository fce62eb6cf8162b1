"""Leaves, squirrels, and the marks that go on them."""

from math import ceil, cos, hypot, radians, sin, sqrt
from typing import ClassVar

import pygame

from game.rules.oak.pieces import COLOURS, Leaf
from sprites import theme
from sprites.cache import cached
from sprites.canvas import Canvas
from sprites.images import illustration
from sprites.look import Look, drawing
from sprites.stock import Scaled
from sprites.theme import Emblem
from sprites.type import Style, height_of
from sprites.units import Point, Rect, Size, around, inset, shifted

LEAF = 86  # the diameter of a circle that holds a leaf at any lean

# Each icon has the shape of that colour's flower.
EMBLEMS = (
    Emblem("#ff7b76", "heart"),
    Emblem("#74b4ff", "bell"),
    Emblem("#ffe14f", "sun"),
    Emblem("#cb9bfa", "flower-tulip"),
    Emblem("#f1f1ea", "star"),
    Emblem("#ffa23e", "flower"),
)

# A leaf's look has this empty margin, so that its body is wide enough to jostle its neighbours as it lands.
_MARGIN = 12
_FADED = "#c4a884"  # the tint of an icon that will never matter again
_WITHERED = "#b0a49c"  # the tint of such an icon's leaf, which makes it darker than a green one
_SHADE = "#1a120a"
_LEAN_STEP = 15  # leans are rounded to this many degrees, so that leaves can share cached images
_OVERSAMPLE = 2  # so that a leaf is still sharp after it has been leant


def _paint_flower(canvas: Canvas, colour: int, at: Point, width: float) -> None:
    """Paints a flower with a pale edge, so that it stands out for those who see red and green alike."""
    pixels, edge = round(width * canvas.scale), width / 26
    flower = illustration(f"oak/flower-{COLOURS[colour]}", (pixels, pixels))
    pale = flower.copy()
    pale.fill(theme.PAPER, special_flags=pygame.BLEND_RGB_MAX)
    for way in (radians(degrees) for degrees in range(0, 360, 45)):
        canvas.place(pale, shifted(at, edge * cos(way), edge * sin(way)))
    canvas.place(flower, at)


def _paint_icon(canvas: Canvas, leaf: Leaf, at: Point, width: float) -> None:
    name = leaf.icon if leaf.colour is None else f"{leaf.icon}-{COLOURS[leaf.colour]}"
    canvas.art(f"oak/{name}", around(at, (width, width)))


def _paint_badge(canvas: Canvas, colour: int, at: Point, radius: float) -> None:
    """A colour's emblem, for those who cannot tell the colour. A flower this small would be a blur."""
    canvas.disc(at, radius, EMBLEMS[colour].colour, _SHADE)
    canvas.icon(EMBLEMS[colour].icon, at, radius * 1.25, _SHADE)


def _paint_blade(canvas: Canvas, side: str, lean: float) -> None:
    step = _LEAN_STEP * round(lean / _LEAN_STEP)
    canvas.place(_blade(side, step, round(LEAF * canvas.scale) * _OVERSAMPLE), canvas.centre)


@cached(screens=0.5)
def _blade(side: str, lean: float, pixels: int) -> pygame.Surface:
    leant = pygame.transform.rotozoom(illustration(f"oak/leaf-{side}", (pixels, pixels)), -lean, 1)
    return pygame.transform.smoothscale(leant, (leant.width // _OVERSAMPLE, leant.height // _OVERSAMPLE))


class _Leaf(Look, frozen=True):
    """Only the blade leans: flowers and icons stay upright, to be read at a glance."""

    depth: ClassVar[float] = 2

    leaf: Leaf  # with its icon, if the viewer knows it
    lean: float = 0

    def size(self) -> Size:
        return LEAF + 2 * _MARGIN, LEAF + 2 * _MARGIN

    def covers(self, offset: Point) -> bool:
        return hypot(*offset) <= LEAF / 2


class GreenLeaf(_Leaf, frozen=True):
    looked_at: bool = False

    def paint(self, canvas: Canvas) -> None:
        _paint_blade(canvas, "green", self.lean)
        _paint_flower(canvas, self.leaf.flower, canvas.centre, 42)
        if self.leaf.icon != "unknown":
            corner = shifted(canvas.centre, 26, 23)  # clear of the flower, which decides every hop
            canvas.disc(corner, 17, theme.PAPER, "#a8792b", 2)
            _paint_icon(canvas, self.leaf, corner, 27)
            if self.leaf.colour is not None:
                _paint_badge(canvas, self.leaf.colour, shifted(corner, 11, 11), 8)
        elif self.looked_at:
            corner = shifted(canvas.centre, 21, 21)
            canvas.disc(corner, 10, _SHADE, theme.QUIET)
            canvas.icon("eye", corner, 14, theme.TEXT)


class BrownLeaf(_Leaf, frozen=True):
    scores: bool = False  # an acorn that scores for someone
    spent: bool = False

    def paint(self, canvas: Canvas) -> None:
        _paint_blade(canvas, "brown", self.lean)
        if self.spent:
            canvas.surface.fill(_WITHERED, special_flags=pygame.BLEND_RGB_MULT)
        if self.scores:
            canvas.disc(canvas.centre, 27, ("#fff6d8", "#f4d68a"), "#7a5214", 1.5)
        ink = Canvas(canvas.size, canvas.scale)
        _paint_icon(ink, self.leaf, ink.centre, 38 if self.spent else 46)
        if self.leaf.colour is not None:
            _paint_badge(ink, self.leaf.colour, shifted(ink.centre, 19, -17), 9 if self.spent else 11)
        if self.spent:
            ink.surface.fill(_FADED, special_flags=pygame.BLEND_RGB_MULT)
        canvas.place(ink.surface, canvas.centre)


class DiscardedLeaf(Look, frozen=True):
    """A discarded leaf, made small enough for the pond."""

    depth: ClassVar[float] = 1
    _SHRUNK: ClassVar[float] = 0.62

    leaf: Look

    def size(self) -> Size:
        return LEAF * self._SHRUNK, LEAF * self._SHRUNK

    def paint(self, canvas: Canvas) -> None:
        canvas.place(drawing(self.leaf, canvas.scale * self._SHRUNK), canvas.centre)


class Shrunk(Scaled, frozen=True):
    """A leaf or a squirrel on a ground that must hold more leaves than usual. Clicks follow its outline."""

    def covers(self, offset: Point) -> bool:
        return self.look.covers((offset[0] / self.zoom, offset[1] / self.zoom))


class Spread(Look, frozen=True):
    """Leaves laid out in rows, for a tip."""

    _PITCH: ClassVar[float] = 74

    leaves: tuple[GreenLeaf | BrownLeaf, ...]

    def size(self) -> Size:
        rows = ceil(len(self.leaves) / self._across())
        return max(2, self._across()) * self._PITCH, rows * LEAF

    def paint(self, canvas: Canvas) -> None:
        across = self._across()
        for index, leaf in enumerate(self.leaves):
            row, column = divmod(index, across)
            x = canvas.centre[0] + (column - (across - 1) / 2) * self._PITCH
            canvas.place(drawing(leaf, canvas.scale), (x, (row + 0.5) * LEAF))

    def _across(self) -> int:
        return min(len(self.leaves), max(3, ceil(sqrt(len(self.leaves)))))


class Squirrel(Look, frozen=True):
    depth: ClassVar[float] = 3.5

    colour: int

    def size(self) -> Size:
        return 50, 50

    def covers(self, offset: Point) -> bool:
        return hypot(*offset) <= 25

    def paint(self, canvas: Canvas) -> None:
        canvas.art(f"oak/squirrel-{COLOURS[self.colour]}", canvas.rect)
        _paint_badge(canvas, self.colour, (9.5, 40.5), 9.5)


class Perch(Look, frozen=True):
    """A starting point on the tree."""

    colour: int
    width: float

    def size(self) -> Size:
        return self.width, self.width

    def paint(self, canvas: Canvas) -> None:
        canvas.disc(canvas.centre, self.width * 0.42, "#10280fd0", EMBLEMS[self.colour].colour, 2.5)
        _paint_flower(canvas, self.colour, canvas.centre, self.width * 0.52)


class StackLabel(Look, frozen=True):
    """A stack's label: how many brown leaves it has, and what matters beneath the top one."""

    depth: ClassVar[float] = 1.5

    browns: int
    buried: tuple[Leaf, ...]  # shown by its flower if its icon is unknown

    def size(self) -> Size:
        return 40 + sum(map(self._width, self.buried)), 22

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, _SHADE, 11, "#c9a468")
        canvas.icon("stack", (12, 11), 14, "#e0b070")
        canvas.text(str(self.browns), (28, 11), Style(13, face="bold"), "centre")
        left = 36.0
        for leaf in self.buried:
            if leaf.colour is None:
                _paint_flower(canvas, leaf.flower, (left + 8, 11), 17)
            else:
                canvas.box((left, 2, 33, 18), "#f4d68a", 9)
                _paint_icon(canvas, leaf, (left + 9, 11), 15)
                _paint_badge(canvas, leaf.colour, (left + 24, 11), 8.5)
            left += self._width(leaf)

    @staticmethod
    def _width(leaf: Leaf) -> float:
        return 17 if leaf.colour is None else 35


class LookResult(Look, frozen=True):
    """A panel that shows a player what they have just seen under their leaf."""

    depth: ClassVar[float] = 7
    _COLUMN: ClassVar[float] = 254
    _MEANING: ClassVar[Style] = Style(13, theme.INK)

    underside: BrownLeaf
    caption: str
    meaning: str

    def size(self) -> Size:
        return 380, max(112, 68 + height_of(self.meaning, self._MEANING, self._COLUMN))

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, theme.PAPER, 14, "#a8792b", 2)
        canvas.place(drawing(self.underside, canvas.scale), (52, 56))
        canvas.icon("eye", (110, 22), 16, "#6a4a14")
        canvas.text("Only you see", (123, 22), Style(13, "#6a4a14", "bold"))
        canvas.paragraph(self.caption, (102, 35), 268, Style(16, theme.INK, "bold"))
        canvas.paragraph(self.meaning, (102, 58), self._COLUMN, self._MEANING)


class SeenLeaf(Look, frozen=True):
    """A note for a phone's hand: both sides of a leaf that was looked under, and a map of where it lies."""

    depth: ClassVar[float] = 2.5
    _MAP: ClassVar[Rect] = (6, 94, 104, 54)

    underside: BrownLeaf
    caption: str
    remark: str
    place: Point  # as fractions of the ground's width and height
    tree: Point  # likewise

    def size(self) -> Size:
        return 116, 154

    def paint(self, canvas: Canvas) -> None:
        middle, leaf = canvas.centre[0], self.underside.leaf
        canvas.box(canvas.rect, theme.PAPER, 9, "#a8792b", 1.5)
        canvas.place(drawing(GreenLeaf(Leaf(leaf.flower)), canvas.scale * 0.56), (28, 31))
        canvas.place(drawing(self.underside, canvas.scale * 0.7), (80, 31))
        canvas.text(self.caption, (middle, 68), Style(13, theme.INK, "bold"), "centre", 110)
        canvas.text(self.remark, (middle, 84), Style(13, "#6a4a14"), "centre", 110)
        canvas.box(self._MAP, "#3a3a1c", 6)
        canvas.disc(self._on_the_map(self.tree), 9, "#2f6a2a", "#8fbf6a")
        canvas.icon("tree", self._on_the_map(self.tree), 12, "#cfe8b0")
        _paint_badge(canvas, leaf.flower, self._on_the_map(self.place), 6.5)

    def _on_the_map(self, place: Point) -> Point:
        x, y, width, height = inset(self._MAP, 4)
        return x + place[0] * width, y + place[1] * height
