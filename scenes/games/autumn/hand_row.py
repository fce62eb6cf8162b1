"""The near edge of the table: the key to the marks, the hand, and the actions left."""

from collections.abc import Iterator, Sequence

from game.prose import counted
from game.rules.autumn import wording
from game.rules.autumn.view import AutumnView
from maps import Board, Zone
from scenes.games.autumn import looks, top_row
from scenes.games.autumn.card_pieces import card_piece, spread
from scenes.games.autumn.cards import FULL, Omen
from scenes.kit.game_scene import printed
from sprites import theme
from sprites.look import Look
from sprites.piece import Piece
from sprites.stock import Area, Token, Words
from sprites.theme import Emblem
from sprites.type import Style, shortened
from sprites.units import shifted

_LABEL = Style(17, theme.TEXT, "italic")
_LONGEST_NAME = 76


def pieces(board: Board, view: AutumnView, names: Sequence[str]) -> Iterator[Piece]:
    key, zone = board.zone("key"), board.zone("hand")
    yield key_to_marks(looks.Key(key.size), key)
    yield from _actions(board.zone("actions"), view)
    yield place_for_hand(zone)
    if view.open_hands:
        yield from _open_hands(zone, view, names)
    elif view.seat is not None:
        yield from _hand(zone, board.zone("hand-label"), view, names[view.seat])


def key_to_marks(look: Look, zone: Zone) -> Piece:
    help_ = (
        "Water, Height and Lore soften some catastrophes, and some bonuses count them. Defensive cards add "
        "their value to your defence.\nOn a small card a crown means Score, a clock Each turn, footprints "
        "Explore, and three arrows Recycle."
    )
    return Piece("key", look, zone.centre, title="Marks", help=help_)


def place_for_hand(zone: Zone) -> Piece:
    help_ = "Cards that you draw wait here, unseen by others. They count for nothing until they are played."
    return printed("hand", Area(zone.size), zone, "The hand", help_)


def on_a_phone(board: Board, view: AutumnView) -> Iterator[Piece]:
    """Every card that the viewer holds, at full size however many there are, and what they have foreseen."""
    at = board.zone("hand").centre
    for card in view.hand or view.offered:
        yield card_piece(view, card, at, FULL)
    for deck, card in view.omens.items():
        catastrophe = view.cards.catastrophe_on(card)
        help_ = f"{wording.catastrophe_explained(catastrophe, 0)}\n{top_row.omen_help(view, deck, card)}"
        title = f"{catastrophe.name}, foreseen"
        yield Piece(f"hand/foreseen/{card}", Omen(catastrophe, deck), at, title=title, help=help_)


def _hand(zone: Zone, label: Zone, view: AutumnView, owner: str) -> Iterator[Piece]:
    held = view.hand or view.offered
    places, size = spread(zone, len(held))
    if not held and view.step != "pick":
        yield Piece("hand/label", Words(f"{_hand_of(view, owner)} is empty", _LABEL, 116), zone.centre)
    elif held and places[0][0] - size[0] / 2 > label.x + label.width + 2:
        yield Piece("hand/label", Words(_hand_of(view, owner), _LABEL, label.width), label.centre)
    for card, at in zip(held, places, strict=True):
        yield card_piece(view, card, at, size)


def _open_hands(edge: Zone, view: AutumnView, names: Sequence[str]) -> Iterator[Piece]:
    """Every seat's hand, side by side in the hand's zone, for a review."""
    width = edge.width / len(names)
    for seat, name in enumerate(names):
        zone = Zone("", edge.x + seat * width + 3, edge.y + 28, width - 6, edge.height - 28)
        held = view.open_hands[seat] or (view.offered if seat == view.seat else ())
        words = Words(_hand_of(view, name), _LABEL, zone.width - 20)
        yield Piece(f"hand/label/{seat}", words, shifted(zone.at(0.5, 0), 0, -8))
        places, size = spread(zone, len(held))
        for card, at in zip(held, places, strict=True):
            yield card_piece(view, card, at, size)


def _hand_of(view: AutumnView, owner: str) -> str:
    name = shortened(owner, _LABEL, _LONGEST_NAME)
    return f"{name}'s {'pick' if view.step == 'pick' else 'hand'}"


def _actions(zone: Zone, view: AutumnView) -> Iterator[Piece]:
    if view.step in ("pick", "demand", "over") or view.seat != view.turn:
        return
    words = Words(f"{counted(view.actions, 'action')} left", Style(14, theme.TEXT, "bold"), zone.width)
    yield Piece("actions", words, shifted(zone.at(0.5, 0), 0, 8))
    yield from action_tokens(zone.part((0, 12, *zone.size)), view, 32)


def action_tokens(row: Zone, view: AutumnView, width: float) -> Iterator[Piece]:
    help_ = (
        f"A turn has {view.cards.actions_a_turn}. Drawing, playing, attacking and recycling take one each."
    )
    for index, at in enumerate(row.row(view.cards.actions_a_turn, width)):
        token = Token(Emblem(theme.GOLD if index < view.actions else "#5a4a40", "lightning"), width)
        yield Piece(f"action/{index}", token, at, fixed=True, title="Actions", help=help_)
