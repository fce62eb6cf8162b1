"""Short searches for the cards to play and the powers to use on the way to something that a player wants.

None of them draws a card, so a whole plan can be shown before it is carried out.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.piles import without
from game.rules.kings import moves
from game.rules.kings.pieces import Card, Cards, Effect, Goods, Pile, Power
from game.rules.kings.view import KingsView

Steps = tuple[moves.Play | moves.UsePower, ...]

_MOST_PLANS_TRIED = 200  # a huge hand must not hold up the table


class Plan(NamedTuple):
    """Some moves, and what the turn would have left after them."""

    steps: Steps
    goods: Goods
    hand: Pile
    powers: Pile  # of played cards, and still to use

    def after_playing(self, cards: Cards, card: Card) -> "Plan":
        kind = cards.kinds[card]
        powers = (*self.powers, card) if kind.power else self.powers
        goods = self.goods.plus(kind.gain.goods)
        return Plan((*self.steps, moves.Play(card)), goods, without(self.hand, card), powers)

    def after_using(self, card: Card, power: Power) -> "Plan":
        goods = self.goods.after_paying(power.pay).plus(power.gain.goods)
        return Plan((*self.steps, moves.UsePower(card)), goods, self.hand, without(self.powers, card))

    def usable_powers(self, cards: Cards) -> Iterator[tuple[Card, Power]]:
        for card in dict.fromkeys(self.powers):
            if (power := cards.kinds[card].power) and self.goods.cover(power.pay):
                yield card, power


def draws(gain: Effect) -> bool:
    return bool(gain.draw or gain.summon)


def gathering(view: KingsView) -> list[Plan]:
    """The ways to gain resources, shortest first. The first is to do nothing."""
    cards = view.cards

    def next_plans(plan: Plan) -> Iterator[Plan]:
        for card in dict.fromkeys(plan.hand):
            kind = cards.kinds[card]
            converts = kind.power is not None and any(kind.power.gain.goods)
            if (any(kind.gain.goods) or converts) and not draws(kind.gain):
                yield plan.after_playing(cards, card)
        for card, power in plan.usable_powers(cards):
            if any(power.gain.goods) and not draws(power.gain):
                yield plan.after_using(card, power)

    # Territories are tried first and Family Members last, since those may yet be recorded.
    hand = sorted(
        view.hand, key=lambda card: (cards.kinds[card].group != "territory", card in cards.family, card)
    )
    return _search(Plan((), view.turn.goods, tuple(hand), view.turn.powers), next_plans)


def to_use_power(cards: Cards, ways: list[Plan], card: Card, from_hand: bool) -> Plan | None:
    """The shortest of the `gathering` ways that pays for a card's power, followed by its use.

    With `from_hand`, the card is played just before its power is used.
    """
    power = cards.kinds[card].power
    if power is None or (from_hand and draws(cards.kinds[card].gain)):
        return None
    for way in ways:
        if card in (way.hand if from_hand else way.powers):
            plan = way.after_playing(cards, card) if from_hand else way
            if plan.goods.cover(power.pay):
                return plan.after_using(card, power)
    return None


def last_points(view: KingsView) -> Steps | None:
    """The powers to use before play stops, so that no points are left on the table.

    It is None while the cards that have been played still offer a choice: a work, an ancestor, more cards, or
    two ways to score that cannot both be paid for.
    """
    cards, turn = view.cards, view.turn
    if turn.recordable(cards, view.hand):
        return None
    holds_family = any(card in cards.family for card in view.hand)
    powers_are_rewarded = any(card in cards.bonuses["power"] for card in view.realms[view.to_act].table)

    def scoring_powers(plan: Plan) -> Counter[Card]:
        used = {step.card: cards.kinds[step.card].power for step in plan.steps}
        scoring = {card for card, power in used.items() if power and (power.gain.lore or power.gain.advance)}
        return Counter(step.card for step in plan.steps if step.card in scoring or powers_are_rewarded)

    plans = _search(
        Plan((), turn.goods, (), turn.powers),
        lambda plan: (plan.after_using(*usable) for usable in plan.usable_powers(cards)),
    )
    for plan in plans:
        if any(work and plan.goods.cover(cards.works[work].cost) for work in view.market):
            return None
        for _, power in plan.usable_powers(cards):
            gain = power.gain
            if draws(gain) or gain.seize or gain.keep or (gain.record and holds_family):
                return None
    best = max(plans, key=lambda plan: scoring_powers(plan).total())
    scored = scoring_powers(best)
    return best.steps if all(scoring_powers(plan) <= scored for plan in plans) else None


def _search(start: Plan, next_plans: Callable[[Plan], Iterator[Plan]]) -> list[Plan]:
    """Every plan that grows from this one, shortest first, without those that only change the order."""
    plans, seen = [start], set()
    for plan in plans:
        for longer in next_plans(plan):
            key = (longer.goods, frozenset(Counter(longer.steps).items()))
            if key not in seen and len(plans) < _MOST_PLANS_TRIED:
                seen.add(key)
                plans.append(longer)
    return plans
