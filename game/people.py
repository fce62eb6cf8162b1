"""The people round a shared screen, and what they must hide from each other."""

from collections.abc import Set

from game.match import Match


class People:
    def __init__(self, match: Match) -> None:
        self._match = match
        self.elsewhere: Set[int] = frozenset()  # the seats that have screens of their own

    @property
    def seats(self) -> list[int]:
        return [seat for seat, each in enumerate(self._match.seats) if each.human]

    def is_here(self, seat: int) -> bool:
        """Whether a person plays this seat at the shared screen."""
        return self._match.seats[seat].human and seat not in self.elsewhere

    @property
    def only_person(self) -> int | None:
        """The seat of somebody who plays here with nobody else but the computer."""
        seats = self.seats
        return seats[0] if len(seats) == 1 and self.is_here(seats[0]) else None

    @property
    def acting_here(self) -> int | None:
        """The seat to act, if the game is not over and its person is at the shared screen."""
        seat = self._match.to_act()
        return seat if self.is_here(seat) and self._match.outcome() is None else None

    @property
    def acting_in_the_open(self) -> bool:
        """Whether the present decision needs no secret, and somebody else is there to watch it."""
        watched = len(self.seats) > 1 or bool(self.elsewhere)
        return watched and self._match.rules.acts_in_the_open(self._match.view(None))

    def has_secrets(self, seat: int) -> bool:
        return self._match.rules.holds_secrets(self._match.view(seat))

    def trusts(self, seat: int, other: int) -> bool:
        """Whether `other` may know all that this seat does."""
        return seat == other or self._match.rules.shares_secrets(self._match.view(seat), other)

    def must_look_away_from(self, seat: int) -> bool:
        """Whether anybody in the room has to look away while this seat's secrets are shown."""
        return not self._match.seating.open_hands and not all(self.trusts(seat, each) for each in self.seats)
