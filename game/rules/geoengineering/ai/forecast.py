"""Runs programs quickly, from tables into which the rules in `weather` are worked out once."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache, reduce
from itertools import product
from operator import add, and_, getitem, sub
from statistics import fmean
from typing import NamedTuple

from game.chance import Chance
from game.rules.geoengineering import weather
from game.rules.geoengineering.pieces import DIE_FACES, MOST_DICE, Cards, Effect, Queued
from game.rules.geoengineering.tracks import ENDS, HAZARDS, TRACKS, Climate, Hazard, ZoneName
from game.rules.geoengineering.view import GeoView

Push = tuple[int, ...]  # what a program adds to each marker, before the end of a track stops it
_NO_PUSH: Push = (0,) * len(TRACKS)

_ROLLS: int = DIE_FACES**MOST_DICE  # a program's `luck`, modulo this, settles all its dice
_LONGEST_TRACK = max(high - low for low, high in ENDS.values())

# A region counts as half safe when a marker is so many steps from its limit. This only shapes the features.
_HALF_SAFE: dict[Hazard, float] = {"heat": 8, "cold": 5, "drought": 3.5, "flood": 3.5, "storm": 5}


class Pushes(NamedTuple):
    """What one program does in one zone."""

    by_roll: list[Push]  # for each way that its dice can fall
    usual: tuple[tuple[int, float], ...]  # each track that it moves, and how far on average


class Position(NamedTuple):
    climate: Climate
    history: tuple[int, ...]
    habitable: int  # a bit for each region
    winners: tuple[int, ...] = ()  # empty while the game goes on


def safety(hazard: Hazard, margin: float) -> float:
    """How safe a region is from one hazard: 0 at its limit, and nearly 1 far from it."""
    return margin**2 / (margin**2 + _HALF_SAFE[hazard] ** 2) if margin > 0 else 0.0


class Forecast:
    """Runs programs on from the position in a view, which it keeps as `now`."""

    def __init__(self, view: GeoView) -> None:
        self._cards, self._tables = view.cards, tables_for(view.cards, view.warming)
        self._held = [sum(1 << region for region in held) for held in view.regions]
        self.now = Position(view.climate, view.history, sum(self._held))
        self._next_turn = self._pushed(self.now, _NO_PUSH, view.history) if view.step == "queue" else self.now

    def is_still_playing(self, seat: int, position: Position) -> bool:
        """Whether the game goes on, with this seat still in it."""
        return not position.winners and bool(position.habitable & self._held[seat])

    def after_queue(self, queue: Iterable[Queued], luck_of: Callable[[int], int]) -> Position:
        """The position once the queue has run. `luck_of` settles the dice of each program."""
        position = self._next_turn
        for _, program, zone, _ in queue:
            assert program is not None
            position = self.after(position, program, zone, luck_of(program))
        return position

    def after(self, position: Position, program: int, zone: ZoneName | None, luck: int) -> Position:
        """The position one turn later, when this program has run and the world has warmed."""
        twists = weather.twists(self._cards, self._cards.programs[program], position.history)
        pushes = self._tables.pushes(program, zone, twists, position.climate).by_roll
        return self._pushed(position, pushes[luck % len(pushes)], (*position.history, program))

    def _pushed(self, position: Position, push: Push, history: tuple[int, ...]) -> Position:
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
        return Position(tuple(map(getitem, tables.ends_turn_at, values)), history, habitable, winners)

    def _seats_with(self, regions: int) -> tuple[int, ...]:
        return tuple([seat for seat, held in enumerate(self._held) if held & regions])


def luck_for(world: int, chance: Chance) -> int:
    """A random `luck` for the world with this number.

    Its first die takes each face in turn from world to world, so that luck evens out sooner.
    """
    return chance.below(_ROLLS // DIE_FACES) * DIE_FACES + world % DIE_FACES


@cache
def _markers(track: int, warming: int) -> dict[int, int]:
    """For each value that a marker may be pushed to, where it is after so much warming."""
    low, high = ENDS[TRACKS[track][1]]
    return {
        value: weather.warmed((max(low, min(high, value)),) * len(TRACKS), warming)[track]
        for value in range(low - _LONGEST_TRACK, high + _LONGEST_TRACK + 1)
    }


class Tables:
    """The rules as tables.

    Each list has one for each track, keyed by the value that its marker is pushed to.
    """

    def __init__(self, cards: Cards, warming: int) -> None:
        self._cards, tracks = cards, range(len(TRACKS))
        self.ends_turn_at = [_markers(track, warming) for track in tracks]
        self.spared_by_program = [self._spared(track, 0) for track in tracks]
        self.spared_by_turn = [self._spared(track, warming) for track in tracks]
        self._pushes: dict[object, Pushes] = {}
        # How hard each program can cool a zone, and how far it can move a zone's rain or raise its storm.
        firsts = [
            self.pushes(kind, each.zones[0], 0, cards.starts[0].climate)
            for kind, each in enumerate(cards.programs)
        ]
        self.cooling = [_furthest(each, ("cold",)) for each in firsts]
        self.harshness = [_furthest(each, ("drought", "flood", "storm")) for each in firsts]
        self.rolls_dice = [len(each.by_roll) > 1 for each in firsts]
        twists = [(kind, each.twist.of) for kind, each in enumerate(cards.programs) if each.twist]
        self.sets_up = [  # for each program, those with a twist that asks for it
            [other for other, of in twists if kind in cards.called[of]] for kind in range(len(cards.programs))
        ]
        self.drift, self.variance = self._of_a_secret_program()

    def pushes(self, kind: int, zone: ZoneName | None, twists: int, climate: Climate) -> Pushes:
        program = self._cards.programs[kind]
        steered = program.steered[zone]
        markers = tuple([climate[track] for track in steered]) if steered else ()
        key = (kind, zone, twists, markers)
        if (known := self._pushes.get(key)) is None:
            effects = weather.effects(program, twists)
            rolls = product(range(1, DIE_FACES + 1), repeat=sum(abs(effect.dice) for effect in effects))
            by_roll = [_push(climate, effects, zone, list(dice)) for dice in rolls]
            means = enumerate(map(fmean, zip(*by_roll, strict=True)))
            known = self._pushes[key] = Pushes(by_roll, tuple([each for each in means if each[1]]))
        return known

    def _of_a_secret_program(self) -> tuple[list[float], list[float]]:
        """The mean and the variance of the push on each track, for any card of the deck in any zone."""
        cards, means, squares = self._cards, [0.0] * len(TRACKS), [0.0] * len(TRACKS)
        for kind, program in enumerate(cards.programs):
            share = program.copies / len(cards.deck) / len(program.zones)
            for zone in program.zones:
                for track, shift in self.pushes(kind, zone, 0, cards.starts[0].climate).usual:
                    means[track] += share * shift
                    squares[track] += share * shift**2
        return means, [max(0.0, square - mean**2) for mean, square in zip(means, squares, strict=True)]

    def _spared(self, track: int, warming: int) -> dict[int, int]:
        """For each value that a marker may be pushed to, a bit for each region that survives it."""
        stopped, warmed = _markers(track, 0), _markers(track, warming)
        spared = dict.fromkeys(stopped, -1)  # -1 has every bit set
        for number, region in enumerate(self._cards.regions):
            for _, _, way, limit in (each for each in region.limits if each.track == track):
                for value in spared:
                    if (limit - stopped[value]) * way <= 0 or (limit - warmed[value]) * way <= 0:
                        spared[value] &= ~(1 << number)
        return spared


tables_for = lru_cache(maxsize=8)(Tables)


def _push(climate: Climate, effects: Sequence[Effect], zone: ZoneName | None, dice: list[int]) -> Push:
    values = weather.added_up(climate, effects, zone, lambda _: dice.pop())
    return tuple(max(-_LONGEST_TRACK, min(_LONGEST_TRACK, by)) for by in map(sub, values, climate))


def _furthest(pushes: Pushes, hazards: Sequence[Hazard]) -> float:
    """The most that a program usually moves any marker towards one of these hazards."""
    ways = [HAZARDS[hazard] for hazard in hazards]
    steps = [shift * way for track, shift in pushes.usual for gauge, way in ways if TRACKS[track][1] == gauge]
    return max([0.0, *steps])
