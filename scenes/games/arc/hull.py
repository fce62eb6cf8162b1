"""The plating round a ship's tiles, with its prows, wings, engines and shields."""

from collections.abc import Sequence

from game.rules.arc.ship import Cell
from scenes.games.arc.faces import LINE
from sprites import theme
from sprites.canvas import Canvas, Fill
from sprites.look import Look
from sprites.units import Point, Size, around

_RIM, _PLATE = "#93a8c6", "#1a2740"
_STEEL = ("#8196b6", "#3c4c6a")
_SIDE = 0.56  # from a tile's centre to the outside of its plating, in tiles


class Hull(Look, frozen=True):
    cells: tuple[Cell, ...]  # from the top left corner of the frame
    span: Cell  # the columns and rows of the frame that the ship is drawn in
    pitch: Size
    rim: Size  # how far its fittings reach beyond the tiles, in tiles
    colour: str
    shields: int
    bare: bool  # the fittings make way for the free edges

    def size(self) -> Size:
        (columns, rows), (across, down) = self.span, self.pitch
        return (columns + 2 * self.rim[0]) * across, (rows + 2 * self.rim[1]) * down

    def paint(self, canvas: Canvas) -> None:
        for layer in range(self.shields, 0, -1):
            self._plate(canvas, _SIDE + 0.065 * layer, LINE)
            self._plate(canvas, _SIDE + 0.065 * layer - 0.018, "#2468a8")
        if not self.bare:
            self._paint_wings(canvas)
            for cell in self.cells:
                self._paint_fore(canvas, cell)
                self._paint_aft(canvas, cell)
        self._plate(canvas, _SIDE, _RIM)
        self._plate(canvas, _SIDE - 0.022, _PLATE)

    def _at(self, cell: Cell, across: float, down: float) -> Point:
        """A point so many tiles from a cell's centre."""
        x, y = cell[0] + 0.5 + self.rim[0] + across, cell[1] + 0.5 + self.rim[1] + down
        return x * self.pitch[0], y * self.pitch[1]

    def _plate(self, canvas: Canvas, reach: float, colour: str) -> None:
        """Paint one layer of plating, with a strip over each seam so that the ship's sides are straight."""
        across, down = self.pitch
        width, height, seam = across + (2 * reach - 1) * down, 2 * reach * down, 0.14 * down
        for x, y in self.cells:
            canvas.box(around(self._at((x, y), 0, 0), (width, height)), colour, (reach - 0.45) * down)
            if (x + 1, y) in self.cells:
                canvas.box(around(self._at((x, y), 0.5, 0), (seam, height)), colour)
            if (x, y + 1) in self.cells:
                canvas.box(around(self._at((x, y), 0, 0.5), (width, seam)), colour)

    def _shape(self, canvas: Canvas, cell: Cell, side: int, outline: Sequence[Point], fill: Fill) -> None:
        """Paint an outline that is given for the right side of the ship. It is mirrored if `side` is −1."""
        points = [self._at(cell, across * side, down) for across, down in outline]
        canvas.polygon(points, fill, _PLATE, self.pitch[1] / 90)

    def _paint_wings(self, canvas: Canvas) -> None:
        tip, root = 0.48 + self.rim[0], 0.5
        band, paint = root + (tip - root) * 0.68, (self.colour, theme.darker(self.colour, 0.35))
        for side in (-1, 1):
            cell = max(self.cells, key=lambda cell: (cell[0] * side, cell[1]))
            self._shape(canvas, cell, side, [(root, -0.46), (tip, 0.24), (tip, 0.66), (root, 0.4)], _STEEL)
            self._shape(canvas, cell, side, [(band, 0.016), (tip, 0.24), (tip, 0.66), (band, 0.577)], paint)
            for down, droop in ((-0.1, 0.3), (0.22, 0.2)):
                seam = [self._at(cell, root * side, down), self._at(cell, band * side, down + droop)]
                canvas.line(seam, _PLATE + "70", self.pitch[1] / 110)

    def _paint_fore(self, canvas: Canvas, cell: Cell) -> None:
        """A prow on the foremost tiles, and a fairing on each shoulder."""
        (x, y), length = cell, self.rim[1] - 0.04
        if y == min(row for _, row in self.cells):
            paint = (self.colour, theme.darker(self.colour, 0.35))
            cowl = [(0.5, -0.52), (0.42, -0.54 - length * 0.3), (0.2, -0.54 - length * 0.62)]
            self._shape(canvas, cell, 1, [*cowl, *((-across, down) for across, down in cowl[::-1])], paint)
            self._fitting(canvas, "arc/prow", self._at(cell, 0, -0.53 - length / 2), length)
        elif (x, y - 1) not in self.cells:
            outline = [(-0.42, -0.52), (0.2, -0.72), (0.48, -1), (0.48, -0.52)]
            for side in (-1, 1):
                if (x + side, y - 1) in self.cells:
                    self._shape(canvas, cell, side, outline, _STEEL)

    def _paint_aft(self, canvas: Canvas, cell: Cell) -> None:
        """A great engine under the hindmost tiles, and a small one under any other that has room."""
        if (cell[0], cell[1] + 1) not in self.cells:
            hindmost = cell[1] == max(y for _, y in self.cells)
            length = (self.rim[1] - 0.04) * (1 if hindmost else 0.75)
            self._fitting(canvas, "arc/engine", self._at(cell, 0, 0.53 + length / 2), length)

    def _fitting(self, canvas: Canvas, art: str, centre: Point, length: float) -> None:
        height = length * self.pitch[1]
        canvas.art(art, around(centre, (1.5 * height, height)))
