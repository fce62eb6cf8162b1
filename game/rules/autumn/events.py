"""What can happen, and how the log says it."""

from collections.abc import Sequence
from typing import ClassVar

from game.prose import listed
from game.rules.autumn import wording
from game.rules.autumn.pieces import Card, Cards, Kind, Pile, Place
from game.rules.autumn.realm import Battle, Cause, Realm
from game.state import Event, Fields


class Dealt(Event, frozen=True):
    order: tuple[int, ...]


class Picked(Event, frozen=True):
    secret_choice: ClassVar[bool] = True
    uncovers: ClassVar[Fields] = ("offered",)  # the next seat sees what is left
    seat: int


class Revealed(Event, frozen=True):
    reveals: ClassVar[bool] = True
    discloses: ClassVar[Fields] = ("seat", "picks", "left_over")
    seat: int  # who goes first
    picks: Pile
    left_over: Pile


class Compensated(Event, frozen=True):
    seat: int
    goods: int


class Collected(Event, frozen=True):
    seat: int
    food: int
    goods: int


class Drew(Event, frozen=True):
    reveals: ClassVar[bool] = True
    seat: int
    deck: Kind


class Saw(Event, frozen=True):
    """The face of the card just drawn, for its owner only."""

    card: Card


class Played(Event, frozen=True):
    seat: int
    card: Card


class Gained(Event, frozen=True):
    seat: int
    card: Card
    store: str
    amount: int


class Plundered(Gained, frozen=True):
    pass


class Foresaw(Event, frozen=True):
    reveals: ClassVar[bool] = True
    uncovers: ClassVar[Fields] = ("omens",)
    seat: int


class Attacked(Event, frozen=True):
    seat: int
    rival: int
    battle: Battle


class Demanded(Event, frozen=True):
    seat: int
    rival: int
    place: Place


class Recycled(Event, frozen=True):
    seat: int
    card: Card


class Passed(Event, frozen=True):
    seat: int


class Discarded(Event, frozen=True):
    seat: int
    card: Card
    cause: Cause


class Annexed(Event, frozen=True):
    seat: int  # who gives the card up
    card: Card
    captor: int


class Unearthed(Event, frozen=True):
    discloses: ClassVar[Fields] = ("under",)
    seat: int
    deck: Kind
    under: int  # the cards that lay under it, which shows which of several draws turned it up


class TimePassed(Event, frozen=True):
    reveals: ClassVar[bool] = True
    discloses: ClassVar[Fields] = ("card",)
    deck: Kind
    card: Card
    seat: None = None  # it is nobody's doing


class Struck(Event, frozen=True):
    reveals: ClassVar[bool] = True
    discloses: ClassVar[Fields] = ("card",)
    card: Card
    name: str
    earlier: int  # how many have hit before it
    seat: None = None


class Spared(Event, frozen=True):
    seat: int
    catastrophe: Card
    realm: Realm  # as it stood, so that the log can say what saved it


class Fell(Event, frozen=True):
    seat: int


_LOST_TO: dict[Cause, str] = {
    "catastrophe": "to the catastrophe",
    "beaten": "to the attack",
    "repulsed": "in the retreat",
    "ambush": "to an ambush",
    "hunger": "to hunger",
    "desertion": "to hunger: it deserts",
}


def narrate(event: Event, cards: Cards, names: Sequence[str]) -> str:
    match event:
        case Dealt(order):
            return f"Four cards are drawn. The order of picking is {listed(names[seat] for seat in order)}."
        case Picked(seat):
            return f"{names[seat]} picks a card in secret."
        case Revealed(first, picks, left_over):
            shown = listed(f"{name} has {cards.name(card)}" for name, card in zip(names, picks, strict=True))
            out = f" Out of the game: {listed(map(cards.name, left_over))}." if left_over else ""
            return f"{shown}.{out} {names[first]} goes first."
        case Compensated(seat, goods):
            return f"{names[seat]} gains {wording.stock(goods, 'goods')} for starting later."
        case Collected(seat, food, goods):
            stores = (wording.stock(n, store) for n, store in ((food, "food"), (goods, "goods")) if n)
            return f"{names[seat]} collects {listed(stores)}."
        case Drew(seat, deck):
            return f"{names[seat]} draws from the {deck.title()} deck."
        case Saw(card):
            return f"It is {cards.name(card)}."
        case Played(seat, card):
            cost = cards.designs[card].cost
            price = f" for {wording.stock(cost, 'goods')}" if cost else ""
            return f"{names[seat]} plays {cards.name(card)}{price}."
        case Plundered(seat, card, store, amount):
            return f"{names[seat]} steals {wording.stock(amount, store)} with {cards.name(card)}."
        case Gained(seat, card, store, amount):
            return f"{names[seat]} gains {wording.stock(amount, store)} from {cards.name(card)}."
        case Foresaw(seat):
            return f"{names[seat]} foresees the catastrophes."
        case Attacked(seat, rival, fight):
            return (
                f"{names[seat]} attacks {names[rival]}, {fight.army} against {fight.defence}, {_ends(fight)}."
            )
        case Demanded(_, rival, place):
            return f"{names[rival]} must discard from their {place}."
        case Recycled(seat, card):
            return f"{names[seat]} recycles {cards.name(card)}."
        case Passed(seat):
            return f"{names[seat]} passes."
        case Discarded(seat, card, cause):
            return f"{names[seat]} loses {cards.name(card)} {_LOST_TO[cause]}."
        case Annexed(seat, card, captor):
            return f"{names[captor]} annexes {cards.name(card)} from {names[seat]}."
        case Unearthed(seat, deck):
            return f"{names[seat]} draws the {deck.title()} deck's catastrophe."
        case TimePassed(deck, card):
            return f"Time passes, and takes {cards.name(card)} from the {deck.title()} deck."
        case Struck(card, name, earlier):
            blow = cards.catastrophe_on(card)
            return f"{name}! {wording.catastrophe_explained(blow, cards.worsening[earlier])}"
        case Spared(seat, card, realm):
            return f"{names[seat]} is spared{wording.why_spared(cards, cards.catastrophe_on(card), realm)}."
        case Fell(seat):
            return f"{names[seat]}'s civilization has fallen."
    raise TypeError(event)


def _ends(fight: Battle) -> str:
    if fight.takes:
        return f"and wins. The army needs {fight.eats} food" if fight.eats else "and wins"
    return "and loses" if fight.losses else "and nothing comes of it"
