"""How the parts of the frame round the board look."""

from typing import ClassVar

from scenes.kit.game_scene import Stat
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, Sized, picture
from sprites.stock import paint_emblem
from sprites.theme import Emblem
from sprites.type import Style, height_of, shortened, width_of, wrapped
from sprites.units import Size


class Sidebar(Sized, frozen=True):
    cover = "all"

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, theme.PANEL)
        canvas.box((0, 0, 1, canvas.size[1]), theme.EDGE)


class PromptBar(Sized, frozen=True):
    """Whose turn it is, and what they may do. A hint's reason goes here too, where it covers no piece."""

    cover = "all"

    emblem: Emblem | None
    name: str
    prompt: str
    status: str
    is_hint: bool = False

    def paint(self, canvas: Canvas) -> None:
        (width, height), y = canvas.size, canvas.centre[1]
        canvas.box(canvas.rect, theme.PANEL)
        canvas.box((0, height - 1, width, 1), theme.EDGE)
        if self.emblem:
            paint_emblem(canvas, self.emblem, (26, y), 14)
        quiet, bold = (
            Style(14, theme.QUIET),
            Style(17, self.emblem.colour if self.emblem else theme.GOLD, "bold"),
        )
        x = 48 if self.emblem else 16
        indent = 38 if self.is_hint else 0
        # Where it is cramped, the type shrinks; then the status gives way, and then the name.
        for status, longest, style in (
            (self.status, 200, Style(17)),
            (self.status, 200, Style(15)),
            ("", 110, Style(15)),
            ("", 70, Style(13)),
        ):
            name = shortened(self.name, bold, longest)
            left = x + width_of(name, bold) + 12 + indent
            room = width - left - (width_of(status, quiet) + 30 if self.status else 130)
            if height_of(self.prompt, style, room) < height - 6:
                break
        canvas.text(status, (width - 14, y), quiet, "right")
        canvas.text(name, (x, y), bold)
        if self.is_hint:
            length = max(width_of(line, style) for line in wrapped(self.prompt, style, room))
            canvas.box((left - indent, 3, indent + length + 12, height - 7), theme.GOLD, 10)
            canvas.icon("lightbulb", (left - indent / 2, y), 21, theme.INK)
            style = style._replace(colour=theme.INK)
        canvas.paragraph(self.prompt, (left, y - height_of(self.prompt, style, room) / 2), room, style)


class SeatCard(Look, frozen=True):
    HEIGHT: ClassVar[float] = 50

    width: float
    emblem: Emblem
    name: str
    device: str | None  # an icon, for a computer player or a phone
    stats: tuple[Stat, ...]
    acting: bool
    ahead: bool

    def size(self) -> Size:
        return self.width, self.HEIGHT

    def paint(self, canvas: Canvas) -> None:
        if self.acting:
            canvas.box(canvas.rect, theme.RAISED, 8, self.emblem.colour, 2)
            canvas.icon("caret-left", (self.width - 14, 15), 15, self.emblem.colour)
        else:
            canvas.box(canvas.rect, "#2c211a", 8)
        paint_emblem(canvas, self.emblem, (22, 29 if self.ahead else 25), 14)
        if self.ahead:
            canvas.icon("crown-simple", (22, 10), 16, theme.GOLD)
        bold = Style(15, face="bold")
        name = shortened(self.name, bold, self.width - 88)
        canvas.text(name, (43, 15), bold)
        if self.device:
            canvas.icon(self.device, (55 + width_of(name, bold), 14), 15, theme.QUIET)
        figures = Style(14)
        widths = [19 + width_of(str(stat.figure), figures) for stat in self.stats]
        x, gap = 43.0, min(14, (self.width - 47 - sum(widths)) / max(1, len(widths)))
        for stat, width in zip(self.stats, widths, strict=True):
            canvas.icon(stat.icon, (x + 7.5, 35), 15, theme.GOLD)
            canvas.text(str(stat.figure), (x + 19, 35), figures)
            x += width + gap


class Tip(Look, frozen=True):
    """A piece enlarged, with what it is and does."""

    depth: ClassVar[float] = 6
    _TITLE: ClassVar[Style] = Style(18, theme.GOLD, "title")
    _HELP: ClassVar[Style] = Style(14)

    title: str
    help: str
    subject: Look | None = None

    def size(self) -> Size:
        width = self._text_width()
        words = height_of(self.title, self._TITLE, width) + height_of(self.help, self._HELP, width)
        return width + 24, self._picture_height() + words + 20

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, theme.PANEL, 10, "#8a6c4a")
        if self.subject:
            enlarged = picture(self.subject, canvas.scale * self._zoom(self.subject))
            canvas.place(enlarged, (canvas.centre[0], 8 + self._picture_height() / 2))
        y = canvas.paragraph(self.title, (12, 9 + self._picture_height()), self._text_width(), self._TITLE)
        canvas.paragraph(self.help, (12, y), self._text_width(), self._HELP)

    def _text_width(self) -> float:
        if self.subject:
            return 232
        return min(260, max(width_of(self.title, self._TITLE), width_of(self.help, self._HELP)) + 1)

    def _picture_height(self) -> float:
        return self.subject.size()[1] * self._zoom(self.subject) + 14 if self.subject else 0

    @staticmethod
    def _zoom(subject: Look) -> float:
        return min(2.6, 228 / subject.size()[0], 250 / subject.size()[1])


class Banner(Look, frozen=True):
    depth: ClassVar[float] = 8
    _STYLE: ClassVar[Style] = Style(26, theme.GOLD, "title")

    text: str

    def size(self) -> Size:
        width = min(860, width_of(self.text, self._STYLE) + 2)
        return width + 80, height_of(self.text, self._STYLE, width) + 28

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, theme.NIGHT, 12, theme.GOLD, 1.5)
        canvas.paragraph(self.text, (39, 14), canvas.size[0] - 78, self._STYLE, "centre")
