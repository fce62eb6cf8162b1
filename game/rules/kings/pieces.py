"""The cards of The Last Age of Kings: the types that read `cards.toml`, and the game's fixed numbers."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from itertools import pairwise
from operator import add
from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta

from game.card_data import Record
from game.prose import counted

LARGEST_EMPIRE = 72
MARKET_PLACES = 4  # on the board
MOST_FAMILY_KINDS = 12
DEAREST = 2  # the most cards that a take can cost
MOST_PLAYERS = 4
LONGEST_EMPIRE_NAME = 24

Card = str  # a key of `Cards.kinds`. Copies are equal, so nobody can follow one through a deck.
Pile = tuple[Card, ...]

Group = Literal["territory", "family", "figure", "building"]
Deed = Literal[Group, "power", "ancestor", "work", "take"]
Step = Literal["play", "pay", "remove", "keep", "over"]

GROUPS: dict[Group, tuple[str, str]] = {
    "territory": ("Territory", "Territories"),
    "family": ("Family Member", "Family Members"),
    "figure": ("Figure", "Figures"),
    "building": ("Building", "Buildings"),
}

Picture = Literal[
    "farmland", "quarry", "mine", "valley", "highlands", "fens", "forest", "cliffs", "goldfield", "harbour",
    "king", "queen", "prince", "princess", "duke", "dowager",
    "historian", "genealogist", "herald", "professor", "astronomer", "chemist", "architect", "poet", "spy",
    "merchant",
    "plant", "library", "university", "laboratory", "crypt", "foundry", "citadel", "press", "railway",
    "palace",
]  # fmt: skip
WorkPicture = Literal[
    "obelisk", "gardens", "beacon", "arch", "granary", "clock", "aqueduct", "lighthouse", "amphitheatre",
    "bridge", "ironclad", "wall", "glasshouse", "colossus", "airship", "cathedral", "tower", "tomb",
    "fountain", "stones", "canal", "pagoda", "wheel", "pyramid",
]  # fmt: skip

_Few = Annotated[int, Meta(ge=0, le=3)]
_Amount = Annotated[int, Meta(ge=0, le=9)]
_Points = Annotated[int, Meta(ge=1, le=199)]
_Copies = Annotated[int, Meta(ge=1, le=LARGEST_EMPIRE)]
_Name = Annotated[str, Meta(min_length=1, max_length=LONGEST_EMPIRE_NAME)]


class _CardTable(Record, frozen=True, omit_defaults=True, dict=True):
    pass


class Cost(_CardTable, frozen=True):
    grain: _Amount = 0
    stone: _Amount = 0
    coal: _Amount = 0
    steam: _Amount = 0

    def __post_init__(self) -> None:
        if not self.total:
            raise ValueError("a cost must ask for at least one resource")

    @property
    def total(self) -> int:
        return self.grain + self.stone + self.coal + self.steam


class Goods(NamedTuple):
    """The resources of one turn."""

    grain: int = 0
    stone: int = 0
    coal: int = 0
    steam: int = 0
    gold: int = 0

    def plus(self, more: "Goods") -> "Goods":
        return Goods._make(map(add, self, more))

    def lack(self, cost: Cost) -> int:
        """How many resources of a cost are missing, and so must be paid in gold."""
        grain, stone, coal, steam, _ = self
        return (
            (cost.grain - grain if cost.grain > grain else 0)
            + (cost.stone - stone if cost.stone > stone else 0)
            + (cost.coal - coal if cost.coal > coal else 0)
            + (cost.steam - steam if cost.steam > steam else 0)
        )

    def cover(self, cost: Cost) -> bool:
        return self.lack(cost) <= self.gold

    def after_paying(self, cost: Cost) -> "Goods":
        return Goods(
            max(0, self.grain - cost.grain),
            max(0, self.stone - cost.stone),
            max(0, self.coal - cost.coal),
            max(0, self.steam - cost.steam),
            self.gold - self.lack(cost),
        )


class Effect(_CardTable, frozen=True):
    grain: _Amount = 0
    stone: _Amount = 0
    coal: _Amount = 0
    steam: _Amount = 0
    gold: _Amount = 0
    advance: _Amount = 0
    lore: _Amount = 0
    draw: _Few = 0
    summon: _Few = 0
    record: _Few = 0
    keep: _Few = 0
    seize: _Few = 0

    @cached_property
    def goods(self) -> Goods:
        return Goods(self.grain, self.stone, self.coal, self.steam, self.gold)


class Power(_CardTable, frozen=True):
    pay: Cost
    gain: Effect


class Bonus(_CardTable, frozen=True):
    each: Deed
    gain: Effect


class Kind(_CardTable, frozen=True, cache_hash=True):
    name: _Name
    group: Group
    picture: Picture
    price: Literal[1, 2]
    most: _Copies
    short: Annotated[str, Meta(max_length=12)] = ""
    gain: Effect = Effect()
    power: Power | None = None
    bonus: Bonus | None = None
    guard: bool = False

    def __post_init__(self) -> None:
        if self.power and self.bonus:
            raise ValueError(f"{self.name} has room for a power or a bonus, not both")
        extra = self.power or self.bonus
        if extra and self.guard and self.gain != Effect():
            raise ValueError(f"{self.name} has room for two lines; take out its gain or its guard")
        if (extra.gain if extra else self.gain) == Effect() and (extra or not self.guard):
            raise ValueError(f"{self.name} must gain something")

    @property
    def short_name(self) -> str:
        return self.short or self.name

    @property
    def gives_keeps(self) -> bool:
        extra = self.power or self.bonus
        return bool(self.gain.keep or (extra and extra.gain.keep))


class Work(_CardTable, frozen=True, cache_hash=True):
    name: _Name
    picture: WorkPicture
    cost: Cost
    points: _Points


class Empire(_CardTable, frozen=True):
    """A deck list."""

    name: _Name
    copies: dict[Card, _Copies]
    about: Annotated[str, Meta(max_length=100)] = ""  # how a preset plays

    def __post_init__(self) -> None:
        if not (self.name.strip() and self.name.isprintable()):
            raise ValueError(f"an empire's name must be printable, not {self.name!r}")

    @property
    def pile(self) -> Pile:
        return tuple(sorted(Counter(self.copies).elements()))


class Cards(_CardTable, frozen=True):
    technology: Annotated[tuple[_Points, ...], Meta(min_length=2, max_length=36)]
    sets: tuple[_Points, ...]
    head_start: tuple[_Amount, _Amount, _Amount]  # for two, three and four players
    ancestor_lore: tuple[_Amount, _Amount, _Amount]  # for two, three and four players
    least_of_each_group: Annotated[int, Meta(ge=0, le=LARGEST_EMPIRE // len(GROUPS))]
    core: dict[Card, _Copies]
    kinds: Annotated[dict[Card, Kind], Meta(max_length=108)]
    works: Annotated[dict[str, Work], Meta(min_length=MARKET_PLACES, max_length=60)]
    presets: Annotated[tuple[Empire, ...], Meta(min_length=MOST_PLAYERS, max_length=8)]
    built: tuple[Empire | None, ...] = ()  # by seat, from the screens for choosing and building
    hand_size: Annotated[int, Meta(ge=3, le=8)] = 5
    empire_size: Annotated[int, Meta(ge=20, le=LARGEST_EMPIRE)] = 36
    market_size: Annotated[int, Meta(ge=1, le=MARKET_PLACES)] = 4

    chosen_in_play = ("built",)

    def __post_init__(self) -> None:
        steps = [high - low for low, high in pairwise((0, *self.technology))]
        if steps[0] < 1 or steps != sorted(steps):
            raise ValueError("no technology step may be worth less than the one before")
        if not 1 <= len(self.family) == len(self.sets) <= MOST_FAMILY_KINDS:
            raise ValueError(
                f"there must be 1 to {MOST_FAMILY_KINDS} kinds of Family Member, and a figure in 'sets' for "
                f"each; there are {len(self.family)}, with {counted(len(self.sets), 'figure')}"
            )
        if list(self.sets) != sorted(self.sets):
            raise ValueError("no figure in 'sets' may be less than the one before")
        for empire in filter(None, (*self.presets, *self.built)):
            if flaw := self.flaw(empire.copies):
                raise ValueError(f"{empire.name}: {flaw}")
        if flaw := self._wrong_copies(self.core) or self._thin_group(self.core):
            raise ValueError(f"the core: {flaw}")
        if sum(self.core.values()) > self.empire_size:
            raise ValueError(f"the core must not have more than {self.empire_size} cards")

    @cached_property
    def family(self) -> Pile:
        return tuple(card for card, kind in self.kinds.items() if kind.group == "family")

    @cached_property
    def guards(self) -> frozenset[Card]:
        return frozenset(card for card, kind in self.kinds.items() if kind.guard)

    @cached_property
    def bonuses(self) -> dict[Deed, dict[Card, Effect]]:
        """For each deed, the cards that reward it, and with what."""
        bonuses: dict[Deed, dict[Card, Effect]] = {deed: {} for deed in get_args(Deed)}
        for card, kind in self.kinds.items():
            if kind.bonus:
                bonuses[kind.bonus.each][card] = kind.bonus.gain
        return bonuses

    @cached_property
    def cheapest_work(self) -> int:
        """The fewest resources that build anything."""
        return min(work.cost.total for work in self.works.values())

    def name(self, card: Card) -> str:
        return self.kinds[card].name

    def in_group(self, copies: Mapping[Card, int], group: Group) -> int:
        return sum(count for card, count in copies.items() if self.kinds[card].group == group)

    def flaw(self, copies: Mapping[Card, int]) -> str | None:
        """The sentence for the first limit that a deck list breaks, or None if it is a legal empire."""
        if flaw := self._wrong_copies(copies):
            return flaw
        if (total := sum(copies.values())) != self.empire_size:
            return f"An empire has exactly {self.empire_size} cards, and this one has {total}."
        return self._thin_group(copies)

    def why_not_add(self, copies: Mapping[Card, int], card: Card) -> str | None:
        if flaw := self._wrong_copies({card: copies.get(card, 0) + 1}):
            return flaw
        if sum(copies.values()) >= self.empire_size:
            return f"An empire has exactly {self.empire_size} cards. Take one out first."
        return None

    def _wrong_copies(self, copies: Mapping[Card, int]) -> str | None:
        for card, count in copies.items():
            if card not in self.kinds:
                return f"There is no card called {card!r}."
            if count > (most := self.kinds[card].most):
                return f"An empire may have at most {counted(most, 'copy', 'copies')} of {self.name(card)}."
        return None

    def _thin_group(self, copies: Mapping[Card, int]) -> str | None:
        for group, names in GROUPS.items():
            if (count := self.in_group(copies, group)) < self.least_of_each_group:
                least = counted(self.least_of_each_group, *names)
                return f"An empire needs at least {least}, and this one has {count}."
        return None
