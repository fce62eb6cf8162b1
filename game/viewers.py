"""Whose eyes the screen is for, as it passes between people."""

from game.match import Match


class Handover:
    def __init__(self, match: Match) -> None:
        self._match = match
        # Whose view is drawn.
        self.viewer = self._only_person
        # Who has the screen to themselves: they lifted the curtain last, or there is nobody else.
        self._alone = self.viewer
        # Whom the curtain is waiting for.
        self.awaited: int | None = None
        # The turn has passed, but the viewer is still looking at what their move brought them.
        self.lingering = False
        # They lifted the curtain for just that, so they say when they have finished.
        self.peeking = False
        # The viewer's own move brought the curtain down, so the screen need not change hands.
        self.by_a_move = False
        self.follow()

    @property
    def _people(self) -> list[int]:
        return [seat for seat, each in enumerate(self._match.seats) if each.human]

    @property
    def _only_person(self) -> int | None:
        return self._people[0] if len(self._people) == 1 else None

    @property
    def _shared(self) -> bool:
        return len(self._people) > 1

    @property
    def reader(self) -> int | None:
        """Whose private lines the log may show."""
        return self.viewer if self.viewer == self._alone else None

    @property
    def waiting(self) -> bool:
        """Whether play must hold."""
        return self.awaited is not None or self.lingering or self.peeking

    def lets_act(self, seat: int) -> bool:
        return not self.waiting and (seat == self.viewer or self._in_the_open())

    def follow(self) -> None:
        """Turn to whoever acts now."""
        self.awaited, self.lingering, self.peeking = None, False, False
        seat = self._match.to_act()
        if self._only_person is not None:
            self._turn_to(self._only_person)
        elif self._in_the_open():
            self.viewer = self._alone = None
        elif self._match.outcome() is None and self._match.seats[seat].human:
            self._turn_to(seat)
        else:
            self.viewer = None

    def after_move(self, mover: int, told_a_secret: bool) -> None:
        self.by_a_move = mover == self.viewer
        passed = self._match.to_act() != mover and self._match.outcome() is None
        if not (self._shared and passed and mover == self.viewer and self._has_secrets_from_next(mover)):
            self.follow()
        elif mover == self._alone:
            self.lingering = True
        elif told_a_secret:
            self._turn_to(mover)
            self.peeking = True
        else:
            self.follow()

    def after_undo_or_reseat(self) -> None:
        """Anyone may undo or reseat, so a hand that has been put away needs the curtain again."""
        self.by_a_move = False
        if self._shared and self.viewer != self._alone:
            self._alone = None
        self.follow()

    def lift(self) -> None:
        self.viewer = self._alone = self.awaited
        self.awaited = None

    def pose_for(self, seat: int | None) -> None:
        self.viewer = self._alone = seat
        self.awaited = None

    def _in_the_open(self) -> bool:
        return self._shared and self._match.rules.acts_in_the_open(self._match.view(None))

    def _turn_to(self, seat: int) -> None:
        if self._alone not in (seat, None):
            partners = self._match.rules.shares_secrets(self._match.view(seat), self._alone or 0)
            self._alone = seat if partners else None
        if seat == self._alone or not self._has_secrets(seat):
            self.viewer = seat
        else:
            self.viewer, self.awaited = None, seat

    def _has_secrets_from_next(self, seat: int) -> bool:
        following = self._match.to_act()
        partner = self._match.rules.shares_secrets(self._match.view(seat), following)
        return self._has_secrets(seat) and not (partner and self._match.seats[following].human)

    def _has_secrets(self, seat: int) -> bool:
        return self._match.rules.holds_secrets(self._match.view(seat))
