"""The game's components and card data."""

from collections import Counter
from functools import cached_property
from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta

from game.card_data import Name, Record
from game.rules.geoengineering.moves import Queue
from game.rules.geoengineering.tracks import (
    GAUGES,
    HAZARDS,
    TRACKS,
    ZONES,
    Climate,
    Gauge,
    Hazard,
    Limit,
    ZoneName,
    check_on_track,
)

Family = Literal["sky", "space", "sea", "land"]
Reach = Literal["zone", "others", "world", "tropical", "subtropical", "temperate"]
Step = Literal["setup", "reveal", "queue", "over"]

ProgramPicture = Literal[
    "clouds", "veil", "seeding", "cirrus", "steering", "shock",
    "shield", "mirrors", "moon", "satellite", "beam",
    "bloom", "ships", "pumps", "iceberg", "refreeze", "dam", "foam",
    "volcano", "wall", "desert", "capture", "lake", "roofs",
]  # fmt: skip
RegionPicture = Literal[
    "amazon", "congo", "sahel", "caribbean", "pacific", "indonesia", "mekong", "andes",
    "bayou", "mediterranean", "nile", "karst", "ganges", "outback", "pampas", "cape",
    "skyline", "alps", "fjord", "prairie", "siberia", "japan", "polder", "patagonia",
]  # fmt: skip

FAMILIES: tuple[Family, ...] = get_args(Family)

MOST_REGIONS_A_ZONE = 16  # two rows of eight fill a zone's panel
DIE_FACES = 6
MOST_DICE = 4
MOST_LINES = 4  # of effects on the face of a card
MOST_A_LINE = 3
PLAYER_COUNTS = (2, 3, 4, 5, 6)

_Note = Annotated[str, Meta(max_length=120)]


class Region(Record, frozen=True, dict=True):
    name: Name
    zone: ZoneName
    picture: RegionPicture
    heat: int
    cold: int | None = None
    drought: int | None = None
    flood: int | None = None
    storm: int | None = None

    def __post_init__(self) -> None:
        if len(self.limits) > 2:
            raise ValueError(f"{self.name} may have only one limit besides heat")
        for limit in self.limits:
            check_on_track(f"the {limit.hazard} limit of {self.name}", TRACKS[limit.track][1], limit.value)

    @cached_property
    def limits(self) -> tuple[Limit, ...]:
        return tuple(
            Limit(hazard, TRACKS.index((self.zone, gauge)), way, value)
            for hazard, (gauge, way) in HAZARDS.items()
            if (value := getattr(self, hazard)) is not None
        )

    def limit(self, hazard: Hazard) -> Limit:
        return next(limit for limit in self.limits if limit.hazard == hazard)


class Effect(Record, frozen=True, dict=True):
    where: Reach
    gauge: Gauge
    by: Annotated[int, Meta(ge=-8, le=8)] = 0
    dice: Annotated[int, Meta(ge=-2, le=2)] = 0
    toward: int | None = None

    def __post_init__(self) -> None:
        if not (self.by or self.dice) or self.by * self.dice < 0:
            raise ValueError("an effect needs `by`, `dice`, or both with the same sign")
        if self.toward is not None:
            check_on_track("`toward`", self.gauge, self.toward)
            if self.dice or self.by < 0:
                raise ValueError("an effect with `toward` needs a positive `by` and no dice")

    @cached_property
    def tracks(self) -> dict[ZoneName | None, tuple[int, ...]]:
        """The tracks that it moves, for each zone that may have been chosen."""
        tracks = {}
        for chosen in (None, *ZONES):
            zones = [zone for zone in ZONES if self._reaches(zone, chosen)]
            tracks[chosen] = tuple(TRACKS.index((zone, self.gauge)) for zone in zones)
        return tracks

    def _reaches(self, zone: ZoneName, chosen: ZoneName | None) -> bool:
        if self.where == "zone":
            return zone == chosen
        if self.where == "others":
            return zone != chosen
        return self.where in ("world", zone)


_Effects = Annotated[tuple[Effect, ...], Meta(min_length=1, max_length=4)]


class Twist(Record, frozen=True):
    """More effects, which depend on what ran before."""

    when: Literal["after", "before", "each", "straight-after"]
    of: Name
    effects: _Effects
    most: Annotated[int, Meta(ge=1, le=4)] = 1

    def __post_init__(self) -> None:
        if (self.when == "each") != (self.most > 1):
            raise ValueError('`most` goes with when = "each", which needs it to be 2 or more')


