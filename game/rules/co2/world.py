"""All that lies face up on the table. Each subsystem's rules are functions of this."""

from typing import Literal, NamedTuple, Self, get_args

from msgspec import Struct
from msgspec.structs import replace

from game.rules.co2.constants import (
    DEMAND,
    PPM,
    Fuel,
    Grant,
    RegionName,
    Schedule,
    Source,
)
from game.rules.co2.pieces import Cards, DeedKind, Plant

Account = Literal[
    "Green plants",
    "UN goals",
    "Income",
    "Lobbies",
    "Neglect and debts",
    "Company goal",
    "Coins",
    "Most cubes",
    "Most UN goals",
]
ACCOUNTS: tuple[Account, ...] = get_args(Account)

EndCondition = Literal["time", "green", "safe", "lost"]
Decision = Literal["draft", "bid", "fee", "income", "permit", "turn", "research", "leave", "study", "allot"]
Chore = Literal[
    "pass packets",
    "close auction",
    "open decade",
    "consume",
    "supply",
    "disaster",
    "verdict",
    "open turn",
    "install",
    "build",
    "control",
    "summits",
    "close turn",
]


class Site(Struct, frozen=True, array_like=True):
    """A project space."""

    region: RegionName
    grant: Grant


class Project(NamedTuple):
    site: Site
    source: Source
    installed: bool = False
    scientist: int | None = None  # the seat whose scientist is on it


class Green(Struct, frozen=True, array_like=True):
    source: Source
    rank: int  # its place in the stack, from 0
    owner: int


class Meeting(NamedTuple):
    """A summit tile on the board."""

    summit: int
    speakers: tuple[int | None, ...]  # by topic

    @property
    def vacancies(self) -> int:
        """How many topics have no speaker. The summit is held at the end of the turn that fills the last."""
        return self.speakers.count(None)


class Deed(NamedTuple):
    """Something done in this turn, which a lobby card may follow."""

    kind: DeedKind
    source: Source | None = None
    site: Site | None = None


class Duty(NamedTuple):
    """Something still to happen: a seat's decision, or a chore that the rules do themselves."""

    kind: Decision | Chore
    seat: int = 0
    amount: int = 0
    site: Site | None = None
    region: RegionName | None = None
    sources: tuple[Source, ...] = ()


class Region(Struct):
    name: RegionName
    agenda: tuple[Source, ...]  # top first
    plants: tuple[Fuel | Green, ...]  # on the demand spaces, from the left
    permits: int
    cubes: int = 0
    controller: int | None = None

    @property
    def full(self) -> bool:
        return len(self.plants) == DEMAND[self.name]

    @property
    def fossils(self) -> list[Fuel]:
        return [plant for plant in self.plants if isinstance(plant, str)]

    @property
    def all_green(self) -> bool:
        return self.full and not self.fossils

    def sources_of(self, seat: int) -> list[Source]:
        return [plant.source for plant in self.plants if isinstance(plant, Green) and plant.owner == seat]


class Company(Struct):
    coins: int
    permits: int
    expertise: dict[Source, int]
    ledger: dict[Account, int]  # points, by where they came from
    scientists: int  # in hand
    recruits: int  # still in the pool
    cubes: int = 0
    un_goals: tuple[int, ...] = ()
    has_goal: bool = True

    @property
    def points(self) -> int:
        return sum(self.ledger.values())

    def copy(self) -> Self:
        return replace(self, expertise=self.expertise.copy(), ledger=self.ledger.copy())


class Turn(Struct):
    acted: bool = False
    moved_scientist: bool = False
    traded: bool = False
    used_card: bool = False
    market_stopped: bool = False
    deeds: tuple[Deed, ...] = ()


class World(Struct, forbid_unknown_fields=True):
    cards: Cards
    companies: list[Company]
    regions: dict[RegionName, Region]
    projects: list[Project]
    tiles: dict[Source, int]  # unused project tiles
    built: dict[Source, int]
    meetings: list[Meeting | None]
    past_summits: tuple[int, ...]
    un_goals: tuple[int, ...]  # on show, claimed or not
    played_lobbies: tuple[int, ...]
    warnings: tuple[RegionName, ...]  # the event card on the event space, then the next
    past_warnings: tuple[RegionName, ...]
    scrapped: tuple[Fuel, ...]
    just_supplied: tuple[RegionName, ...]  # the regions that took a fossil plant during the last move
    cubes: int
    bank: int  # permits
    market: int
    price: int
    auctions: bool
    bid: int
    bidder: int | None
    been_in_danger: bool
    decade: int
    round: int
    first: int
    seat: int  # whose turn it is
    turn: Turn
    due: list[Duty]  # the next first
    ending: EndCondition | None
    builders_learn: bool = True  # the house rule, which is on in a saved position that does not mention it

    @property
    def schedule(self) -> Schedule:
        return self.cards.schedules[len(self.companies)]

    @property
    def pollution(self) -> int:
        return sum([PPM[p] for region in self.regions.values() for p in region.plants if isinstance(p, str)])

    def seats_from(self, first: int) -> list[int]:
        return [*range(first, len(self.companies)), *range(first)]

    def project_at(self, site: Site) -> Project | None:
        for project in self.projects:
            if project.site == site:
                return project
        return None

    def top_plant(self, source: Source) -> Plant | None:
        built, stack = self.built[source], self.cards.stacks[len(self.companies)][source]
        return stack[built] if built < len(stack) else None

    def plants_of(self, seat: int) -> list[Source]:
        return [
            plant.source
            for region in self.regions.values()
            for plant in region.plants
            if isinstance(plant, Green) and plant.owner == seat
        ]

    def do_next(self, *duties: Duty) -> None:
        self.due[:0] = duties

    def detached(self) -> Self:
        """A copy that can be changed without affecting this one."""
        return replace(
            self,
            companies=[company.copy() for company in self.companies],
            regions={name: replace(region) for name, region in self.regions.items()},
            projects=self.projects[:],
            tiles=self.tiles.copy(),
            built=self.built.copy(),
            meetings=self.meetings[:],
            turn=replace(self.turn),
            due=self.due[:],
        )
