"""Has the worker think about the decision at hand, for a computer player or for a hint."""

from functools import partial
from itertools import groupby

from game.ai.effort import Effort
from game.ai.worker import Job, Worker
from game.match import Match
from game.state import Move

_A_TURN = 1.0  # seconds
_LEAST = 0.08
_A_HINT = 0.4
_DECISIONS_IN_A_FIRST_TURN = 3


class Thinking:
    def __init__(self, match: Match, worker: Worker) -> None:
        self._match, self._worker = match, worker
        self._job: Job[Move] | None = None
        self.hinting = False

    def begin(self) -> None:
        """Start thinking for the computer player that is to act, unless a job is already under way."""
        if self._job is None or not self._job.wanted:
            seat = self._match.to_act()
            self._start(self._match.seats[seat].player, max(_LEAST, _A_TURN / self._decisions_a_turn(seat)))

    def begin_hint(self) -> None:
        if not self.hinting:
            self._start("hard", _A_HINT)
            self.hinting = True

    def take(self) -> Move | None:
        """Return the chosen move once it is ready, and None until then."""
        self._worker.poll()
        job = self._job
        if job is None or not (job.done and job.wanted):
            return None
        self._job, self.hinting = None, False
        return job.result

    def take_hint(self) -> Move | None:
        return self.take() if self.hinting else None

    def stop(self) -> None:
        if self._job and self._job.wanted:
            self._worker.call_off()
        self._job, self.hinting = None, False

    def _start(self, level: str, seconds: float) -> None:
        effort = self._match.effort or Effort(seconds)
        self._job = self._worker.start(partial(self._match.decision().made_by, level, effort))

    def _decisions_a_turn(self, seat: int) -> float:
        """Return the mean number of decisions in this seat's turns so far, not counting the present turn."""
        turns = [(mover, len(list(moves))) for mover, moves in groupby([*self._match.movers, seat])][:-1]
        lengths = [length for mover, length in turns if mover == seat]
        return sum(lengths) / len(lengths) if lengths else _DECISIONS_IN_A_FIRST_TURN
