"""How the frame's buttons, fields and panels look."""

from typing import ClassVar, Literal

from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, Sized
from sprites.type import Style, height_of, spans_of, width_of
from sprites.units import Size

Tone = Literal["plain", "strong", "off"]

_TONES: dict[Tone, tuple[str, str, str]] = {  # fill, edge, ink
    "plain": (theme.RAISED, theme.EDGE, theme.TEXT),
    "strong": (theme.GOLD, "#ffe3a1", theme.INK),
    "off": (theme.PANEL, theme.RAISED, "#988771"),
}


class ButtonLook(Look, frozen=True):
    label: str
    icon: str | None = None
    tone: Tone = "plain"
    width: float | None = None  # as wide as its label, unless given
    height: float = 40

    def size(self) -> Size:
        return self.width or self._content_width() + self.height * 0.65, self.height

    def paint(self, canvas: Canvas) -> None:
        fill, edge, ink = _TONES[self.tone]
        canvas.box(canvas.rect, (theme.lighter(fill, 0.05), theme.darker(fill, 0.1)), 8, edge)
        if self.tone == "off" and not self.label:
            ink = theme.EDGE
        x, y = canvas.centre[0] - self._content_width() / 2, canvas.centre[1]
        if self.icon:
            canvas.icon(self.icon, (x + self._icon_size() / 2, y), self._icon_size(), ink)
            x += self._icon_size() + 6
        canvas.text(self.label, (x, y), self._style())

    def _style(self) -> Style:
        if self.height >= 40:
            size = 16
        elif self.height >= 30:
            size = 14
        else:
            size = 13
        return Style(size, _TONES[self.tone][2], "bold")

    def _icon_size(self) -> float:
        return self._style().size + (3 if self.label else 6)

    def _content_width(self) -> float:
        gap = 6 if self.label else 0
        icon = self._icon_size() + gap if self.icon else 0
        return icon + width_of(self.label, self._style())


class ChoiceLook(Look, frozen=True):
    """One of several values, with arrows to step through them."""

    label: str
    width: float

    def size(self) -> Size:
        return self.width, 38

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, theme.RAISED, 8, theme.EDGE)
        canvas.icon("caret-left", (16, 19), 14, theme.GOLD)
        canvas.icon("caret-right", (self.width - 16, 19), 14, theme.GOLD)
        canvas.text(self.label, canvas.centre, Style(15, face="bold"), "centre", self.width - 52)


class FieldLook(Look, frozen=True):
    """A line of text to edit. A menu fills in the caret, and the anchor at the selection's other end."""

    _STYLE: ClassVar[Style] = Style(16)
    _MARGIN: ClassVar[float] = 12

    text: str
    placeholder: str
    width: float
    editing: bool
    caret: int | None = None  # at the end, unless given
    anchor: int | None = None

    def size(self) -> Size:
        return self.width, 38

    def index_at(self, x: float, scale: float) -> int:
        """Return the place in the text that is nearest to a point `x` units from the field's left edge."""
        x += self._scroll(scale) - self._MARGIN
        most_in_view, caret = int(self.width / 3), self._caret()
        places = range(max(0, caret - most_in_view), min(len(self.text), caret + most_in_view) + 1)
        return min(places, key=lambda index: abs(self._offset(index, scale) - x))

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, theme.NIGHT, 8, theme.GOLD if self.editing else theme.EDGE)
        scale = canvas.scale
        line, left = Canvas((self._room() + 4, 34), scale), 2 - self._scroll(scale)
        if self.editing and self.anchor is not None:
            first, last = sorted((self.anchor, self._caret()))
            for begins, ends in spans_of(self.text, self._STYLE, scale, first, last):
                start, end = (max(0, left + edge) for edge in sorted((begins, ends)))
                line.box((start, 6, end - start, 22), "#6b4f1d")
        style = self._STYLE if self.text else self._STYLE._replace(colour=theme.QUIET)
        line.text(self.text or self.placeholder, (left, 17), style)
        if self.editing:
            line.box((left + self._offset(self._caret(), scale) - 0.5, 7, 1.5, 20), theme.GOLD)
        canvas.place(line.surface, (self._MARGIN + self._room() / 2, 19))
        canvas.icon("pencil-simple", (self.width - 18, 19), 14, theme.GOLD if self.editing else theme.QUIET)

    def _room(self) -> float:
        return self.width - 44

    def _caret(self) -> int:
        return len(self.text) if self.caret is None else self.caret

    def _offset(self, index: int, scale: float) -> float:
        """Where a caret stands: at the end of the letter before it, or at the beginning of the first."""
        if not self.text:
            return 0
        letter = max(0, index - 1)
        [(begins, ends)] = spans_of(self.text, self._STYLE, scale, letter, letter + 1)
        return ends if index else begins

    def _scroll(self, scale: float) -> float:
        """How far the text has slid to the left to keep the caret in view."""
        return max(0, self._offset(self._caret(), scale) - self._room()) if self.editing else 0


class Panel(Sized, frozen=True):
    depth: ClassVar[float] = 6
    plain = True

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, theme.PANEL, 14, theme.EDGE)


class Notice(Look, frozen=True):
    """A sentence that must be noticed: a refusal, or trouble with a file."""

    depth: ClassVar[float] = 4
    _STYLE: ClassVar[Style] = Style(15, "#ffffff")

    text: str
    widest: float = 300

    def size(self) -> Size:
        width = min(self.widest, width_of(self.text, self._STYLE) + 1)
        return width + 54, height_of(self.text, self._STYLE, width) + 20

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, theme.ALARM, 10, "#d9776a")
        canvas.icon("warning-circle", (21, 20), 20, "#ffffff")
        canvas.paragraph(self.text, (39, 10), canvas.size[0] - 53.99, self._STYLE)
