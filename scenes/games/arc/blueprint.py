"""What is drawn in line on the blueprint: each ship's sheet and free edges, and the phases of a round."""

from game.rules.arc.pieces import Phase
from scenes.games.arc.faces import DEEP, LINE, PALE
from sprites.canvas import Canvas
from sprites.look import Look, Sized
from sprites.stock import paint_emblem
from sprites.theme import Emblem
from sprites.type import Style
from sprites.units import Size, inset


class Sheet(Sized, frozen=True):
    """One ship's drawing, with its title block."""

    header: float  # the height of the title block
    emblem: Emblem
    name: str
    name_width: float
    acting: bool

    def paint(self, canvas: Canvas) -> None:
        edge, weight = (self.emblem.colour, 2) if self.acting else (LINE + "70", 1)
        canvas.mat(canvas.rect, 8, DEEP + "70")
        canvas.box(canvas.rect, DEEP + "50", 8, edge, weight)
        canvas.box(inset((0, 0, canvas.size[0], self.header), weight), DEEP + "c0", 7)
        paint_emblem(canvas, self.emblem, (20, self.header / 2), 10)
        canvas.text(
            self.name, (38, self.header / 2), Style(16, self.emblem.colour, "bold"), width=self.name_width
        )

    def paint_outline(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, "#ffffff", 8)


class Port(Look, frozen=True):
    """A free edge, where a new tile may go."""

    width: float

    def size(self) -> Size:
        return self.width, self.width

    def paint(self, canvas: Canvas) -> None:
        canvas.box(inset(canvas.rect, 1), DEEP + "b0", 6, LINE, 1.2)
        canvas.icon("plus-bold", canvas.centre, self.width * 0.45, LINE)


class PhaseLamp(Sized, frozen=True):
    phase: Phase
    lit: bool

    def paint(self, canvas: Canvas) -> None:
        (width, height), y = canvas.size, canvas.centre[1]
        arrow = [(1, 1), (width - 12, 1), (width - 1, y), (width - 12, height - 1), (1, height - 1), (10, y)]
        canvas.polygon(arrow, LINE if self.lit else DEEP + "c0", LINE + "70")
        style = Style(15, DEEP if self.lit else PALE, "bold" if self.lit else "text")
        canvas.text(self.phase.capitalize(), canvas.centre, style, "centre")
