"""The table while hands are on phones: the mats grow down to a narrow strip along its edge."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.autumn.view import AutumnView
from maps import Board, Zone
from scenes.games.autumn import hand_row, looks, realm
from sprites.piece import Piece

_STRIP = 28  # its height
_GAP = 2


def rearranged(board: Board, players: int) -> Board:
    """The board with taller mats. The key, the actions and the buttons share the strip below them."""
    hand = board.zone("hand")
    strip_top = hand.y + hand.height - _STRIP

    def in_strip(name: str) -> Zone:
        return replace(board.zone(name), y=strip_top, height=_STRIP)

    strip = {"actions": in_strip("key"), "key": in_strip("hand"), "pass": in_strip("pass")}
    mats = realm.mats_of(board, players)
    grown = {mat.name: mat for mat in _grown(mats, strip_top - _GAP)}
    return replace(board, zones={**board.zones, **strip, **grown})


def _grown(mats: list[Zone], new_bottom: float) -> Iterator[Zone]:
    """The mats stretched downwards. One that is alone in its row also spreads as wide as the other rows."""
    top, bottom = min(mat.y for mat in mats), max(mat.y + mat.height for mat in mats)
    stretch = max(1, (new_bottom - top) / (bottom - top))
    for mat in mats:
        yield replace(
            realm.widened(mat, mats), y=top + (mat.y - top) * stretch, height=int(mat.height * stretch)
        )


def strip(board: Board, view: AutumnView) -> Iterator[Piece]:
    """The pieces that replace the hand's row, on a board that has been `rearranged`."""
    key = board.zone("key")
    yield hand_row.key_to_marks(looks.KeyInALine(key.size), key)
    if view.step in ("act", "discard"):
        yield from hand_row.action_tokens(board.zone("actions"), view, _STRIP)
    yield hand_row.place_for_hand(realm.hand_place(realm.zone_of(board, view, view.to_act)))
