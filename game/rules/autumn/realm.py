"""What everyone can see of a civilization, and all that can be worked out from it."""

from typing import Literal, NamedTuple, Self

import msgspec

from game.rules.autumn.pieces import KINDS, Card, Cards, Catastrophe, EffectKind, Kind, Measure, Pile, When

Cause = Literal["catastrophe", "beaten", "repulsed", "ambush", "hunger", "desertion"]


class Realm(msgspec.Struct, frozen=True):
    tableau: Pile = ()
    food: int = 0
    goods: int = 0
    foresees: bool = False
    fallen: bool = False
    glory: int = 0  # points won in battle, which only falling can take away

    def count(self, cards: Cards, kind: Kind) -> int:
        count, kind_of = 0, cards.kind_of
        for card in self.tableau:
            if kind_of[card] == kind:
                count += 1
        return count

    def value(self, cards: Cards, kind: Kind | None = None) -> int:
        return sum(
            [cards.designs[card].value for card in self.tableau if kind in (None, cards.kind_of[card])]
        )

    def bonus(self, cards: Cards, card: Card) -> int:
        """The points that a card scores in this tableau, on top of its value."""
        points = 0
        for effect in cards.effects["score"][card]:
            assert effect.per
            points += effect.amount * (self.measure(cards, effect.per) // effect.every)
        return points

    def points(self, cards: Cards, kind: Kind | None = None) -> int:
        """The values and bonuses of the tableau, or of its cards of one kind."""
        bonuses = [self.bonus(cards, card) for card in self.tableau if kind in (None, cards.kind_of[card])]
        return self.value(cards, kind) + sum(bonuses)

    def score(self, cards: Cards) -> int:
        return self.points(cards) + self.glory

    def army(self, cards: Cards) -> int:
        return self.value(cards, "military")

    def defence(self, cards: Cards) -> int:
        return sum([design.value for card in self.tableau if (design := cards.designs[card]).defensive])

    def appetite(self, cards: Cards) -> int:
        """The food that the army eats after a victory."""
        return sum([cards.designs[card].eats for card in self.tableau])

    def feed(self, cards: Cards) -> "Meal":
        """Share out the food after a victory. The cards of highest value eat first."""
        food, deserters, starving = self.food, [], False
        for card in sorted(self.tableau, key=lambda card: -cards.designs[card].value):
            design = cards.designs[card]
            if design.eats <= food:
                food -= design.eats
            elif design.deserts:
                deserters.append(card)
            else:
                food, starving = 0, True
        return Meal(self.food - food, tuple(deserters), starving)

    def spoils(self, cards: Cards) -> "Spoils":
        """What a rival loses when this army beats them."""
        return Spoils(
            1 + self.total(cards, "victory", "breach"),
            self.total(cards, "victory", "raze") > 0,
            self.total(cards, "victory", "annex") > 0,
        )

    def total(self, cards: Cards, when: When, effect_kind: EffectKind) -> int:
        """The total amount of one effect that the tableau's cards have for a trigger."""
        total, effects = 0, cards.effects[when]
        for card in self.tableau:
            for effect in effects[card]:
                if effect.do == effect_kind:
                    total += effect.amount
        return total

    def income(self, cards: Cards) -> tuple[int, int]:
        """The food and the goods that the tableau brings each turn."""
        food = goods = 0
        for card in self.tableau:
            more_food, more_goods = cards.incomes[card]
            food, goods = food + more_food, goods + more_goods
        return food, goods

    def open_decks(self, cards: Cards) -> tuple[Kind, ...]:
        kind_of = cards.kind_of
        held = {kind_of[card] for card in self.tableau}
        decks: list[Kind] = ["world"]
        if "world" in held or "expansion" in held:
            decks.append("resource")
        if "resource" in held:
            decks.append("military")
        if "military" in held and "world" in held:
            decks.append("expansion")
        return tuple(decks)

    def can_play(self, cards: Cards, card: Card) -> bool:
        design = cards.designs[card]
        return design.cost <= self.goods and (
            not design.needs_worlds or design.needs_worlds <= self.count(cards, "world")
        )

    def measure(self, cards: Cards, what: Measure) -> int:
        match what:
            case "food":
                return self.food
            case "goods":
                return self.goods
            case "defence":
                return self.defence(cards)
            case "water" | "height" | "lore":
                return sum(what in cards.designs[card].traits for card in self.tableau)
            case _:
                return self.count(cards, what)

    def threatened(self, cards: Cards, catastrophe: Catastrophe) -> int:
        """How many cards a catastrophe would take if nothing softened it."""
        if catastrophe.one_in is None:
            return catastrophe.takes
        kinds = catastrophe.kinds or KINDS
        return sum([cards.kind_of[card] in kinds for card in self.tableau]) // catastrophe.one_in

    def toll(self, cards: Cards, catastrophe: Catastrophe, earlier: int) -> int:
        """How many cards a catastrophe makes this realm discard, after `earlier` others have hit."""
        softened = self.measure(cards, catastrophe.softened_by) // catastrophe.every
        softened += self.total(cards, "catastrophe", "shelter")
        return max(0, self.threatened(cards, catastrophe) + cards.worsening[earlier] - softened)


class Meal(NamedTuple):
    eaten: int
    deserters: Pile
    starving: bool  # a card that does not desert went unfed, so the owner discards one of their choice


class Spoils(NamedTuple):
    takes: int
    razes: bool  # the cards must be the rival's highest
    annexes: bool  # they join the attacker's tableau


class Debt(msgspec.Struct, frozen=True):
    """Cards that a seat must discard, of its own choice."""

    seat: int
    count: int
    cause: Cause
    kinds: tuple[Kind, ...] = KINDS
    place: Literal["tableau", "hand", "either"] = "tableau"
    dearest: bool = False
    captor: int | None = None  # the seat that annexes the cards, so that they do not go back to a deck

    @classmethod
    def to_catastrophe(cls, catastrophe: Catastrophe, seat: int, count: int) -> Self:
        kinds = catastrophe.kinds or KINDS
        return cls(
            seat,
            count,
            "catastrophe",
            kinds,
            "either" if catastrophe.hand_too else "tableau",
            catastrophe.dearest,
        )

    def collectable(self, cards: Cards, tableau: Pile, hand: Pile) -> int:
        """How many cards are really discarded, which is never more than the seat has to give."""
        return min(self.count, len(self._exposed(cards, tableau, hand)))

    def _exposed(self, cards: Cards, tableau: Pile, hand: Pile) -> list[Card]:
        if self.place == "tableau":
            pile = tableau
        elif self.place == "hand":
            pile = hand
        else:
            pile = tableau + hand
        return [card for card in pile if cards.kind_of[card] in self.kinds]

    def payable_with(self, cards: Cards, tableau: Pile, hand: Pile) -> list[Card]:
        choices = self._exposed(cards, tableau, hand)
        if self.dearest and choices:
            top = max(cards.designs[card].value for card in choices)
            return [card for card in choices if cards.designs[card].value == top]
        return choices


class Battle(NamedTuple):
    """The result of an attack. No luck is involved, so it can be shown beforehand."""

    army: int
    defence: int
    takes: int = 0  # cards that the defender discards
    eats: int = 0
    losses: tuple[tuple[Cause, int], ...] = ()  # the Military cards that the attacker discards
    deserters: Pile = ()
    razes: bool = False
    annexes: bool = False
    glory: int = 0


def battle(cards: Cards, attacker: Realm, defender: Realm) -> Battle:
    army, defence = attacker.army(cards), defender.defence(cards)
    if army == defence:
        return Battle(army, defence)
    if army < defence:
        return Battle(army, defence, losses=(("repulsed", (attacker.count(cards, "military") + 1) // 2),))
    meal = attacker.feed(cards)
    losses: list[tuple[Cause, int]] = []
    if ambushes := defender.total(cards, "beaten", "ambush"):
        losses.append(("ambush", ambushes))
    if meal.starving:
        losses.append(("hunger", 1))
    loyal = Realm(tuple([card for card in attacker.tableau if card not in meal.deserters]))
    takes, razes, annexes = loyal.spoils(cards)
    eats, glory = attacker.appetite(cards), loyal.total(cards, "victory", "glory")
    return Battle(army, defence, takes, eats, tuple(losses), meal.deserters, razes, annexes, glory)
