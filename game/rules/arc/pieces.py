"""The tiles of ARC: the types that read `cards.toml`, and the game's fixed numbers."""

from collections import Counter
from itertools import chain
from typing import Annotated, Literal

from msgspec import Meta

from game.card_data import Record

MOST_PLAYERS = 4
LARGEST_DECK = 360
MOST_LOADS = 3  # a tile holds the cargo of this many rounds
_LARGEST_AMOUNT = 9

Phase = Literal["launch", "designation", "orders", "maintenance"]
Step = Literal["attach", "designate", "order", "aim", "scan", "hazard", "jettison", "starve", "over"]
Action = Literal[
    "explore", "salvage", "scan", "wake", "shield", "repair", "missile", "raid", "disable", "seize"
]
Aftermath = Literal["breach", "short", "casualty", "blackout", "windfall"]
Picture = Literal[
    "bridge", "housing", "hangar", "tug", "scanner", "solar", "reactor", "hydroponics", "algae",
    "cryo", "shield", "workshop", "missiles", "railgun", "pods", "siphon", "ion", "tractor",
    "asteroid", "flare", "blight", "storm", "radiation", "pirates", "debris",
]  # fmt: skip

ATTACKS = ("missile", "raid", "disable", "seize")

Tile = str  # its key in the card file. Copies are equal.

_Amount = Annotated[int, Meta(ge=0, le=_LARGEST_AMOUNT)]
_Row = tuple[Tile, Tile, Tile]


class Stores(Record, frozen=True):
    """An amount that is printed on a tile, or lies on it as cargo."""

    supply: _Amount = 0
    energy: _Amount = 0

    def __bool__(self) -> bool:
        return bool(self.supply or self.energy)

    @property
    def total(self) -> int:
        return self.supply + self.energy

    def __str__(self) -> str:
        parts = ((self.energy, "energy"), (self.supply, "supply"))
        return " and ".join(f"{amount} {name}" for amount, name in parts if amount) or "nothing"


class Printed(Record, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=20)]
    label: Annotated[str, Meta(min_length=1, max_length=9)]
    picture: Picture
    copies: Annotated[int, Meta(ge=0, le=16)]


class Structure(Printed, frozen=True, cache_hash=True):
    capacity: Annotated[int, Meta(ge=1, le=3)]
    usage: Stores = Stores()
    gain: Stores = Stores()
    action: Action | None = None
    loot: Stores = Stores()
    depth: Annotated[int, Meta(ge=0, le=4)] = 0
    quarters: bool = False
    gathers: Stores = Stores()  # the cargo that it adds in each round

    def __post_init__(self) -> None:
        if bool(self.loot) != (self.action == "raid"):
            raise ValueError(f"{self.name}: a raid needs loot, and nothing else has any")
        if bool(self.depth) != (self.action == "scan"):
            raise ValueError(f"{self.name}: a scan needs a depth, and nothing else has one")
        if self.usage and not (self.gain or self.action):
            raise ValueError(f"{self.name}: a usage needs a gain or an action to pay for")
        if self.gain and self.action not in (None, "repair"):
            raise ValueError(f"{self.name}: a gain goes alone, or with a repair")
        if self.gathers.supply and self.gathers.energy:
            raise ValueError(f"{self.name}: a tile gathers energy or supply, not both")
        if self.gathers.total > (most := _LARGEST_AMOUNT // MOST_LOADS):
            raise ValueError(f"{self.name}: a tile gathers at most {most} in a round")

    @property
    def has_order(self) -> bool:
        return self.action is not None or bool(self.gain) or bool(self.gathers)

    @property
    def makes_stores(self) -> bool:
        """Whether its order is given for the stores that it brings, with at most a repair besides."""
        return self.action in (None, "repair") and bool(self.gain or self.gathers)

    @property
    def most_cargo(self) -> Stores:
        return Stores(MOST_LOADS * self.gathers.supply, MOST_LOADS * self.gathers.energy)

    @property
    def aims_at_a_ship(self) -> bool:
        """Whether this weapon targets a whole ship. The other weapons target one tile."""
        return self.action in ("missile", "raid")


class Hazard(Printed, frozen=True):
    damage: Annotated[tuple[Stores, ...], Meta(min_length=1, max_length=2)]
    or_tile: bool = False
    event: Aftermath | None = None
    spoils: Stores = Stores()

    def __post_init__(self) -> None:
        if not all(self.damage) or len(set(self.damage)) < len(self.damage):
            raise ValueError(f"{self.name}: each way to pay must cost something, and differ from the other")
        if bool(self.spoils) != (self.event == "windfall"):
            raise ValueError(f"{self.name}: a windfall needs spoils, and nothing else has any")


class Cards(Record, frozen=True):
    ship: tuple[_Row, _Row, _Row]
    structures: Annotated[dict[Tile, Structure], Meta(max_length=60)]
    hazards: Annotated[dict[Tile, Hazard], Meta(max_length=30)]
    starting_energy: Annotated[int, Meta(ge=0, le=30)] = 12
    starting_supply: Annotated[int, Meta(ge=0, le=30)] = 12
    structures_drawn_at_launch: Annotated[int, Meta(ge=1, le=8)] = 4
    most_crew: Annotated[int, Meta(ge=1, le=8)] = 6
    most_shields: Annotated[int, Meta(ge=1, le=4)] = 2
    supply_eaten_a_round: Annotated[int, Meta(ge=1, le=3)] = 1
    energy_gained_a_round: Annotated[int, Meta(ge=0, le=5)] = 1

    def __post_init__(self) -> None:
        if "" in self.structures or "" in self.hazards:
            raise ValueError("a tile has an empty key: give it one, as in [hazards.asteroid]")
        if both := sorted(self.structures.keys() & self.hazards.keys()):
            raise ValueError(f"{both[0]!r} is both a structure and a hazard")
        starting = list(chain(*self.ship))
        if unknown := [tile for tile in starting if tile not in self.structures]:
            raise ValueError(f"the starting ship has {unknown[0]!r}, which is not a structure")
        crew = sum(self.structures[tile].quarters for tile in starting)
        if not crew:
            raise ValueError("the starting ship needs quarters, since one crew member starts in each")
        if crew > self.most_crew:
            raise ValueError(
                f"the starting ship has {crew} quarters, each with a crew member, but 'most_crew' is "
                f"{self.most_crew}"
            )
        drawn = self.structures_drawn_at_launch * MOST_PLAYERS
        if sum(each.copies for each in self.structures.values()) < drawn:
            raise ValueError(f"the deck needs {drawn} structures for the setup")
        if (tiles := self.deck().total()) > LARGEST_DECK:
            raise ValueError(
                f"the deck has {tiles} tiles with all their copies, and the limit is {LARGEST_DECK}"
            )

    def face(self, tile: Tile) -> Structure | Hazard:
        return self.structures.get(tile) or self.hazards[tile]

    def name(self, tile: Tile) -> str:
        return self.face(tile).name

    def deck(self) -> Counter[Tile]:
        return Counter({tile: self.face(tile).copies for tile in (*self.structures, *self.hazards)})

    def in_play(self, players: int) -> Counter[Tile]:
        return self.deck() + Counter(list(chain(*self.ship)) * players)
