"""The public part of a game, run on quickly: the rules of `weather` are worked out once, and looked up."""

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

_ROLLS: int = DIE_FACES**MOST_DICE  # a number below this is a program's `luck`: all its dice at once
_LONGEST_TRACK = max(high - low for low, high in ENDS.values())


class Outlook(NamedTuple):
    climate: Climate
    history: tuple[int, ...]
    habitable: int  # a bit for each region
    winners: tuple[int, ...] = ()  # empty while the game goes on


class Forecast:
    def __init__(self, view: GeoView) -> None:
        self._cards, self._almanac = view.cards, _almanac(view.cards, view.warming)
        self._held = [sum(1 << region for region in held) for held in view.regions]
        self.now = Outlook(view.climate, view.history, sum(self._held))
        self._next_turn = self.pushed(self.now, NO_PUSH, view.history) if view.step == "queue" else self.now

    def is_open_to(self, seat: int, outlook: Outlook) -> bool:
        """Whether the game goes on, with this seat still in it."""
        return not outlook.winners and bool(outlook.habitable & self._held[seat])

    def after_queue(self, queue: Iterable[Queued], chance: Chance) -> Outlook:
        outlook = self._next_turn
        for _, program, zone, _ in queue:
            assert program is not None
            outlook = self.after(outlook, program, zone, chance.below(_ROLLS))
        return outlook

    def after(self, outlook: Outlook, program: int, zone: ZoneName | None, luck: int) -> Outlook:
        """One turn on."""
        return self.pushed(outlook, self.push(outlook, program, zone, luck), (*outlook.history, program))

    def push(self, outlook: Outlook, program: int, zone: ZoneName | None, luck: int) -> Push:
        twists = weather.twists(self._cards, self._cards.programs[program], outlook.history)
        pushes = self._almanac.pushes(program, zone, twists, outlook.climate)
        return pushes[luck % len(pushes)]

    def pushed(self, outlook: Outlook, push: Push, history: tuple[int, ...]) -> Outlook:
        """After a push and the turn's warming, with the regions checked after each."""
        climate, _, before, winners = outlook
        if winners:
            return outlook
        almanac, values = self._almanac, list(map(add, climate, push))
        habitable = reduce(and_, map(getitem, almanac.spared_by_turn, values), before)
        if habitable != before and len(left := self._seats_with(habitable)) <= 1:
            midway = reduce(and_, map(getitem, almanac.spared_by_program, values), before)
            winners = left or self._seats_with(midway) or self._seats_with(before)
        return Outlook(tuple(map(getitem, almanac.ends_turn_at, values)), history, habitable, winners)

    def _seats_with(self, regions: int) -> tuple[int, ...]:
        return tuple([seat for seat, held in enumerate(self._held) if held & regions])


def luck_for(world: int, chance: Chance) -> int:
    """One die takes each face in turn from world to world, which evens luck out sooner."""
    return chance.below(_ROLLS // DIE_FACES) * DIE_FACES + world % DIE_FACES


@cache
def room_left(limit: Limit, warming: int) -> dict[int, int]:
    """For each value that a marker may be pushed to, its margin once the turn is over: 0 if it got there."""
    stopped, warmed = (_markers(limit.track, by) for by in (0, warming))
    margins = {
        value: [weather.margin(limit, (at[value],) * len(TRACKS)) for at in (stopped, warmed)]
        for value in stopped
    }
    return {value: last if min(first, last) > 0 else 0 for value, (first, last) in margins.items()}


@cache
def _markers(track: int, warming: int) -> dict[int, int]:
    """For each value that a marker may be pushed to, where it is after so much warming."""
    low, high = ENDS[TRACKS[track][1]]
    return {
        value: weather.warmed((max(low, min(high, value)),) * len(TRACKS), warming)[track]
        for value in range(low - _LONGEST_TRACK, high + _LONGEST_TRACK + 1)
    }


class _Almanac:
    """Its lists have a table for each track, by the value that the marker is pushed to."""

    def __init__(self, cards: Cards, warming: int) -> None:
        self._cards, tracks = cards, range(len(TRACKS))
        self.ends_turn_at = [_markers(track, warming) for track in tracks]
        self.spared_by_program = [self._spared(track, 0) for track in tracks]
        self.spared_by_turn = [self._spared(track, warming) for track in tracks]
        self._pushes: dict[object, list[Push]] = {}

    def pushes(self, kind: int, zone: ZoneName | None, twists: int, climate: Climate) -> list[Push]:
        """One for each way that the dice can fall."""
        program = self._cards.programs[kind]
        steered = program.steered[zone]
        key = (kind, zone, twists, steered and tuple([climate[track] for track in steered]))
        if (known := self._pushes.get(key)) is None:
            effects = weather.effects(program, twists)
            rolls = product(range(1, DIE_FACES + 1), repeat=sum(abs(effect.dice) for effect in effects))
            known = self._pushes[key] = [_push(climate, effects, zone, list(dice)) for dice in rolls]
        return known

    def _spared(self, track: int, warming: int) -> dict[int, int]:
        spared = dict.fromkeys(_markers(track, warming), -1)
        for number, region in enumerate(self._cards.regions):
            for limit in (each for each in region.limits if each.track == track):
                for value, room in room_left(limit, warming).items():
                    spared[value] &= ~((room == 0) << number)
        return spared


_almanac = lru_cache(maxsize=8)(_Almanac)


def _push(climate: Climate, effects: Sequence[Effect], zone: ZoneName | None, dice: list[int]) -> Push:
    values = weather.added_up(climate, effects, zone, lambda _: dice.pop())
    return tuple(max(-_LONGEST_TRACK, min(_LONGEST_TRACK, by)) for by in map(sub, values, climate))
