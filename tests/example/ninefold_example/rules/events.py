"""What can happen, and how the log says it."""

from collections.abc import Sequence
from typing import ClassVar

from game.state import Event, Fields
from ninefold_example.rules.pieces import Card, Cards


class Played(Event, frozen=True):
    # The move itself names the card, so nothing comes out of hiding. Saying so gets the full secrecy test.
    discloses: ClassVar[Fields] = ()
    seat: int
    card: Card


class Took(Event, frozen=True):
    seat: int


def narrate(event: Event, cards: Cards, names: Sequence[str]) -> str:
    match event:
        case Played(seat, card):
            return f"{names[seat]} plays the {cards.name(card)}."
        case Took(seat):
            return f"{names[seat]} takes the trick."
    raise TypeError(event)
