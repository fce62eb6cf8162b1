"""Plays a series of games in other processes, and hands back the results in order."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from game import catalogue
from game.ai.effort import USUAL, Effort
from game.lab import simulation
from game.match import Match, Seating
from game.options import Settings
from game.outcome import Outcome
from game.storage import saves

_QUEUED_A_JOB = 8  # enough to keep every core busy past one long game, and few enough to keep memory flat


class Result(NamedTuple):
    players: tuple[str, ...]  # by seat
    outcome: Outcome
    used: frozenset[tuple[int, str]]  # each seat with the name of each card that it used
    starter: int = 0

    @classmethod
    def of(cls, match: Match) -> "Result":
        answers = (match.rules.starter(match.rewound(made).view(None)) for made in range(match.move_count))
        starter = next((seat for seat in answers if seat is not None), 0)
        outcome = match.outcome()
        assert outcome is not None
        return cls(tuple(seat.player for seat in match.seats), outcome, match.cards_used(), starter)


@dataclass(frozen=True)
class Experiment:
    game: str
    players: tuple[str, ...]
    games: int
    seed: int
    options: Settings = field(default_factory=dict)
    cards: object = None
    save_dir: Path | None = None
    effort: Effort = USUAL

    def seating(self, number: int) -> Seating:
        return simulation.seating(self.game, self.players, self.seed, self.options, number)

    def played_out(self, number: int) -> Match:
        return simulation.play_out(Match(self.seating(number), self.cards), self.effort)

    def play(self, number: int) -> Result:
        match = self.played_out(number)
        if self.save_dir:
            saves.Save(match, self.save_dir / f"{self.game}-{match.seating.seed}.json").write()
        return Result.of(match)

    def card_names(self) -> list[str]:
        rules = catalogue.load(self.game)
        return list(rules.card_names(rules.cards if self.cards is None else self.cards))

    def results(self, jobs: int) -> Generator[Result, None, None]:
        """Each game depends only on its number, so the results are the same with any number of jobs."""
        self.seating(0)  # so that a bad one is refused before any process starts
        if (jobs := min(jobs, self.games)) == 1:
            yield from map(self.play, range(self.games))
            return
        others = set(multiprocessing.active_children())
        context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
        with ProcessPoolExecutor(jobs, context, _become_worker, (self,)) as pool:
            queued: deque[Future[Result]] = deque()
            try:
                for number in range(self.games):
                    queued.append(pool.submit(_play, number))
                    if len(queued) > jobs * _QUEUED_A_JOB:
                        yield queued.popleft().result()
                while queued:
                    yield queued.popleft().result()
            finally:
                if queued:  # the series was cut short, so do not wait for the remaining games
                    for worker in set(multiprocessing.active_children()) - others:
                        worker.terminate()


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else min(60, os.cpu_count() or 1)


_experiment: Experiment  # in a worker, the one that it serves


def _become_worker(experiment: Experiment) -> None:
    global _experiment
    _experiment = experiment
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to deal with
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play(number: int) -> Result:
    return _experiment.play(number)
