"""Arithmetic that every game's computer players share."""

from collections.abc import Sequence
from typing import TypeVar

from game.chance import Chance

T = TypeVar("T")


def best(items: Sequence[T], worth: Sequence[float], chance: Chance) -> T:
    """The item worth most, with ties drawn by lot."""
    top = max(worth)
    return chance.pick([item for item, value in zip(items, worth, strict=True) if value >= top - 1e-9])


def lead(worths: Sequence[float], seat: int, best_rival_weight: float) -> float:
    """How far a seat is ahead of its rivals. `worths` is listed by seat, and has at least two.

    With a `best_rival_weight` of 1 the seat is compared with its best rival, and with 0 with the mean of all
    its rivals. A weight in between blends the two.
    """
    rivals = [worth for other, worth in enumerate(worths) if other != seat]
    mean_weight = 1 - best_rival_weight
    return worths[seat] - best_rival_weight * max(rivals) - mean_weight * sum(rivals) / len(rivals)


def share(winners: Sequence[int], seat: int) -> float:
    """A seat's part of the win."""
    return 1 / len(winners) if seat in winners else 0.0


def payoff(winners: Sequence[int], seat: int, stake: float) -> float:
    """The winners split the stake, and each other seat loses all of it."""
    return stake / len(winners) if seat in winners else -stake
