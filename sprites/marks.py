"""The marks that are laid over a table to show what has changed, or where something is."""

from pygame import Vector2

from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look
from sprites.theme import Emblem
from sprites.units import Size, shifted


class Pin(Look, frozen=True):
    """A map pin in an emblem's colour. Its point is at its centre, so it is placed by what it points at."""

    emblem: Emblem
    radius: float = 10

    def size(self) -> Size:
        return 2 * self.radius + 2, 5 * self.radius + 2

    def paint(self, canvas: Canvas) -> None:
        radius, (colour, icon) = self.radius, self.emblem
        head = shifted(canvas.centre, 0, -1.5 * radius)
        shoulders = [shifted(head, side * 0.7 * radius, 0.6 * radius) for side in (-1, 1)]
        canvas.polygon([*shoulders, canvas.centre], colour, theme.NIGHT, 1.5)
        canvas.disc(head, radius, colour, theme.NIGHT, 1.5)
        canvas.icon(icon, head, radius * 1.15, theme.darker(colour, 0.8))


class Dot(Look, frozen=True):
    """One step of a trail."""

    colour: str
    width: float

    def size(self) -> Size:
        return self.width, self.width

    def paint(self, canvas: Canvas) -> None:
        canvas.disc(canvas.centre, self.width / 2, self.colour, theme.NIGHT, 1)


class Heading(Look, frozen=True):
    """The arrowhead of a trail."""

    colour: str
    angle: int  # degrees clockwise from the right

    def size(self) -> Size:
        return 26, 26

    def paint(self, canvas: Canvas) -> None:
        corners = (Vector2(corner).rotate(self.angle) for corner in ((9, 0), (-6, 10), (-3, 0), (-6, -10)))
        canvas.polygon([shifted(canvas.centre, *each) for each in corners], self.colour, theme.NIGHT, 1.5)


class Vacated(Look, frozen=True):
    """A ring where a piece stood, with an icon that says whether it moved on or is gone."""

    colour: str
    icon: str

    def size(self) -> Size:
        return 22, 22

    def paint(self, canvas: Canvas) -> None:
        canvas.disc(canvas.centre, 11, theme.NIGHT + "b0", self.colour, 2)
        canvas.icon(self.icon, canvas.centre, 12, self.colour)
