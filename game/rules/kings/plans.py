"""Short searches for the cards to play and the powers to use on the way to something that a player wants.

None of them draws a card, so a whole plan can be shown before it is carried out.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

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


def to_record_the_family(view: KingsView, ways: list[Plan]) -> tuple[moves.KingsMove, ...]:
    """The moves that record two or more Family Members, if that is all of them. Otherwise there are none."""
    cards = view.cards
    family = [card for card in view.hand if card in cards.family]
    if len(family) < 2:
        return ()
    for plan in (way for way in ways if Counter(family) <= Counter(way.hand)):
        lacking = len(family) - view.turn.records
        for card in plan.hand:
            gain = cards.kinds[card].gain
            if lacking > 0 and gain.record and not draws(gain) and card not in family:
                plan, lacking = plan.after_playing(cards, card), lacking - gain.record
        for card in plan.powers:
            power = cards.kinds[card].power
            if lacking > 0 and power and power.gain.record and plan.goods.cover(power.pay):
                plan, lacking = plan.after_using(card, power), lacking - power.gain.record
        if lacking <= 0:
            return (*plan.steps, *map(moves.Record, family))
    return ()


def spares(view: KingsView, ways: list[Plan]) -> Pile:
    """The hand, starting with the cards that this turn needs least. A discard is lost for this turn only."""
    cards, turn = view.cards, view.turn
    works = sorted((cards.works[work] for work in view.market if work), key=lambda work: -work.points)
    building = next((way.steps for work in works for way in ways if way.goods.cover(work.cost)), ())

    def gives_a_record(card: Card) -> bool:
        kind = cards.kinds[card]
        return bool(kind.gain.record or (kind.power and kind.power.gain.record))

    holds_family = any(card in cards.family for card in view.hand)
    may_record = turn.records > 0 or any(map(gives_a_record, view.hand + turn.powers))

    def need(card: Card) -> tuple[int, ...]:
        gain = cards.kinds[card].gain
        records = may_record if card in cards.family else holds_family and gives_a_record(card)
        has_a_use = moves.Play(card) in building or records or draws(gain) or gain.seize > 0
        return has_a_use, gain.advance, gain.lore, sum(gain.goods), cards.kinds[card].price

    return tuple(sorted(view.hand, key=need))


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


def points_from_the_last_card(view: KingsView, otherwise: Steps) -> Steps:
    """The moves that play the only card in the hand and score with it, before it is removed.

    There are none if it would open a choice, or score no more than the powers in `otherwise` do without it.
    """
    cards, turn = view.cards, view.turn
    if len(view.hand) != 1 or turn.keeps:
        return ()
    (card,) = view.hand
    kind, table = cards.kinds[card], view.realms[view.to_act].table
    if (
        draws(kind.gain)
        or kind.gain.seize
        or kind.bonus
        or any(each in cards.bonuses[kind.group] for each in table)
    ):
        return ()
    plan = Plan((), turn.goods, view.hand, turn.powers).after_playing(cards, card)
    steps = last_points(replace(view, hand=(), turn=replace(turn, goods=plan.goods, powers=plan.powers)))
    if steps is None or not (kind.gain.lore or kind.gain.advance or len(steps) > len(otherwise)):
        return ()
    return (*plan.steps, *steps)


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
