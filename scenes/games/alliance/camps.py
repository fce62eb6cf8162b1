"""What lies beside the board: each side's decks, hidden hand, graveyard and stakes."""

from collections.abc import Iterator
from math import ceil

from msgspec.structs import replace

from game.prose import counted, listed
from game.rules.alliance.pieces import DECK_NAMES, DECKS_OF, SIDE_NAMES, SIDES, Card, Deck, Side
from game.rules.alliance.view import AllianceView
from maps import Board, Zone
from scenes.games.alliance import looks, reminders, signs, units
from scenes.kit.game_scene import printed
from sprites import theme
from sprites.look import Look
from sprites.piece import Piece
from sprites.stock import Area, Stack, Tag
from sprites.units import Point, Size, shifted

_HEADING = 21
_GRAVES_DOWN = 5
_AFTER_THE_BLOW = 0.7  # seconds that a fallen unit waits for the attack to land
_HIDDEN_CARD_WIDTH = 22  # the width of a card in a hidden hand


def pieces(board: Board, view: AllianceView) -> Iterator[Piece]:
    for side in SIDES:
        head = board.zone(f"banner-{side + 1}")
        yield banner(head, view, side)
        for deck in DECKS_OF[side]:
            yield from _deck(board.zone(f"deck-{deck + 1}"), view, deck)
        yield from _closed_hand(board.zone(f"closed-hand-{side + 1}"), view, side)
        yield from _graves(board.zone(f"graveyard-{side + 1}"), view, side)
        if view.campaign.battles > 1:
            yield from _stakes(board.zone(f"stakes-{side + 1}"), view, side)
        if view.side_ahead() == side and view.battle.step != "over":
            yield lead(view, side, head.at(0.5, 0.95))
    yield from reminders.legend(board.zone("key"), view.own_side)
    zone = board.zone("clock")
    rounds, limit = view.battle.quiet_turns // 2, view.cards.quiet_rounds
    yield clock(zone, view, signs.Clock(zone.size, "Quiet rounds", "hourglass", rounds, limit))


def banner(zone: Zone, view: AllianceView, side: Side) -> Piece:
    order = "first" if side == view.battle.first else "second"
    help_ = f"It goes {order} in this battle, and has won {view.campaign.wins(side)} so far."
    title = "Rome" if side else "The Alliance"
    return Piece(f"banner/{side}", signs.SideBanner(zone.size, side), zone.centre, title=title, help=help_)


def lead(view: AllianceView, side: Side, at: Point) -> Piece:
    if view.campaign.wins(side) > view.campaign.wins(1 - side):
        help_ = "This side has won more battles."
    else:
        help_ = "This side has lost the smaller share of its army. One enemy in its zone would still beat it."
    return Piece("lead", Tag("Ahead", "crown", theme.GOLD, theme.INK), at, title="Ahead", help=help_)


def _deck(zone: Zone, view: AllianceView, deck: Deck) -> Iterator[Piece]:
    key, count = units.deck_key(deck), view.deck_sizes[deck]
    where = "Here" if len(view.unseen(deck)) == count else "Here or in the hidden hand"
    yield printed(
        key,
        Stack(looks.back(deck, zone.width), count, 0.6) if count else Area(zone.size),
        zone,
        f"{DECK_NAMES[deck]} deck",
        f"{counted(count, 'card')}. Nobody draws once the battle has begun.\n"
        f"{where}: {listed(map(view.cards.name, view.unseen(deck))) or 'nothing'}.",
    )
    yield Piece(f"{key}/count", Tag(str(count)), shifted(zone.at(0.5, 1), 0, -8), part_of=key, fixed=True)


