"""A six-sided die."""

from typing import ClassVar

from msgspec.structs import replace

from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look
from sprites.units import Size

_CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[2:],
    3: (*_CORNERS[2:], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


class Die(Look, frozen=True):
    """A six-sided die that shows `value`, from 1 to 6.

    It appears to roll while it flies, so give each roll's piece a new key, a `source` and a `tumble`:

        die = Die(4)
        Piece(f"die/{roll_number}", die, at, title="Die", source="cup", tumble=die.other_faces)
    """

    depth: ClassVar[float] = 4

    value: int
    colour: str = theme.PAPER  # a light one, since the pips are dark
    side: float = 34

    @property
    def other_faces(self) -> tuple["Die", ...]:
        """The same die showing each of its five other values, for `Piece.tumble`."""
        return tuple(replace(self, value=value) for value in (3, 6, 2, 4, 1, 5) if value != self.value)

    def size(self) -> Size:
        return self.side, self.side * 1.12

    def paint(self, canvas: Canvas) -> None:
        side, face = self.side, (theme.lighter(self.colour, 0.55), self.colour)
        canvas.box(canvas.rect, theme.darker(self.colour, 0.4), side / 5)
        canvas.box((0, 0, side, side), face, side / 5, theme.lighter(self.colour, 0.7))
        for across, down in _PIPS[self.value]:
            canvas.disc((side * (0.5 + across / 4), side * (0.5 + down / 4)), side / 10.5, theme.INK)
