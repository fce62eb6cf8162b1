"""The flow of a game at the table: moves, take-backs, saving, the computer's turns and the curtain."""

from collections.abc import Callable, Sequence
from pathlib import Path

from game.ai.thinking import Thinking
from game.ai.worker import Worker
from game.match import Match
from game.state import Event, Move
from game.storage.autosave import Autosave
from game.storage.saves import Save
from game.viewers import Handover
from scenes import games
from scenes.tutorial.coach import Coach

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
        worker: Worker,
        changed: Callable[[list[Event]], None],
        ended: Callable[[], None],
        warn: Callable[[str], None],
    ) -> None:
        self.match = match
        self.handover = Handover(match)
        self.thinking = Thinking(match, worker)
        self.coach = Coach(match, games.scene_for(match.rules.id).tutorial)
        self.autosave = Autosave(save, warn)
        self._changed, self._ended = changed, ended
        self._wait = _BEFORE_THE_COMPUTER
        self._results_due = match.outcome() is not None

    @property
    def viewer_acts(self) -> bool:
        """Whether the person at the screen has a decision to make."""
        seat = self.match.to_act()
        if self.match.outcome() or self.coach.talking or self.coach.playing:
            return False
        return self.match.seats[seat].human and self.handover.lets_act(seat)

    @property
    def saved_in(self) -> Path | None:
        return self.autosave.path

    @property
    def pending(self) -> bool:
        """Whether something will happen by itself."""
        under_way = self.handover.lingering or self.thinking.hinting or self.coach.playing
        return self._results_due or self.autosave.busy or under_way or self._computer_acts()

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
        self.handover.after_undo_or_reseat()
        self._conclude([])

    def redo(self) -> None:
        self.match.redo()
        self.handover.after_undo_or_reseat()
        self._conclude([])

    def reseat(self, players: Sequence[str]) -> None:
        if list(players) != [seat.player for seat in self.match.seats]:
            self.coach.leave()
            self.match.reseat(players)
            self.handover.after_undo_or_reseat()
            self._conclude([])

    def agree_draw(self) -> None:
        self.match.agree_draw()
        self.handover.follow()
        self._conclude([])

    def read_on(self) -> None:
        self.coach.read_on()
        self._wait = _BETWEEN_COMPUTER_MOVES
        self._conclude([])

    def end_lesson(self) -> None:
        self.coach.leave()
        self._conclude([])

    def seek_hint(self) -> None:
        if self.viewer_acts and not self.coach.move:
            self.thinking.begin_hint()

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

    def think(self) -> None:
        """The computer thinks while the pieces still move."""
        if self._computer_acts():
            self.thinking.begin()

    def advance(self, seconds: float) -> None:
        self._wait -= seconds
        if self._wait > 0:
            return
        if self._results_due:
            self._results_due = False
            self._ended()
        elif self.handover.lingering:
            self.pass_on()
        elif move := self._unbidden_move():
            self.play(move)

    def _unbidden_move(self) -> Move | None:
        if self.coach.playing:
            return self.coach.move
        return self.thinking.take() if self._computer_acts() else None

    def _computer_acts(self) -> bool:
        playing = self.match.outcome() is None and not self.handover.waiting and self.coach.step is None
        return playing and not self.match.seats[self.match.to_act()].human

    def _conclude(self, events: list[Event]) -> None:
        self.thinking.stop()
        self._results_due = self.match.outcome() is not None
        if self._results_due:
            self._wait = _BEFORE_THE_RESULTS
        self._changed(events)
        self.autosave.keep()
