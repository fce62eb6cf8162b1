"""Another process to think in, so that the window never waits. It does one job at a time."""

import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Generic, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

T = TypeVar("T")

CalledOff = Callable[[], bool]

_PATIENCE = 30.0  # seconds of silence after which the process is taken to have hung


class Job(Generic[T]):
    """`work` must pickle. It is given a way to ask whether it is still wanted, and should then end soon."""

    def __init__(self, work: Callable[[CalledOff], T]) -> None:
        self.work = work
        self.wanted = True
        self.done = False
        self.result: T

    def finish(self, result: T) -> None:
        self.result, self.done = result, True


class Worker:
    """The process starts when it is first needed, and again after it has died."""

    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._pipe: Connection
        self._waiting: Job[Any] | None = None
        self._running: Job[Any] | None = None
        self._silent_since: float | None = None  # None while the process is ready for a job

    @property
    def busy(self) -> bool:
        return bool(self._waiting or self._running)

    def start(self, work: Callable[[CalledOff], T]) -> Job[T]:
        """Any earlier job is called off."""
        self.call_off()
        job = self._waiting = Job(work)
        self.poll()
        return job

    def call_off(self) -> None:
        if self._running and self._running.wanted:
            with suppress(OSError):  # if it has died, the next poll finds out
                self._pipe.send(None)
        for job in filter(None, (self._waiting, self._running)):
            job.wanted = False
        self._waiting = None

    def poll(self) -> None:
        """Move things along without waiting. If the process fails, its job is hurried through here."""
        if not self.busy:
            return
        try:
            self._exchange()
        except (OSError, EOFError) as error:
            print(
                f"ninefold: the computer players' process failed ({error!r}); play goes on", file=sys.stderr
            )
            job = self._waiting or self._running
            self.close()
            if job and job.wanted:
                job.finish(job.work(lambda: True))

    def close(self) -> None:
        if self._process:
            self._pipe.close()
            self._process.kill()
            self._process.join()
        self._process = self._waiting = self._running = None

    def _exchange(self) -> None:
        if self._process is None:
            self._launch()
        if self._silent_since is not None and self._pipe.poll():
            result, self._silent_since = self._pipe.recv(), None
            if self._running:
                self._running.finish(result)
            self._running = None
        if self._silent_since is not None and time.monotonic() > self._silent_since + _PATIENCE:
            raise TimeoutError
        # Sent only when the process is listening, as a full pipe would hold up the window.
        if self._silent_since is None and self._waiting:
            self._pipe.send(self._waiting.work)
            self._running, self._waiting, self._silent_since = self._waiting, None, time.monotonic()

    def _launch(self) -> None:
        import multiprocessing  # only now, so that the app starts sooner

        context = multiprocessing.get_context("spawn")  # a fork would inherit the window
        self._pipe, theirs = context.Pipe()
        with theirs:
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
        self._process, self._silent_since = process, time.monotonic()


def _serve(pipe: "Connection") -> None:
    """However the app ends, its end of the pipe closes. That calls off any job, and ends this."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    with suppress(OSError, EOFError):
        pipe.send(None)
        while True:
            if work := pipe.recv():
                pipe.send(work(pipe.poll))
