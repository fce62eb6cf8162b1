"""The designed tiles, tracks and cards, as `cards.toml` gives them."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from game.card_data import Name, Record
from game.rules.co2.constants import (
    HIGHEST_PRICE,
    LOWEST_PRICE,
    OPEN_SUMMITS,
    REGIONS,
    SCHEDULES,
    SCIENTISTS,
    SOURCES,
    TRACK_LENGTH,
    Grant,
    RegionName,
    Schedule,
    Source,
)

Bonus = Literal[Source, "cube", "permit", "any"]
DeedKind = Literal["propose", "install", "build", "summit", "buy", "sell"]
Measure = Literal["tracks led", "permits", "sources", "regions", "un goals", "control", "plants"]
Calamity = Literal["fire", "flood", "storm", "drought"]

_Few = Annotated[int, Meta(ge=0, le=3)]
_Figure = Annotated[int, Meta(ge=0, le=20)]
_Coins = Annotated[int, Meta(ge=0, le=30)]
_Rounds = Annotated[int, Meta(ge=1, le=12)]
_Sources = Annotated[tuple[Source, ...], Meta(min_length=2, max_length=4)]


class _CardTable(Record, frozen=True, omit_defaults=True):
    pass


class Gain(_CardTable, frozen=True):
    coins: _Figure = 0
    cubes: _Few = 0
    permits: _Few = 0
    points: _Figure = 0
    expertise: _Few = 0
    research: bool = False


class Plant(_CardTable, frozen=True):
    coins: _Coins
    cubes: Annotated[int, Meta(ge=1, le=6)]
    points: Annotated[int, Meta(ge=0, le=30)]


class Technology(_CardTable, frozen=True):
    """One source's stack of plants and its expertise track."""

    plants: Annotated[tuple[Plant, ...], Meta(min_length=2, max_length=10)]
    incomes: Annotated[
        tuple[Annotated[int, Meta(ge=0, le=6)], ...], Meta(min_length=TRACK_LENGTH, max_length=TRACK_LENGTH)
    ]
    bonuses: tuple[tuple[Annotated[int, Meta(ge=1, le=TRACK_LENGTH)], Bonus], ...]

    def __post_init__(self) -> None:
        cubes = [plant.cubes for plant in self.plants]
        if cubes != sorted(cubes):
            raise ValueError("the plants that need fewer cubes go on top of a stack")
        if len(dict(self.bonuses)) < len(self.bonuses):
            raise ValueError("a space of a track has one bonus at most")

    def plant(self, rank: int, discount: int) -> Plant:
        """A plant at its price in play. No discount takes it below the price of the stack's first plant."""
        printed = self.plants[rank]
        coins = min(printed.coins, max(printed.coins - discount, self.plants[0].coins))
        return printed if coins == printed.coins else Plant(coins, printed.cubes, printed.points)

    def bonus_at(self, level: int) -> Bonus | None:
        return dict(self.bonuses).get(level)


class Summit(_CardTable, frozen=True):
    city: Name
    topics: _Sources


class Lobby(_CardTable, frozen=True):
    name: Name
    after: DeedKind
    main: Gain
    minor: Gain
    source: Source | None = None
    region: RegionName | None = None
    grant: Grant | None = None

    def __post_init__(self) -> None:
        if Gain() in (self.main, self.minor):
            raise ValueError(f"both uses of {self.name} must give something")
        if self.main.permits:
            raise ValueError(f"only the minor use of {self.name} may give a permit")
        if self.grant and self.after != "propose":
            raise ValueError(f"{self.name} names a grant, which only proposing has")
        if self.region and self.after not in ("propose", "install", "build"):
            raise ValueError(f"{self.name} names a region, which {self.after!r} does not have")
        if self.source and self.after in ("buy", "sell"):
            raise ValueError(f"{self.name} names a source, which the market does not have")


class UnGoal(_CardTable, frozen=True):
    name: Name
    sources: _Sources
    points: _Figure

    def __post_init__(self) -> None:
        if len(set(self.sources)) < len(self.sources):
            raise ValueError(f"{self.name} names a source twice")


