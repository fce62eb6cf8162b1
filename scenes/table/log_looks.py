"""How the log looks."""

from collections.abc import Iterator

from scenes.table.names import Mention
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, Sized, picture
from sprites.theme import Emblem
from sprites.type import Style, height_of, spans_of, wrapped
from sprites.units import Rect, Size

ROW_GAP = 3
DIVIDER_HEIGHT = 19

_LEFT, _RIGHT = 21, 13  # room for the emblem, and for the arrow that unfolds a turn
_PADDING = 2
_DETAIL = "#d8cab3"
_NEWS = "#ffb4a8"
_UNDERLINE = "#8a7458"


class LogRow(Look, frozen=True):
    """A headline, or one of the lines under it. Its words are set once however far it scrolls."""

    cover = "all"

    width: float
    text: str
    mentions: tuple[Mention, ...]
    is_headline: bool
    is_news: bool
    secret: bool
    emblem: Emblem | None
    unfolded: bool | None  # None if there is nothing to unfold
    chosen: bool

    def size(self) -> Size:
        return self.width, height_of(self.text, self._style(), self._room()) + 2 * self._padding()

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, theme.RAISED if self.chosen else theme.NIGHT)
        y = self._padding() + self._style().line_height / 2
        if self.secret:
            canvas.icon("eye", (10, y), 13, theme.GOLD)
        elif self.emblem:
            canvas.icon(self.emblem.icon, (10, y), 14, self.emblem.colour)
        elif self.is_news:
            canvas.icon("megaphone-simple", (10, y), 13, _NEWS)
        elif not self.is_headline:
            canvas.box((9.5, 0, 1, canvas.size[1]), theme.EDGE)
        if self.unfolded is not None:
            canvas.icon(
                "caret-down" if self.unfolded else "caret-right", (self.width - 7, y), 11, theme.QUIET
            )
        for _, (left, top, width, height) in self.places_of_names(canvas.scale):
            canvas.box((left, top + height - 2, width, 1), _UNDERLINE)
        canvas.paragraph(self.text, (_LEFT, self._padding()), self._room(), self._style())

    def places_of_names(self, scale: float = 1) -> Iterator[tuple[str, Rect]]:
        """Where each name is written. One that is broken between two lines has two places."""
        style, start = self._style(), 0
        for number, line in enumerate(wrapped(self.text, style, self._room())):
            start, top = self.text.find(line, start), self._padding() + number * style.line_height
            for first, last, name in self.mentions:
                for edges in spans_of(line, style, scale, max(0, first - start), last - start):
                    yield name, (_LEFT + min(edges), top, max(edges) - min(edges), style.line_height)
            start += len(line)

    def _room(self) -> float:
        return self.width - _LEFT - (2 if self.unfolded is None else _RIGHT)

    def _padding(self) -> float:
        return _PADDING if self.is_headline else 0

    def _style(self) -> Style:
        if self.is_news and not self.secret:
            return Style(13, _NEWS, "bold")
        usual = theme.TEXT if self.is_headline else _DETAIL
        return Style(13, theme.GOLD if self.secret else usual, "bold" if self.is_headline else "text")


class Divider(Sized, frozen=True):
    """It lies over the turns that are new to somebody, and has their emblem."""

    cover = "all"

    emblem: Emblem

    def paint(self, canvas: Canvas) -> None:
        (width, height), y = canvas.size, canvas.centre[1]
        canvas.box(canvas.rect, theme.NIGHT)
        canvas.box((2, 0, width - 4, height), theme.RAISED, 4)
        canvas.icon(self.emblem.icon, (10, y), 12, self.emblem.colour)
        canvas.text("Since your last turn", (_LEFT, y), Style(13, theme.GOLD))


class LogPage(Sized, frozen=True):
    cover = "all"

    rows: tuple[tuple[LogRow, float], ...]  # each with the height of its top
    newer: int  # rows that have been scrolled off the bottom
    divider: tuple[Divider, float] | None = None

    def paint(self, canvas: Canvas) -> None:
        width, height = canvas.size
        canvas.box(canvas.rect, theme.PANEL)
        for top in (0, height - 24):  # only its ends are rounded, and a plain fill is quicker
            canvas.box((0, top, width, 24), theme.NIGHT, 8)
        canvas.box((0, 12, width, height - 24), theme.NIGHT)
        for row, top in (*self.rows, self.divider) if self.divider else self.rows:
            canvas.place(picture(row, canvas.scale), (width / 2, top + row.size()[1] / 2))
        if self.newer:
            more = Style(13, theme.GOLD, "bold")
            canvas.text(f"↓ {self.newer} more", (width / 2, height - 13), more, "centre")
