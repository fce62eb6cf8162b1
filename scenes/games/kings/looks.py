"""How everything but the cards looks: the realms' pages, the technology track and the shared places."""

from math import ceil
from typing import ClassVar

from scenes.games.kings.faces import GILT, GROUP_MARKS, ICONS
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, Sized
from sprites.stock import paint_emblem
from sprites.theme import Emblem
from sprites.type import Style, shortened, width_of
from sprites.units import Rect, Size, inset

_SETS_IN_FULL = 6  # a longer table of sets is printed more closely
SEPIA = "#5c4428"
SHORT_LABELS = {"work": "Works", "record": "Kin", "advance": "Tech", "lore": "Lore", "draw": "Cards"}

_LABEL = Style(13, SEPIA)


class Page(Sized, frozen=True):
    """One realm's page of the ledger."""

    depth: ClassVar[float] = 2

    edge: str

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, ("#ecdcb4", "#d6c090"), 7, self.edge, 2.5)
        canvas.box((2, 4, 4, canvas.size[1] - 8), self.edge, 2)


class Cloth(Sized, frozen=True):
    """Where played cards lie."""

    acting: bool

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, ("#2f5444", "#1f3c32") if self.acting else ("#44303a", "#30202a"), 7)
        has_picture = canvas.mat(canvas.rect, 7, "#1f3c3250" if self.acting else "#30202a90")
        canvas.box(
            inset(canvas.rect, 4), None, 5, GILT if self.acting else GILT + "40", 2.5 if self.acting else 1
        )
        if not has_picture:
            canvas.icon("crown", canvas.centre, 54, GILT + "28")


class Tray(Sized, frozen=True):
    """Where the hand lies."""

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, "#00000038", 8, GILT + "40")
        canvas.icon("hand", canvas.centre, min(54, canvas.size[1] - 10), GILT + "28")


class Copies(Look, frozen=True):
    """The number of copies of an ancestor. It is small, so that the portrait stays in view."""

    count: int

    def size(self) -> Size:
        return 16, 16

    def paint(self, canvas: Canvas) -> None:
        canvas.disc(canvas.centre, 8, theme.NIGHT, GILT)
        canvas.text(str(self.count), canvas.centre, Style(13, face="bold"), "centre")


class WorkPile(Sized, frozen=True):
    """The great works that a page has no room to show."""

    depth: ClassVar[float] = 2.5

    count: int

    def paint(self, canvas: Canvas) -> None:
        width, height = canvas.size
        for layer in (4, 2, 0):
            canvas.box((0, layer, width, height - 4), ("#6a5c4e", "#40342c"), 3, "#b8a684")
        canvas.text(f"+{self.count}", (width / 2, height / 2 - 2), Style(15, "#ffe9b0", "bold"), "centre")


class Heading(Sized, frozen=True):
    emblem: Emblem
    name: str
    empire: str

    def paint(self, canvas: Canvas) -> None:
        (width, _), y, bold = canvas.size, canvas.centre[1], Style(15, theme.INK, "bold")
        canvas.disc((13, y), 10, theme.INK)
        paint_emblem(canvas, self.emblem, (13, y), 9)
        name = shortened(self.name, bold, width * 0.45)
        canvas.text(name, (28, y), bold)
        left = 36 + width_of(name, bold)
        italic = Style(15, SEPIA, "italic")
        empire = (
            self.empire if width_of(self.empire, italic) <= width - left else self.empire.removeprefix("The ")
        )
        canvas.text(empire, (left, y), italic, width=width - left)


class Entry(Sized, frozen=True):
    """One item of a score. It has an icon and a label if there is room for both, or else whichever fits."""

    symbol: str
    label: str
    points: str

    def paint(self, canvas: Canvas) -> None:
        (width, height), y, (icon, colour) = canvas.size, canvas.centre[1], ICONS[self.symbol]
        if width < 120:
            word, bold = SHORT_LABELS[self.symbol], Style(13, theme.INK, "bold")
            left = width_of(word, _LABEL) + 3
            if left + width_of(self.points, bold) <= width:
                canvas.text(word, (0, y), _LABEL)
            else:
                left = 17
                canvas.icon(icon, (8, y), 15, colour)
            canvas.text(self.points, (left, y), bold)
            return
        canvas.icon(icon, (8, y), 15, colour)
        canvas.text(self.label, (20, y), _LABEL)
        canvas.text(self.points, (width - 2, y), Style(14, theme.INK, "bold"), "right")
        canvas.box((0, height - 1, width, 1), "#5c442838")


