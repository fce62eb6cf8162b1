"""One seat's mat: its stores, its army, its tableau, and the backs of its hand."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.prose import counted, listed
from game.rules.autumn.pieces import KINDS, TRAITS
from game.rules.autumn.view import AutumnView
from maps import Board, Zone
from scenes.games.autumn import looks
from scenes.games.autumn.card_pieces import card_piece, spread
from scenes.games.autumn.cards import DECK, MARKS, TINY, Back
from scenes.kit.game_scene import printed
from sprites import theme
from sprites.piece import Piece
from sprites.stock import Area, Tag
from sprites.theme import Emblem
from sprites.units import shifted

_CROWDED = 4  # more cards than this do not fit in one row of a mat

_STORES = {
    "food": "Military cards eat food after each victory. Each one says what happens if it goes unfed.",
    "goods": "Goods pay for Military and Expansion cards.",
}


def zone_of(board: Board, view: AutumnView, seat: int) -> Zone:
    """A seat's mat. One that is crowded takes any empty table beside it."""
    mats = mats_of(board, len(view.realms))
    return widened(mats[seat], mats) if len(view.realms[seat].tableau) > _CROWDED else mats[seat]


def mats_of(board: Board, players: int) -> list[Zone]:
    return [board.zone(f"realm-{seat + 1}-of-{players}") for seat in range(players)]


def widened(mat: Zone, mats: Sequence[Zone]) -> Zone:
    """A mat that is alone in its row, spread as wide as the other rows. Any other mat is left as it is."""
    if sum(other.y < mat.centre[1] < other.y + other.height for other in mats) > 1:
        return mat
    left, right = min(other.x for other in mats), max(other.x + other.width for other in mats)
    return replace(mat, x=left, width=right - left)


def pieces(zone: Zone, view: AutumnView, seat: int, name: str, emblem: Emblem) -> Iterator[Piece]:
    own, cards = view.realms[seat], view.cards
    total, army, defence = own.score(cards), own.army(cards), own.defence(cards)
    traits = listed(f"{own.measure(cards, trait)} {trait.title()}" for trait in TRAITS)
    yield printed(
        f"realm/{seat}",
        looks.Parchment(zone.size, emblem, name, own.fallen),
        zone,
        f"{name}'s tableau",
        f"{counted(len(own.tableau), 'card')}, with a score of {total}. It has {traits}.",
    )
    value = own.value(cards)
    help_ = (
        f"The tableau's values make {value}, its Score bonuses {own.points(cards) - value} and glory "
        f"{own.glory}. After the fourth catastrophe, the highest score wins."
    )
    crown, title = (zone.x + zone.width - 32, zone.y + 14.5), f"Score {total}"
    look, mat = looks.Total(total), f"realm/{seat}"
    yield Piece(f"total/{seat}", look, crown, part_of=mat, fixed=True, title=title, help=help_)
    # Where a catastrophe leaves its label, between the name and the hand.
    yield Piece(f"news/{seat}", Area((2, 2)), (zone.x + 206, zone.y + 13.5), part_of=mat, fixed=True)
    if own.fallen:
        return
    stores = zip(_STORES.items(), (own.food, own.goods), own.income(cards), strict=True)
    for column, ((store, help_), held, income) in enumerate(stores):
        icon, colour = MARKS[store]
        tag = Tag(f"{held} +{income}" if income else str(held), icon, colour, "#ffffff", 14)
        at = (zone.x + zone.width - 166 + 70 * column, zone.y + 14.5)
        if income:
            help_ += f"\nEach turn brings {income} more."
        yield Piece(f"{store}/{seat}", tag, at, fixed=True, title=f"{held} {store}", help=help_)
    top = (zone.x + looks.MARGIN / 2, zone.y + looks.HEADER)
    help_ = (
        f"The total value of the Military cards. After a victory it eats {own.appetite(cards)} food.\n"
        "Its owner drags it onto a rival to attack."
    )
    yield Piece(
        f"army/{seat}", looks.Army(emblem, army), shifted(top, 0, 41), title=f"Army {army}", help=help_
    )
    if own.glory:
        help_ = "Points won in battle. They are part of the score, and outlast the cards that won them."
        tag, at = Tag(str(own.glory), "crown", theme.GOLD, theme.INK), shifted(top, 0, 73)
        yield Piece(f"glory/{seat}", tag, at, fixed=True, above=True, title=f"{own.glory} glory", help=help_)
    help_ = "The total value of the Defensive cards. An attack must be higher to win."
    shield, at = looks.Shield(defence), shifted(top, 0, 105)
    yield Piece(f"shield/{seat}", shield, at, fixed=True, title=f"Defence {defence}", help=help_)
    field = Zone(
        "", zone.x + looks.MARGIN, top[1] + 2, zone.width - looks.MARGIN - 6, zone.height - looks.HEADER - 6
    )
    places, size = spread(field, len(own.tableau))
    for card, at in zip(own.tableau, places, strict=True):
        yield card_piece(view, card, at, size, own)
    if view.step == "pick" and view.has_picked(seat):
        help_ = "It is turned over when everyone has picked."
        yield Piece(
            f"pick/{seat}", Back(None, DECK), field.centre, source="hand", title="A secret pick", help=help_
        )
    yield from _closed_hand(hand_place(zone), view, seat, name)


def hand_place(mat: Zone) -> Zone:
    """The place in a mat's header for the backs of its owner's hand."""
    return mat.part((182, 3, 126, 23))


def _closed_hand(row: Zone, view: AutumnView, seat: int, name: str) -> Iterator[Piece]:
    key, backs = f"hand/{seat}", view.backs[seat]
    if seat == view.seat or not backs:
        return
    kinds = listed(f"{backs.count(kind)} {kind.title()}" for kind in KINDS if kind in backs)
    yield printed(key, Area(row.size, 5), row, f"{name}'s hand", f"{kinds}.")
    places = row.row(len(backs), TINY[0], 1)
    spare = row.x + row.width - TINY[0] / 2 - places[-1][0]  # they keep to the right, clear of any label
    for index, (kind, centred) in enumerate(zip(backs, places, strict=True)):
        at = shifted(centred, spare, 0)
        place, deck = f"{key}/{kind}/{index - backs.index(kind)}", f"deck/{kind}"
        yield Piece(place, Back(kind, TINY), at, part_of=key, fixed=True, kind=kind, source=deck, sink=deck)
