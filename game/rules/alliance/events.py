"""What can happen, and how the log says it."""

from collections.abc import Sequence
from typing import ClassVar

from game.prose import counted, listed
from game.rules.alliance.campaign import Result
from game.rules.alliance.field import Clash
from game.rules.alliance.grid import Tile, tile_name
from game.rules.alliance.pieces import DECK_NAMES, SIDE_NAMES, Card, Cards, Category, Deck, Pile, Side
from game.rules.alliance.wording import answer_figures, blow_figures
from game.state import Event, Fields


class Dealt(Event, frozen=True):
    reveals: ClassVar[bool] = True
    discloses: ClassVar[Fields] = ("first",)
    uncovers: ClassVar[Fields] = ("hands",)
    battle: int | None  # its number, in a campaign
    first: Side


class Staked(Event, frozen=True):
    seat: int
    card: Card


class Deployed(Event, frozen=True):
    seat: int
    card: Card
    tile: Tile


class ShuffledIn(Event, frozen=True):
    secret_choice: ClassVar[bool] = True
    discloses: ClassVar[Fields] = ("deck",)
    seat: int
    deck: Deck


class KeptHand(Event, frozen=True):
    seat: int


class Redrew(Event, frozen=True):
    reveals: ClassVar[bool] = True
    seat: int
    count: int


class Saw(Event, frozen=True):
    """The faces of the cards just drawn, for their side only."""

    cards: Pile


class Marched(Event, frozen=True):
    seat: int
    card: Card
    category: Category
    tile: Tile


class Fought(Event, frozen=True):
    seat: int
    card: Card
    category: Category
    target: Card
    clash: Clash


class Passed(Event, frozen=True):
    seat: int


class Threatened(Event, frozen=True):
    side: Side
    runners: Pile


class BattleEnded(Event, frozen=True):
    result: Result


class Claimed(Event, frozen=True):
    seat: int
    card: Card
    deck: Deck


def narrate(event: Event, cards: Cards, names: Sequence[str]) -> str:
    match event:
        case Dealt(battle, first):
            which = f" for battle {battle}" if battle else ""
            return f"Hands are drawn{which}. The coin falls for {SIDE_NAMES[first]} to go first."
        case Staked(seat, card):
            return f"{names[seat]} names {cards.name(card)} as a stake."
        case Deployed(seat, card, tile):
            return f"{names[seat]} deploys {cards.name(card)} on {tile_name(tile)}."
        case ShuffledIn(seat, deck):
            return f"{names[seat]} shuffles a card into the {DECK_NAMES[deck]} deck."
        case KeptHand(seat):
            return f"{names[seat]} keeps their hand."
        case Redrew(seat, count):
            return f"{names[seat]} draws {counted(count, 'card')}."
        case Saw(drawn):
            return f"Drawn: {listed(map(cards.name, drawn))}."
        case Marched(_, card, _, tile):
            return f"{cards.name(card)} moves to {tile_name(tile)}."
        case Fought(_, card, _, target, clash):
            return _account(cards, card, target, clash)
        case Passed(seat):
            return f"{names[seat]} ends their turn."
        case Threatened(side, runners):
            return f"{listed(map(cards.name, runners))} can reach {SIDE_NAMES[side]}'s zone next turn."
        case BattleEnded(result):
            verdict = "is drawn" if result.winner is None else f"goes to {SIDE_NAMES[result.winner]}"
            return f"{result.reason} The battle {verdict}."
        case Claimed(seat, card, deck):
            return f"{names[seat]} takes {cards.name(card)} into the {DECK_NAMES[deck]} deck."
    raise TypeError(event)


def _account(cards: Cards, card: Card, foe: Card, clash: Clash) -> str:
    attacker, target = cards.name(card), cards.name(foe)
    blow = " against ".join(blow_figures(cards, card, foe, clash))
    if clash.attacker_falls:
        answer = " against ".join(answer_figures(cards, card, foe, clash))
        return f"{attacker} attacks {target}, {blow}, and is struck back, {answer}. Both fall."
    if clash.target_falls:
        return f"{attacker} destroys {target}, {blow}."
    return f"{attacker} attacks {target}, {blow}, to no effect."
