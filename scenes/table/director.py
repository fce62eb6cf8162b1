"""The flow of a game at the table: moves, take-backs, saving, the computer's turns and the curtain."""

from collections.abc import Callable, Sequence
from pathlib import Path

from game.errors import BadInput
from game.match import Match
from game.saves import Save
from game.state import Event, Move
from scenes.table.handover import Handover

# Seconds, counted from when the pieces have come to rest.
_BETWEEN_COMPUTER_MOVES = 0.35
_BEFORE_THE_COMPUTER = 0.6
_TO_READ_A_SECRET = 1.5
_BEFORE_THE_RESULTS = 1.0


class Director:
    def __init__(
        self,
        match: Match,
        save: Save | None,
        changed: Callable[[list[Event]], None],
        ended: Callable[[], None],
        warn: Callable[[str], None],
    ) -> None:
        self.match = match
        self.handover = Handover(match)
        self.saved = True
        self._save, self._changed, self._ended, self._warn = save, changed, ended, warn
        self._wait = _BEFORE_THE_COMPUTER
        self._results_due = match.outcome() is not None

    @property
    def viewer_acts(self) -> bool:
        """Whether the person at the screen has a decision to make."""
        seat = self.match.to_act()
        return self.match.outcome() is None and self.match.seats[seat].human and self.handover.lets_act(seat)

    @property
    def saved_in(self) -> Path | None:
        return self._save.path if self._save and self._save.last_seen else None

    @property
    def pending(self) -> bool:
        """Whether something will happen by itself."""
        return self._results_due or self.handover.lingering or self._computer_acts()

    def play(self, move: Move) -> None:
        match, mover, before = self.match, self.match.to_act(), self.match.move_count
        match.play(move)
        told_a_secret = any(event.only is not None for event in match.events(mover, before))
        self.handover.after_move(mover, told_a_secret)
        self._wait = _BEFORE_THE_COMPUTER if match.seats[mover].human else _BETWEEN_COMPUTER_MOVES
        if self.handover.lingering and told_a_secret:
            self._wait = _TO_READ_A_SECRET
        self._conclude(match.events(self.handover.reader, before))

    def undo(self) -> None:
        self.match.undo()
        self.handover.after_meddling()
        self._conclude([])

    def redo(self) -> None:
        self.match.redo()
        self.handover.after_meddling()
        self._conclude([])

    def reseat(self, players: Sequence[str]) -> None:
        if list(players) != [seat.player for seat in self.match.seats]:
            self.match.reseat(players)
            self.handover.after_meddling()
            self._conclude([])

    def agree_draw(self) -> None:
        self.match.agree_draw()
        self.handover.follow()
        self._conclude([])

    def lift_curtain(self) -> None:
        self.handover.lift()
        self._changed([])

    def pass_on(self) -> None:
        self.handover.follow()
        self._wait = _BETWEEN_COMPUTER_MOVES
        self._changed([])

    def hold(self, seconds: float) -> None:
        self._wait = max(self._wait, seconds)

    def hurry(self) -> None:
        self._wait = 0

    def advance(self, seconds: float) -> None:
        self._wait -= seconds
        if self._wait > 0:
            return
        if self._results_due:
            self._results_due = False
            self._ended()
        elif self.handover.lingering:
            self.pass_on()
        elif self._computer_acts():
            self.play(self.match.computer_move())

    def _computer_acts(self) -> bool:
        playing = self.match.outcome() is None and not self.handover.waiting
        return playing and not self.match.seats[self.match.to_act()].human

    def _conclude(self, events: list[Event]) -> None:
        self._results_due = self.match.outcome() is not None
        if self._results_due:
            self._wait = _BEFORE_THE_RESULTS
        self._changed(events)
        if self._save is None:
            return
        try:
            if self._save.write():
                self._warn("This game was changed in another window, so this one is now saved as a copy.")
            self.saved = True
        except BadInput as error:
            if self.saved:
                self._warn(f"The game is not being saved, but you can play on. {error}")
            self.saved = False
