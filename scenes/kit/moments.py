"""What a game says of its big moments."""

from collections.abc import Iterable
from typing import NamedTuple

from sprites import theme
from sprites.effects import Effect
from sprites.piece import Piece
from sprites.stock import Area
from sprites.units import Point

Place = str | Point  # the key of a piece, or a point on the board


class Moment(NamedTuple):
    """A short effect at the place where something big happens. Give it to the event's `Cue`.

    It leaves a mark, with its `label` and `icon`, until everybody has had a turn. Reduced motion shows the
    mark alone. A key may name a piece that the move took off the table. Give a point if the piece may have
    moved earlier in the same turn, or may move later in it.

        Cue("blast", moment=Moment("strike", "ship/2", "Hit for 3", "crosshair", source="ship/0"))
    """

    effect: Effect
    at: Place
    label: str  # two or three words
    icon: str | None
    colour: str = theme.GOLD  # a light one, as the label is printed on it in dark ink
    source: Place | None = None  # where a "strike" flies from
    # The label goes wherever its piece goes later, and takes the place of any earlier one there.
    stays_on_its_piece: bool = False
    # Whether the label hangs below a different one at its place, and is counted if it comes again. Where
    # there is no room for that, it replaces the earlier one.
    stacks: bool = True
    overhead: bool = False  # the label stands on top of its piece, and leaves the face of it in sight


def located(place: Place | None, pieces: Iterable[Piece]) -> Piece | None:
    """The first of these pieces with that key, or an invisible piece at that point."""
    if isinstance(place, tuple):
        return Piece("", Area((0, 0)), place)
    return next((piece for piece in pieces if piece.key == place), None)
