"""Whose view a screen shows: an onlooker's, one fixed seat's, or each person's in turn behind a curtain."""

from collections.abc import Set
from enum import Enum, auto

from game.match import Line, Match


class ViewerPolicy:
    """The host asks a screen's policy what to tell that screen, and keeps the policy informed."""

    viewer: int | None = None  # the seat whose view is drawn, or None for an onlooker's

    @property
    def reader(self) -> int | None:
        """The seat whose private events and lines of the log may be shown."""
        return self.viewer

    def plays(self, seat: int) -> bool:
        """Whether this seat's person sits at this screen, and so may take their move back from it."""
        return False

    def lets_act(self, seat: int) -> bool:
        """Whether the decision that this seat faces now may be made at this screen."""
        return False

    def after_move(self, mover: int, told_a_secret: bool) -> None:
        return

    def after_undo_or_reseat(self) -> None:
        return


class Onlooker(ViewerPolicy):
    """Shows only what is public, and makes no moves."""


class FixedSeat(ViewerPolicy):
    """Always shows one seat's view, as a phone does."""

    def __init__(self, seat: int) -> None:
        self.viewer = seat

    def plays(self, seat: int) -> bool:
        return seat == self.viewer

    def lets_act(self, seat: int) -> bool:
        return seat == self.viewer


class CurtainStep(Enum):
    UP = auto()  # play goes on
    DOWN = auto()  # it waits for the next person to lift it
    LINGERING = auto()  # the turn has passed, but the mover is still looking at what the move brought them
    PEEKING = auto()  # the mover lifted it only to see that, and will say when they have finished


class PassAndPlay(ViewerPolicy):
    """One screen that people share. A curtain comes down between one person's secrets and the next's."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._elsewhere: Set[int] = frozenset()
        self.curtain = CurtainStep.UP
        self.awaited: int | None = None  # whom the curtain is down for
        self.viewer = self._only_person
        # Who has the screen to themselves: they lifted the curtain last, or there is nobody else.
        self._alone = self.viewer
        self._viewer_moved_last = False
        self.follow()

    @property
    def reader(self) -> int | None:
        return self.viewer if self.viewer == self._alone else None

    @property
    def waiting(self) -> bool:
        """Whether play must hold for the curtain."""
        return self.curtain is not CurtainStep.UP

    def plays(self, seat: int) -> bool:
        return seat not in self._elsewhere

    def lets_act(self, seat: int) -> bool:
        return not self.waiting and (seat == self.viewer or self._in_the_open())

    # What the curtain says

    @property
    def awaited_has_the_screen(self) -> bool:
        """Whether the awaited person's own move brought the curtain down, so they already have the screen."""
        return self._viewer_moved_last and self.awaited_last_acted == self._match.move_count

    @property
    def awaited_last_acted(self) -> int | None:
        return None if self.awaited is None else self._match.last_acted(self.awaited)

    def news(self) -> list[Line]:
        """What has happened in public since the awaited person last moved."""
        return self._match.log(None, self.awaited_last_acted)

    # The curtain's steps

    def follow(self) -> None:
        """Turn to whoever acts now."""
        self.curtain, self.awaited = CurtainStep.UP, None
        seat = self._match.to_act()
        if self._only_person is not None:
            self._turn_to(self._only_person)
        elif self._in_the_open():
            self.viewer = self._alone = None
        elif self._match.outcome() is not None or not self._match.seats[seat].human:
            self.viewer = None
        elif self.plays(seat):
            self._turn_to(seat)
        else:
            # Everybody watches this turn. It can be played here too, if the seat has nothing to hide.
            self.viewer, self._alone = None if self._has_secrets(seat) else seat, None

    def after_move(self, mover: int, told_a_secret: bool) -> None:
        self._viewer_moved_last = mover == self.viewer and self.plays(mover)
        turn_passed = self._match.to_act() != mover and self._match.outcome() is None
        if not (self._shared and turn_passed and self._viewer_moved_last and self._hides_from_next(mover)):
            self.follow()
        elif mover == self._alone:
            self.curtain = CurtainStep.LINGERING
        elif told_a_secret:
            self._turn_to(mover)
            if self.curtain is CurtainStep.UP:
                self.curtain = CurtainStep.PEEKING
        else:
            self.follow()

    def after_undo_or_reseat(self) -> None:
        """Anyone may undo or reseat, so a hand that has been put away needs the curtain again."""
        self._viewer_moved_last = False
        if self._shared and self.viewer != self._alone:
            self._alone = None
        self.follow()

    def lift(self) -> None:
        if self.curtain is CurtainStep.DOWN:
            to_act = self.awaited == self._match.to_act()
            peeking = not to_act and self.awaited_has_the_screen
            self.curtain = CurtainStep.PEEKING if peeking else CurtainStep.UP
            self.viewer = self._alone = self.awaited
            self.awaited = None

    def leave_to_other_screens(self, seats: Set[int]) -> None:
        """These seats' people have screens of their own, so their secrets are never shown here."""
        self._elsewhere = frozenset(seats)
        if self._alone in seats:
            self._alone = None
        self.after_undo_or_reseat()

    def pose_for(self, seat: int | None) -> None:
        """Show a seat's view with no curtain, as for a screenshot."""
        self.viewer = self._alone = seat
        self.curtain, self.awaited = CurtainStep.UP, None

    def _turn_to(self, seat: int) -> None:
        if self._alone is not None and self._alone != seat:
            partners = self._match.rules.shares_secrets(self._match.view(seat), self._alone)
            self._alone = seat if partners else None
        if seat == self._alone or not self._has_secrets(seat):
            self.viewer = seat
        else:
            self.viewer, self.curtain, self.awaited = None, CurtainStep.DOWN, seat

    # Who is at the screen, and what they must hide

    @property
    def _people(self) -> list[int]:
        return [seat for seat, each in enumerate(self._match.seats) if each.human]

    @property
    def _only_person(self) -> int | None:
        people = self._people
        return people[0] if len(people) == 1 and self.plays(people[0]) else None

    @property
    def _shared(self) -> bool:
        return len(self._people) > 1

    def _in_the_open(self) -> bool:
        watched = self._shared or bool(self._elsewhere)
        return watched and self._match.rules.acts_in_the_open(self._match.view(None))

    def _hides_from_next(self, seat: int) -> bool:
        following = self._match.to_act()
        partner = self._match.rules.shares_secrets(self._match.view(seat), following)
        partner_is_here = partner and self._match.seats[following].human and self.plays(following)
        return self._has_secrets(seat) and not partner_is_here

    def _has_secrets(self, seat: int) -> bool:
        return self._match.rules.holds_secrets(self._match.view(seat))
