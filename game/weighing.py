"""Arithmetic that every game's computer players share."""

from collections.abc import Sequence
from typing import TypeVar

from game.chance import Chance

T = TypeVar("T")


def best(items: Sequence[T], worth: Sequence[float], chance: Chance) -> T:
    """The item worth most, with ties drawn by lot."""
    top = max(worth)
    return chance.pick([item for item, value in zip(items, worth, strict=True) if value >= top - 1e-9])


def lead(worths: Sequence[float], seat: int, fear: float) -> float:
    """A seat's margin: in the part `fear` over its best rival, and in the rest over the mean of them."""
    rivals = [worth for other, worth in enumerate(worths) if other != seat]
    return worths[seat] - fear * max(rivals) - (1 - fear) * sum(rivals) / len(rivals)


def share(winners: Sequence[int], seat: int) -> float:
    """A seat's part of the win."""
    return 1 / len(winners) if seat in winners else 0.0


def payoff(winners: Sequence[int], seat: int, stake: float) -> float:
    """The winners split the stake, and each other seat loses all of it."""
    return stake / len(winners) if seat in winners else -stake
