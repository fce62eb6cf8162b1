"""The cards of Autumn Empires: the types that read `cards.toml`, and the game's fixed numbers."""

from functools import cached_property
from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta

from game.card_data import Record

Kind = Literal["world", "resource", "military", "expansion"]
Trait = Literal["water", "height", "lore"]
Place = Literal["tableau", "hand"]
Step = Literal["pick", "act", "demand", "discard", "over"]
When = Literal["play", "recycle", "explore", "turn", "victory", "beaten", "catastrophe", "score"]
Measure = Kind | Trait | Literal["food", "goods", "defence"]

# fmt: off
EffectKind = Literal[
    "food", "goods", "draw", "foresee", "plunder-food", "plunder-goods", "breach", "raze", "annex", "ambush",
    "shelter", "bonus", "glory",
]
Picture = Literal[
    "trail", "river", "pass", "forest", "steppe", "ruins", "isles", "peak", "caravan", "fens", "lost-city",
    "wheat", "timber", "quarry", "iron", "fish", "cattle", "gold", "salt", "herbs", "clay", "furs",
    "militia", "spearmen", "archers", "shields", "raiders", "scouts", "riders", "galleys", "catapults",
    "elephants", "sellswords",
    "terraces", "granary", "harbour", "aqueduct", "palisade", "walls", "citadel", "workshop", "foundry",
    "guildhall", "watchtower",
    "famine", "flood", "drought", "plague", "horde", "earthquake", "civil-war", "winter", "comet", "dark-age",
]
# fmt: on

KINDS: tuple[Kind, ...] = get_args(Kind)
TRAITS: tuple[Trait, ...] = get_args(Trait)
MOST_OF_A_KIND = 24  # and of catastrophes
USUAL_ACTIONS = 2
TRUCE_ROUNDS = 2  # under the house rule

Card = int  # its place in the box: the cards of each kind in turn, then the catastrophes
Pile = tuple[Card, ...]

# The triggers that each effect may have. Only the mover may draw, and only when nobody owes a discard, so
# that a catastrophe never interrupts anything.
_TRIGGERS: dict[EffectKind, tuple[When, ...]] = {
    "food": ("play", "recycle", "explore", "turn", "victory", "beaten"),
    "goods": ("play", "recycle", "explore", "turn", "victory", "beaten"),
    "draw": ("play", "recycle", "explore"),
    "foresee": ("play", "recycle"),
    "plunder-food": ("victory",),
    "plunder-goods": ("victory",),
    "breach": ("victory",),
    "glory": ("victory",),
    "raze": ("victory",),
    "annex": ("victory",),
    "ambush": ("beaten",),
    "shelter": ("catastrophe",),
    "bonus": ("score",),
}

_Name = Annotated[str, Meta(min_length=1, max_length=16)]
_Some = Annotated[int, Meta(ge=1, le=9)]
_Any = Annotated[int, Meta(ge=0, le=9)]


class Strike(NamedTuple):
    """A catastrophe that has hit, and where it lay."""

    deck: Kind
    card: Card


class Effect(Record, frozen=True):
    when: When
    do: EffectKind
    amount: _Some = 1
    per: Measure | None = None
    every: _Some = 1
    deck: Kind | None = None

    def __post_init__(self) -> None:
        if self.when not in _TRIGGERS[self.do]:
            raise ValueError(f"{self.do!r} can only be done on {', '.join(_TRIGGERS[self.do])}")
        if (self.deck is not None) != (self.do == "draw"):
            raise ValueError("'draw' needs a deck, and nothing else takes one")
        if self.do == "bonus":
            if not self.per:
                raise ValueError("'bonus' needs 'per', to say what it counts")
        elif self.every > 1:
            raise ValueError("only 'bonus' takes 'every'")
        elif self.per and not (
            self.per in KINDS and self.do in ("food", "goods") and self.when in ("play", "recycle")
        ):
            raise ValueError("only food and goods gained on play or recycle can be 'per' a kind")
        if self.do in ("raze", "annex") and self.amount > 1:
            raise ValueError(f"{self.do!r} takes no amount")


class Design(Record, frozen=True):
    """What is printed on a World, Resource, Military or Expansion card."""

    name: _Name
    picture: Picture
    value: _Some
    cost: _Any = 0
    needs_worlds: _Any = 0
    eats: _Any = 0
    deserts: bool = False  # if it goes unfed. Otherwise its owner discards a Military card of their choice.
    defensive: bool = False
    swift: bool = False
    swift_recycle: bool = False
    traits: Annotated[tuple[Trait, ...], Meta(max_length=2)] = ()
    effects: Annotated[tuple[Effect, ...], Meta(max_length=2)] = ()

    def __post_init__(self) -> None:
        if not (self.effects or self.swift or self.needs_worlds or self.defensive or self.eats):
            raise ValueError(f"{self.name} needs an instruction")
        if self.deserts and not self.eats:
            raise ValueError(f"{self.name} cannot desert: it eats nothing")
        if self.swift_recycle and not self.effects_on("recycle"):
            raise ValueError(f"{self.name} needs a recycle effect to go with 'swift_recycle'")
        if self.swift_recycle and (self.swift or any(effect.do == "draw" for effect in self.effects)):
            raise ValueError(
                f"{self.name} could make a turn endless: with 'swift_recycle' it cannot draw or be swift"
            )

    def effects_on(self, when: When) -> tuple[Effect, ...]:
        return tuple(effect for effect in self.effects if effect.when == when)


