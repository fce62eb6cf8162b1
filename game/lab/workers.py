"""Does numbered pieces of work in other processes, and hands back the results in order."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")

_QUEUED_A_JOB = 8  # enough to keep every core busy past one long game, and few enough to keep memory flat


def in_order(work: Callable[[int], T], count: int, jobs: int) -> Generator[T, None, None]:
    """Yield `work(0)`, `work(1)` and so on. Closing the generator stops the processes at once."""
    if (jobs := min(jobs, count)) == 1:
        yield from map(work, range(count))
        return
    others = set(multiprocessing.active_children())
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    with ProcessPoolExecutor(jobs, context, _become_worker, (work,)) as pool:
        queued: deque[Future[T]] = deque()
        try:
            for number in range(count):
                queued.append(pool.submit(_do, number))
                if len(queued) > jobs * _QUEUED_A_JOB:
                    yield queued.popleft().result()
            while queued:
                yield queued.popleft().result()
        finally:
            if queued:  # the work was cut short, so do not wait for the rest
                for worker in set(multiprocessing.active_children()) - others:
                    worker.terminate()


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else min(60, os.cpu_count() or 1)


_work: Callable[[int], Any]  # in a worker, the work that it does


def _become_worker(work: Callable[[int], Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to deal with
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _do(number: int) -> Any:
    return _work(number)
