"""What can happen, and how the log says it."""

from collections.abc import Sequence
from typing import ClassVar

from game.prose import counted, listed
from game.rules.alliance.campaign import Result
from game.rules.alliance.field import Clash
from game.rules.alliance.grid import Tile, tile_name
from game.rules.alliance.pieces import DECK_NAMES, SIDE_NAMES, Card, Cards, Category, Deck, Pile, Side
from game.rules.alliance.wording import answer_figures, blow_figures, supporters
from game.state import NEWS, Event, Fields, Headline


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
    route: tuple[Tile, ...]  # from where it stood to where it stops
    wins: bool  # by entering the enemy's zone


class Fought(Event, frozen=True):
    seat: int
    card: Card
    category: Category
    target: Card
    clash: Clash
    tiles: tuple[Tile, Tile]  # the attacker's and the target's
    helpers: tuple[Pile, Pile]  # the units that support each
    names: tuple[str, str]


class StruckBack(Event, frozen=True):
    attack: Fought


class Passed(Event, frozen=True):
    seat: int


class Threatened(Event, frozen=True):
    side: Side
    runners: Pile


class BrokeThrough(Event, frozen=True):
    """The move that a checkmate makes certain. It is only shown, as the battle is already won."""

    card: Card
    category: Category
    route: tuple[Tile, ...]


class BattleEnded(Event, frozen=True):
    result: Result


class ShowedHand(Event, frozen=True):
    reveals: ClassVar[bool] = True
    discloses: ClassVar[Fields] = ("cards",)
    side: Side
    cards: Pile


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
        case Marched(_, card, _, route):
            return f"{cards.name(card)} moves from {tile_name(route[0])} to {tile_name(route[-1])}."
        case Fought():
            return _account(cards, event)
        case StruckBack(Fought(_, card, _, target, clash, helpers=helpers)):
            answer = " against ".join(answer_figures(cards, card, target, clash, helpers))
            return f"{cards.name(target)} strikes back, {answer}. Both fall."
        case Passed(seat):
            return f"{names[seat]} ends their turn."
        case Threatened(side, runners):
            return f"{listed(map(cards.name, runners))} can reach {SIDE_NAMES[side]}'s zone next turn."
        case BrokeThrough(card, _, route):
            way = f"from {tile_name(route[0])} to {tile_name(route[-1])}"
            return f"No unit or card can close every way in, so {cards.name(card)} breaks through {way}."
        case ShowedHand(side, held):
            return f"Left in {SIDE_NAMES[side]}'s hand: {listed(map(cards.name, held))}."
        case BattleEnded(result):
            verdict = "is drawn" if result.winner is None else f"goes to {SIDE_NAMES[result.winner]}"
            return f"{result.reason} The battle {verdict}."
        case Claimed(seat, card, deck):
            return f"{names[seat]} takes {cards.name(card)} into the {DECK_NAMES[deck]} deck."
    raise TypeError(event)


def _account(cards: Cards, fought: Fought) -> str:
    card, foe, clash, helpers = fought.card, fought.target, fought.clash, fought.helpers
    attacker, target = cards.name(card), cards.name(foe)
    blow = " against ".join(blow_figures(cards, card, foe, clash, helpers))
    if clash.attacker_falls:
        return f"{attacker} attacks {target}, {blow}."
    if not clash.target_falls:
        return f"{attacker} attacks {target}, {blow}, to no effect.{_why_spared(cards, fought)}"
    return f"{attacker} destroys {target}, {blow}.{_why_spared(cards, fought)}"


def _why_spared(cards: Cards, fought: Fought) -> str:
    """A further sentence, if the attacker's printed Defence would not have kept it from being struck back."""
    clash, attacker = fought.clash, cards.units[fought.card]
    if clash.answer <= attacker.defence:
        return ""
    if clash.answer > clash.guard:
        return f" A house rule spares {attacker.name}."
    return f" {attacker.name} is spared by {listed(supporters(cards, fought.helpers[0], 'defence'))}."


def headline(event: Event, cards: Cards, names: Sequence[str]) -> Headline | None:
    match event:
        case Passed(seat):
            return Headline(f"{names[seat]} holds still")
        case KeptHand(seat):
            return Headline(f"{names[seat]} keeps their hand")
        case Redrew(seat, count):
            return Headline(f"{names[seat]} swaps {counted(count, 'card')}")
        case Staked(seat):
            return Headline(f"{names[seat]} names the stakes")
        case Marched(card=card, wins=True):
            return Headline(f"{cards.name(card)} enters the zone", 8)
        case Marched(_, card, _, route):
            # The longest move of a turn is the likeliest to matter.
            return Headline(f"{cards.name(card)} moves to {tile_name(route[-1])}", len(route))
        case Deployed(_, card, tile):
            return Headline(f"{cards.name(card)} deploys on {tile_name(tile)}", 5)
        case Fought(_, card, _, target, clash) if not clash.target_falls:
            return Headline(f"{cards.name(target)} holds off {cards.name(card)}", 6)
        case Fought(_, card, _, target, clash) if clash.attacker_falls:
            return Headline(f"{cards.name(card)} falls with {cards.name(target)}", 7)
        case Fought(_, card, _, target):
            return Headline(f"{cards.name(card)} destroys {cards.name(target)}", 7)
        case Threatened(_, (runner,)):
            return Headline(f"{cards.name(runner)} threatens the zone", NEWS)
        case Threatened(_, runners):
            return Headline(f"{len(runners)} units threaten the zone", NEWS)
        case BrokeThrough(card):
            return Headline(f"Checkmate by {cards.name(card)}", NEWS)
        case BattleEnded(Result(winner=None)):
            return Headline("The battle is drawn", NEWS)
        case BattleEnded(Result(winner=int(side))):
            return Headline(f"The battle goes to {SIDE_NAMES[side]}", NEWS)
        case Claimed(seat, card):
            return Headline(f"{names[seat]} takes {cards.name(card)}", NEWS)
    return None
