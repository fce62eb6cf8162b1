"""How a rulebook's words look: paragraphs with bold and italic in them, and rows of a table."""

import re
from functools import lru_cache

from scenes.rulebook.markdown import OWN, Text
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look
from sprites.type import Style, width_of
from sprites.units import Point, Size

BROWN = "#6b4a10"
_PADDING = 5

_Word = tuple[str, Style, Point]


@lru_cache(maxsize=512)
def _set(text: Text, style: Style, width: float) -> tuple[tuple[_Word, ...], float]:
    """Where each word goes, and the height of them all."""
    clumps: list[list[tuple[str, Style]]] = [[]]  # what has no space in it stays on one line
    for run, face in text:
        for part in filter(None, re.split(f"( +|{OWN})", run)):
            if part.isspace():
                clumps.append([])
            else:
                clumps[-1].append((part, style if face == "text" else style._replace(face=face)))
    words: list[_Word] = []
    x, y = 0.0, 0.0
    leading = round(style.size * 1.36)
    for clump in filter(None, clumps):
        widths = [style.size + 2 if part == OWN else width_of(part, its) for part, its in clump]
        if x and x + sum(widths) > width:
            x, y = 0, y + leading
        for (part, its), reach in zip(clump, widths, strict=True):
            words.append((part, its, (x, y + leading / 2)))
            x += reach
        x += style.size * 0.26
    return tuple(words), y + leading


def _paint(canvas: Canvas, text: Text, style: Style, left: float, top: float, width: float) -> None:
    for word, its, (x, y) in _set(text, style, width)[0]:
        if word == OWN:
            canvas.icon("seal", (left + x + style.size / 2 + 2, top + y), style.size * 0.9, BROWN)
        else:
            canvas.text(word, (left + x, top + y), its)


def natural_width(text: Text, size: float) -> float:
    return sum(width_of(run, Style(size, face=face)) for run, face in text) + 2 * _PADDING + size


class Prose(Look, frozen=True):
    text: Text
    style: Style
    width: float
    indent: float = 0
    bullet: str = ""

    def size(self) -> Size:
        return self.width + 4, _set(self.text, self.style, self.width - self.indent)[1] + 2

    def paint(self, canvas: Canvas) -> None:
        mark = Style(self.style.size, BROWN, "bold")
        canvas.text(self.bullet, (self.indent - 5, self.style.size * 0.68), mark, "right")
        _paint(canvas, self.text, self.style, 2 + self.indent, 0, self.width - self.indent)


class Row(Look, frozen=True):
    cells: tuple[Text, ...]
    widths: tuple[float, ...]
    style: Style

    def size(self) -> Size:
        pairs = zip(self.cells, self.widths, strict=True)
        return sum(self.widths), max(_set(c, self.style, w - 2 * _PADDING)[1] for c, w in pairs) + 7

    def paint(self, canvas: Canvas) -> None:
        canvas.box((0, canvas.size[1] - 1, canvas.size[0], 1), theme.INK + "38")
        x = 0.0
        for cell, width in zip(self.cells, self.widths, strict=True):
            _paint(canvas, cell, self.style, x + _PADDING, 3, width - 2 * _PADDING)
            x += width
