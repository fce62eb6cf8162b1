"""The desk while hands are on phones: the journals fill it, and no hand lies at its edge."""

from collections.abc import Iterator, Sequence
from math import ceil

from game.rules.subastral.view import SubastralView
from maps import Board, Zone
from scenes.games.subastral import hands, journals, looks
from sprites.piece import Piece
from sprites.stock import Slot
from sprites.theme import Emblem

_GAP = 5
_CRIB_HEIGHT = 24
_MOST_IN_ONE_COLUMN = 3  # so few journals each span the desk, with their owner's hand beside them
_HAND_SHARE = 0.14  # of the desk's width


def pieces(
    board: Board, names: Sequence[str], emblems: Sequence[Emblem], view: SubastralView
) -> Iterator[Piece]:
    players = len(view.journals)
    desk = _desk(board, players)
    strip = desk.part((0, desk.height - _CRIB_HEIGHT, desk.width, _CRIB_HEIGHT))
    yield hands.crib(looks.SetScoresInALine(strip.size, len(view.cards.biomes)), strip)
    for seat, place in enumerate(_places(desk, players)):
        if players <= _MOST_IN_ONE_COLUMN:
            yield from _journal_beside_hand(place, names[seat], emblems[seat], view, seat)
        else:
            yield from journals.journal(place, names[seat], emblems[seat], view, seat)
            if seat == view.to_act:
                yield hands.place_for_hand(journals.hand_row(place, view))
            yield from journals.closed_hand(journals.hand_row(place, view), names[seat], view, seat)


def _journal_beside_hand(
    place: Zone, name: str, emblem: Emblem, view: SubastralView, seat: int
) -> Iterator[Piece]:
    room = place.width * _HAND_SHARE
    page = place.part((0, 0, place.width - room - _GAP, place.height))
    yield from journals.journal(page, name, emblem, view, seat)
    row = place.part((place.width - room, 0, room, place.height))
    width = min(looks.FULL, room, (place.height - 16) / looks.ASPECT)
    if seat == view.to_act:
        yield hands.place_for_hand(row)
    if not view.hand_sizes[seat]:
        empty = Slot(looks.of_width(width), "#cfe0d2")
        yield Piece(f"hand/{seat}/empty", empty, row.centre, title=f"{name}'s hand", help="It is empty.")
    yield from journals.closed_hand(row, name, view, seat, width)


def _desk(board: Board, players: int) -> Zone:
    """The rectangle round the journals and the hand of the usual layout."""
    names = ("hand", "crib", *(f"journal-{seat + 1}-of-{players}" for seat in range(players)))
    zones = [board.zone(name) for name in names]
    left, top = min(zone.x for zone in zones), min(zone.y for zone in zones)
    right, bottom = max(zone.x + zone.width for zone in zones), max(zone.y + zone.height for zone in zones)
    return Zone("desk", left, top, right - left, bottom - top)


def _places(desk: Zone, players: int) -> Iterator[Zone]:
    """Each seat's share of the desk above the table of set scores. One that is alone in a row is centred."""
    columns = 1 if players <= _MOST_IN_ONE_COLUMN else 2
    across, down = (desk.width + _GAP) / columns, (desk.height - _CRIB_HEIGHT) / ceil(players / columns)
    for seat in range(players):
        row, column = divmod(seat, columns)
        missing = max(0, (row + 1) * columns - players)
        yield desk.part(((column + missing / 2) * across, row * down, across - _GAP, down - _GAP))
