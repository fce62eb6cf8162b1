"""The three zones: their tracks, markers, flags and regions."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil, dist

from msgspec.structs import replace

from game.prose import counted, figure, listed
from game.rules.geoengineering import weather, wording
from game.rules.geoengineering.tracks import TRACKS, ZONES, Gauge, Hazard, Limit, ZoneName
from game.rules.geoengineering.view import GeoView
from maps import Board
from scenes.games.geoengineering.cards import RegionFace, tip_picture
from scenes.games.geoengineering.gauges import FLAG, SCALE_HEIGHT, Flag, GaugeIcon, Marker, Scale, steps
from scenes.games.geoengineering.palette import LIGHT
from scenes.kit.game_scene import printed
from sprites import theme
from sprites.cache import cached_for_scene
from sprites.piece import Piece
from sprites.stock import Area, Ring, Words
from sprites.type import Style
from sprites.units import Point, shifted

_FEWEST_ACROSS, _MOST_ACROSS = 3, 4  # regions in a row
_GAP = 3
_FATE_FROM_THE_FOOT = 12
_GAUGE_HELP: dict[Gauge, str] = {
    "temperature": "Regions are lost to heat at the top and to cold at the bottom.",
    "rain": "Regions are lost to flood at the top and to drought at the bottom.",
    "storm": "Regions are lost to storm at the top.",
}


_Line = tuple[Point, float]  # a track's middle and its length


def marker_delay(view: GeoView) -> float:
    """Seconds before the markers slide: the card is turned over first, and any dice land."""
    if view.step == "reveal" or view.last is None:
        return 0.3
    return 1.1 if view.last.dice else 0.5


@dataclass(frozen=True)
class World:
    board: Board
    names: Sequence[str]
    emblems: Sequence[theme.Emblem]

    def pieces(self, view: GeoView) -> Iterator[Piece]:
        for zone in ZONES:
            yield from self._zone(view, zone)
        for track in range(len(TRACKS)):
            yield from self._track(view, track)
        flags = self._flags(view)
        for zone in ZONES:
            yield from self._regions(view, zone, flags)

    def preview(
        self, view: GeoView, program: int, zone: ZoneName | None, index: int | None = None
    ) -> tuple[Piece, ...]:
        """All nine tracks, lit with a program's range.

        If no zone is chosen yet, each is lit as if it were.
        """
        undecided = zone is None and None not in view.cards.programs[program].zones
        ranges = {each: view.extremes(program, each if undecided else zone, index) for each in ZONES}
        pieces = []
        for track, (each, _) in enumerate(TRACKS):
            low, high = (climate[track] for climate in ranges[each])
            still = low == high == view.climate[track]
            pieces += [
                self._scale(track, range(0) if still else range(low, high + 1)),
                self._marker(view, track),
            ]
        return tuple(pieces)

    def _zone(self, view: GeoView, zone: ZoneName) -> Iterator[Piece]:
        area, label = self.board.zone(zone), self.board.zone(f"{zone}-name")
        left = sum(view.cards.regions[region].zone == zone for held in view.regions for region in held)
        help_ = f"Its three tracks decide the fate of the regions beside them: {left} still habitable."
        yield printed(zone, Area(area.size), area, f"{zone.title()} zone", help_)
        name = Words(zone.title(), Style(18, LIGHT, "title"), label.width)
        yield Piece(f"{zone}/name", name, label.centre, part_of=zone, fixed=True)

    # Tracks

    @cached_property
    def _lines(self) -> list[_Line]:
        lines = (self.board.track(f"{zone}-{gauge}") for zone, gauge in TRACKS)
        return [(line.along(0.5), dist(line.along(0), line.along(1))) for line in lines]

    def _scale(self, track: int, lit: range = range(0)) -> Piece:
        return _scale(track, self._lines[track], lit)

    def _marker(self, view: GeoView, track: int) -> Piece:
        return _marker(track, self._lines[track], view.climate[track], marker_delay(view))

    def _track(self, view: GeoView, track: int) -> Iterator[Piece]:
        (zone, gauge), scale = TRACKS[track], self._scale(track)
        warming = f" It rises by {view.warming} after every turn." if gauge == "temperature" else ""
        title = f"{zone.title()} {gauge}: {figure(view.climate[track])}"
        help_ = (
            f"{_GAUGE_HELP[gauge]} Each flag marks a limit. Programs move the marker by themselves.{warming}"
        )
        yield replace(scale, title=title, help=help_)
        head = shifted(scale.at, -scale.look.size()[0] / 2 - 14, 0)
        yield Piece(f"{scale.key}/dial", GaugeIcon(gauge), head, part_of=scale.key)
        yield self._marker(view, track)

    def _flags(self, view: GeoView) -> dict[int, list[Piece]]:
        """The flags of each habitable region. Flags on the same step are stacked."""
        steps: dict[tuple[int, int], list[tuple[int, int, Limit]]] = defaultdict(list)
        for seat, held in enumerate(view.regions):
            for region in held:
                for limit in view.cards.regions[region].limits:
                    steps[limit.track, limit.value].append((seat, region, limit))
        flags: dict[int, list[Piece]] = defaultdict(list)
        for step, sharers in steps.items():
            for level, (seat, region, limit) in enumerate(sharers):
                rise = (SCALE_HEIGHT + FLAG[1]) / 2 + (FLAG[1] - 2) * level / max(1, len(sharers) - 1)
                at = shifted(_step(*step, self._lines[step[0]]), 0, -rise - 1)
                key, look = f"flag/{region}/{limit.hazard}", Flag(self.emblems[seat])
                flags[region].append(Piece(key, look, at, fixed=True, sink=f"region/{region}"))
        return flags

    # Regions

    def _regions(self, view: GeoView, zone: ZoneName, flags: dict[int, list[Piece]]) -> Iterator[Piece]:
        fates: list[tuple[int, int, Hazard | None]] = [*view.losses]
        fates += [(seat, region, None) for seat, held in enumerate(view.regions) for region in held]
        here = sorted(
            (fate for fate in fates if view.cards.regions[fate[1]].zone == zone), key=lambda f: f[:2]
        )
        area = self.board.zone(f"{zone}-regions")
        rows = 1 if len(here) <= _MOST_ACROSS else 2
        if not here:
            nobody = Words("Nobody has a region in this zone.", Style(15, LIGHT), area.width)
            yield Piece(f"{zone}/empty", nobody, area.centre, fixed=True)
        across = max(_FEWEST_ACROSS, ceil(len(here) / rows))
        size = (area.width / across - _GAP, area.height / rows - _GAP)
        for index, (seat, number, hazard) in enumerate(here):
            region, (row, column) = view.cards.regions[number], divmod(index, across)
            card = Piece(
                f"region/{number}",
                RegionFace(region, self.emblems[seat], size, hazard),
                area.at((column + 0.5) / across, (row + 0.5) / rows),
                title=region.name,
                help=self._region_help(view, seat, number, hazard),
                enlarged=tip_picture(region),
                preview=tuple(map(_ringed, flags[number])),
                face=hazard,
                delay=marker_delay(view) + 0.4 if hazard else 0,
            )
            yield card
            if hazard:  # a fresh loss is labelled here, over the card's own words for it
                at = shifted(card.at, 0, size[1] / 2 - _FATE_FROM_THE_FOOT)
                yield Piece(
                    f"{card.key}/fate", Area((0, 0)), at, part_of=card.key, fixed=True, delay=card.delay
                )
            for flag in flags[number]:
                yield replace(
                    flag, title=card.title, help=card.help, enlarged=card.look, preview=(_ringed(card),)
                )

    def _region_help(self, view: GeoView, seat: int, number: int, hazard: Hazard | None) -> str:
        if hazard:
            return f"{self.names[seat]} lost it to {hazard}, for good."
        ways = (
            f"{wording.limit(limit)} ({counted(weather.margin(limit, view.climate), 'step')} away)"
            for limit in view.cards.regions[number].limits
        )
        return f"{self.names[seat]} loses it {listed(ways, 'or')}."


def _ringed(piece: Piece) -> Piece:
    return Piece(f"{piece.key}/ring", Ring(shifted(piece.look.size(), 8, 8)), piece.at)


def _step(track: int, value: int, line: _Line) -> Point:
    middle, length = line
    return shifted(middle, steps(TRACKS[track][1], length)[value][0], 0)


# The preview of every card in a hand has nine scales and nine markers, and most are the same as the next's.


@cached_for_scene(500)
def _scale(track: int, line: _Line, lit: range) -> Piece:
    middle, length = line
    return Piece(f"track/{track}", Scale(TRACKS[track][1], length, lit), middle)


@cached_for_scene(100)
def _marker(track: int, line: _Line, value: int, delay: float) -> Piece:
    """Its value is its `face`, so it shows the old value until it starts to slide."""
    look, at = Marker(TRACKS[track][1], value), shifted(_step(track, value, line), 0, 1)
    return Piece(f"marker/{track}", look, at, part_of=f"track/{track}", fixed=True, face=value, delay=delay)
