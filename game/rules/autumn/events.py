"""What can happen, and how the log says it."""

from collections.abc import Sequence
from typing import ClassVar

from game.prose import counted, listed
from game.rules.autumn import wording
from game.rules.autumn.pieces import Card, Cards, Kind, Pile
from game.rules.autumn.realm import Battle, Cause, Debt, Realm
from game.state import NEWS, Event, Fields, Headline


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
    tableau: Pile  # so that the log can say which cards brought them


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


class Ambushed(Event, frozen=True):
    seat: int  # the beaten defender
    card: Card
    attacker: int


class Demanded(Event, frozen=True):
    seat: int
    debt: Debt


class Recycled(Event, frozen=True):
    seat: int
    card: Card


class Passed(Event, frozen=True):
    seat: int


class Discarded(Event, frozen=True):
    seat: int
    card: Card
    cause: Cause
    more: int = 0  # cards that the seat still owes to the same cause
    catastrophe: Card | None = None  # if that is the cause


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


class Hit(Event, frozen=True):
    seat: int
    catastrophe: Card
    realm: Realm  # as it stood, so that the log can say what softened the blow
    count: int


class Fell(Event, frozen=True):
    seat: int


_LOST_TO: dict[Cause, str] = {
    "beaten": "to the attack",
    "repulsed": "in the retreat",
    "ambush": "to an ambush",
    "hunger": "to hunger",
    "desertion": "to hunger: it deserts",
}
_A_CARD_OF: dict[Kind, str] = {
    "world": "a World",
    "resource": "a Resource",
    "military": "a Military card",
    "expansion": "an Expansion",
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
        case Collected(seat, food, goods, tableau):
            stores = (wording.stock(n, store) for n, store in ((food, "food"), (goods, "goods")) if n)
            sources = (cards.name(card) for card in tableau if any(cards.incomes[card]))
            return f"{names[seat]} collects {listed(stores)} from {listed(sources)}."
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
        case Ambushed(seat, card, attacker):
            return f"{names[seat]} ambushes {names[attacker]} from {cards.name(card)}."
        case Demanded(_, debt):
            return f"{names[debt.seat]} must give up {wording.owed(debt, 'their')}."
        case Recycled(seat, card):
            return f"{names[seat]} recycles {cards.name(card)}."
        case Passed(seat):
            return f"{names[seat]} passes."
        case Discarded(seat, card, cause, _, catastrophe):
            why = _LOST_TO[cause] if catastrophe is None else f"to {cards.name(catastrophe)}"
            return f"{names[seat]} loses {cards.name(card)} {why}."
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
            saviours = wording.saviours(cards, cards.catastrophe_on(card), realm)
            why = f" by {saviours}" if saviours else ", with too little for it to take"
            return f"{names[seat]} is spared{why}."
        case Hit(seat, card, realm, count):
            saviours = wording.saviours(cards, cards.catastrophe_on(card), realm)
            softened = f", softened by {saviours}" if saviours else ""
            return f"{cards.name(card)} takes {counted(count, 'card')} from {names[seat]}{softened}."
        case Fell(seat):
            return f"{names[seat]}'s civilization has fallen."
    raise TypeError(event)


def _ends(fight: Battle) -> str:
    if fight.takes:
        return f"and wins. The army needs {fight.eats} food" if fight.eats else "and wins"
    return "and loses" if fight.losses else "and nothing comes of it"


def headline(event: Event, cards: Cards, names: Sequence[str]) -> Headline | None:
    """A battle outweighs a card played, which outweighs any other action."""
    match event:
        case Picked(seat):
            return Headline(f"{names[seat]} picks a card")
        case Revealed(first):
            return Headline(f"{names[first]} goes first", NEWS)
        case Passed(seat):
            return Headline(f"{names[seat]} passes")
        case Drew(seat, deck):
            return Headline(f"{names[seat]} draws {_A_CARD_OF[deck]}", 2)
        case Unearthed(seat):
            return Headline(f"{names[seat]} draws a catastrophe", 3)
        case Recycled(seat, card):
            return Headline(f"{names[seat]} recycles {cards.name(card)}", 4)
        case Played(seat, card):
            return Headline(f"{names[seat]} plays {cards.name(card)}", 5)
        case Discarded(seat, card, _, more):
            # The first card of several weighs most, since its headline counts the rest.
            rest = f" and {more} more" if more else ""
            return Headline(f"{names[seat]} loses {cards.name(card)}{rest}", 6 + more)
        case Annexed(seat, card, captor):
            return Headline(f"{names[seat]} loses {cards.name(card)} to {names[captor]}", 6)
        case Attacked():
            return Headline(battle_news(event, names), NEWS - 1)
        case Struck(_, name):
            return Headline(f"{name} strikes", NEWS)
        case Fell(seat):
            return Headline(f"{names[seat]} has fallen", NEWS)
    return None


def battle_news(attack: Attacked, names: Sequence[str]) -> str:
    fight = attack.battle
    if fight.takes:
        verb = "beats"
    elif fight.losses:
        verb = "is repulsed by"
    else:
        verb = "ties with"
    return f"{names[attack.seat]} {verb} {names[attack.rival]}, {fight.army} to {fight.defence}"
