"""`game.weighing`, in which `lead` called its last argument `fear`."""

from collections.abc import Sequence

from game.ai import weighing
from game.ai.weighing import best, payoff, share

__all__ = ["best", "lead", "payoff", "share"]


def lead(worths: Sequence[float], seat: int, fear: float) -> float:
    return weighing.lead(worths, seat, best_rival_weight=fear)
