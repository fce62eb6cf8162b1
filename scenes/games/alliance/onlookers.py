"""The big screen while hands are on phones: the board in close-up, with the camps in a strip below it."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.alliance.pieces import ALLIANCE, SIDES, Side
from game.rules.alliance.view import AllianceView
from maps import Board, Zone
from scenes.games.alliance import camps, signs
from scenes.kit.game_scene import Framing
from scenes.kit.gestures import Button
from sprites.piece import Piece

_STRIP_HEIGHT = 50
_MARGIN = 4
_BANNER_WIDTH = 109
_TALLY_WIDTH = 100
_PORTRAIT_WIDTH = 48
_CLOCK_WIDTH = 104
_BUTTON_WIDTH = 124


def is_close_up(view: AllianceView) -> bool:
    """Between battles, the stakes, the prize and the hands left showing need the whole table."""
    return view.battle.step in ("vanguard", "redraw", "fight")


def close_up(board: Board) -> Framing:
    """The board and the numbers over it, as large as fits above the strip."""
    table, field = board.zone("table"), board.zone("field")
    top = min(field.y, board.zone("row-names").y)
    shown = Zone("close-up", field.x, top, field.width, field.y + field.height - top)
    room = table.part((0, 0, table.width, table.height - _STRIP_HEIGHT))
    zoom = min(room.width / shown.width, room.height / (shown.height + _MARGIN))
    return Framing(shown.centre, room.centre, zoom)


def strip(board: Board, view: AllianceView) -> Iterator[Piece]:
    return (replace(piece, pinned=True) for piece in _strip(_strip_zone(board), view))


def in_the_strip(board: Board, button: Button) -> Button:
    zone = _strip_zone(board)
    at = (zone.x + zone.width - _MARGIN - _BUTTON_WIDTH / 2, zone.centre[1])
    return replace(button, at=at, width=_BUTTON_WIDTH, height=zone.height - 2 * _MARGIN, pinned=True)


def _strip_zone(board: Board) -> Zone:
    table = board.zone("table")
    return table.part((0, table.height - _STRIP_HEIGHT, table.width, _STRIP_HEIGHT))


def _strip(zone: Zone, view: AllianceView) -> Iterator[Piece]:
    title, help_ = "The camps", "Each side's army, and the units that it has lost."
    yield Piece("strip", signs.Strip(zone.size), zone.centre, fixed=True, title=title, help=help_)
    width, height = (zone.width - _CLOCK_WIDTH - _BUTTON_WIDTH - 2 * _MARGIN) / 2, zone.height - 2 * _MARGIN
    for side in SIDES:
        left = _MARGIN if side == ALLIANCE else _MARGIN + width + _CLOCK_WIDTH
        yield from _camp(zone.part((left, _MARGIN, width, height)), view, side)
    clock = zone.part((_MARGIN + width, _MARGIN, _CLOCK_WIDTH, height))
    countdown = f"Draw in {view.cards.quiet_rounds - view.battle.quiet_turns // 2}"
    yield camps.clock(clock, view, signs.Legend(clock.size, countdown, "hourglass"))


def _camp(zone: Zone, view: AllianceView, side: Side) -> Iterator[Piece]:
    yield camps.banner(zone.part((0, 0, _BANNER_WIDTH, zone.height)), view, side)
    rest = zone.part((_BANNER_WIDTH + _MARGIN, 0, zone.width - _BANNER_WIDTH - 2 * _MARGIN, zone.height))
    yield camps.graveyard(rest, view, side)
    row, fallen = rest.part((_TALLY_WIDTH, 0, rest.width - _TALLY_WIDTH - 2, rest.height)), view.fallen(side)
    for card, at in zip(fallen, row.row(len(fallen), _PORTRAIT_WIDTH, gap=2), strict=True):
        yield camps.grave(view, card, at, (_PORTRAIT_WIDTH, rest.height - 4))
    if view.side_ahead() == side:
        yield camps.lead(view, side, (rest.x + 42, rest.y + rest.height - 11))
