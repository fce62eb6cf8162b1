"""The console while hands are on phones.

The queue moves to the edge of the table, where it is larger, and leads to the program that ran last. The
backs of everybody's hands take its place on the desk.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.prose import counted
from game.rules.geoengineering.view import GeoView
from maps import Board, Zone
from scenes.games.geoengineering.cards import IN_HAND, IN_QUEUE, ProgramFace, back, tip_picture
from scenes.games.geoengineering.console import Console, program_help
from scenes.games.geoengineering.hands import place_for_hand
from scenes.games.geoengineering.palette import LIGHT, QUIET
from scenes.games.geoengineering.world import World
from scenes.kit.game_scene import printed
from sprites.piece import Piece
from sprites.stock import Area, Badge, Slot, Words
from sprites.type import Style, shortened
from sprites.units import shifted

_GAP = 8
_UNDER_THE_QUEUE = 28  # room for the numbers of its places
_HELD = (40, 55)
_NAME = Style(13, LIGHT, "bold")


class OnlookerConsole:
    def __init__(self, board: Board, names: Sequence[str], world: World) -> None:
        edge, taken = board.zone("hands"), IN_HAND[0] + _GAP
        self._names, self._emblems, self._hands = names, world.emblems, board.zone("queue")
        self._last = edge.part((0, 0, IN_HAND[0], edge.height))
        queue = edge.part((taken, 0, edge.width - taken, edge.height))
        height = queue.height - _UNDER_THE_QUEUE
        card = (round(height * IN_QUEUE[0] / IN_QUEUE[1]), height)
        self._console = Console(replace(board, zones={**board.zones, "queue": queue}), names, world, card)

    def pieces(self, view: GeoView) -> Iterator[Piece]:
        yield from self._console.pieces(view)
        yield from self._last_program(view)
        yield place_for_hand(self._hands, view)
        width = self._hands.width / len(self._names)
        for seat in range(len(self._names)):
            yield from self._closed_hand(
                view, seat, self._hands.part((seat * width, 0, width, self._hands.height))
            )

    def _last_program(self, view: GeoView) -> Iterator[Piece]:
        at = self._last.centre
        if view.last is None:
            title, help_ = "The last program", "Each program is shown here once it has run."
            yield Piece("last", Slot(IN_HAND, "#7fb4d0"), at, fixed=True, title=title, help=help_)
            yield Piece(
                "last/label", Words("Nothing has run", Style(14, QUIET), IN_HAND[0]), at, part_of="last"
            )
            return
        program = view.cards.programs[view.last.program]
        yield Piece(
            f"last/{len(view.history)}",
            ProgramFace(program, view.last.twists > 0),
            at,
            fixed=True,
            title=program.name,
            help=f"It ran last. {program_help(program)}",
            enlarged=tip_picture(program),
            source="resolved",
        )

    def _closed_hand(self, view: GeoView, seat: int, zone: Zone) -> Iterator[Piece]:
        key, name, count = f"hands/{seat}", self._names[seat], view.hand_sizes[seat]
        yield printed(key, Area(zone.size), zone, f"{name}'s hand", f"{counted(count, 'secret program')}.")
        row = zone.part((_GAP, -_GAP, zone.width - 2 * _GAP, zone.height))
        for index, at in enumerate(row.row(count, _HELD[0], gap=-18)):
            yield Piece(f"{key}/{index}", back(_HELD), at, part_of=key, fixed=True, source="deck")
        badge = Badge((26, 26), self._emblems[seat])
        yield Piece(f"{key}/emblem", badge, row.centre, above=True, part_of=key, fixed=True)
        words = Words(shortened(name, _NAME, zone.width - 4), _NAME, zone.width)
        yield Piece(f"{key}/name", words, shifted(row.centre, 0, _HELD[1] / 2 + 14), part_of=key, fixed=True)
