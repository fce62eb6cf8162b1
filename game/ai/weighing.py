"""Arithmetic that every game's computer players share."""

from collections.abc import Sequence
from typing import TypeVar

from game.chance import Chance

T = TypeVar("T")


def best(items: Sequence[T], worth: Sequence[float], chance: Chance) -> T:
    """Return the item that is worth most, breaking ties at random. `worth` has a value for each item.

    Values within 1e-9 of the top count as tied. Raises `ValueError` if there are no items, or if the two
    lengths differ.
    """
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
    """Return a seat's part of the win: 1 for a sole winner, an equal part if it is shared, or else 0."""
    return 1 / len(winners) if seat in winners else 0.0


def payoff(winners: Sequence[int], seat: int, stake: float) -> float:
    """Return what a finished game is worth to a seat, for use in `Rules.evaluate`.

    The winners split the stake, and every other seat loses all of it. If nobody wins, every seat loses it.
    """
    return stake / len(winners) if seat in winners else -stake
