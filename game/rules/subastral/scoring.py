"""What a journal is worth, from the sizes of its piles, left to right."""

from collections.abc import Sequence
from itertools import accumulate

from game.outcome import Score
from game.rules.subastral.pieces import MOST_BIOMES

SET_POINTS = tuple(accumulate(range(MOST_BIOMES + 1)))  # by length: 0, 1, 3, 6, 10 and so on


def largest_piles(sizes: Sequence[int]) -> list[int]:
    """The places of the two largest piles, from 1. Of equal piles, the one further left counts."""
    return sorted(range(1, len(sizes) + 1), key=lambda place: -sizes[place - 1])[:2]


def pile_points(sizes: Sequence[int]) -> list[int]:
    """The points for each of the two largest piles. Each card scores the number of its pile's place."""
    return [place * sizes[place - 1] for place in largest_piles(sizes)]


def sets(sizes: Sequence[int]) -> list[int]:
    """The length of each set: a card from every pile in turn, up to the first that has run out."""
    lengths = []
    for taken in range(sizes[0] if sizes else 0):
        length = 0
        while length < len(sizes) and sizes[length] > taken:
            length += 1
        lengths.append(length)
    return lengths


def set_points(sizes: Sequence[int]) -> int:
    """The points for all the sets. Pile n adds n points to every set that reaches it."""
    points, reaching = 0, sizes[0] if sizes else 0
    for place, size in enumerate(sizes, start=1):
        if size < reaching:
            reaching = size
        points += place * reaching
    return points


def score(sizes: Sequence[int]) -> Score:
    piles = pile_points(sizes)
    first = piles[0] if piles else 0
    second = piles[1] if len(piles) > 1 else 0
    return Score((("Largest pile", first), ("Second pile", second), ("Sets", set_points(sizes))))
