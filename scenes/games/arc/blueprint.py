"""What is drawn in line on the blueprint: each ship's sheet and hull, and the phases of a round."""

from dataclasses import dataclass
from typing import ClassVar

from game.rules.arc.pieces import Phase
from game.rules.arc.ship import Cell
from scenes.games.arc.looks import DEEP, LINE, PALE
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, Sized
from sprites.stock import paint_emblem
from sprites.theme import Emblem
from sprites.type import Style
from sprites.units import Size, around, inset

HEADER = 38


@dataclass(frozen=True)
class Sheet(Sized):
    """One ship's drawing, with its title block."""

    emblem: Emblem
    name: str
    name_width: float
    acting: bool

    def paint(self, canvas: Canvas) -> None:
        width = canvas.size[0]
        canvas.box(canvas.rect, DEEP + "50", 8)
        canvas.box((0, 0, width, HEADER), DEEP + "c0", 8)
        canvas.box(canvas.rect, None, 8, self.emblem.colour if self.acting else LINE + "70", 1 + self.acting)
        paint_emblem(canvas, self.emblem, (20, HEADER / 2), 11)
        canvas.text(self.name, (38, HEADER / 2), Style(16, self.emblem.colour, "bold"), width=self.name_width)

    def paint_outline(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, "#ffffff", 8)


@dataclass(frozen=True)
class Hull(Look):
    """The plating round a ship's tiles, with a prow on the foremost and engines under the hindmost."""

    MARGIN: ClassVar[float] = 0.5  # in tiles

    cells: tuple[Cell, ...]  # from the top left corner
    pitch: float
    colour: str
    shields: int
    open_edges: bool  # the prow and engines make way for the free edges

    def size(self) -> Size:
        columns, rows = (max(axis) + 1 + 2 * self.MARGIN for axis in zip(*self.cells, strict=True))
        return columns * self.pitch, rows * self.pitch

    def paint(self, canvas: Canvas) -> None:
        pitch = self.pitch
        centres = [((x + 0.5 + self.MARGIN) * pitch, (y + 0.5 + self.MARGIN) * pitch) for x, y in self.cells]
        front, rear = min(y for _, y in centres), max(y for _, y in centres)

        def plate(reach: float, colour: str) -> None:
            for centre in centres:
                canvas.box(around(centre, (pitch * reach, pitch * reach)), colour, pitch * (reach - 0.9) / 2)

        def fitting(x: float, y: float, outline: list[tuple[float, float]], fill: tuple[str, str]) -> None:
            halves = [*outline, *((-across, down) for across, down in reversed(outline))]
            canvas.polygon([(x + across * pitch, y + down * pitch) for across, down in halves], fill)

        for layer in range(self.shields, 0, -1):
            plate(1.16 + 0.15 * layer, LINE)
            plate(1.12 + 0.15 * layer, "#2468a8")
        for x, y in () if self.open_edges else centres:
            if y == rear:
                fitting(x, y, [(0.17, 0.66), (0.12, 0.82), (0, 1)], ("#e8fcff", "#40b0ff10"))
                fitting(x, y, [(0.14, 0.5), (0.23, 0.69)], ("#4a5a74", "#c4d2e2"))
            if y == front:
                prow = [(0.5, -0.52), (0.34, -0.7), (0.1, -0.82)]
                fitting(x, y, prow, (self.colour, theme.darker(self.colour, 0.5)))
        plate(1.13, "#7f96b8")
        plate(1.08, "#1a2740")


@dataclass(frozen=True)
class Port(Look):
    """A free edge, where a new tile may go."""

    width: float

    def size(self) -> Size:
        return self.width, self.width

    def paint(self, canvas: Canvas) -> None:
        canvas.box(inset(canvas.rect, 1), DEEP + "b0", 6, LINE, 1.2)
        canvas.icon("plus-bold", canvas.centre, self.width * 0.45, LINE)


@dataclass(frozen=True)
class PhaseLamp(Sized):
    phase: Phase
    lit: bool

    def paint(self, canvas: Canvas) -> None:
        (width, height), y = canvas.size, canvas.centre[1]
        arrow = [(1, 1), (width - 12, 1), (width - 1, y), (width - 12, height - 1), (1, height - 1), (10, y)]
        canvas.polygon(arrow, LINE if self.lit else DEEP + "c0", LINE + "70")
        style = Style(15, DEEP if self.lit else PALE, "bold" if self.lit else "text")
        canvas.text(self.phase.capitalize(), canvas.centre, style, "centre")
