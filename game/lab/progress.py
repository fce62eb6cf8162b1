"""Runs an experiment for someone at a terminal."""

import sys
import time
from contextlib import closing

from game.lab.experiment import Experiment
from game.lab.tally import Tally

_PROGRESS_EVERY = 0.2  # seconds


def run(experiment: Experiment, jobs: int) -> Tally:
    """Shows progress on stderr, if that is a terminal. On Ctrl-C, returns what it has."""
    tally, started = Tally(experiment.players, experiment.card_names()), time.monotonic()
    shown, watched = started, sys.stderr.isatty()
    try:
        with closing(experiment.results(jobs)) as results:
            for result in results:
                tally.add(result)
                if watched and (now := time.monotonic()) > shown + _PROGRESS_EVERY:
                    shown, left = now, (now - started) * (experiment.games / tally.games - 1)
                    _overwrite(f"{tally.games} of {experiment.games} games, about {left:.0f} s to go")
    except KeyboardInterrupt:
        pass
    finally:
        if shown > started:
            _overwrite("")
    return tally


def _overwrite(line: str) -> None:
    print(f"\r{line:<60}\r", end="", file=sys.stderr, flush=True)
