"""How the console's screen and empty dice tray look, and a player's note of their plans."""

from typing import ClassVar

from game.rules.geoengineering.tracks import ZoneName
from scenes.games.geoengineering.palette import LIGHT, QUIET, SYMBOLS
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, Sized
from sprites.stock import paint_emblem
from sprites.theme import Emblem
from sprites.type import Style
from sprites.units import Size


class NoDice(Look, frozen=True):
    """Printed in the tray while it is empty."""

    def size(self) -> Size:
        return 70, 66

    def paint(self, canvas: Canvas) -> None:
        canvas.icon("dice-five", (23, 17), 30, "#4c9490")
        canvas.icon("dice-two", (48, 29), 26, "#4c9490")
        canvas.text("Dice tray", (35, 57), Style(13, "#c4e0dc"), "centre")


class Report(Sized, frozen=True):
    """The console's screen: what the last program did."""

    depth: ClassVar[float] = 0.5

    heading: str
    lines: tuple[tuple[ZoneName, str], ...]
    footnote: str
    owner: Emblem | None

    def paint(self, canvas: Canvas) -> None:
        width = canvas.size[0]
        canvas.text(self.heading, (10, 15), Style(16, "#8ff0d8", "bold"), width=width - 40)
        if self.owner:
            paint_emblem(canvas, self.owner, (width - 16, 16), 10)
        canvas.text(self.footnote, (10, 34), Style(13, theme.GOLD), width=width - 16)
        for row, (zone, changes) in enumerate(self.lines):
            canvas.text(zone.title(), (10, 55 + 19 * row), Style(14, QUIET))
            SYMBOLS.paint(canvas, changes, (90, 46 + 19 * row), width - 92, Style(14, LIGHT, "bold"))

    def paint_outline(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, "#ffffff", 8)


class Plans(Sized, frozen=True):
    """A player's own note of what they have queued."""

    entries: tuple[tuple[str, str], ...]

    def paint(self, canvas: Canvas) -> None:
        width, height = canvas.size
        shown = self.entries[: int((height - 26) // 36)]
        more = len(self.entries) - len(shown)
        canvas.box(canvas.rect, "#122833", 8, "#2f5a66")
        heading = f"Queued (+{more} more)" if more else "You have queued"
        canvas.text(heading, (7, 15), Style(13, theme.GOLD, "bold"), width=width - 9)
        for row, (name, detail) in enumerate(shown or [("", "nothing yet")]):
            canvas.text(name, (7, 38 + 37 * row), Style(13, LIGHT), width=width - 9)
            drop = 15 if name else 0
            canvas.text(detail, (7, 38 + 37 * row + drop), Style(13, QUIET), width=width - 9)
