"""Chooses the short notes that a newcomer gets in a real game, when they first meet each kind of decision."""

from collections import defaultdict

from game import catalogue
from game.match import Match
from game.snapshot import Snapshot
from game.state import Move


class FirstTimes:
    """For one screen: which kinds of move each seat has met there.

    That is not saved. In a game that is opened again, a seat has met the kinds of move that it has made.
    """

    def __init__(self, match: Match) -> None:
        self._notes = catalogue.guide(match.rules.id).notes
        self._met: defaultdict[int, set[type[Move]]] = defaultdict(set)
        for seat, move in zip(match.movers, match.moves, strict=True):
            self._met[seat].add(type(move))
        self.seat = 0  # whom the latest note was for
        self.unread: list[type[Move]] = []  # the kinds that are new to them; the first is being shown
        # By seat and moves made. A turn may be played out for the others before its last move arrives here.
        self._shown: dict[tuple[int, int], list[type[Move]]] = {}

    def note_for(self, snapshot: Snapshot) -> str:
        """Return the note that goes with a snapshot, or an empty one. Making a move counts as reading it."""
        if snapshot.mover is not None:
            self._met[snapshot.mover].update(self._shown.pop((snapshot.mover, snapshot.moves_made - 1), ()))
        self.seat, self.unread = snapshot.view.to_act, []
        if snapshot.seats[self.seat].newcomer and not snapshot.moving_by_itself:
            new = set(map(type, snapshot.legal_moves)) - self._met[self.seat]
            self.unread = [kind for kind in self._notes if kind in new]
        if self.unread:
            self._shown[self.seat, snapshot.moves_made] = self.unread[:1]
        return self._notes[self.unread[0]] if self.unread else ""

    def mark_read(self) -> None:
        self._met[self.seat].update(self.unread[:1])
        self.unread = []
