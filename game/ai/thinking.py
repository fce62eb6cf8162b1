"""Has the worker think about the decision at hand, for a computer player or for a hint."""

from functools import partial
from itertools import groupby

from game.ai.effort import Effort
from game.ai.hints import Hint, hints
from game.ai.worker import Job, Worker
from game.match import Match
from game.state import Move

_A_TURN = 1.0  # seconds
_LEAST = 0.08
_A_HINT = Effort(seconds=0.4)
_DECISIONS_IN_A_FIRST_TURN = 3


class Thinking:
    def __init__(self, match: Match, worker: Worker) -> None:
        self._match, self._worker = match, worker
        self._choosing: Job[Move] | None = None
        self._hinting: Job[tuple[Hint, ...]] | None = None  # kept once it is done, for the runner-up
        self._hinting_in_public = False

    def begin(self) -> None:
        """Start thinking for the computer player that is to act, unless a job is already under way."""
        if self._choosing is None or not self._choosing.wanted:
            match, seat = self._match, self._match.to_act()
            effort = match.effort or Effort(max(_LEAST, _A_TURN / self._decisions_a_turn(seat)))
            self._choosing = self._worker.start(
                partial(match.decision().made_by, match.seats[seat].player, effort)
            )

    def take(self) -> Move | None:
        """Return the chosen move once it is ready, and None until then."""
        self._worker.poll()
        job = self._choosing
        if job is None or not (job.done and job.wanted):
            return None
        self._choosing = None
        return job.result

    def hints(self, in_public: bool) -> tuple[Hint, ...]:
        """Return the hints for this decision, best first. There are none until they have been worked out.

        `in_public` says that they will be read by people who may not know the seat's secrets.
        """
        job, match = self._hinting, self._match
        if job is None or not job.wanted or in_public != self._hinting_in_public:
            public = match.view(None) if in_public else None
            job = self._worker.start(partial(hints, match.decision(), match.effort or _A_HINT, public))
            self._hinting, self._hinting_in_public = job, in_public
        self._worker.poll()
        return job.result if job.done else ()

    def stop(self) -> None:
        if any(job and job.wanted and not job.done for job in (self._choosing, self._hinting)):
            self._worker.call_off()
        self._choosing = self._hinting = None

    def _decisions_a_turn(self, seat: int) -> float:
        """Return the mean number of decisions in this seat's turns so far, not counting the present turn."""
        turns = [(mover, len(list(moves))) for mover, moves in groupby([*self._match.movers, seat])][:-1]
        lengths = [length for mover, length in turns if mover == seat]
        return sum(lengths) / len(lengths) if lengths else _DECISIONS_IN_A_FIRST_TURN
