"""How each category moves and attacks, in pictures."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import ClassVar

from game.rules.alliance import grid
from game.rules.alliance.pieces import ALLIANCE, Category, Side
from game.rules.alliance.wording import attack_rule, march_rule
from maps import Zone
from scenes.games.alliance import looks
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look
from sprites.piece import Piece
from sprites.type import Style
from sprites.units import Point, Size, around

_ROWS, _COLUMNS, _CELL = 7, 5, 17
_MIDDLE = _ROWS // 2 * grid.COLUMNS + _COLUMNS // 2
_USUAL_RANGE = 3


@dataclass(frozen=True)
class Diagram(Look):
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


def pieces(zone: Zone, side: Side | None) -> Iterator[Piece]:
    """They lie where the hand was, once it is empty."""
    diagrams = [Diagram(category, side or ALLIANCE) for category in looks.CATEGORY_ICONS]
    for look, at in zip(diagrams, zone.row(len(diagrams), diagrams[0].size()[0], gap=18), strict=True):
        yield _explaining(f"crib/{look.category}", look, at, look)


def legend(zone: Zone, side: Side | None) -> Iterator[Piece]:
    count = len(looks.CATEGORY_ICONS)
    for row, (category, icon) in enumerate(looks.CATEGORY_ICONS.items()):
        look = looks.Legend(category.title(), icon, (zone.width, zone.height / count))
        at = zone.at(0.5, (row + 0.5) / count)
        yield _explaining(f"key/{category}", look, at, Diagram(category, side or ALLIANCE))


def _explaining(key: str, look: Look, at: Point, diagram: Diagram) -> Piece:
    rules = f"{march_rule(diagram.category)} {attack_rule(diagram.category)}"
    help_ = f"{rules}\nIt moves to the outlined tiles, and attacks the crossed ones."
    return Piece(key, look, at, title=diagram.category.title(), help=help_, enlarged=diagram)
