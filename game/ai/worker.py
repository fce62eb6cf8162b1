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

_HANG_TIMEOUT = 30.0  # seconds of silence after which the process is taken to have hung


class Job(Generic[T]):
    """A piece of work for the worker, and its result once it is `done`.

    `work` must be picklable. It is passed a function that says whether the job has been called off, and
    should return soon after that becomes true.
    """

    def __init__(self, work: Callable[[CalledOff], T]) -> None:
        self.work = work
        self.wanted = True
        self.done = False
        self.result: T

    def finish(self, result: T) -> None:
        self.result, self.done = result, True


class Worker:
    """Runs jobs in another process, which starts when it is first needed and again if it has died."""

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
        """Queue some work and return its job. Any earlier job is called off."""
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
        """Send any waiting job and collect any result, without blocking.

        If the process has failed, the job is run in this one as if it had been called off, so that it ends
        quickly.
        """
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
        if self._silent_since is not None and time.monotonic() > self._silent_since + _HANG_TIMEOUT:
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
    """Run jobs until the pipe closes. That happens however the app ends, and also calls off any job."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    with suppress(OSError, EOFError):
        pipe.send(None)
        while True:
            if work := pipe.recv():
                pipe.send(work(pipe.poll))
