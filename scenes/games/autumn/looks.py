"""The parchment, banners and plaques that lie around the cards."""

from typing import ClassVar

from game.rules.autumn import wording
from game.rules.autumn.realm import Battle
from scenes.games.autumn.cards import paint_mark
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, Sized
from sprites.stock import paint_emblem
from sprites.theme import Emblem
from sprites.type import Style, height_of
from sprites.units import Size, inset

HEADER = 28  # of a realm's parchment
MARGIN = 64  # at its left, where the army stands

_PARCHMENT = ("#f0dfb6", "#dcc08a")
_KEY = {
    "food": "Food",
    "goods": "Goods",
    "defence": "Defensive",
    "water": "Water",
    "height": "Height",
    "lore": "Lore",
}


class Parchment(Sized, frozen=True):
    """A civilization's mat, with its name."""

    depth: ClassVar[float] = 3

    emblem: Emblem
    name: str
    fallen: bool

    def paint(self, canvas: Canvas) -> None:
        width, height = canvas.size
        canvas.box(canvas.rect, ("#b9ad9c", "#9d9080") if self.fallen else _PARCHMENT, 8, "#8a6634")
        canvas.box((1, 1, width - 2, HEADER - 1), self.emblem.colour + "70", 7)
        field = (MARGIN - 3, HEADER + 1, width - MARGIN, height - HEADER - 4)
        if not self.fallen:  # dark enough for the glow of a card or the banner to show
            canvas.box((3, HEADER + 1, MARGIN - 8, height - HEADER - 4), ("#5a3a24", "#462a18"), 6, "#3b2418")
            canvas.box(field, ("#74492a", "#5a361e"), 6, "#3b2418")
        middle = ((width + MARGIN) / 2, (height + HEADER) / 2)
        if self.fallen:
            canvas.icon("skull", middle, height * 0.62, "#8f8272")
            canvas.text("Fallen", middle, Style(30, theme.INK, "title"), "centre")
        elif not canvas.mat(inset(field, 1), 5, "#3b241860"):
            canvas.icon("compass-rose", middle, height * 0.62, "#7d5632")
        canvas.disc((16, 14.5), 10.5, theme.INK)
        paint_emblem(canvas, self.emblem, (16, 14.5), 9.5)
        canvas.text(self.name, (31, 14.5), Style(16, theme.INK, "title"), width=146)

    def paint_outline(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, "#ffffff", 8)


class Total(Look, frozen=True):
    """A tableau's score. It is a separate piece because the mat is slow to draw again for each new card."""

    value: int

    def size(self) -> Size:
        return 56, 24

    def paint(self, canvas: Canvas) -> None:
        canvas.icon("crown", (12, 12), 17, theme.INK)
        canvas.text(str(self.value), (39, 12), Style(19, theme.INK, "bold"), "centre")


class Key(Sized, frozen=True):
    """A slip of parchment that names the marks on the cards."""

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, _PARCHMENT, 8, "#8a6634")
        canvas.box(inset(canvas.rect, 4), None, 5, "#8a663470")
        pitch = (canvas.size[1] - 16) / len(_KEY)
        for row, (mark, name) in enumerate(_KEY.items()):
            y = 8 + pitch * (row + 0.5)
            paint_mark(canvas, mark, (24, y))
            canvas.text(name, (41, y), Style(15, theme.INK, "title"))


class KeyInALine(Sized, frozen=True):
    """The same slip as `Key`, as a strip for the edge of the table."""

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, _PARCHMENT, 6, "#8a6634")
        pitch, y = canvas.size[0] / len(_KEY), canvas.centre[1]
        for column, (mark, name) in enumerate(_KEY.items()):
            x = pitch * (column + 0.5) - 28
            paint_mark(canvas, mark, (x, y))
            canvas.text(name, (x + 15, y), Style(15, theme.INK, "title"))


class Army(Look, frozen=True):
    """The war banner, which a player drags onto a rival to attack."""

    depth: ClassVar[float] = 3

    emblem: Emblem
    strength: int

    def size(self) -> Size:
        return 50, 68

    def paint(self, canvas: Canvas) -> None:
        cloth = ("#b23a2a", "#701a18") if self.strength else ("#7a6a5c", "#54463c")
        canvas.polygon([(5, 4), (45, 4), (45, 66), (25, 56), (5, 66)], cloth, "#e8c878", 1.5)
        canvas.box((0, 0, 50, 6), (self.emblem.colour, theme.darker(self.emblem.colour)), 3, theme.INK)
        canvas.icon("sword", (25, 20), 21, "#fbe6a8")
        canvas.text(str(self.strength), (25, 43), Style(20, "#ffffff", "bold"), "centre")


class Shield(Look, frozen=True):
    depth: ClassVar[float] = 2

    defence: int

    def size(self) -> Size:
        return 42, 48

    def paint(self, canvas: Canvas) -> None:
        outline = [(21, 1), (31, 5), (40, 6), (40, 24), (37, 33), (30, 41), (21, 47)]
        outline += [(42 - x, y) for x, y in reversed(outline)]
        canvas.polygon(
            outline, ("#44709f", "#213c62") if self.defence else ("#7a6a5c", "#54463c"), "#e8c878", 1.5
        )
        canvas.text(str(self.defence), (21, 23), Style(20, "#ffffff", "bold"), "centre")


class IconPanel(Sized, frozen=True):
    """A dark panel with an icon above a few words."""

    icon: str
    words: str
    alight: bool = False

    def paint(self, canvas: Canvas) -> None:
        width = canvas.size[0]
        canvas.box(canvas.rect, "#2c162c", 8, theme.GOLD if self.alight else "#e8c87850")
        canvas.icon(self.icon, (width / 2, 36), 38, theme.GOLD if self.alight else "#a88c98")
        canvas.paragraph(self.words, (6, 72), width - 12, Style(13), "centre")


class BattlePreview(Look, frozen=True):
    """Both totals of an attack, and what would come of it."""

    depth: ClassVar[float] = 5
    _WIDTH: ClassVar[float] = 330
    _STYLE: ClassVar[Style] = Style(14)

    battle: Battle

    def size(self) -> Size:
        return self._WIDTH, 52 + height_of(self._text(), self._STYLE, self._WIDTH - 20)

    def paint(self, canvas: Canvas) -> None:
        x, large = canvas.centre[0], Style(26, theme.TEXT, "bold")
        canvas.box(canvas.rect, theme.PANEL, 10)
        canvas.box(inset(canvas.rect, 3), None, 8, theme.GOLD)
        canvas.icon("sword", (x - 112, 24), 26, "#f09a7a")
        canvas.text(str(self.battle.army), (x - 78, 24), large, "centre")
        canvas.text(battle_result(self.battle), (x, 24), Style(20, theme.GOLD, "title"), "centre")
        canvas.text(str(self.battle.defence), (x + 78, 24), large, "centre")
        canvas.icon("shield", (x + 112, 24), 26, "#8fbcee")
        canvas.paragraph(self._text(), (10, 43), self._WIDTH - 20, self._STYLE, "centre")

    def _text(self) -> str:
        return "\n".join(wording.forecast(self.battle))


def battle_result(fight: Battle) -> str:
    if fight.takes:
        return "Victory"
    return "Defeat" if fight.losses else "Tie"
