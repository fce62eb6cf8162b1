"""The cards that a side chooses from: its hand, or in a campaign its stakes and its prize."""

from collections.abc import Iterator, Sequence
from itertools import chain
from math import ceil

from msgspec.structs import replace

from game.rules.alliance.field import Boost
from game.rules.alliance.grid import COLUMNS, ROWS
from game.rules.alliance.pieces import Card
from game.rules.alliance.view import AllianceView
from maps import Board
from scenes.games.alliance import looks, reminders, units
from scenes.games.alliance.units import deck_key
from sprites import theme
from sprites.look import Look
from sprites.piece import Piece
from sprites.stock import Tag, Words
from sprites.type import Style
from sprites.units import Point

_STAKE_CHOICE_ROWS = 3
_MOST_CARDS_MUSTERED = 21
_CAPTION = Style(20, theme.TEXT, "italic")


def pieces(board: Board, view: AllianceView) -> Iterator[Piece]:
    if view.battle.step == "stakes":
        yield from _stake_choices(board, view)
    if view.battle.step == "prize":
        yield from _prizes(board, view)
    else:
        yield from _hand(board, view)


def phone_hand(board: Board, view: AllianceView, names: Sequence[str]) -> Iterator[Piece]:
    """A seat's own cards and then its ally's, or the prizes while it chooses one."""
    if view.seat is None:
        return
    if view.battle.step == "prize":
        if view.seat == view.to_act:
            yield from _prizes(board, view)
        return
    campaign, at = view.campaign, board.zone("hand").centre
    allies = campaign.seats_of(campaign.side_of(view.seat))
    for seat in sorted(allies, key=lambda seat: seat != view.seat):
        for card in chain.from_iterable(view.hands[deck] for deck in campaign.decks_of(seat)):
            face = units.face(view, card)
            piece = units.card_piece(view, card, face, at)
            if len(allies) > 1:
                is_own = seat == view.seat
                holder = "Yours" if is_own else names[seat]
                look = looks.NamedFace(face.unit, face.deck, face.skill_icon, holder, is_own)
                title = piece.title if is_own else f"{holder}'s {piece.title}"
                piece = replace(piece, look=look, title=title)
            yield piece


def _stake_choices(board: Board, view: AllianceView) -> Iterator[Piece]:
    """The enemy's cards, spread over the empty board for the acting side to choose from."""
    for card, look, at in _muster(board, view):
        key, home = f"muster/{card}", deck_key(view.campaign.owners[card])
        yield replace(units.reference(view, key, card, look, at), source=home, sink=home)
        if card in view.battle.stakes[view.acting_side]:
            tag = Tag("Named", "flag", theme.GOLD, theme.INK)
            yield Piece(f"{key}/named", tag, at, part_of=key, fixed=True)


def _muster(board: Board, view: AllianceView) -> Iterator[tuple[Card, Look, Point]]:
    """An army that is too large for three rows of cards stands as counters, one on each tile."""
    zone, army = board.zone("muster"), view.enemy_army
    if len(army) > _MOST_CARDS_MUSTERED:
        for place, card in enumerate(army):
            face, (down, along) = units.face(view, card), divmod(place, ROWS)
            counter = looks.Counter(face.unit, face.deck, face.skill_icon, Boost(), None, False)
            yield card, counter, board.zone("field").at((along + 0.5) / ROWS, (down + 0.5) / COLUMNS)
        return
    across = ceil(len(army) / _STAKE_CHOICE_ROWS)
    for row in range(_STAKE_CHOICE_ROWS):
        cards, y = army[row * across : (row + 1) * across], zone.at(0, (row + 0.5) / _STAKE_CHOICE_ROWS)[1]
        for card, (x, _) in zip(cards, zone.row(len(cards), looks.CARD[0], gap=10), strict=True):
            yield card, units.face(view, card), (x, y)


def _prizes(board: Board, view: AllianceView) -> Iterator[Piece]:
    named = view.battle.stakes[view.acting_side]
    for card, at in zip(named, board.zone("hand").row(len(named), looks.CARD[0], 14), strict=True):
        piece = units.reference(view, f"prize/{card}", card, units.face(view, card), at)
        yield replace(piece, source=f"stake/{card}", sink=f"banner/{view.acting_side}", loose=True)


def _hand(board: Board, view: AllianceView) -> Iterator[Piece]:
    """The viewer's cards, or once the battle has ended those that both sides had left."""
    zone, held = board.zone("hand"), (*chain(*view.hands), *view.battle.left_in_hand)
    for card, at in zip(held, zone.row(len(held), looks.CARD[0]), strict=True):
        yield replace(units.card_piece(view, card, units.face(view, card), at), loose=True)
    if view.battle.left_in_hand:
        yield Piece("left-in-hand", Words("Left in hand", _CAPTION, 124), board.zone("orders").at(0.5, 0.12))
    elif view.battle.step in ("truce", "over"):
        yield Piece("ending", Words(view.campaign.results[-1].reason, _CAPTION, zone.width), zone.centre)
    elif not held:
        yield from reminders.pieces(zone, view.own_side)
