"""The game's components and card data."""

from collections import Counter
from functools import cached_property
from typing import Annotated, Literal, get_args

from msgspec import Meta

from game.card_data import Record
from game.prose import listed

FEWEST_UNITS, MOST_UNITS = (9, 9, 14), (20, 20, 30)  # by deck

Card = Annotated[int, Meta(ge=0, lt=sum(MOST_UNITS))]  # a unit's place in the card file
Side = Annotated[int, Meta(ge=0, lt=2)]
Deck = Annotated[int, Meta(ge=0, lt=3)]
Pile = tuple[Card, ...]

ALLIANCE, ROME = SIDES = (0, 1)
SIDE_NAMES = ("the Alliance", "Rome")
DECKS = (0, 1, 2)
DECKS_OF = ((0, 1), (2,))  # by side
SIDE_OF = (ALLIANCE, ALLIANCE, ROME)  # by deck, as is the next
DECK_NAMES = ("West African", "Native American", "Roman")

Faction = Literal["west-african", "native-american", "roman"]
Category = Literal["infantry", "scout", "ranged", "cavalry", "heavy"]
Picture = Literal[
    "sofa", "agojie", "jeli", "benin", "asafo", "mandinka", "mali", "oyo", "donso",
    "mohawk", "cherokee", "eagle", "tlingit", "muscogee", "inca", "apache", "pawnee", "comanche",
    "hastatus", "princeps", "legionary", "auxiliary", "centurion", "aquilifer", "triarius",
    "praetorian", "veles", "explorator", "sagittarius", "scorpio", "eques", "numidian",
]  # fmt: skip

FACTIONS: tuple[Faction, ...] = get_args(Faction)  # in the order of the decks that they start in

_Name = Annotated[str, Meta(min_length=1, max_length=20)]
_Bonus = Annotated[int, Meta(ge=1, le=3)]
_Figure = Annotated[int, Meta(ge=1, le=9)]
_AllyHand = Annotated[int, Meta(ge=1, le=7)]


class Offensive(Record, frozen=True, tag_field="kind", tag="offensive"):
    against: Category | Faction
    attack: _Bonus
    when: Literal["attacking", "always"] = "always"

    @property
    def text(self) -> str:
        foes = DECK_NAMES[FACTIONS.index(self.against)] if self.against in FACTIONS else self.against.title()
        if self.when == "attacking":
            return f"+{self.attack} Attack when it attacks {foes} units."
        return f"+{self.attack} Attack against {foes} units."


class Support(Record, frozen=True, tag_field="kind", tag="support"):
    helps: Annotated[tuple[Category, ...], Meta(min_length=1, max_length=5)]
    raises: Literal["attack", "defence"]
    by: _Bonus

    @property
    def text(self) -> str:
        helped = listed(category.title() for category in self.helps)
        return f"+{self.by} {self.raises.title()} to friendly {helped} units on the 8 tiles around it."


class Unit(Record, frozen=True):
    name: _Name
    picture: Picture
    faction: Faction
    category: Category
    attack: _Figure
    defence: _Figure
    note: Annotated[str, Meta(max_length=120)]
    range: Annotated[int, Meta(ge=1, le=5)] = 1
    skill: _Name | None = None

    def __post_init__(self) -> None:
        if self.range > 1 and self.category != "ranged":
            raise ValueError(f"{self.name} needs a range of 1: only a ranged unit reaches farther")


class Cards(Record, frozen=True, dict=True):
    skills: dict[_Name, Offensive | Support]
    units: tuple[Unit, ...]
    show_hands: bool = False  # whether the cards left in hand are turned up when a battle ends
    west_african_hand: _AllyHand = 3
    native_american_hand: _AllyHand = 3
    roman_hand: Annotated[int, Meta(ge=1, le=14)] = 9
    opening_units: Annotated[int, Meta(ge=1, le=6)] = 3  # a side's vanguard, deployed before the first turn
    redraws: Annotated[int, Meta(ge=0, le=6)] = 2
    stakes: Annotated[int, Meta(ge=1, le=5)] = 3
    quiet_rounds: Annotated[int, Meta(ge=2, le=20)] = 10

    def __post_init__(self) -> None:
        counts = Counter(unit.faction for unit in self.units)
        for faction, fewest, most in zip(FACTIONS, FEWEST_UNITS, MOST_UNITS, strict=True):
            if not fewest <= counts[faction] <= most:
                raise ValueError(f"there must be {fewest} to {most} {faction} units, not {counts[faction]}")
        if len({unit.name for unit in self.units}) < len(self.units):
            raise ValueError("each unit needs a name of its own")
        for unit in self.units:
            if unit.skill is not None and unit.skill not in self.skills:
                raise ValueError(f"{unit.name} has the skill {unit.skill!r}, which is not among the skills")

    def hand_size(self, deck: Deck) -> int:
        return (self.west_african_hand, self.native_american_hand, self.roman_hand)[deck]

    def name(self, card: Card) -> str:
        return self.units[card].name

    def skill(self, card: Card) -> Offensive | Support | None:
        return self.skills.get(self.units[card].skill or "")

    @cached_property
    def supports(self) -> dict[Card, Support]:
        skills = {card: self.skill(card) for card in range(len(self.units))}
        return {card: skill for card, skill in skills.items() if isinstance(skill, Support)}

    @cached_property
    def blows(self) -> tuple[tuple[int, ...], ...]:
        """Each unit's Attack when it attacks each other, with its offensive skill counted."""
        every = range(len(self.units))
        return tuple(tuple(self._blow(card, foe) for foe in self.units) for card in every)

    @cached_property
    def answers(self) -> tuple[tuple[int, ...], ...]:
        """Each unit's Attack when it strikes back at each other."""
        return tuple(map(self._answers, range(len(self.units))))

    def _answers(self, card: Card) -> tuple[int, ...]:
        skill = self.skill(card)
        if isinstance(skill, Offensive) and skill.when == "always":
            return self.blows[card]
        return (self.units[card].attack,) * len(self.units)

    def _blow(self, card: Card, foe: Unit) -> int:
        skill = self.skill(card)
        if isinstance(skill, Offensive) and skill.against in (foe.category, foe.faction):
            return self.units[card].attack + skill.attack
        return self.units[card].attack
