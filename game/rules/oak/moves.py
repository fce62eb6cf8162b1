"""The moves of Oak Acres. A `spot` is the number of a place on the ground, where a leaf or a stack lies."""

from game.state import Move


class Look(Move, frozen=True):
    pass


class Hop(Move, frozen=True):
    spot: int


class Climb(Move, frozen=True):
    """Go back to the tree."""


class Rescue(Move, frozen=True):
    spot: int


class Turn(Move, frozen=True):
    pass


class Pass(Move, frozen=True):
    pass


class Blow(Move, frozen=True):
    spot: int
    onto: int
    whole: bool = False  # all of a stack's brown leaves, not just the top one


class Discard(Move, frozen=True):
    spot: int
    whole: bool = False


class Draw(Move, frozen=True):
    pass


class Raid(Move, frozen=True):
    """Have the grey squirrel turn a leaf."""

    spot: int


class Decline(Move, frozen=True):
    """Leave the wind, tree or grey squirrel unused."""


OakMove = Look | Hop | Climb | Rescue | Turn | Pass | Blow | Discard | Draw | Raid | Decline
