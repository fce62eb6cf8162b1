"""Whose view a screen shows: an onlooker's, one fixed seat's, or each person's in turn behind a curtain."""

from collections.abc import Set
from enum import Enum, auto
from typing import NamedTuple

from game.match import Match
from game.match_log import Line
from game.people import People


class MoveMade(NamedTuple):
    """What a policy is told of a move, or of all the moves of a routine."""

    mover: int
    moves_before: int
    chosen: bool  # if not, it made itself
    told_a_secret: bool  # the mover has learned something that the others have not
    forced_move_follows: bool  # worked out only when it told a secret, which that move might sweep away


class ViewerPolicy:
    """The host asks a screen's policy what to tell that screen, and keeps the policy informed."""

    viewer: int | None = None  # the seat whose view is drawn, or None for an onlooker's

    @property
    def reader(self) -> int | None:
        """The seat whose private events and lines of the log may be shown."""
        return self.viewer

    @property
    def moves_shown(self) -> int | None:
        """While the screen is behind the match, how many moves it has shown. Otherwise None."""
        return None

    def plays(self, seat: int) -> bool:
        """Whether this seat's person sits at this screen, and so may take their move back from it."""
        return False

    def lets_act(self, seat: int) -> bool:
        """Whether the decision that this seat faces now may be made at this screen."""
        return False

    def after_move(self, made: MoveMade) -> None:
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
    """A turn with secrets goes through the first five in order. Play holds in every step but `UP`."""

    DOWN = auto()  # it waits for the next person to lift it
    UP = auto()  # play goes on
    READING = auto()  # a move has told its maker a secret, which stays until they say that they are done
    ALL_MAY_LOOK = auto()  # the hand is put away, and the table is as the others last saw it
    WATCHING = auto()  # everybody watches moves play out, before anything else happens
    PEEKING = auto()  # somebody is holding a button down to see their own secrets


