"""How long a computer player may think."""

import time
from collections.abc import Callable
from typing import NamedTuple


class Effort(NamedTuple):
    """The limit on thinking about one decision.

    If `seconds` is given, it is the limit and `steps` is ignored. Otherwise the work is counted in steps, so
    that the choice is the same on every machine.
    """

    seconds: float | None = None
    steps: int = 300  # about 50 ms: a step is the work of imagining a world and trying a few moves in it


USUAL = Effort()


class OutOfTime(Exception):
    """Raised by `Budget.spend_or_stop`. The search must catch it, and return its best move so far."""


class Budget:
    """What is left of an `Effort` during one decision. `Rules.ponder` asks it before each piece of work.

    Time is measured as the thread's processor time, so a busy machine plays more slowly but no worse. The
    budget also runs out as soon as `called_off` returns true, which may be before any work is done.

        move = legal[0]
        while budget.spend():
            move = search_a_little_more()
        return move
    """

    def __init__(self, effort: Effort, called_off: Callable[[], bool] = lambda: False) -> None:
        self._steps: float = effort.steps
        self._deadline = None if effort.seconds is None else time.thread_time() + effort.seconds
        self._called_off = called_off

    def spend(self, steps: float = 1) -> bool:
        """Return whether more work may begin, and charge `steps` for it.

        It says yes while anything is left, so the last piece of work may overrun. Keep each piece small.
        """
        if self._called_off():
            return False
        if self._deadline is not None:
            return time.thread_time() < self._deadline
        self._steps -= steps
        return self._steps + steps > 0

    def spend_or_stop(self, steps: float = 1) -> None:
        """Charge as `spend` does, but raise `OutOfTime` if nothing is left. This suits a recursive search."""
        if not self.spend(steps):
            raise OutOfTime