def _closed_hand(zone: Zone, view: AllianceView, side: Side) -> Iterator[Piece]:
    hidden = [deck for deck in DECKS_OF[side] if not view.hands[deck]]
    cards = [(deck, index) for deck in hidden for index in range(view.hand_sizes[deck])]
    for (deck, index), at in zip(cards, zone.row(len(cards), _HIDDEN_CARD_WIDTH, gap=2), strict=True):
        yield Piece(
            f"hand/{deck}/{index}",
            looks.back(deck, _HIDDEN_CARD_WIDTH),
            at,
            kind=f"card of {deck}",
            source=units.deck_key(deck),
            sink=units.deck_key(deck),
            title=f"{DECK_NAMES[deck]} hand",
            help=f"{counted(view.hand_sizes[deck], 'card')}, not yet deployed.",
            enlarged=looks.back(deck, looks.CARD[0]),
        )
    if view.battle.step == "prize":  # the prizes have taken the place where these are otherwise shown
        left = [card for card in view.battle.left_in_hand if view.campaign.sides[card] == side]
        for card, at in zip(left, zone.row(len(left), zone.height, gap=2), strict=True):
            look = looks.Portrait(
                (zone.height, zone.height), view.cards.units[card], view.campaign.owners[card]
            )
            yield units.card_piece(view, card, look, at)


def graveyard(zone: Zone, view: AllianceView, side: Side) -> Piece:
    lost = len(view.fallen(side))
    help_ = f"{counted(lost, 'unit')} lost by {SIDE_NAMES[side]} in this battle."
    area = signs.TitledArea(zone.size, f"Lost {lost} of {view.army_size(side)}", "skull")
    return Piece(f"graveyard/{side}", area, zone.centre, title="Graveyard", help=help_)


def grave(view: AllianceView, card: Card, at: Point, size: Size, named: bool = False) -> Piece:
    portrait = looks.NamedPortrait if named else looks.Portrait
    look = portrait(size, view.cards.units[card], view.campaign.owners[card])
    return replace(units.card_piece(view, card, look, at), delay=_AFTER_THE_BLOW)


def _graves(zone: Zone, view: AllianceView, side: Side) -> Iterator[Piece]:
    """The fallen keep their names for as long as they fit one across."""
    yield graveyard(zone, view, side)
    fallen = view.fallen(side)
    across = max(1, ceil(len(fallen) / _GRAVES_DOWN))
    width, height = (zone.width - 2) / across, (zone.height - _HEADING - 2) / _GRAVES_DOWN
    for index, card in enumerate(fallen):
        row, column = divmod(index, across)
        at = (zone.x + 1 + width * (column + 0.5), zone.y + _HEADING + height * (row + 0.5))
        yield grave(view, card, at, (width - 2, height - 2), named=across == 1)


def _stakes(zone: Zone, view: AllianceView, side: Side) -> Iterator[Piece]:
    named = view.battle.stakes[side]
    size = (zone.width / max(3, view.cards.stakes) - 3, zone.height - _HEADING - 3)
    help_ = f"If {SIDE_NAMES[side]} wins this battle, it keeps one of the enemy cards that it named."
    if not named and view.battle.step != "stakes":
        help_ = "There are none in the last battle, as a card won would never be played."
    yield Piece(
        f"stakes/{side}",
        signs.TitledArea(zone.size, "Stakes", "flag"),
        zone.centre,
        title="Stakes",
        help=help_,
    )
    for card, at in zip(named, zone.row(len(named), size[0], gap=1), strict=True):
        look = looks.Portrait(size, view.cards.units[card], view.campaign.owners[card])
        piece = units.reference(view, f"stake/{card}", card, look, shifted(at, 0, _HEADING / 2 - 1.5))
        yield replace(piece, source=f"muster/{card}")


def clock(zone: Zone, view: AllianceView, look: Look) -> Piece:
    help_ = (
        f"The battle is drawn after {view.cards.quiet_rounds} rounds in which no unit is destroyed or "
        "deployed, and neither side passes its farthest advance."
    )
    return Piece("clock", look, zone.centre, title="Quiet rounds", help=help_)
