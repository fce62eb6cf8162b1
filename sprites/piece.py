"""What a game's scene says about each thing on its table."""

from collections.abc import Hashable, Sequence
from math import cos, radians, sin

from msgspec import Struct

from sprites.look import Look
from sprites.units import Point


class Piece(Struct, frozen=True):
    """One thing on the table, such as a card, a place or a label: a look, and where its centre lies.

    A scene turns each view into a layout, which is a sequence of pieces with the later ones on top. It never
    animates anything itself: the table compares each layout with the last, and moves the pieces that differ.
    Pieces are matched by `key`, and failing that by `kind` and `face`.

    Every piece needs a `title`, or to be `part_of` one that has. Never build the key of a hidden piece from
    what it hides.

        Piece("deck", Stack(back, count), board.zone("deck").centre, title="Deck")
    """

    key: str  # unique in a layout; a hidden piece is named by its public place alone
    look: Look
    at: Point
    angle: float = 0.0  # degrees, clockwise
    pinned: bool = False  # it keeps its place in the window while the board zooms and pans
    above: bool = False  # it lies over the glow of the board's places

    # What hovering over it shows. A piece with no title shows that of the one it is part of.
    title: str = ""
    help: str = ""
    enlarged: Look | None = None  # the look to show in the tip, if not its own
    preview: "tuple[Piece, ...]" = ()  # laid over the table while it is pointed at, focused or held

    # How it is handled.
    part_of: str | None = None  # the piece that gestures name when this one is touched
    together: bool = False  # its parts are carried as one
    fixed: bool = False  # it is never carried
    loose: bool = False  # pieces that land near it nudge it

    # How it gets from one layout to the next, when its key is not in both.
    kind: str | None = None  # a piece that has gone can become a new piece of the same kind
    face: Hashable = None  # the two must have the same face, unless one is None, which means face down
    source: str | None = None  # the key of the piece that it flies from, if it matches no old piece
    back: Look | None = None  # the look that it turns over from as it leaves its source
    sink: str | None = None  # the key of the piece that it flies to when it leaves the layout
    delay: float = 0.0  # seconds before it sets off
    spin: float = 0.0  # degrees that it turns through on any long flight
    tumble: tuple[Look, ...] = ()  # a die's other faces, shown as it flies

    @property
    def handle(self) -> str:
        """The key by which gestures name this piece: that of the piece it is part of, or else its own."""
        return self.part_of or self.key

    def covers(self, point: Point) -> bool:
        """Return whether a point is on the piece, allowing for its position and angle."""
        x, y = point[0] - self.at[0], point[1] - self.at[1]
        if self.angle:
            c, s = cos(radians(self.angle)), sin(radians(self.angle))
            x, y = x * c + y * s, y * c - x * s
        return self.look.covers((x, y))


def keys_in(place: str, pile: Sequence[object]) -> list[str]:
    """Return a unique key for each face-up card of a pile.

    A card keeps its key when different cards come and go, since only equal cards are numbered. The keys name
    the cards, so do not use them for hidden ones.

        keys_in("hand", ["ace", "two", "ace"])  # ["hand/ace/0", "hand/two/0", "hand/ace/1"]
    """
    return [f"{place}/{card}/{pile[:index].count(card)}" for index, card in enumerate(pile)]
