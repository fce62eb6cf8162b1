"""Keeps the worker busy for a review: first the graph, then advice on whichever move is shown."""

from functools import partial

from game import review
from game.ai.worker import Job, Worker
from game.match import Match
from game.review import Advice, FinishedGame, TurningPoint, WinGraph


class Analysis:
    def __init__(self, match: Match, worker: Worker) -> None:
        self._match, self._worker = match, worker
        self._charting = worker.start(FinishedGame.of(match).win_graph)
        self._advising: dict[int, Job[Advice]] = {}

    @property
    def win_graph(self) -> WinGraph | None:
        return self._charting.result if self._charting.done else None

    def turning_point(self, move: int) -> TurningPoint | None:
        return (
            next((each for each in self.win_graph.turning_points if each.move == move), None)
            if self.win_graph
            else None
        )

    def advice(self, move: int) -> Advice | None:
        job = self._advising.get(move)
        return job.result if job and job.done and job.wanted else None

    def working(self, move: int) -> bool:
        return self.win_graph is None or (move < self._match.move_count and self.advice(move) is None)

    def attend_to(self, move: int) -> None:
        self._worker.poll()
        job = self._advising.get(move)
        if self.win_graph and self.working(move) and not (job and job.wanted):
            match, names = self._match.rewound(move), [seat.name for seat in self._match.seats]
            self._advising[move] = self._worker.start(
                partial(review.advice, match.decision(), match.cards, names)
            )

    def stop(self) -> None:
        self._worker.call_off()
