"""The edge of the table: one player's hand and plans, or in a review, everybody's hands."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from msgspec.structs import replace

from game.rules.geoengineering.view import GeoView
from maps import Board, Zone
from scenes.games.geoengineering.cards import BACK, IN_HAND, ProgramFace, Thumbnail, tip_picture
from scenes.games.geoengineering.console import program_help
from scenes.games.geoengineering.panels import Plans
from scenes.games.geoengineering.world import World
from scenes.kit.game_scene import printed
from sprites.piece import Piece, keys_in
from sprites.stock import Area, Badge
from sprites.units import Point

_ROWS = 2  # of hands laid open
_BADGE, _GAP = 32, 3
_NOTE, _PLANS_ON_A_NOTE = IN_HAND, 3


def place_for_hand(zone: Zone, view: GeoView) -> Piece:
    help_ = (
        f"A player holds {view.cards.hand_size} secret programs. Each turn they queue one, and draw another."
    )
    return printed("hand", Area(zone.size), zone, "The hand", help_)


def _queued_by_viewer(view: GeoView) -> tuple[tuple[str, str], ...]:
    """The name of each queued program that the viewer knows, with its place and its zone."""
    entries = []
    for index, (_, kind, zone, _) in enumerate(view.queue):
        if kind is not None:
            first, last = view.places(index)
            place = str(first) if first == last else f"{first}–{last}"
            entries.append((view.cards.programs[kind].name, f"#{place} {zone.title() if zone else ''}"))
    return tuple(entries)


@dataclass(frozen=True)
class Hands:
    board: Board
    names: Sequence[str]
    world: World

    def pieces(self, view: GeoView) -> Iterator[Piece]:
        yield place_for_hand(self.board.zone("hand"), view)
        if view.open_hands:
            for seat in range(len(view.open_hands)):
                yield from self._laid_open(view, seat)
        elif view.seat is not None:
            yield self._plans(view)
            yield from self._held(view)

    def on_a_phone(self, view: GeoView) -> Iterator[Piece]:
        """The viewer's programs, and then their plans, on as many notes as it takes to list them all."""
        if view.seat is None:
            return
        yield from self._held(view)
        plans, entries = self._plans(view), _queued_by_viewer(view)
        for first in range(0, max(1, len(entries)), _PLANS_ON_A_NOTE):
            look = Plans(_NOTE, entries[first : first + _PLANS_ON_A_NOTE])
            yield replace(plans, key=f"plans/{first}" if first else "plans", look=look)

    def _held(self, view: GeoView) -> Iterator[Piece]:
        places = self.board.zone("hand").row(len(view.hand), IN_HAND[0], gap=_GAP)
        for key, kind, at in zip(keys_in("hand", view.hand), view.hand, places, strict=True):
            yield self._card(view, key, kind, at)

    def _card(self, view: GeoView, key: str, kind: int, at: Point) -> Piece:
        program, twist_counts = view.cards.programs[kind], bool(view.twists(kind))
        help_ = program_help(program)
        if twist_counts:
            help_ += " The bar is gold because, as things stand, the twist counts."
        return Piece(
            key,
            ProgramFace(program, twist_counts),
            at,
            title=program.name,
            help=help_,
            enlarged=tip_picture(program),
            preview=self.world.preview(view, kind, None),
            loose=True,
            kind="program",
            face=kind,
            source="deck",
            back=BACK,
        )

    def _laid_open(self, view: GeoView, seat: int) -> Iterator[Piece]:
        area, hand = self.board.zone("hands"), view.open_hands[seat]
        across = ceil(len(view.regions) / _ROWS)
        row, column = divmod(seat, across)
        pitch = (area.width / across - _BADGE) / view.cards.hand_size
        left, y = area.at(column / across, (row + 0.5) / _ROWS)
        yield Piece(
            f"hands/{seat}",
            Badge((22, 22), self.world.emblems[seat]),
            (left + _BADGE / 2, y),
            fixed=True,
            title=f"{self.names[seat]}'s hand",
            help="Point at a program to read it.",
        )
        keys = keys_in("hand" if seat == view.seat else f"hands/{seat}", hand)
        for index, (key, kind) in enumerate(zip(keys, hand, strict=True)):
            card = self._card(view, key, kind, (left + _BADGE + pitch * (index + 0.5), y))
            small = Thumbnail(view.cards.programs[kind], (pitch - _GAP, area.height / _ROWS - _GAP))
            yield replace(card, look=small, enlarged=card.look, loose=False)

    def _plans(self, view: GeoView) -> Piece:
        entries = _queued_by_viewer(view)
        lines = [f"{name}, {detail.strip()}" for name, detail in entries]
        help_ = "\n".join(["Your secret programs, with their places in the queue and their zones.", *lines])
        area = self.board.zone("plans")
        return Piece("plans", Plans(area.size, entries), area.centre, title="Your plans", help=help_)
