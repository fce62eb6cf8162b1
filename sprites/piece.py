"""What a game's scene says about each thing on its table."""

from collections.abc import Hashable, Sequence
from math import cos, radians, sin

from msgspec import Struct

from sprites.look import Look
from sprites.units import Point


class Piece(Struct, frozen=True):
    """A piece, a place or a label. Later ones in a layout lie on top."""

    key: str  # unique in a layout; a hidden piece is named by its public place alone
    look: Look
    at: Point
    angle: float = 0.0  # degrees, clockwise
    pinned: bool = False  # it keeps its place in the window while the board zooms and pans
    above: bool = False  # it lies over the glow of the board's places

    # What hovering over it shows. A piece with no title shows that of the one it is part of.
    title: str = ""
    help: str = ""
    enlarged: Look | None = None  # if not its own look
    preview: "tuple[Piece, ...]" = ()  # laid over the table while it is pointed at, focused or held

    # How it is handled.
    part_of: str | None = None  # the piece that gestures name when this one is touched
    together: bool = False  # its parts are carried as one
    fixed: bool = False  # it is never carried
    loose: bool = False  # pieces that land near it nudge it

    # How it gets from one layout to the next, when its key is not in both.
    kind: str | None = None  # a piece that has gone becomes a new one of its kind...
    face: Hashable = None  # ...with the same face; None is face down, and may turn into any
    source: str | None = None  # otherwise it comes from this piece's place...
    back: Look | None = None  # ...turning over from this look
    sink: str | None = None  # and it leaves for this piece's place
    delay: float = 0.0  # seconds before it sets off
    spin: float = 0.0  # degrees that it turns through on any long flight
    tumble: tuple[Look, ...] = ()  # a die's other faces, shown as it flies

    @property
    def handle(self) -> str:
        return self.part_of or self.key

    def covers(self, point: Point) -> bool:
        x, y = point[0] - self.at[0], point[1] - self.at[1]
        if self.angle:
            c, s = cos(radians(self.angle)), sin(radians(self.angle))
            x, y = x * c + y * s, y * c - x * s
        return self.look.covers((x, y))


def keys_in(place: str, pile: Sequence[object]) -> list[str]:
    """A key for each face-up card of a pile, which does not change when unlike cards come and go."""
    return [f"{place}/{card}/{pile[:index].count(card)}" for index, card in enumerate(pile)]
