"""Runs an experiment for someone at a terminal."""

import sys
import time
from concurrent.futures import BrokenExecutor
from contextlib import closing

from game.lab.experiment import Experiment
from game.lab.tally import Tally
from game.storage.streams import to_stderr

_PROGRESS_EVERY = 0.2  # seconds


def run(experiment: Experiment, jobs: int) -> Tally:
    """Play the games, and show progress on stderr if that is a terminal.

    If Ctrl-C or an error ends the series early, it returns the games so far, with the cause as `stopped_by`.
    """
    tally, started = Tally(experiment.players, experiment.card_names()), time.monotonic()
    shown, watched = started, sys.stderr is not None and sys.stderr.isatty()
    try:
        with closing(experiment.results(jobs)) as results:
            for result in results:
                tally.add(result)
                if watched and (now := time.monotonic()) > shown + _PROGRESS_EVERY:
                    shown, left = now, (now - started) * (experiment.games / tally.games - 1)
                    _overwrite(f"{tally.games} of {experiment.games} games, about {left:.0f} s to go")
    except BrokenExecutor:
        tally.stopped_by = ChildProcessError(
            f"a worker process died, perhaps killed for lack of memory, so only {tally.games} of "
            f"{experiment.games} games are counted"
        )
    except KeyboardInterrupt as interruption:
        tally.stopped_by = interruption
    except Exception as error:
        if not tally.games:
            raise
        tally.stopped_by = error
    finally:
        if shown > started:
            _overwrite("")
    return tally


def _overwrite(line: str) -> None:
    to_stderr(f"\r{line:<60}\r", end="")
