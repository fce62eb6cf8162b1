"""How long a computer player may think."""

import time
from collections.abc import Callable
from typing import NamedTuple


class Effort(NamedTuple):
    """For one decision. With no clock it is counted in steps, so that the choice can be repeated."""

    seconds: float | None = None
    steps: int = 300  # about 50 ms: a step is the work of imagining a world and trying a few moves in it


USUAL = Effort()


class OutOfTime(Exception):
    """Unwinds a search that keeps its best move so far as it goes."""


class Budget:
    """An effort as it is spent. The clock is the processor's, so a busy machine plays no worse."""

    def __init__(self, effort: Effort, called_off: Callable[[], bool] = lambda: False) -> None:
        self._steps: float = effort.steps
        self._deadline = None if effort.seconds is None else time.thread_time() + effort.seconds
        self._called_off = called_off

    def spend(self, steps: float = 1) -> bool:
        """Whether more work may be begun. If so, it is charged."""
        if self._called_off():
            return False
        if self._deadline is not None:
            return time.thread_time() < self._deadline
        self._steps -= steps
        return self._steps + steps > 0

    def spend_or_stop(self, steps: float = 1) -> None:
        if not self.spend(steps):
            raise OutOfTime
