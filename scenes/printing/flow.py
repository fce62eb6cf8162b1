"""Flows headings, paragraphs, tables and pictures down pages, as text that can be searched and copied."""

import re
from collections.abc import Sequence
from itertools import groupby
from math import sqrt

from scenes.kit.components import UNITS_A_MM
from scenes.printing import fonts
from scenes.printing.page import MM_A_POINT, Lettering, Page, Plate, Rule
from scenes.rulebook.markdown import Grid, Paragraph, Text, plain
from sprites.look import Look
from sprites.type import Face, drawable
from sprites.units import Size

WIDTH = 156
_TOP_AND_BOTTOM = 18
_BODY, _SMALL = 10.5, 9.5  # points
_GAP, _INDENT, _CELL_PADDING = 2, 6, 1.2

_Line = list[tuple[str, Face]]


class Flow:
    def __init__(self, paper: Size) -> None:
        self.pages = [Page(paper)]
        self._paper, self._left, self._y = paper, (paper[0] - WIDTH) / 2, float(_TOP_AND_BOTTOM)
        self._headings: list[tuple[list[_Line], float]] = []  # they wait, to stay with what follows them

    def heading(self, title: str, points: float) -> None:
        self._headings.append((_wrapped(plain(title, "title"), points, WIDTH), points))

    def paragraph(self, paragraph: Paragraph) -> None:
        indent = _INDENT * paragraph.depth
        lines = _wrapped(paragraph.text, _BODY, WIDTH - indent)
        self._make_room(len(lines) * _pitch(_BODY))
        if paragraph.bullet:
            self._set([[(paragraph.bullet, "text")]], indent - _INDENT + 1, _BODY)
        self._y += self._set(lines, indent, _BODY) + _GAP

    def picture(self, look: Look, caption: str = "") -> None:
        lines = _wrapped(plain(caption, "italic"), _SMALL, WIDTH) if caption else []
        height = look.size()[1] / UNITS_A_MM
        self._make_room(height + len(lines) * _pitch(_SMALL) + _GAP)
        self.pages[-1].plates.append(Plate(look, (self._left, self._y + 1, WIDTH, height)))
        self._y += height + _GAP
        self._y += self._set(lines, 0, _SMALL) + _GAP

    def table(self, grid: Grid) -> None:
        head = tuple(plain("".join(words for words, _ in cell), "bold") for cell in grid.head)
        rows = [head, *grid.rows] if any(grid.head) else grid.rows
        widths = _column_widths(rows)
        for index, row in enumerate(rows):
            cells = [_wrapped(cell, _SMALL, wide - _GAP) for cell, wide in zip(row, widths, strict=True)]
            height = max(map(len, cells)) * _pitch(_SMALL) + _CELL_PADDING
            self._make_room(height if index else 3 * height)
            for column, lines in enumerate(cells):
                self._set(lines, sum(widths[:column]), _SMALL)
            self._y += height
            self.pages[-1].rules.append(Rule((self._left, self._y), (self._left + WIDTH, self._y)))
            self._y += _CELL_PADDING / 2
        self._y += _GAP

    def _make_room(self, height: float) -> None:
        """Start a new page unless this much fits, and set any headings that are waiting."""
        height += sum(len(lines) * _pitch(points) + 2 * _GAP for lines, points in self._headings)
        if self._y + height > self._paper[1] - _TOP_AND_BOTTOM:
            self.pages.append(Page(self._paper))
            self._y = _TOP_AND_BOTTOM
        for lines, points in self._headings:
            self._y += _GAP
            self._y += self._set(lines, 0, points) + _GAP / 2
        self._headings = []

    def _set(self, lines: Sequence[_Line], indent: float, points: float) -> float:
        """Put lines at the present height, and return how far down they reach."""
        for row, line in enumerate(lines):
            x, baseline = self._left + indent, self._y + (row + 0.78) * _pitch(points)
            for face, parts in groupby(line, key=lambda part: part[1]):
                words = "".join(words for words, _ in parts)
                self.pages[-1].lettering.append(Lettering(words, (x, baseline), points, face))
                x += _width([(words, face)], points)
        return len(lines) * _pitch(points)


def _pitch(points: float) -> float:
    return 1.35 * points * MM_A_POINT


def _width(text: Sequence[tuple[str, Face]], points: float) -> float:
    return sum(fonts.width(words, face, points * MM_A_POINT) for words, face in text)


def _wrapped(text: Text, points: float, width: float) -> list[_Line]:
    """Break text at its spaces. A word may change its face part of the way through."""
    words: list[_Line] = [[]]
    for run, face in text:
        for part in re.findall(r"[^ ]+ *| +", drawable(run)):
            words[-1].append((part, face))
            if part.endswith(" "):
                words.append([])
    lines: list[_Line] = [[]]
    used = 0.0
    for word in filter(None, words):
        if used and used + _width(word, points) > width:
            lines.append([])
            used = 0
        lines[-1] += word
        used += _width(word, points)
    return lines


def _column_widths(rows: Sequence[Sequence[Text]]) -> list[float]:
    """Narrow columns get all that they need, and the wide ones share the rest by how much they hold."""
    needs = [max(_width(cell, _SMALL) for cell in column) + 2 * _GAP for column in zip(*rows, strict=True)]
    widths: dict[int, float] = {}
    for column in sorted(range(len(needs)), key=needs.__getitem__):
        weights = sum(sqrt(need) for other, need in enumerate(needs) if other not in widths)
        widths[column] = min(needs[column], (WIDTH - sum(widths.values())) * sqrt(needs[column]) / weights)
    spare = (WIDTH - sum(widths.values())) / len(needs)
    return [widths[column] + spare for column in range(len(needs))]
