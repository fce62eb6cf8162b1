"""How likely each seat is to win, from signs whose weights were fitted to games of `hard` against itself."""

from collections.abc import Sequence
from functools import cache
from math import inf, sqrt
from typing import NamedTuple

from game.ai.weighing import share
from game.ai.win_chances import Odds
from game.rules.autumn.judgement import draws_left
from game.rules.autumn.pieces import ACTIONS, CATASTROPHE_CARDS, KIND_OF, KINDS, Cards, Pile, Strike
from game.rules.autumn.realm import Realm
from game.rules.autumn.state import AutumnState

AS_FITTED = Odds(early=1, late=1)

# What each sign adds to the logarithm of a seat's odds: early, midway and late. The signs overlap, so a
# weight means little by itself.
_WEIGHTS = {
    "value": (0.136, 0.181, 0.228),
    "frailty": (-0.717, -1.852, -2.156),
    "risk_of_falling": (-0.229, -0.622, 0.366),
    "last_loss": (-0.116, -0.219, -0.165),
    "food": (0.115, 0.074, -0.103),
    "goods": (0.565, 0.263, 0.304),
    "food_income": (0.140, 0.045, 0.034),
    "goods_income": (0.752, 0.408, 0.004),
    "worlds": (0.149, 0.075, 0.026),
    "ambushes": (0.306, 0.079, 0.055),
    "cards_held": (0.135, 0.155, 0.104),
    "playable": (0.058, 0.099, 0.089),
    "out_of_reach": (0.087, 0.110, 0.090),
    "goods_to_spare": (0.301, 0.460, -0.373),
    "bonus_actions": (0.266, 0.195, 0.088),
    "can_end_it_ahead": (0.345, 0.573, 0.600),
    "expansions_to_draw": (0.092, 0.020, 0.160),
    "raids": (0.090, -0.001, -0.031),
    "raided": (0.030, -0.066, -0.057),
    "raided_while_small": (-0.251, 0.078, 0.213),
    "actions_spent": (-0.331, -0.392, -0.543),
    "wait": (-0.721, -0.785, -1.530),
}
_LAST = len(KINDS) - 1  # the catastrophes that hit before the last one

_Worth = tuple[float, float, float]  # early, midway and late


def _worth(**signs: float) -> _Worth:
    early = midway = late = 0.0
    for sign, amount in signs.items():
        weights = _WEIGHTS[sign]
        early += amount * weights[0]
        midway += amount * weights[1]
        late += amount * weights[2]
    return early, midway, late


class _Survey(NamedTuple):
    """A realm, summed up."""

    worth: _Worth
    final_value: float  # once the last catastrophe has taken its share
    army: int
    defence: int
    meals: int  # victories that the army could soon be fed for
    ambushes: bool


