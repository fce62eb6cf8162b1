"""A table of figures, with a person's emblem or a game's cover at the head of each row."""

from typing import NamedTuple

from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look
from sprites.stock import paint_emblem
from sprites.theme import Emblem
from sprites.type import Style
from sprites.units import Size

ROW = 34

_HEAD = Style(14, theme.QUIET, "bold")


class Cell(NamedTuple):
    text: str
    lit: bool = False


class Row(NamedTuple):
    mark: Emblem | str  # an emblem, or a game's id
    label: str
    cells: tuple[Cell, ...]


class Ledger(Look, frozen=True):
    width: float
    subject: str  # the heading over the labels
    columns: tuple[tuple[str, float], ...]  # each heading, with its width
    rows: tuple[Row, ...]

    def size(self) -> Size:
        return self.width, ROW * (len(self.rows) + 1)

    def paint(self, canvas: Canvas) -> None:
        first_column = self.width - sum(width for _, width in self.columns)
        canvas.text(self.subject, (6, ROW / 2), _HEAD)
        self._paint_cells(canvas, [(heading, _HEAD) for heading, _ in self.columns], first_column, ROW / 2)
        for number, row in enumerate(self.rows, start=1):
            y = ROW * (number + 0.5)
            canvas.box((0, y - ROW / 2, self.width, 1), theme.RAISED)
            if isinstance(row.mark, Emblem):
                paint_emblem(canvas, row.mark, (18, y), 12)
            else:
                canvas.art(f"{row.mark}/cover", (4, y - 12, 28, 24), 4)
            canvas.text(row.label, (40, y), Style(15, face="bold"), width=first_column - 42)
            cells = [(text, Style(15, theme.GOLD, "bold") if lit else Style(15)) for text, lit in row.cells]
            self._paint_cells(canvas, cells, first_column, y)

    def _paint_cells(self, canvas: Canvas, cells: list[tuple[str, Style]], x: float, y: float) -> None:
        for (text, style), (_, width) in zip(cells, self.columns, strict=True):
            canvas.text(text, (x + width / 2, y), style, "centre", width - 4)
            x += width
