"""What is drawn on the campaign map and in the camps beside it."""

from typing import ClassVar

from pygame import Vector2

from game.rules.alliance.pieces import Side, Support
from scenes.games.alliance.looks import CATEGORY_ICONS, INK, SIDE_COLOURS, SIDE_EMBLEMS, WHITE
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, Sized
from sprites.stock import Area, paint_emblem
from sprites.type import Style
from sprites.units import Point, Size, inset

# By side, the colours of an aura: its fill, its rim, and the text on its rim.
_AURAS = (
    ("#fff6c82c", "#fff6d8", INK),
    ("#8c1f1c1c", "#6e1512", WHITE),
)


class SideBanner(Sized, frozen=True):
    """A side's name, over its camp."""

    depth: ClassVar[float] = 2

    side: Side

    def paint(self, canvas: Canvas) -> None:
        (width, height), colour = canvas.size, SIDE_COLOURS[self.side]
        hem = [(width - 2, height - 10), (width / 2, height - 1), (2, height - 10)]
        canvas.polygon([(2, 2), (width - 2, 2), *hem], (colour, theme.darker(colour)), theme.GOLD, 1.2)
        canvas.box((0, 0, width, 4), INK, 2)
        paint_emblem(canvas, SIDE_EMBLEMS[self.side], (18, height * 0.44), 10.5)
        canvas.text(("Alliance", "Rome")[self.side], (66, height * 0.44), Style(17, WHITE, "title"), "centre")


class TitledArea(Sized, frozen=True):
    """A titled place in a camp."""

    heading: str
    icon: str

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, "#6c543214", 6, "#6c543266")
        canvas.icon(self.icon, (12, 11), 14, INK)
        canvas.text(self.heading, (23, 11), Style(13, INK, "bold"))


class Legend(TitledArea, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        canvas.icon(self.icon, (12, canvas.centre[1]), 15, INK)
        canvas.text(self.heading, (25, canvas.centre[1]), Style(13, INK))


class Clock(TitledArea, frozen=True):
    """The quiet rounds, counting towards a draw."""

    rounds: int
    limit: int

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        across, pitch = (min(5, self.limit), 20) if self.limit <= 10 else (7, 14)
        for number in range(self.limit):
            row, column = divmod(number, across)
            at = (canvas.centre[0] + (column - (across - 1) / 2) * pitch, 36 + row * pitch)
            canvas.disc(at, pitch * 0.375, INK if number < self.rounds else None, INK, 1.2)
        canvas.text(f"Draw in {self.limit - self.rounds}", (canvas.centre[0], 83), Style(13, INK), "centre")


class TileArea(Area, frozen=True):
    """A tile. A piece may be dropped anywhere on it, but its glow is inset, clear of its neighbours'."""

    def paint_outline(self, canvas: Canvas) -> None:
        canvas.box(inset(canvas.rect, 5), WHITE, self.radius)


class Strip(Sized, frozen=True):
    """The parchment that the camps lie on, under a board in close-up."""

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, ("#ecdcaf", "#dfcb98"), 6, INK, 1.5)


class Charge(Sized, frozen=True):
    """An arrow along the route of a breakthrough. Its points are measured from its top left corner."""

    points: tuple[Point, ...]

    def paint(self, canvas: Canvas) -> None:
        *way, last, end = map(Vector2, self.points)
        ahead = (end - last).normalize()
        neck, tip = last.lerp(end, 0.5) - 24 * ahead, last.lerp(end, 0.5) + 4 * ahead
        shaft = [(x, y) for x, y in (*way, last, neck)]
        for colour, weight in ((INK, 15), (theme.GOLD, 11)):
            canvas.line(shaft, colour, weight)
            for bend in shaft[:-1]:
                canvas.disc(bend, weight / 2, colour)
        head = (neck + 19 * ahead.rotate(90), tip, neck - 19 * ahead.rotate(90))
        canvas.polygon([(x, y) for x, y in head], theme.GOLD, INK, 2)

    def covers(self, offset: Point) -> bool:
        return False


class Aura(Sized, frozen=True):
    """The tiles that a support skill reaches. The two sides' auras can overlap, so Rome's is darker."""

    side: Side
    bright: bool

    def paint(self, canvas: Canvas) -> None:
        wash, rim, _ = _AURAS[self.side]
        canvas.box(canvas.rect, wash, 14, rim, 3.5 if self.bright else 2.5)


class AuraTab(Look, frozen=True):
    """On an aura's rim: the skill's name, whom it helps, and what they gain."""

    side: Side
    name: str
    skill: Support

    def size(self) -> Size:
        return 84, 33

    def paint(self, canvas: Canvas) -> None:
        (_, rim, ink), (middle, _) = _AURAS[self.side], canvas.centre
        style, helps = Style(13, ink, "bold"), self.skill.helps
        canvas.box(canvas.rect, rim, 7)
        canvas.text(self.name, (middle, 9.5), style, "centre", 78)
        pitch = min(14, 48 / len(helps))
        left = middle - (pitch * len(helps) + 32) / 2
        for place, category in enumerate(helps):
            canvas.icon(CATEGORY_ICONS[category], (left + pitch * (place + 0.5), 24), pitch - 1, ink)
        right = left + pitch * len(helps) + 32
        canvas.text(f"+{self.skill.by}", (right - 15, 24), style, "right")
        canvas.icon("sword" if self.skill.raises == "attack" else "shield", (right - 7, 24), 13, ink)


class Mark(Look, frozen=True):
    """A sign on a tile."""

    icon: str
    ink: str
    fill: str | None = None
    diameter: float = 24

    def size(self) -> Size:
        return self.diameter, self.diameter

    def paint(self, canvas: Canvas) -> None:
        if self.fill:
            canvas.disc(canvas.centre, self.diameter / 2, self.fill, self.ink, 1.2)
        canvas.icon(self.icon, canvas.centre, self.diameter * (0.66 if self.fill else 1), self.ink)