class Prospects:
    """One search meets the same realms and hands again and again, so this remembers what it made of them."""

    def __init__(self, cards: Cards, foreseen: Pile = ()) -> None:
        self._cards = cards
        self._feared = foreseen or CATASTROPHE_CARDS
        self._survey = cache(self._survey_afresh)
        self._hand = cache(self._hand_afresh)

    def chances(self, state: AutumnState, odds: Odds = AS_FITTED, progress: float = 0) -> list[float]:
        """By seat, in a position where no discard is owed."""
        seats = range(len(state.realms))
        if outcome := state.outcome():
            return [share(outcome.winners, seat) for seat in seats]
        at = state.order.index(state.turn)
        queue = [seat for seat in state.order[at:] + state.order[:at] if not state.realms[seat].fallen]
        surveys = [self._survey(state.realms[seat], state.struck) for seat in queue]
        draws = draws_left(state)
        early, midway, late = _stage(draws / len(queue))
        standings = [-inf for _ in seats]
        for place, seat in enumerate(queue):
            own = surveys[place].worth
            held = self._hand(state.realms[seat], state.hands[seat])
            table = _at_the_table(state, seat, place, surveys, draws)
            parts = [a + b + c for a, b, c in zip(own, held, table, strict=True)]
            standings[seat] = early * parts[0] + midway * parts[1] + late * parts[2]
        return odds.of(standings, progress)

    def _survey_afresh(self, realm: Realm, struck: tuple[Strike, ...]) -> _Survey:
        cards, value = self._cards, realm.value(self._cards)
        past = [strike.card for strike in struck]
        falls, last_loss = self._perils(realm, [card for card in self._feared if card not in past], len(past))
        food_income, goods_income = realm.income(cards)
        ambushes = realm.total(cards, "beaten", "ambush")
        worth = _worth(
            value=value,
            frailty=1 / (1 + len(realm.tableau)),
            risk_of_falling=falls,
            last_loss=last_loss,
            food=_stock(realm.food),
            goods=_stock(realm.goods),
            food_income=food_income,
            goods_income=goods_income,
            worlds=min(3, realm.count("world")),
            ambushes=ambushes,
        )
        meals = (realm.food + 2 * food_income) // max(1, realm.appetite(cards))
        return _Survey(worth, value - last_loss, realm.army(cards), realm.defence(cards), meals, ambushes > 0)

    def _perils(self, realm: Realm, feared: Sequence[int], earlier: int) -> tuple[float, float]:
        """The chance of falling to the next catastrophe, and the value that the last is likely to take."""
        cards, falls, loss = self._cards, 0, 0
        for blow in map(cards.catastrophe_on, feared):
            exposed = sorted(
                [
                    cards.designs[card].value
                    for card in realm.tableau
                    if not blow.kinds or KIND_OF[card] in blow.kinds
                ],
                reverse=blow.dearest,
            )
            loss += sum(exposed[: realm.toll(cards, blow, _LAST)])
            if len(realm.tableau) == len(exposed) <= blow.takes + cards.worsening[earlier]:
                falls += realm.toll(cards, blow, earlier) >= len(exposed)
        return falls / len(feared), loss / len(feared)

    def _hand_afresh(self, realm: Realm, hand: Pile) -> _Worth:
        """Goods go to the cards of highest value first."""
        cards, goods, worlds = self._cards, realm.goods, realm.count("world")
        playable = out_of_reach = bonus_actions = goods_brought = 0.0
        for card in sorted(hand, key=lambda card: -cards.designs[card].value):
            design = cards.designs[card]
            if short := max(0, design.cost - goods) + 2 * max(0, design.needs_worlds - worlds):
                out_of_reach += design.value / (1 + short)
                continue
            goods -= design.cost
            playable += design.value
            bonus_actions += design.swift
            for effect in cards.effects["play"][card]:
                amount = effect.amount * (realm.count(effect.per) if effect.per else 1)
                goods_brought += amount * (effect.do == "goods")
                bonus_actions += amount * (effect.do == "draw")
        return _worth(
            cards_held=sqrt(len(hand)),
            playable=playable,
            out_of_reach=out_of_reach,
            goods_to_spare=_stock(goods + goods_brought),
            bonus_actions=bonus_actions,
        )


def _at_the_table(state: AutumnState, seat: int, place: int, surveys: list[_Survey], draws: float) -> _Worth:
    """The signs that depend on rivals and decks. `place` counts from the mover, as `surveys` do."""
    realm, own, rivals = state.realms[seat], surveys[place], surveys[:place] + surveys[place + 1 :]
    open_decks = realm.open_decks()
    raided = max([_raids(rival, own) for rival in rivals])
    can_end_it = len(state.hidden) == 1 and next(iter(state.hidden)) in open_decks
    lead = own.final_value - max([rival.final_value for rival in rivals]) if can_end_it else -inf
    expansions = len(state.decks["expansion"]) - ("expansion" in state.hidden)
    return _worth(
        can_end_it_ahead=max(0, min(1, (lead + 1) / 5)) / draws,
        expansions_to_draw=min(1, expansions / 4) * ("expansion" in open_decks),
        raids=max([_raids(own, rival) for rival in rivals]) / len(rivals),
        raided=raided,
        raided_while_small=raided / (1 + len(realm.tableau)),
        actions_spent=0 if place else ACTIONS - state.actions,
        wait=place / len(surveys),
    )


def _raids(attacker: _Survey, defender: _Survey) -> float:
    """About how many attacks would pay."""
    if attacker.army <= defender.defence:
        return 0
    return 0.5 if defender.ambushes else 1 + min(4, attacker.meals)


def _stock(amount: float) -> float:
    """The first few are worth most."""
    return amount / (amount + 6)


def _stage(draws_each: float) -> tuple[float, float, float]:
    """How far the early, midway and late weights apply, with so many draws a player left."""
    youth = min(1, 2.5 * draws_each / (draws_each + 4) - 1)
    return max(0, youth), 1 - abs(youth), max(0, -youth)
