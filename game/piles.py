"""Piles are tuples, so that states can share them."""

from typing import TypeVar

T = TypeVar("T")
Ranked = TypeVar("Ranked", bound=int | str | tuple[int, ...])


def without(pile: tuple[T, ...], card: T) -> tuple[T, ...]:
    """Less one copy of a card, if it holds one."""
    if card not in pile:
        return pile
    index = pile.index(card)
    return pile[:index] + pile[index + 1 :]


def dealt(deck: list[T], count: int) -> tuple[T, ...]:
    """Takes them from the top of a deck, which is its end."""
    return tuple([deck.pop() for _ in range(count)])


def dealt_in_order(deck: list[Ranked], count: int) -> tuple[Ranked, ...]:
    return tuple(sorted(dealt(deck, count)))


def adding(pile: tuple[Ranked, ...], *cards: Ranked) -> tuple[Ranked, ...]:
    """For a pile that is kept in order, so that a card's place says nothing of when it came."""
    return tuple(sorted(pile + cards))
