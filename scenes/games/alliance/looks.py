"""The units, as cards and as counters, and the colours and emblems that they go by."""

from typing import ClassVar

from game.rules.alliance.field import Boost
from game.rules.alliance.pieces import ALLIANCE, FACTIONS, SIDE_OF, Category, Deck, Unit
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, Sized
from sprites.stock import CardBack, paint_emblem
from sprites.theme import Emblem
from sprites.type import Style, shortened, width_of, wrapped
from sprites.units import Point, Size, inset

CARD: Size = (96, 128)
INK = "#46321a"  # on the map
WHITE = "#ffffff"
DANGER = "#a3160f"

ALLIES = Emblem("#7fd0a8", "handshake")
EMBLEMS = (Emblem("#f2b84e", "sun"), Emblem("#66cfc6", "mountains"), Emblem("#f08c7c", "bank"))  # by deck
COLOURS = ("#7d4a0c", "#14595a", "#8c1f1c")  # by deck, and dark enough for white print
SIDE_COLOURS = ("#1d5c44", "#8c1f1c")
SIDE_EMBLEMS = (ALLIES, EMBLEMS[-1])
CATEGORY_ICONS: dict[Category, str] = {
    "infantry": "person",
    "scout": "binoculars",
    "ranged": "target-bold",
    "cavalry": "horse",
    "heavy": "castle-turret",
}


class _UnitLook(Look, frozen=True):
    depth: ClassVar[float] = 2.5

    unit: Unit
    deck: Deck  # the one that owns it now
    skill_icon: str | None

    def _paint_emblem(self, canvas: Canvas, at: Point, radius: float) -> None:
        """The emblem is there because many people cannot tell the decks' colours apart."""
        canvas.disc(at, radius, COLOURS[self.deck])
        paint_emblem(canvas, EMBLEMS[self.deck], at, radius - 1.5)

    def _paint_badge(self, canvas: Canvas, icon: str, at: Point, ink: str, radius: float) -> None:
        canvas.disc(at, radius, COLOURS[self.deck])
        canvas.icon(icon, at, 1.45 * radius, ink)

    def _paint_figures(self, canvas: Canvas, left: float, y: float, width: float, boost: Boost) -> None:
        unit, pitch = self.unit, width / 3
        figures = (("sword", unit.attack, boost.attack), ("shield", unit.defence, boost.defence))
        for place, (icon, printed, gain) in enumerate((*figures, ("crosshair-bold", unit.range, 0))):
            x, ink = left + pitch * (place + 0.5), theme.INK if gain else WHITE
            if gain:
                canvas.box((x - pitch / 2, y - 8.5, pitch, 17), theme.GOLD, 5)
            canvas.icon(icon, (x - 5.5, y), 13, ink if gain else "#f0dcb4")
            canvas.text(str(printed + gain), (x + 6.5, y), Style(15, ink, "bold"), "centre")


class Face(_UnitLook, frozen=True):
    def size(self) -> Size:
        return CARD

    def paint(self, canvas: Canvas) -> None:
        (width, height), style = canvas.size, Style(13, WHITE, "bold")
        canvas.box(canvas.rect, COLOURS[self.deck], 7, theme.PAPER, 1.2)
        lines = wrapped(self.unit.name, style, width - 10)[:2]
        for row, line in enumerate(lines):
            canvas.text(line, (width / 2, 16 + 13 * (row - (len(lines) - 1) / 2)), style, "centre")
        canvas.art(f"alliance/{self.unit.picture}", (3.5, 30, width - 7, 58), 4, self.unit.name)
        self._paint_badge(canvas, CATEGORY_ICONS[self.unit.category], (12.5, 39), WHITE, 10.5)
        self._paint_emblem(canvas, (12.5, 79), 10.5)
        self._paint_figures(canvas, 5, 98, width - 10, Boost())
        canvas.box((3.5, height - 20.5, width - 7, 17), theme.PAPER, 4)
        if self.unit.skill and self.skill_icon:
            canvas.icon(self.skill_icon, (12.5, height - 12), 13, theme.INK)
            canvas.text(self.unit.skill, (21, height - 12), Style(13, theme.INK), width=width - 25)
        else:
            canvas.text("No skill", (width / 2, height - 12), Style(13, "#6a5a44"), "centre")