class Catastrophe(Record, frozen=True):
    name: _Name
    picture: Picture
    softened_by: Measure
    takes: _Any = 0
    one_in: Annotated[int, Meta(ge=2, le=9)] | None = None  # it takes a share of the cards instead
    every: _Some = 1
    kinds: Annotated[
        tuple[Kind, ...], Meta(max_length=2)
    ] = ()  # if this is empty, it takes cards of any kind
    dearest: bool = False
    hand_too: bool = False

    def __post_init__(self) -> None:
        if bool(self.takes) == bool(self.one_in):
            raise ValueError(f"{self.name} needs either 'takes' or 'one_in', and not both")


_Designs = Annotated[tuple[Design, ...], Meta(min_length=5, max_length=MOST_OF_A_KIND)]


class Cards(Record, frozen=True, dict=True, cache_hash=True):
    starting_food: _Any
    starting_goods: _Any
    worsening: tuple[_Any, _Any, _Any, _Any]
    world: _Designs
    resource: _Designs
    military: _Designs
    expansion: _Designs
    catastrophe: Annotated[tuple[Catastrophe, ...], Meta(min_length=len(KINDS), max_length=MOST_OF_A_KIND)]
    goods_for_waiting: tuple[_Any, _Any, _Any, _Any] = (0, 0, 0, 0)
    actions_a_turn: Annotated[int, Meta(ge=1, le=4)] = USUAL_ACTIONS
    cards_under_a_catastrophe: Annotated[int, Meta(ge=0, le=20)] = 2

    def __post_init__(self) -> None:
        names = [self.name(card) for card in (*self.empire_cards, *self.catastrophe_cards)]
        if twice := [name for name in names if names.count(name) > 1]:
            raise ValueError(f"two cards are named {twice[0]}")
        for kind, design in zip(self.kind_of, self.designs, strict=True):
            if design.eats and kind != "military":
                raise ValueError(f"{design.name} cannot eat: only Military cards do")
        for kind, deck in self.of_kind.items():
            if self.cards_under_a_catastrophe >= len(deck):  # the opening takes one card from each deck
                raise ValueError(
                    f"with {len(deck)} {kind.title()} cards, 'cards_under_a_catastrophe' can be at most "
                    f"{len(deck) - 1}"
                )

    @cached_property
    def designs(self) -> tuple[Design, ...]:
        """The design of each card, indexed by the card's number."""
        return self.world + self.resource + self.military + self.expansion

    @cached_property
    def kind_of(self) -> tuple[Kind, ...]:
        """The kind of each card, indexed by the card's number."""
        decks = (self.world, self.resource, self.military, self.expansion)
        return tuple(kind for kind, deck in zip(KINDS, decks, strict=True) for _ in deck)

    @cached_property
    def of_kind(self) -> dict[Kind, Pile]:
        return {
            kind: tuple(card for card in self.empire_cards if self.kind_of[card] == kind) for kind in KINDS
        }

    @cached_property
    def empire_cards(self) -> range:
        """The numbers of all the cards that are not catastrophes."""
        return range(len(self.designs))

    @cached_property
    def catastrophe_cards(self) -> range:
        return range(len(self.designs), len(self.designs) + len(self.catastrophe))

    @cached_property
    def effects(self) -> dict[When, tuple[tuple[Effect, ...], ...]]:
        """The effects that each trigger sets off, indexed by the trigger and then by the card."""
        effects = {}
        for when in get_args(When):
            effects[when] = tuple(design.effects_on(when) for design in self.designs)
        return effects

    @cached_property
    def incomes(self) -> tuple[tuple[int, int], ...]:
        """The food and goods that each card brings every turn, indexed by the card."""
        incomes = []
        for effects in self.effects["turn"]:
            food = sum(effect.amount for effect in effects if effect.do == "food")
            goods = sum(effect.amount for effect in effects if effect.do == "goods")
            incomes.append((food, goods))
        return tuple(incomes)

    def catastrophe_on(self, card: Card) -> Catastrophe:
        return self.catastrophe[card - self.catastrophe_cards.start]

    def name(self, card: Card) -> str:
        return (self.designs[card] if card in self.empire_cards else self.catastrophe_on(card)).name
