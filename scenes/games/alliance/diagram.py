"""A picture of how a category moves and attacks."""

from itertools import product
from typing import ClassVar

from game.rules.alliance import grid
from game.rules.alliance.pieces import Category, Side
from scenes.games.alliance import looks
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look
from sprites.type import Style
from sprites.units import Size, around

_ROWS, _COLUMNS, _CELL = 7, 5, 17
_MIDDLE = _ROWS // 2 * grid.COLUMNS + _COLUMNS // 2
_USUAL_RANGE = 3


class Diagram(Look, frozen=True):
    depth: ClassVar[float] = 1.5

    category: Category
    side: Side

    def size(self) -> Size:
        return 150, 120

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, ("#eadcb2", "#dcc896"), 7)
        canvas.text(self.category.title(), (canvas.centre[0], 14), Style(16, theme.INK, "title"), "centre")
        steps = grid.reach(self.category, self.side, _MIDDLE, grid.EVERYWHERE)
        aim = grid.aim(self.category, _USUAL_RANGE if self.category == "ranged" else 1, self.side, _MIDDLE)
        for row, column in product(range(_ROWS), range(_COLUMNS)):
            tile, at = row * grid.COLUMNS + column, (24 + _CELL * row, 36 + _CELL * column)
            cell = around(at, (_CELL - 1, _CELL - 1))
            if tile == _MIDDLE:
                canvas.box(cell, looks.SIDE_COLOURS[self.side], 3)
                canvas.icon(looks.CATEGORY_ICONS[self.category], at, 13, looks.WHITE)
                continue
            if steps >> tile & 1:
                canvas.box(cell, "#a9cfa4", 2, "#2f6c44")
            else:
                canvas.box(cell, "#6c54321c", 2)
            if aim >> tile & 1:
                canvas.icon("x-bold", at, 12, looks.DANGER)