class PassAndPlay(ViewerPolicy):
    """One screen that people share. A curtain comes down between one person's secrets and the next's.

    The others look away from when it comes down until the hand is put away. The moves that were made
    meanwhile are then shown again, as an onlooker sees them.
    """

    def __init__(self, match: Match) -> None:
        self._match, self._people = match, People(match)
        self.curtain = CurtainStep.UP
        self.waits_for_done = True  # or else what a turn's last move draws is first seen in the next turn
        self.awaited: int | None = None  # whom the curtain is down for
        self.viewer = self._people.only_person
        # Who has the screen to themselves: they lifted the curtain last, or there is nobody else.
        self._alone = self.viewer
        self._at_the_controls: int | None = None  # the last person known to have used this screen
        self._unread: MoveMade | None = None  # the move whose secret its maker is not yet done with
        self._unseen_since: int | None = None  # how many moves had been made when people looked away
        self._follow()

    @property
    def reader(self) -> int | None:
        return self.viewer if self.viewer == self._alone else None

    @property
    def waiting(self) -> bool:
        """Whether play must hold for the curtain."""
        return self.curtain is not CurtainStep.UP

    @property
    def moving_on(self) -> bool:
        """Whether the present step ends by itself. The screen calls `move_on` when it has lasted enough."""
        return self.curtain in (CurtainStep.ALL_MAY_LOOK, CurtainStep.WATCHING)

    @property
    def hand_is_out(self) -> bool:
        """Whether one person has the screen while the others look away."""
        return self._alone is not None and self._people.must_look_away_from(self._alone)

    @property
    def moves_shown(self) -> int | None:
        if self.curtain is CurtainStep.DOWN:
            return self.held_back_since
        return self._unseen_since if self.moving_on else None

    @property
    def held_back_since(self) -> int | None:
        """While the secret from a turn's last move is read, its public result waits for everybody.

        This is then the number of moves before that one.
        """
        made, since = self._unread, self._unseen_since
        if made is None or since is None or since > made.moves_before or self._match.to_act() == made.mover:
            return None
        return made.moves_before if self.curtain in (CurtainStep.READING, CurtainStep.DOWN) else None

    def plays(self, seat: int) -> bool:
        return seat not in self._people.elsewhere

    def lets_act(self, seat: int) -> bool:
        return not self.waiting and (seat == self.viewer or self._people.acting_in_the_open)

    # What the curtain says

    @property
    def awaited_has_the_screen(self) -> bool:
        """Whether the awaited person was the last to use the screen, so that it need not be passed."""
        return self.awaited is not None and self.awaited == self._at_the_controls

    @property
    def awaited_has_a_secret_to_read(self) -> bool:
        return self._unread is not None

    @property
    def awaited_last_turn(self) -> int | None:
        """How many moves had been made when the awaited person's last turn ended, if they have had one."""
        return None if self.awaited is None else self._match.last_turn_ended(self.awaited)

    def news(self) -> list[Line]:
        """What has happened in public since the awaited person's last turn."""
        return self._match.log(None, self.awaited_last_turn)

    # What the host reports

    def after_move(self, made: MoveMade) -> None:
        mover, people = made.mover, self._people
        if made.chosen and people.is_here(mover):
            self._at_the_controls = mover
        if self._unread or self.moves_shown is not None or self.curtain is CurtainStep.PEEKING:
            return  # the move came from a phone, and will be shown in its turn
        playing_on = people.is_here(mover) and self._match.outcome() is None
        left_for_later = not self.waits_for_done and self.hand_is_out and self._match.to_act() != mover
        if made.told_a_secret and playing_on and people.must_look_away_from(mover) and not left_for_later:
            self._unread = made
        if self.hand_is_out:
            self._go_on_in_private()
        elif self._open_hand_gives_way(mover):
            self.curtain = CurtainStep.WATCHING
        else:
            self._follow_once_seen()

    def after_undo_or_reseat(self) -> None:
        """Anyone may undo or reseat, so a hand stays out only if its owner still has a decision to make."""
        self._unread = None
        if self._unseen_since is not None:
            self._unseen_since = min(self._unseen_since, self._match.move_count)
        behind_the_curtain = self._unseen_since is not None and self.curtain is not CurtainStep.PEEKING
        has_left = self._alone is not None and not self._people.is_here(self._alone)
        if has_left or (self.hand_is_out and not behind_the_curtain):
            self._alone = None
        self._go_on_in_private()

    # What people do

    def lift(self) -> None:
        if self.curtain is CurtainStep.DOWN:
            self.viewer = self._alone = self._at_the_controls = self.awaited
            self.awaited = None
            self._go_on_in_private()

    def finish_reading(self) -> None:
        if self.curtain is CurtainStep.READING:
            self._unread = None
            self._go_on_in_private()

    def hide(self) -> None:
        """Take any secrets off the screen at once. Their owner can lift the curtain again."""
        if self.curtain is CurtainStep.PEEKING:
            self._put_away()
        elif self.hand_is_out and self._alone is not None:
            self._lower_for(self._alone)

    def may_peek(self, seat: int) -> bool:
        people = self._people
        if seat == self.viewer or people.only_person is not None or not people.is_here(seat):
            return False
        return self._match.outcome() is None and not self.hand_is_out and people.has_secrets(seat)

    def peek(self, seat: int) -> None:
        """Show a person their own secrets, whoever is to act, until `hide` is called."""
        if self.may_peek(seat):
            self._look_away_from(seat)
            self.viewer = self._alone = self._at_the_controls = seat
            self.curtain, self.awaited = CurtainStep.PEEKING, None

    def leave_to_other_screens(self, seats: Set[int]) -> None:
        """These seats' people have screens of their own, so their secrets are never shown here."""
        self._people.elsewhere = frozenset(seats)
        self.after_undo_or_reseat()

    def pose_for(self, seat: int | None) -> None:
        """Show a seat's view with no curtain, as for a screenshot."""
        self.viewer = self._alone = seat
        self.curtain, self.awaited, self._unread = CurtainStep.UP, None, None
        self._unseen_since = self._match.move_count if self.hand_is_out else None

    # What happens by itself

    def move_on(self) -> None:
        """Show everybody the next move that they missed, or else turn to whoever acts now."""
        if self._unseen_since is None:
            self._follow()
            return
        self.curtain, self._unseen_since = CurtainStep.WATCHING, self._match.next_choice(self._unseen_since)
        if self._unseen_since >= self._match.move_count:
            self._follow_once_seen()

    # From one step to the next

    def _go_on_in_private(self) -> None:
        """Leave the hand out for as long as its owner has something to read or to decide."""
        acting = self._people.acting_here
        still_choosing = acting is not None and self.hand_is_out and self._may_be_shown(acting)
        if self._unread and (self._unread.forced_move_follows or not still_choosing):
            self.curtain = CurtainStep.READING
            return
        self._unread = None
        if still_choosing:
            self._follow()
        else:
            self._put_away()

    def _put_away(self) -> None:
        if self.hand_is_out:
            self._alone = None
        if self._unseen_since is not None and self._unseen_since < self._match.move_count:
            self.curtain, self.viewer, self.awaited = CurtainStep.ALL_MAY_LOOK, None, None
        else:
            self._unseen_since = None
            self._follow()

    def _follow_once_seen(self) -> None:
        """Nobody is told to look away until the last move has played out."""
        self._unseen_since = None
        if self._next_behind_the_curtain() is None:
            self._follow()
        else:
            self.curtain, self.viewer, self.awaited = CurtainStep.WATCHING, None, None

    def _follow(self) -> None:
        """Turn to whoever acts now."""
        people, match = self._people, self._match
        if (awaited := self._next_behind_the_curtain()) is not None:
            self._lower_for(awaited)
            return
        self.curtain, self.awaited = CurtainStep.UP, None
        seat = match.to_act() if people.only_person is None else people.only_person
        if people.only_person is None and (match.outcome() is not None or not match.seats[seat].human):
            self.viewer = self._alone if match.seating.open_hands else None
        elif people.is_here(seat) and self._may_be_shown(seat):
            self.viewer = self._alone = seat
        else:
            # Everybody watches this decision. A seat with nothing to hide is shown its own view.
            hidden = people.acting_in_the_open or people.has_secrets(seat)
            self.viewer, self._alone = None if hidden else seat, None

    def _lower_for(self, seat: int) -> None:
        self._look_away_from(seat)
        self.curtain, self.awaited = CurtainStep.DOWN, seat
        self.viewer = self._alone = None

    def _look_away_from(self, seat: int) -> None:
        if self._unseen_since is None and self._people.must_look_away_from(seat):
            self._unseen_since = self._match.move_count

    def _next_behind_the_curtain(self) -> int | None:
        """The person for whom the curtain must come down before play goes on, if there is one."""
        people = self._people
        if self._unread:
            return self._unread.mover
        seat = people.acting_here if people.only_person is None else people.only_person
        if seat is None or self._may_be_shown(seat) or people.acting_in_the_open:
            return None
        return seat if people.has_secrets(seat) else None

    def _may_be_shown(self, seat: int) -> bool:
        """Whether everybody who is looking may see this seat's secrets."""
        if self._match.seating.open_hands:
            return True
        return self._alone is not None and self._people.trusts(seat, self._alone)

    def _open_hand_gives_way(self, mover: int) -> bool:
        """Whether the mover's open hand is about to make room for another. It stays while the move plays."""
        if not self._match.seating.open_hands or mover != self.reader:
            return False
        return self._people.acting_here not in (None, mover) and self._people.has_secrets(mover)
