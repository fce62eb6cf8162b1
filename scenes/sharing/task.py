"""Long work in another process, which says how far it has got and can be cancelled."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, Generic, TypeVar

from game.errors import BadInput
from game.storage import crash_log
from game.storage.variant_files import Progress

T = TypeVar("T")


class Task(Generic[T]):
    """It starts at once. `work` must be picklable, and is passed a function to call with its progress.

    Unlike `Worker`'s, this process may have processes of its own. Closing the task makes the next call of
    that function raise, so the work tidies up after itself. The same happens however the app ends.
    """

    takes_input = False  # as one of the app's services

    def __init__(self, work: Callable[[Progress], T]) -> None:
        self.done = 0.0
        self.finished = False
        self._outcome: T | BadInput
        context = multiprocessing.get_context("spawn")  # a fork would inherit the window
        self._pipe, theirs = context.Pipe()
        with theirs:
            self.process = context.Process(target=_run, args=(work, theirs), name="task")
            self.process.start()

    def poll(self) -> bool:
        """Take in any news, without waiting. True if there was some."""
        before = self.done, self.finished
        try:
            while not self.finished and self._pipe.poll():
                self.finished, news = self._pipe.recv()
                if self.finished:
                    self._outcome = news
                else:
                    self.done = news
        except (EOFError, OSError):
            self.finished, self._outcome = True, BadInput("Its process died, perhaps for lack of memory.")
        return before != (self.done, self.finished)

    def result(self) -> T:
        """Return what the finished work returned, or raise the `BadInput` that ended it."""
        if isinstance(self._outcome, BadInput):
            raise self._outcome
        return self._outcome

    def close(self) -> None:
        self._pipe.close()


class _Cancelled(BaseException):
    """It is not an `Exception`, so that the work does not mistake it for trouble with a file."""


def _run(work: Callable[[Progress], Any], pipe: Connection) -> None:
    def tell(finished: bool, news: object) -> None:
        try:
            pipe.send((finished, news))
        except OSError as error:
            raise _Cancelled from error

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the app's to deal with
    if hasattr(os, "nice"):
        os.nice(5)
    with suppress(_Cancelled):
        try:
            tell(True, work(lambda done: tell(False, done)))
        except BadInput as error:
            tell(True, error)
        except Exception as error:
            tell(True, BadInput(crash_log.report(error)))
