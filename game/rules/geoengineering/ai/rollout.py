"""A cut-down model of the game's public part, for running programs quickly.

The rules in `weather` are worked out once into tables, and then looked up.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, reduce
from itertools import product
from operator import add, and_, getitem, sub
from typing import NamedTuple

from game.chance import Chance
from game.rules.geoengineering import weather
from game.rules.geoengineering.pieces import DIE_FACES, MOST_DICE, Cards, Effect, Queued
from game.rules.geoengineering.tracks import ENDS, TRACKS, Climate, Limit, ZoneName
from game.rules.geoengineering.view import GeoView

Push = tuple[int, ...]  # what a program adds to each marker, before the end of a track stops it
NO_PUSH: Push = (0,) * len(TRACKS)

_ROLLS: int = DIE_FACES**MOST_DICE  # a program's `luck` is a number below this, which settles all its dice
_LONGEST_TRACK = max(high - low for low, high in ENDS.values())


class FastState(NamedTuple):
    climate: Climate
    history: tuple[int, ...]
    habitable: int  # a bit for each region
    winners: tuple[int, ...] = ()  # empty while the game goes on


class Forecast:
    """Runs programs on from the position in a view, which it keeps as `now`."""

    def __init__(self, view: GeoView) -> None:
        self._cards, self._tables = view.cards, _lookup_tables(view.cards, view.warming)
        self._held = [sum(1 << region for region in held) for held in view.regions]
        self.now = FastState(view.climate, view.history, sum(self._held))
        self._next_turn = self.pushed(self.now, NO_PUSH, view.history) if view.step == "queue" else self.now

    def is_still_playing(self, seat: int, position: FastState) -> bool:
        """Whether the game goes on, with this seat still in it."""
        return not position.winners and bool(position.habitable & self._held[seat])

    def after_queue(self, queue: Iterable[Queued], chance: Chance) -> FastState:
        position = self._next_turn
        for _, program, zone, _ in queue:
            assert program is not None
            position = self.after(position, program, zone, chance.below(_ROLLS))
        return position

    def after(self, position: FastState, program: int, zone: ZoneName | None, luck: int) -> FastState:
        """The position one turn later, when this program has run and the world has warmed."""
        return self.pushed(position, self.push(position, program, zone, luck), (*position.history, program))

    def push(self, position: FastState, program: int, zone: ZoneName | None, luck: int) -> Push:
        twists = weather.twists(self._cards, self._cards.programs[program], position.history)
        pushes = self._tables.pushes(program, zone, twists, position.climate)
        return pushes[luck % len(pushes)]

    def pushed(self, position: FastState, push: Push, history: tuple[int, ...]) -> FastState:
        """The position after a push and the turn's warming, with the regions checked after each."""
        climate, _, before, winners = position
        if winners:
            return position
        tables, values = self._tables, list(map(add, climate, push))
        habitable = reduce(and_, map(getitem, tables.spared_by_turn, values), before)
        if habitable != before and len(left := self._seats_with(habitable)) <= 1:
            # If nobody is left, the win goes to those who were the last to lose their regions.
            midway = reduce(and_, map(getitem, tables.spared_by_program, values), before)
            winners = left or self._seats_with(midway) or self._seats_with(before)
        return FastState(tuple(map(getitem, tables.ends_turn_at, values)), history, habitable, winners)

    def _seats_with(self, regions: int) -> tuple[int, ...]:
        return tuple([seat for seat, held in enumerate(self._held) if held & regions])


def luck_for(world: int, chance: Chance) -> int:
    """A random `luck` for the world with this number.

    Its first die takes each face in turn from world to world, so that luck evens out sooner.
    """
    return chance.below(_ROLLS // DIE_FACES) * DIE_FACES + world % DIE_FACES


@cache
def room_left(limit: Limit, warming: int) -> dict[int, int]:
    """For each value that a marker may be pushed to, its margin once the turn is over: 0 if it got there."""
    stopped, warmed = _markers(limit.track, 0), _markers(limit.track, warming)
    rooms = {}
    for value in stopped:
        after_push = weather.margin(limit, (stopped[value],) * len(TRACKS))
        after_warming = weather.margin(limit, (warmed[value],) * len(TRACKS))
        rooms[value] = after_warming if after_push > 0 and after_warming > 0 else 0
    return rooms


@cache
def _markers(track: int, warming: int) -> dict[int, int]:
    """For each value that a marker may be pushed to, where it is after so much warming."""
    low, high = ENDS[TRACKS[track][1]]
    return {
        value: weather.warmed((max(low, min(high, value)),) * len(TRACKS), warming)[track]
        for value in range(low - _LONGEST_TRACK, high + _LONGEST_TRACK + 1)
    }


class _LookupTables:
    """The rules as tables.

    Each list has one for each track, keyed by the value that its marker is pushed to.
    """

    def __init__(self, cards: Cards, warming: int) -> None:
        self._cards, tracks = cards, range(len(TRACKS))
        self.ends_turn_at = [_markers(track, warming) for track in tracks]
        self.spared_by_program = [self._spared(track, 0) for track in tracks]
        self.spared_by_turn = [self._spared(track, warming) for track in tracks]
        self._pushes: dict[object, list[Push]] = {}

    def pushes(self, kind: int, zone: ZoneName | None, twists: int, climate: Climate) -> list[Push]:
        """A program's push for each way that its dice can fall."""
        program = self._cards.programs[kind]
        steered = program.steered[zone]
        markers = tuple([climate[track] for track in steered]) if steered else ()
        key = (kind, zone, twists, markers)
        if (known := self._pushes.get(key)) is None:
            effects = weather.effects(program, twists)
            rolls = product(range(1, DIE_FACES + 1), repeat=sum(abs(effect.dice) for effect in effects))
            known = self._pushes[key] = [_push(climate, effects, zone, list(dice)) for dice in rolls]
        return known

    def _spared(self, track: int, warming: int) -> dict[int, int]:
        """For each value that a marker may be pushed to, a bit for each region that survives it."""
        spared = dict.fromkeys(_markers(track, warming), -1)  # -1 has every bit set
        for number, region in enumerate(self._cards.regions):
            for limit in (each for each in region.limits if each.track == track):
                for value, room in room_left(limit, warming).items():
                    if room == 0:
                        spared[value] &= ~(1 << number)
        return spared


_lookup_tables = lru_cache(maxsize=8)(_LookupTables)


def _push(climate: Climate, effects: Sequence[Effect], zone: ZoneName | None, dice: list[int]) -> Push:
    values = weather.added_up(climate, effects, zone, lambda _: dice.pop())
    return tuple(max(-_LONGEST_TRACK, min(_LONGEST_TRACK, by)) for by in map(sub, values, climate))
