"""Helpers for piles of cards.

A pile is a tuple, so that copies of a state can share it. Functions that change a pile return a new one.
"""

from typing import TypeVar

T = TypeVar("T")
Ranked = TypeVar("Ranked", bound=int | str | tuple[int, ...])


def without(pile: tuple[T, ...], card: T) -> tuple[T, ...]:
    """Return the pile with its first copy of `card` removed.

    If the pile holds no such card, it is returned unchanged and nothing is raised.
    """
    if card not in pile:
        return pile
    index = pile.index(card)
    return pile[:index] + pile[index + 1 :]


def dealt(deck: list[T], count: int) -> tuple[T, ...]:
    """Remove `count` cards from the top of a deck, and return them in the order they were drawn.

    The deck is a list whose top is its end, and it is changed in place. Raises `IndexError` if it runs out.

        deck = [1, 2, 3, 4]
        dealt(deck, 2)  # (4, 3), and the deck is now [1, 2]
    """
    return tuple([deck.pop() for _ in range(count)])


def dealt_in_order(deck: list[Ranked], count: int) -> tuple[Ranked, ...]:
    """Deal as `dealt` does, and return the cards sorted."""
    return tuple(sorted(dealt(deck, count)))


def adding(pile: tuple[Ranked, ...], *cards: Ranked) -> tuple[Ranked, ...]:
    """Return the pile with these cards added, sorted.

    Keep a hand sorted so that a card's position cannot give away when it was drawn.
    """
    return tuple(sorted(pile + cards))
