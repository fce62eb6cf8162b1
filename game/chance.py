"""All luck. Python does not promise that `random` shuffles alike in every version, and saves need that."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")

_MASK = (1 << 64) - 1


class Chance(msgspec.Struct, array_like=True):
    """A SplitMix64 generator: one integer, so it is cheap to copy and to save."""

    counter: int

    @classmethod
    def seeded(cls, seed: int, *streams: int) -> "Chance":
        """A generator for this seed. Each further number picks an unrelated stream."""
        chance = cls(seed & _MASK)
        for stream in streams:
            chance = cls(chance.bits() ^ (stream & _MASK))
        return chance

    def copy(self) -> "Chance":
        return Chance(self.counter)

    def bits(self) -> int:
        """The next 64 random bits."""
        self.counter = z = (self.counter + 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        return z ^ (z >> 31)

    def below(self, limit: int) -> int:
        return (self.bits() * limit) >> 64

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[Any]) -> None:
        counter = self.counter  # `below` is written out, as searching spends much of its time here
        for last in range(len(items) - 1, 0, -1):
            counter = z = (counter + 0x9E3779B97F4A7C15) & _MASK
            z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
            z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
            other = ((z ^ (z >> 31)) * (last + 1)) >> 64
            items[last], items[other] = items[other], items[last]
        self.counter = counter

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile = list(items)
        self.shuffle(pile)
        return pile
