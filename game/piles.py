"""Piles are tuples, so that states can share them."""

from typing import TypeVar

T = TypeVar("T")


def without(pile: tuple[T, ...], card: T) -> tuple[T, ...]:
    """Less one copy of a card, if it holds one."""
    if card not in pile:
        return pile
    index = pile.index(card)
    return pile[:index] + pile[index + 1 :]


def dealt(deck: list[T], count: int) -> tuple[T, ...]:
    """Takes them from the top of a deck, which is its end."""
    return tuple([deck.pop() for _ in range(count)])
