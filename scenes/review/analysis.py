"""Keeps the worker busy for the results and the review of one game, and keeps what it has found."""

from functools import partial

from game import review
from game.ai.worker import Job, Worker
from game.costly_decisions import Study
from game.match import Match
from game.review import Advice, FinishedGame, TurningPoint, WinGraph


class Analysis:
    """The scene on top calls an `attend_to` method until it has what it needs. The graph comes first."""

    def __init__(self, match: Match, worker: Worker) -> None:
        self.match, self._worker, self._game = match, worker, FinishedGame.of(match)
        self._charting: Job[WinGraph] | None = None
        self._advising: dict[int, Job[Advice]] = {}
        self._studies = [Study(self._game, match.cards, seat) for seat in range(len(match.seats))]
        self._studying: Job[Study] | None = None

    @property
    def win_graph(self) -> WinGraph | None:
        job = self._charting
        return job.result if job and job.done and job.wanted else None

    def turning_point(self, move: int) -> TurningPoint | None:
        points = self.win_graph.turning_points if self.win_graph else []
        return next((each for each in points if each.move == move), None)

    def advice(self, move: int) -> Advice | None:
        job = self._advising.get(move)
        return job.result if job and job.done and job.wanted else None

    def study(self, seat: int) -> Study:
        """The search for a seat's costliest decisions, as far as it has got."""
        return self._studies[seat]

    def working(self, move: int) -> bool:
        return self.win_graph is None or (move < self.match.move_count and self.advice(move) is None)

    def attend_to_the_graph(self) -> None:
        self._worker.poll()
        if not (self._charting and self._charting.wanted):
            self._charting = self._worker.start(self._game.win_graph)

    def attend_to_move(self, move: int) -> None:
        self.attend_to_the_graph()
        job = self._advising.get(move)
        if self.win_graph and self.working(move) and not (job and job.wanted):
            then, names = self.match.rewound(move), [seat.name for seat in self.match.seats]
            self._advising[move] = self._worker.start(
                partial(review.advice, then.decision(), self._game.moves[move], then.cards, names)
            )

    def attend_to_seat(self, seat: int) -> None:
        self.attend_to_the_graph()
        if (job := self._studying) and job.wanted:
            if not job.done:
                return
            self._studies[job.result.seat] = job.result
        study = self._studies[seat]
        self._studying = self._worker.start(study.advanced) if self.win_graph and not study.findings else None

    def stop(self) -> None:
        self._worker.call_off()
