"""What a screen is told of a match."""

from collections.abc import Sequence
from typing import NamedTuple

from game.match import Match
from game.match_log import Line, Viewer
from game.outcome import Outcome
from game.seats import Seat
from game.state import Event, Move, View


class Snapshot(NamedTuple):
    """A match at one moment, with only what one viewer may see."""

    seats: tuple[Seat, ...]
    view: View
    reader: Viewer  # whose private lines are in the log
    log: Sequence[Line]
    outcome: Outcome | None
    moves_made: int

    # The rest is filled in by a host. A review has none of it.
    position: int = 0  # the host's number for this position, which a move must name
    legal_moves: Sequence[Move] = ()  # with any routines; empty unless this screen may move now
    mover: int | None = None  # the seat whose move led here, if a move did
    events: Sequence[Event] = ()  # what that move was seen to do
    moving_by_itself: bool = False  # there is nothing to decide, so the move is about to make itself
    resigned: tuple[int, ...] = ()
    why_not_undo: str | None = None
    why_not_redo: str | None = None

    @classmethod
    def of(cls, match: Match, viewer: Viewer, reader: Viewer) -> "Snapshot":
        view, log = match.view(viewer), match.log(reader)
        return cls(match.seats, view, reader, log, match.outcome(), match.move_count)
