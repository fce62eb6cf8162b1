"""Piles are tuples, so that states can share them."""

from typing import TypeVar

T = TypeVar("T")


def without(pile: tuple[T, ...], card: T) -> tuple[T, ...]:
    """Less one copy of a card, if it holds one."""
    if card not in pile:
        return pile
    index = pile.index(card)
    return pile[:index] + pile[index + 1 :]