class Program(Record, frozen=True, dict=True):
    name: Name
    picture: ProgramPicture
    family: Family
    copies: Annotated[int, Meta(ge=1, le=12)]
    note: _Note
    effects: _Effects
    twist: Twist | None = None

    def __post_init__(self) -> None:
        if sum(abs(effect.dice) for effect in self._at_most) > MOST_DICE:
            raise ValueError(f"{self.name} may roll {MOST_DICE} dice at most")
        parts = (self.effects, self.twist.effects if self.twist else ())
        if sum(len({effect.where for effect in part}) for part in parts) > MOST_LINES:
            raise ValueError(
                f"{self.name} has room for {MOST_LINES} lines, one for each `where` of its effects and one "
                "for each of its twist's: take one out"
            )
        lines = [Counter(effect.where for effect in part) for part in parts]
        if any(count > MOST_A_LINE for line in lines for count in line.values()):
            raise ValueError(f"{self.name} has room for {MOST_A_LINE} effects with one `where`: take one out")

    @property
    def _at_most(self) -> tuple[Effect, ...]:
        return self.effects + (self.twist.effects * self.twist.most if self.twist else ())

    @cached_property
    def zones(self) -> tuple[ZoneName | None, ...]:
        """The zones that may be chosen for it. A program that takes no zone has the single choice None."""
        return ZONES if any(effect.where in ("zone", "others") for effect in self._at_most) else (None,)

    @cached_property
    def steered(self) -> dict[ZoneName | None, tuple[int, ...]]:
        """For each choice of zone, the tracks where its effect depends on where the marker already stands."""
        steering = [effect for effect in self._at_most if effect.toward is not None]
        tracks = {}
        for zone in (None, *ZONES):
            tracks[zone] = tuple(track for effect in steering for track in effect.tracks[zone])
        return tracks


class Start(Record, frozen=True):
    players: int
    temperature: int
    rain: int
    storm: int

    def __post_init__(self) -> None:
        for gauge in GAUGES:
            check_on_track(f"the starting {gauge}", gauge, getattr(self, gauge))

    @property
    def climate(self) -> Climate:
        return (self.temperature, self.rain, self.storm) * len(ZONES)


class Cards(Record, frozen=True, dict=True):
    starts: tuple[Start, ...]
    regions: Annotated[tuple[Region, ...], Meta(min_length=max(PLAYER_COUNTS))]
    programs: Annotated[tuple[Program, ...], Meta(max_length=60)]
    hand_size: Annotated[int, Meta(ge=2, le=9)] = 6
    regions_each: Annotated[int, Meta(ge=1, le=8)] = 4
    setup_rounds: Annotated[int, Meta(ge=1, le=3)] = 2
    starting_warming: Annotated[int, Meta(ge=1, le=3)] = 1

    def __post_init__(self) -> None:
        if tuple(sorted(start.players for start in self.starts)) != PLAYER_COUNTS:
            raise ValueError("there must be one start each for 2, 3, 4, 5 and 6 players")
        self._check_regions()
        names = [*FAMILIES, *(card.name for card in self.regions), *(card.name for card in self.programs)]
        if repeated := [name for name, count in Counter(names).items() if count > 1]:
            raise ValueError(f"the name {repeated[0]} is used twice")
        least = (self.hand_size + self.setup_rounds) * max(PLAYER_COUNTS)
        if len(self.deck) < least:
            raise ValueError(f"setup for six players needs {least} programs, not {len(self.deck)}")
        for program in self.programs:
            if program.twist and program.twist.of not in self.called:
                raise ValueError(
                    f"{program.name} depends on {program.twist.of}, which is no program or family"
                )
        for start in self.starts:
            self._check_survivable(start)

    def _check_regions(self) -> None:
        for zone, count in Counter(region.zone for region in self.regions).items():
            if count > MOST_REGIONS_A_ZONE:
                raise ValueError(f"the {zone} zone has room for {MOST_REGIONS_A_ZONE} regions, not {count}")

    def _check_survivable(self, start: Start) -> None:
        for region in self.regions:
            if any((start.climate[track] - value) * way >= 0 for _, track, way, value in region.limits):
                raise ValueError(f"{region.name} would be lost at the start for {start.players} players")

    @cached_property
    def deck(self) -> tuple[int, ...]:
        """Every program card, as its index in `programs`.

        Copies are equal, so nobody can track one of them.
        """
        return tuple(kind for kind, program in enumerate(self.programs) for _ in range(program.copies))

    @cached_property
    def moves(self) -> tuple[tuple[Queue, ...], ...]:
        """The ways to queue each program."""
        return tuple(
            tuple(Queue(kind, zone) for zone in program.zones) for kind, program in enumerate(self.programs)
        )

    @cached_property
    def limits(self) -> tuple[tuple[tuple[Hazard, int, int, int], ...], ...]:
        """Each region's limits as plain tuples, which are much quicker to unpack than named ones."""
        return tuple(tuple(limit[:] for limit in region.limits) for region in self.regions)

    @cached_property
    def called(self) -> dict[str, tuple[int, ...]]:
        """The programs that a twist can mean by each name or family."""
        kinds: dict[str, tuple[int, ...]] = {}
        for kind, program in enumerate(self.programs):
            for name in (program.name, program.family):
                kinds[name] = (*kinds.get(name, ()), kind)
        return kinds

    def regions_dealt(self, players: int) -> int:
        """To each player: `regions_each`, or as many as go round."""
        return min(self.regions_each, len(self.regions) // players)

    def start(self, players: int) -> Start:
        return next(start for start in self.starts if start.players == players)


class Queued(NamedTuple):
    """A program in the queue.

    In a view, another player's has no program and no zone, and no owner either if it was shuffled.
    """

    owner: int | None
    program: int | None
    zone: ZoneName | None
    batch: int = 0  # the setup round that it was shuffled in, if any


class Run(NamedTuple):
    """A program that has been carried out."""

    owner: int | None  # None if it was shuffled, so that nobody can tell
    program: int
    zone: ZoneName | None
    twists: int  # how many times its twist counted
    dice: tuple[int, ...]
    before: Climate
    after: Climate


class Loss(NamedTuple):
    owner: int
    region: int
    hazard: Hazard