class CompanyGoal(_CardTable, frozen=True):
    name: Name
    counts: Measure
    each: _Figure
    most: _Figure
    left_out_with: tuple[Annotated[int, Meta(ge=1, le=5)], ...] = ()


class Disaster(_CardTable, frozen=True):
    name: Name
    picture: Calamity


class Cards(_CardTable, frozen=True, dict=True):
    solo_target: Annotated[int, Meta(ge=0, le=999)]
    technologies: dict[Source, Technology]
    disasters: dict[RegionName, Disaster]
    agendas: Annotated[
        tuple[tuple[Source, Source, Source], ...], Meta(min_length=len(REGIONS), max_length=60)
    ]
    summits: Annotated[tuple[Summit, ...], Meta(max_length=60)]
    lobbies: Annotated[tuple[Lobby, ...], Meta(min_length=10, max_length=99)]
    un_goals: Annotated[tuple[UnGoal, ...], Meta(min_length=10, max_length=60)]
    company_goals: Annotated[tuple[CompanyGoal, ...], Meta(max_length=60)]
    discounts: tuple[_Figure, _Figure, _Figure, _Figure, _Figure] = (0, 0, 0, 0, 0)  # with 1 to 5 players
    hand_size: Annotated[int, Meta(ge=2, le=8)] = 5
    starting_coins: tuple[_Coins, _Coins, _Coins, _Coins, _Coins] = (3, 4, 4, 5, 5)  # in turn order
    starting_permits: _Few = 2
    starting_cubes: _Few = 0
    starting_scientists: Annotated[int, Meta(ge=1, le=SCIENTISTS)] = 1
    starting_permit_price: Annotated[int, Meta(ge=LOWEST_PRICE, le=HIGHEST_PRICE)] = 3
    rounds_a_decade: tuple[_Rounds, _Rounds, _Rounds, _Rounds, _Rounds] = (10, 5, 4, 3, 2)

    def __post_init__(self) -> None:
        if len(self.technologies) < len(SOURCES):
            raise ValueError("every source needs its plants and its track")
        if len(self.disasters) < len(REGIONS):
            raise ValueError("every region needs a disaster")
        if any(len(set(agenda)) < len(agenda) for agenda in self.agendas):
            raise ValueError("an agenda names three different sources")
        if sum(len(summit.topics) == 2 for summit in self.summits) < OPEN_SUMMITS:
            raise ValueError(f"the game opens with {OPEN_SUMMITS} summits of two topics")
        for players in SCHEDULES:
            if len(self.goals_for(players)) < players:
                raise ValueError(f"too few company goals are left for a game of {players}")

    def __repr__(self) -> str:
        """A short form, because the cards in full would swamp any position that is printed."""
        return "Cards(...)"

    @cached_property
    def schedules(self) -> dict[int, Schedule]:
        """By the number of players."""
        return {
            players: Schedule(
                fixed.decades, self.rounds_a_decade[players - 1], fixed.un_goals, fixed.places_paid
            )
            for players, fixed in SCHEDULES.items()
        }

    @cached_property
    def stacks(self) -> dict[int, dict[Source, list[Plant]]]:
        """By the number of players: each source's plants at their prices in play, top first."""
        return {
            players: {
                source: [
                    self.technologies[source].plant(rank, discount) for rank in range(self.stack_size(source))
                ]
                for source in SOURCES
            }
            for players, discount in enumerate(self.discounts, start=1)
        }

    def lobbies_dealt(self, players: int) -> int:
        """To each player: `hand_size`, or as many as go round."""
        return min(self.hand_size, len(self.lobbies) // players)

    def stack_size(self, source: Source) -> int:
        """How many plants of a source there are to build."""
        return len(self.technologies[source].plants)

    def goals_for(self, players: int) -> list[int]:
        return [index for index, goal in enumerate(self.company_goals) if players not in goal.left_out_with]
