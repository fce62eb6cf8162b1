"""Follows a series of games for someone at a terminal."""

import sys
import time
from collections.abc import Callable, Generator
from concurrent.futures import BrokenExecutor
from contextlib import closing
from typing import TypeVar

from game.storage.streams import to_stderr

T = TypeVar("T")

_PROGRESS_EVERY = 0.2  # seconds


def follow(results: Generator[T, None, None], games: int, keep: Callable[[T], None]) -> BaseException | None:
    """Hand each result to `keep`, and show progress on stderr if that is a terminal.

    If Ctrl-C or an error ends the series early, this returns it, so that the games so far can be reported.
    """
    played, started = 0, time.monotonic()
    shown, watched = started, sys.stderr is not None and sys.stderr.isatty()
    try:
        with closing(results):
            for played, result in enumerate(results, start=1):
                keep(result)
                if watched and (now := time.monotonic()) > shown + _PROGRESS_EVERY:
                    shown, left = now, (now - started) * (games / played - 1)
                    _overwrite(f"{played} of {games} games, about {left:.0f} s to go")
    except BrokenExecutor:
        return ChildProcessError(
            f"a worker process died, perhaps killed for lack of memory, so only {played} of "
            f"{games} games are counted"
        )
    except KeyboardInterrupt as interruption:
        return interruption
    except Exception as error:
        if not played:
            raise
        return error
    finally:
        if shown > started:
            _overwrite("")
    return None


def _overwrite(line: str) -> None:
    to_stderr(f"\r{line:<60}\r", end="")
