from game.rules.kings.pieces import Card
from game.state import Move


class Play(Move, frozen=True):
    card: Card


class UsePower(Move, frozen=True):
    card: Card


class Record(Move, frozen=True):
    """Put a Family Member from the hand into the Lineage."""

    card: Card


class Build(Move, frozen=True):
    work: str


class WriteLore(Move, frozen=True):
    """Discard a card for a point."""

    card: Card


class Take(Move, frozen=True):
    rival: int
    card: Card


class Pay(Move, frozen=True):
    """Discard a card towards the one being taken."""

    card: Card


class StopPlaying(Move, frozen=True):
    """Go on to the removal."""


class RemovePlayed(Move, frozen=True):
    card: Card


class RemoveUnplayed(Move, frozen=True):
    pass


class Keep(Move, frozen=True):
    """Spare one of the unplayed cards that are being removed."""

    card: Card


KingsMove = (
    Play
    | UsePower
    | Record
    | Build
    | WriteLore
    | Take
    | Pay
    | StopPlaying
    | RemovePlayed
    | RemoveUnplayed
    | Keep
)