class NamedFace(Face, frozen=True):
    """A card that says who holds it, for allies who see both hands on one phone."""

    holder: str
    is_own: bool

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        fill, ink = (theme.PAPER, theme.INK) if self.is_own else (theme.NIGHT, WHITE)
        style, right = Style(13, ink, "bold"), CARD[0] - 3.5
        name = shortened(self.holder, style, right - 32)  # clear of the emblem
        width = width_of(name, style) + 8
        canvas.box((right - width, 71, width, 17), fill, 4)
        canvas.text(name, (right - width / 2, 79.5), style, "centre")


class Counter(_UnitLook, frozen=True):
    """A unit on the board. Its point shows which way it faces, and Rome's have a white rim."""

    depth: ClassVar[float] = 3

    boost: Boost
    mark: str | None  # the icon for what it has done this turn
    spent: bool

    def size(self) -> Size:
        return 94, 82

    def paint(self, canvas: Canvas) -> None:
        width, rightwards = canvas.size[0], SIDE_OF[self.deck] == ALLIANCE
        outline = [(1, 4), (4, 1), (85, 1), (88, 4), (93, 40), (88, 76), (85, 79), (4, 79), (1, 76)]
        points: list[Point] = [(x if rightwards else width - x, y) for x, y in outline]
        colour, left = COLOURS[self.deck], 3.5 if rightwards else 8.5
        canvas.polygon([(x, y + 2.5) for x, y in points], theme.darker(colour, 0.55))
        rim = (theme.lighter(colour, 0.55), 1.2) if rightwards else (WHITE, 2.2)
        canvas.polygon(points, colour, *rim)
        picture = (left, 3.5, 82, 53)
        canvas.art(f"alliance/{self.unit.picture}", picture, 4, self.unit.name)
        self._paint_badge(canvas, CATEGORY_ICONS[self.unit.category], (left + 8, 11.5), WHITE, 9.5)
        self._paint_emblem(canvas, (left + 7, 28.5), 8)
        if self.skill_icon:  # below the corner, where a pin would hide it
            self._paint_badge(canvas, self.skill_icon, (left + 74, 28), theme.GOLD, 9)
        if self.spent:
            canvas.box(picture, "#1a120c60", 4)
        self._paint_name(canvas, left, 82)
        if self.mark:
            canvas.disc((left + 74, 11), 8.5, theme.PAPER)
            canvas.icon(self.mark, (left + 74, 11), 12, theme.INK)
        self._paint_figures(canvas, left + 1, 69.5, 80, self.boost)

    def _paint_name(self, canvas: Canvas, left: float, width: float) -> None:
        """On a band over the foot of the picture, which grows upwards for a second line."""
        style, pitch, foot = Style(13, WHITE, "bold"), 12, 61
        lines = wrapped(self.unit.name, style, width)[:2]
        top = foot - pitch * len(lines)
        canvas.box((left, top - 1, width, foot - top), COLOURS[self.deck])
        for row, line in enumerate(lines):
            canvas.text(line, (left + width / 2, top + pitch * (row + 0.5)), style, "centre")


class Portrait(Sized, frozen=True):
    """A small picture of a card that is in a graveyard, or has been named as a stake."""

    depth: ClassVar[float] = 1.5

    unit: Unit
    deck: Deck

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, COLOURS[self.deck], 4)
        canvas.art(f"alliance/{self.unit.picture}", inset(canvas.rect, 2), 3, self.unit.name)


class NamedPortrait(Portrait, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        (width, height), style = canvas.size, Style(13, WHITE, "bold")
        canvas.box(canvas.rect, COLOURS[self.deck], 4)
        canvas.art(f"alliance/{self.unit.picture}", (2, 2, height - 2, height - 4), 3, self.unit.name)
        lines = wrapped(self.unit.name, style, width - height - 3)[:2]
        for row, line in enumerate(lines):
            canvas.text(line, (height + 3, height / 2 + 12.5 * (row - (len(lines) - 1) / 2)), style)


def back(deck: Deck, width: float) -> CardBack:
    return CardBack(f"alliance/back-{FACTIONS[deck]}", (width, width * CARD[1] / CARD[0]))
