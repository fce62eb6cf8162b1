"""Keeps frames short. What would overrun one is drawn in the next, or on another thread."""

import gc
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from math import inf

from pygame import Surface

from sprites import memory

_FOR_NEW_ART = 0.001  # seconds into a frame, after which none is begun


class FramePacer:
    """Puts off drawing that would make a frame late. While it is off, everything is drawn at once."""

    def __init__(self) -> None:
        self.on = False
        self.refusals = 0  # in this frame
        self._deadline = inf
        self._refused_last_frame = self._awaited = False
        self._painter_thread = ThreadPoolExecutor(1)

    @property
    def needs_another_frame(self) -> bool:
        """Whether another frame is needed to finish the picture."""
        return bool(self.refusals or self._awaited)

    def begin_frame(self) -> None:
        self._refused_last_frame = self.refusals > 0
        self.refusals = 0
        self._awaited = False
        self._deadline = time.perf_counter() + _FOR_NEW_ART if self.on else inf

    def start(self) -> None:
        self.on = True
        sys.setswitchinterval(0.0005)  # or each thread waits up to 5 ms for the other, again and again
        memory.keep_large_pictures_apart()
        gc.set_threshold(100_000)  # frames make many short-lived tuples, and few cycles

    def stop(self) -> None:
        """Switch pacing off, and wait for the other thread to finish what it is drawing."""
        self.on = False
        self.begin_frame()
        self._painter_thread.submit(lambda: None).result()

    def lift_deadline(self) -> None:
        """Allow all drawing in this frame, however long it takes, so that nothing shown is out of date."""
        self._deadline = inf

    def allows(self) -> bool:
        """Return whether there is time to draw something new. After a refusal, the next frame allows one."""
        allowed = self._refused_last_frame or time.perf_counter() < self._deadline
        self._refused_last_frame = False
        if not allowed:
            self.refusals += 1
        return allowed

    def result_if_ready(self, job: "DrawingJob") -> Surface | None:
        """Start a job on the other thread if need be, and return its surface, or None if it is not ready.

        While pacing is off, this waits for the surface.
        """
        if job.future is None:
            job.future = self._painter_thread.submit(job.draw)
        if self.on and not job.future.done():
            self._awaited = True
            return None
        return job.future.result()


@dataclass
class DrawingJob:
    """A drawing that takes too long for one frame, and so is made on another thread."""

    draw: Callable[[], Surface]
    future: Future[Surface] | None = None

    def cancel(self) -> None:
        if self.future:
            self.future.cancel()


FRAME_PACER = FramePacer()
