"""The source of all luck in a game.

Games do not use `random`, because Python does not promise that it shuffles alike in every version, and a save
must replay exactly.
"""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")

_MASK = (1 << 64) - 1


class Chance(msgspec.Struct, array_like=True):
    """A SplitMix64 random number generator. Its whole state is one integer, so it is cheap to copy and save.

    Every draw changes it. A game that rolls or shuffles after the deal keeps one in its state and out of its
    views, and `State.copy` must copy it.

        chance = Chance.seeded(7)
        deck = chance.shuffled(range(52))
        roll = chance.below(6) + 1
    """

    counter: int

    @classmethod
    def seeded(cls, seed: int, *streams: int) -> "Chance":
        """Return a generator for this seed.

        Each further number picks an unrelated stream, so `seeded(7, 0)` and `seeded(7, 1)` draw different
        numbers.
        """
        chance = cls(seed & _MASK)
        for stream in streams:
            chance = cls(chance.bits() ^ (stream & _MASK))
        return chance

    def copy(self) -> "Chance":
        """Return an independent generator that will draw the same numbers as this one."""
        return Chance(self.counter)

    def bits(self) -> int:
        """Return the next 64 random bits as an integer. This makes a good seed for `Rules.imagine`."""
        self.counter = z = (self.counter + 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        return z ^ (z >> 31)

    def below(self, limit: int) -> int:
        """Return a whole number from 0 to `limit - 1`. The limit must be at least 1, and is not checked."""
        return (self.bits() * limit) >> 64

    def pick(self, items: Sequence[T]) -> T:
        """Return one of the items at random. Raises `IndexError` if there are none."""
        return items[self.below(len(items))]

    def shuffle(self, items: list[Any]) -> None:
        """Shuffle a list in place."""
        counter = self.counter  # `below` is written out, as searching spends much of its time here
        for last in range(len(items) - 1, 0, -1):
            counter = z = (counter + 0x9E3779B97F4A7C15) & _MASK
            z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
            z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
            other = ((z ^ (z >> 31)) * (last + 1)) >> 64
            items[last], items[other] = items[other], items[last]
        self.counter = counter

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Return the items as a new, shuffled list.

        The result depends on the order in which they are given, so never pass a set.
        """
        pile = list(items)
        self.shuffle(pile)
        return pile
