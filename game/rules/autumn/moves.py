from typing import ClassVar

from game.rules.autumn.pieces import Card, Kind, Place
from game.state import Move


class Pick(Move, frozen=True):
    """Start a tableau with one of the opening cards."""

    card: Card


class Draw(Move, frozen=True):
    deck: Kind


class Play(Move, frozen=True):
    card: Card


class Attack(Move, frozen=True):
    rival: int


class Demand(Move, frozen=True):
    """Name the place from which a beaten rival discards."""

    place: Place


class Recycle(Move, frozen=True):
    card: Card


class Pass(Move, frozen=True):
    pass


class Discard(Move, frozen=True):
    """Give up a card that is owed to a battle or a catastrophe."""

    out_of_turn: ClassVar[bool] = True
    card: Card


AutumnMove = Pick | Draw | Play | Attack | Demand | Recycle | Pass | Discard