class TrackLabel(Sized, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        x, y = canvas.centre
        canvas.box(canvas.rect, "#1a1018c0", 5)
        canvas.icon(ICONS["advance"][0], (x, y - 9), 26, "#5cc8ac")
        canvas.text("Technology", (x, y + 16), Style(13, theme.GOLD, "bold"), "centre")


class TrackStep(Sized, frozen=True):
    points: int
    height_reached: float  # from 0 at the foot of the track to 1 at its top

    def paint(self, canvas: Canvas) -> None:
        width, height = canvas.size
        fill = theme.blend("#1c3440", "#6a4a14", self.height_reached)
        canvas.box(
            (1, 0, width - 2, height), (theme.lighter(fill, 0.1), theme.darker(fill, 0.3)), 5, GILT + "b0"
        )
        canvas.icon("gear-six", (width / 2, height - 20), 16 + 14 * self.height_reached, GILT + "38")
        canvas.text(str(self.points), (width / 2, 11), Style(14, "#ffe9b0", "bold"), "centre")


class Place(Sized, frozen=True):
    """A picture with a caption, that cards are dropped on."""

    depth: ClassVar[float] = 2

    picture: str
    name: str
    note: str

    def paint(self, canvas: Canvas) -> None:
        width, height = canvas.size
        canvas.art(f"kings/{self.picture}", canvas.rect, 7)
        canvas.box((0, height - 39, width, 39), "#1a1018f0", 6)
        canvas.box(canvas.rect, None, 7, GILT, 1.5)
        canvas.text(self.name, (width / 2, height - 28), Style(15, theme.GOLD, "title"), "centre")
        canvas.text(self.note, (width / 2, height - 12), Style(13), "centre", width - 6)


class Counter(Sized, frozen=True):
    """How much of a resource, or of an allowance, the turn has yielded."""

    symbol: str
    label: str
    count: int

    def paint(self, canvas: Canvas) -> None:
        (width, _), y, (icon, colour) = canvas.size, canvas.centre[1], ICONS[self.symbol]
        canvas.box(
            canvas.rect,
            (theme.PAPER, "#e0cc9c") if self.count else "#00000048",
            8,
            GILT if self.count else GILT + "40",
        )
        canvas.disc((15, y + 1.5), 11.5, "#6a4c1c")
        canvas.disc((15, y), 11.5, theme.PAPER if self.count else "#c4b494", GILT)
        canvas.icon(icon, (15, y), 16, colour)
        ink, x = theme.INK if self.count else theme.QUIET, (width + 26) / 2
        canvas.text(str(self.count), (x, y - 7), Style(16, ink, "bold"), "centre")
        canvas.text(self.label, (x, y + 8), Style(13, ink), "centre")


class Purse(Sized, frozen=True):
    """All that the turn has yielded and not yet spent, as a slip that is held beside the cards on a phone."""

    counts: tuple[tuple[str, int], ...]  # each with its symbol

    def paint(self, canvas: Canvas) -> None:
        width, height = canvas.size
        canvas.box(canvas.rect, (theme.PAPER, "#e0cc9c"), 7, GILT)
        canvas.text("This turn", (width / 2, 13), Style(13, SEPIA, "bold"), "centre")
        pitch = min(26, (height - 26) / len(self.counts))
        for row, (symbol, count) in enumerate(self.counts):
            y, (icon, colour) = 23 + pitch * (row + 0.5), ICONS[symbol]
            canvas.text(str(count), (13, y), Style(15, theme.INK, "bold"), "centre")
            canvas.icon(icon, (30, y), 15, colour)
            canvas.text(symbol.title(), (40, y), Style(13, theme.INK))


class SetScores(Sized, frozen=True):
    """The table of what a Lineage set of each size scores."""

    sets: tuple[int, ...]

    def paint(self, canvas: Canvas) -> None:
        width, height = canvas.size
        canvas.box(canvas.rect, "#00000048", 8, GILT + "40")
        canvas.text("Lineage sets", (width / 2, 14), Style(15, theme.GOLD, "title"), "centre")
        if len(self.sets) > _SETS_IN_FULL:
            self._paint_closely(canvas, (0, 25, width, height - 28), rows=4)
            return
        for size, points in enumerate(self.sets, start=1):
            column, row = divmod(size - 1, 3)
            x, y = 16 + column * (width / 2 - 6), 36 + row * (height - 32) / 3
            canvas.text(f"{size} →", (x, y), Style(13, theme.QUIET))
            canvas.text(str(points), (x + 48, y), Style(14, face="bold"), "right")

    def _paint_closely(self, canvas: Canvas, within: Rect, rows: int) -> None:
        left, top, width, height = within
        across = width / ceil(len(self.sets) / rows)
        for size, points in enumerate(self.sets, start=1):
            column, row = divmod(size - 1, rows)
            x, y = left + across * (column + 0.45), top + height * (row + 0.5) / rows
            canvas.text(f"{size}:", (x - 1, y), Style(13, theme.QUIET), "right")
            canvas.text(str(points), (x + 1, y), Style(13, face="bold"))


class SetScoresInARow(SetScores, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        width, height = canvas.size
        canvas.box(canvas.rect, "#00000048", 8, GILT + "40")
        if len(self.sets) > _SETS_IN_FULL:
            canvas.text("Sets", (8, height / 2), Style(15, theme.GOLD, "title"))
            self._paint_closely(canvas, (38, 3, width - 42, height - 6), rows=2)
            return
        canvas.text("Lineage sets", (10, height / 2), Style(15, theme.GOLD, "title"))
        pitch = (width - 110) / len(self.sets)
        for size, points in enumerate(self.sets, start=1):
            x = 104 + pitch * (size - 0.5)
            canvas.text(str(size), (x, height / 2 - 9), Style(13, theme.QUIET), "centre")
            canvas.text(str(points), (x, height / 2 + 9), Style(14, face="bold"), "centre")


class GroupCounts(Look, frozen=True):
    """How many cards of each group a deck holds."""

    counts: tuple[int, ...]

    def size(self) -> Size:
        return 228, 30

    def paint(self, canvas: Canvas) -> None:
        for column, ((icon, colour), count) in enumerate(zip(GROUP_MARKS.values(), self.counts, strict=True)):
            canvas.box((57 * column + 1, 0, 54, 30), colour, 6)
            canvas.icon(icon, (57 * column + 16, 15), 17, "#ffffff")
            canvas.text(str(count), (57 * column + 39, 15), Style(16, "#ffffff", "bold"), "centre")
