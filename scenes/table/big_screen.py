"""The shared table as one of the host's screens. It paces the game, and runs the curtain and any lesson."""

from collections.abc import Callable, Sequence

from game.ai.hints import Hint
from game.errors import IllegalMove
from game.host import Host
from game.match import Match
from game.recap import Stage, recap_for
from game.snapshot import Snapshot
from game.state import Move
from game.viewers import CurtainStep, PassAndPlay
from scenes import games
from scenes.table.log import LastTurn
from scenes.tutorial.coach import Coach

# Seconds, counted from when the pieces have come to rest.
_BETWEEN_COMPUTER_MOVES = 0.35
_BEFORE_THE_COMPUTER = 0.6
_BEFORE_THE_CURTAIN = 0.8
_TO_LOOK_UP = 1.2
_BEFORE_THE_RESULTS = 1.0


class BigScreen:
    """It draws nothing itself: `draw_snapshot` and the other callbacks belong to the table's scene."""

    snapshot: Snapshot  # the latest

    def __init__(
        self,
        host: Host,
        draw_snapshot: Callable[[], None],
        draw_hint: Callable[[Hint], None],
        open_results: Callable[[], None],
        draw_warning: Callable[[str], None],
    ) -> None:
        self.host = host
        self.policy = PassAndPlay(host.match)
        self.coach = Coach(host.match, games.scene_for(host.match.rules.id).tutorial)
        self._draw_snapshot, self._draw_hint = draw_snapshot, draw_hint
        self._open_results, self._draw_warning = open_results, draw_warning
        self._wait = _BEFORE_THE_COMPUTER
        self._over = self._results_due = self._hand_is_out = False
        self.just_put_away = False  # whether the latest snapshot is the first that everybody may look at
        self.last_mover: int | None = None
        self.hint: Hint | None = None  # it goes with the next snapshot, which may be for other eyes

    # What the host calls

    @property
    def holds_play(self) -> bool:
        return self.policy.waiting or self.coach.step is not None

    def show(self, snapshot: Snapshot) -> None:
        self.snapshot, self.hint = snapshot, None
        self.coach.follow(snapshot)
        hand_was_out, self._hand_is_out = self._hand_is_out, self.policy.hand_is_out
        self.just_put_away = hand_was_out and not self._hand_is_out and self.policy.awaited is None
        if snapshot.mover is not None:
            self.last_mover, self._wait = snapshot.mover, self._wait_after(snapshot.mover)
        if self.just_put_away:
            self._wait = _TO_LOOK_UP
        if snapshot.outcome is None:
            self._results_due = False
        elif not self._over:
            self._results_due, self._wait = True, _BEFORE_THE_RESULTS
        self._over = snapshot.outcome is not None
        self._draw_snapshot()

    def show_hint(self, hint: Hint) -> None:
        self.hint = hint
        self._draw_hint(hint)

    def warn(self, text: str) -> None:
        self._draw_warning(text)

    def _wait_after(self, mover: int) -> float:
        if self.policy.curtain is CurtainStep.WATCHING:
            return _BEFORE_THE_CURTAIN if self.policy.moves_shown is None else _BETWEEN_COMPUTER_MOVES
        return _BEFORE_THE_COMPUTER if self.snapshot.seats[mover].human else _BETWEEN_COMPUTER_MOVES

    # How much of the match the screen has shown

    @property
    def held_back_since(self) -> int | None:
        """While a drawn card is read, how many moves the public pieces show. Otherwise None."""
        return self.policy.held_back_since if self.policy.curtain is CurtainStep.READING else None

    @property
    def follower(self) -> int:
        """The seat since whose last turn the changes are marked."""
        reader = self.policy.reader
        return self.snapshot.view.to_act if reader is None else reader

    def as_shown(self) -> Match:
        """A copy of the match that stops where this screen has got to."""
        since = self.held_back_since
        return self.host.match.rewound(self.snapshot.moves_made if since is None else since)

    def recap(self) -> list[Stage]:
        return recap_for(self.as_shown(), self.policy.reader, self.follower)

    def last_turn(self) -> LastTurn | None:
        """That of the person who is following the game, while it goes on."""
        seat = self.follower
        if self.snapshot.outcome or not self.snapshot.seats[seat].human:
            return None
        ended = self.as_shown().last_turn_ended(seat)
        return None if ended is None else LastTurn(seat, ended)

    # What the people at the screen do

    @property
    def viewer_acts(self) -> bool:
        """Whether the person at the screen has a decision to make."""
        return bool(self.snapshot.legal_moves) and not (self.coach.talking or self.coach.playing)

    def play(self, move: Move) -> None:
        """Raises `IllegalMove` with the reason, if the rules or the lesson are against it."""
        seat, position = self.snapshot.view.to_act, self.snapshot.position
        if reason := self.host.why_not(seat, move, position) or self.coach.why_not(move):
            raise IllegalMove(reason)
        self.host.play(seat, move, position)

    def undo(self) -> None:
        """Only when the snapshot has no objection, so the last person to move is one of those here."""
        if (seat := self.host.match.last_person_to_move) is not None:
            self.host.undo(seat, self.snapshot.position)

    def redo(self) -> None:
        self.host.redo(self.snapshot.view.to_act, self.snapshot.position)

    def reseat(self, players: Sequence[str]) -> None:
        if list(players) != [seat.player for seat in self.snapshot.seats]:
            self.coach.leave()
            self.host.reseat(players)

    def resign(self, seat: int) -> None:
        self.coach.leave()
        self.host.resign(seat)

    def ask_for_hint(self) -> None:
        """A lesson that asks for a move already points at it."""
        if not self.viewer_acts or self.coach.move:
            return
        if self.host.may_have_a_hint(self):
            self.host.ask_for_hint(self)
        else:
            self.warn("Ask for a hint on your phone, where only you can read it.")

    def read_on(self) -> None:
        self.coach.read_on()
        self._wait = _BETWEEN_COMPUTER_MOVES
        self.host.announce_change()

    def read_back(self) -> None:
        self.coach.step_back()
        self.policy.after_undo_or_reseat()
        self.host.announce_change()

    def end_lesson(self) -> None:
        self.coach.dismiss()
        self.host.announce_change()

    def lift_curtain(self) -> None:
        self.policy.lift()
        self.host.refresh(self)

    def finish_reading(self) -> None:
        self.policy.finish_reading()
        self.host.refresh(self)

    def peek(self, seat: int) -> None:
        self.policy.peek(seat)
        self.host.refresh(self)

    def hide(self) -> None:
        """Take any secrets off the screen, if there is anybody to hide them from."""
        if self.policy.hand_is_out or self.policy.curtain is CurtainStep.PEEKING:
            self.policy.hide()
            self.host.refresh(self)

    # What happens by itself

    @property
    def keeps_the_winner_back(self) -> bool:
        """Whether a move has just ended the game, and the results are about to count up to its winner."""
        return self._results_due and self.snapshot.mover is not None

    @property
    def pending(self) -> bool:
        """Whether something will happen with no input."""
        return self._results_due or self.policy.moving_on or self.coach.playing or self.host.busy

    def hold(self, seconds: float) -> None:
        self._wait = max(self._wait, seconds)

    def hurry(self) -> None:
        self._wait = 0

    def advance(self, seconds: float) -> None:
        self._wait -= seconds
        if self._wait > 0:
            return
        if self.policy.moving_on:
            self._move_on()
        elif self._results_due:
            self._results_due = False
            self._open_results()
        elif self.coach.playing and self.coach.move:
            self.host.play_for_whoever_acts(self.coach.move)
        else:
            self.host.play_what_is_due()

    def _move_on(self) -> None:
        since = self.policy.moves_shown
        self.policy.move_on()
        if since is None:
            self.host.refresh(self)
        else:
            self.host.replay(self, since)
