"""What can happen, and how the log says it."""

from collections.abc import Sequence
from typing import ClassVar

from game.prose import counted, in_words, listed
from game.rules.subastral.pieces import Card, Cards, Destination, Pile
from game.state import NEWS, Event, Fields, Headline


class Dealt(Event, frozen=True):
    first: int


class Played(Event, frozen=True):
    seat: int
    card: Card


class Took(Event, frozen=True):
    seat: int
    cloud: int
    pile: Pile
    to: Destination


class StartedPile(Event, frozen=True):
    seat: int
    biome: int
    place: int
    last: bool = False  # whether the journal now has every biome


class Drew(Event, frozen=True):
    reveals: ClassVar[bool] = True
    seat: int


class Saw(Event, frozen=True):
    """The face of the card just drawn, for its owner only."""

    card: Card


class Refilled(Event, frozen=True):
    reveals: ClassVar[bool] = True
    discloses: ClassVar[Fields] = ("card",)
    cloud: int
    card: Card


class EndCardDrawn(Event, frozen=True):
    pass


class LastRound(Event, frozen=True):
    pass


def spoken(cards: Cards, card: Card) -> str:
    """The number comes first, so that the log never wraps it onto a line of its own."""
    return f"a {card.number} of {cards.biomes[card.biome].name}"


def headline(event: Event, cards: Cards, names: Sequence[str]) -> Headline | None:
    match event:
        case Played(seat, card):
            return Headline(f"{names[seat]} plays on cloud {card.number}")
        case Drew(seat):
            return Headline(f"{names[seat]} draws a card")
        case Took(seat, _, pile, to):
            verb = "picks up" if to == "hand" else "journals"
            return Headline(f"{names[seat]} {verb} {counted(len(pile), 'card')}", 2)
        case EndCardDrawn():
            return Headline("The game-end card appears", NEWS)
        case LastRound():
            return Headline("The last round begins", NEWS)
    return None


def narrate(event: Event, cards: Cards, names: Sequence[str]) -> str:
    match event:
        case Dealt(first):
            hand = "one card" if cards.starting_hand == 1 else f"{in_words(cards.starting_hand)} cards"
            return f"Everyone is dealt {hand}. {names[first]} starts."
        case Played(seat, card):
            return f"{names[seat]} plays {spoken(cards, card)}."
        case Took(seat, cloud, pile, to):
            taken = listed(spoken(cards, card) for card in pile)
            return f"{names[seat]} takes cloud {cloud} to their {to}: {taken}."
        case StartedPile(seat, biome, place):
            return f"{names[seat]} starts pile {place} with {cards.biomes[biome].name}."
        case Drew(seat):
            return f"{names[seat]} draws a card."
        case Saw(card):
            return f"It is {spoken(cards, card)}."
        case Refilled(cloud, card):
            return f"Cloud {cloud} gets {spoken(cards, card)}."
        case EndCardDrawn():
            return "The game-end card appears. Finish this round, then play one more."
        case LastRound():
            return "The last round begins."
    raise TypeError(event)
