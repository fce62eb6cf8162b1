"""How the computer players weigh a position.

`evaluate` counts in points of final value, and the `normal` player steers by the same count. `WinEstimator`
gives each seat's chance of winning, for the `hard` player and the review. The numbers are in `weights.toml`.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import inf, sqrt
from typing import NamedTuple

import msgspec

from game.ai.weighing import lead, payoff, share
from game.ai.weights import read_weights
from game.ai.win_chances import Odds
from game.rules.autumn.ai.rollout import settle_debts
from game.rules.autumn.pieces import (
    ACTIONS,
    CATASTROPHE_CARDS,
    KIND_OF,
    KINDS,
    UNDER_A_CATASTROPHE,
    Card,
    Cards,
    Design,
    EffectKind,
    Pile,
    Strike,
    When,
)
from game.rules.autumn.realm import Realm
from game.rules.autumn.state import AutumnState

_ByStage = tuple[float, float, float]  # early, midway and late in the game


class NormalWeights(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    win: float
    best_rival_weight: float
    action: float
    turns_per_draw: float
    long_game: float
    open_deck: float
    trait: float
    defence: float
    small_tableau: tuple[float, ...]
    weak_defence: float
    in_hand: float
    unplayable: float
    next_in_hand: float
    per_kind_count: float
    store_limit: float
    store_half: float
    effects: dict[EffectKind, float]
    triggers: dict[When, float]


class Weights(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The contents of `weights.toml`, which explains each of them."""

    normal: NormalWeights
    features: dict[str, _ByStage]


WEIGHTS = read_weights(__file__, Weights)
_NORMAL, _FEATURES = WEIGHTS.normal, WEIGHTS.features


# Points of final value


def evaluate(state: AutumnState, seat: int) -> float:
    """The seat's lead over its rivals, with the actions left in this round counted in."""
    if state.step in ("over", "pick"):
        return lead_over_rivals(state, seat)
    now = state.order.index(state.turn)
    left = {each: state.actions if each == state.turn else 2 for each in state.order[now:]}
    rivals = sum(count for each, count in left.items() if each != seat) / (len(state.order) - 1)
    return lead_over_rivals(state, seat) + _NORMAL.action * (left.get(seat, 0) - rivals)


def lead_over_rivals(state: AutumnState, seat: int) -> float:
    """How many points the seat is ahead of its rivals, counting what its cards will bring later."""
    if state.realms[seat].fallen:
        return -2 * _NORMAL.win
    outcome = state.outcome()
    future = 0.0 if outcome else min(1.0, _turns_left(state) / _NORMAL.long_game)
    armies = [realm.army(state.cards) if realm.food else 0 for realm in state.realms]
    values = []
    for each in range(len(armies)):
        strongest_rival = max(armies[:each] + armies[each + 1 :])
        values.append(_seat_value(state, each, future, strongest_rival))
    margin = lead(values, seat, _NORMAL.best_rival_weight)
    if outcome:
        return margin + payoff(outcome.winners, seat, _NORMAL.win)
    return margin


def draws_left(state: AutumnState) -> float:
    """How many draws it should take to turn up every catastrophe."""
    draws = 0.0
    for kind in state.hidden:
        size = len(state.decks[kind])
        draws += (size + 1) / 2 if kind in state.shuffled else size - UNDER_A_CATASTROPHE
    return draws


def _turns_left(state: AutumnState) -> float:
    return _NORMAL.turns_per_draw * draws_left(state) / len(state.realms)


def _seat_value(state: AutumnState, seat: int, future: float, rival_army: int) -> float:
    """The value of one seat's cards and stores. `future` falls from 1 to 0 as the game nears its end."""
    realm, cards = state.realms[seat], state.cards
    if realm.fallen:
        return -_NORMAL.small_tableau[0] * future
    designs = [cards.designs[card] for card in realm.tableau]
    later = sum([_effect_values(design)[1] for design in designs])
    later += _NORMAL.open_deck * len(realm.open_decks())
    later += _store_value(realm.food, "food") + _store_value(realm.goods, "goods")
    if len(designs) < len(_NORMAL.small_tableau):
        later -= _NORMAL.small_tableau[len(designs)]
    if rival_army > realm.defence(cards):
        later -= _NORMAL.weak_defence
    held = sorted([_value_in_hand(state, realm, card) for card in state.hands[seat]], reverse=True)
    in_hand = sum([value * _NORMAL.next_in_hand**place for place, value in enumerate(held)])
    owed = sum([debt.count for debt in state.debts if debt.seat == seat])
    if state.beaten == seat:
        owed += 1
    kept = sorted([design.value for design in designs])[owed:]
    return sum(kept) + future * later + sqrt(future) * in_hand


def _store_value(amount: int, store: EffectKind) -> float:
    """The value of some food or goods. Each one is worth less than the one before."""
    return _NORMAL.effects[store] * _NORMAL.store_limit * amount / (amount + _NORMAL.store_half)


@lru_cache(maxsize=256)
def _effect_values(design: Design) -> tuple[float, float]:
    """What a card's instructions bring when it is played, and what they bring while it stays in play."""
    at_once = _NORMAL.action if design.swift else 0.0
    lasting = _NORMAL.trait * len(design.traits)
    for effect in design.effects:
        value = _NORMAL.effects[effect.do] * effect.amount
        if effect.per:
            value *= _NORMAL.per_kind_count
        if effect.when == "play":
            at_once += value
        lasting += value * _NORMAL.triggers.get(effect.when, 0)
    if design.defensive:
        lasting += _NORMAL.defence * design.value
    return at_once, lasting


def _value_in_hand(state: AutumnState, realm: Realm, card: Card) -> float:
    design = state.cards.designs[card]
    played = design.value + sum(_effect_values(design)) - _NORMAL.effects["goods"] * design.cost
    value = _NORMAL.in_hand * played
    if not realm.can_play(state.cards, card):
        value *= _NORMAL.unplayable
    return value


# Chances of winning

_AS_FITTED = Odds(early=1, late=1)
_BEFORE_THE_LAST = len(KINDS) - 1  # how many catastrophes hit before the last one


def chances(state: AutumnState, odds: Odds, progress: float) -> list[float]:
    """Each seat's chance of winning, for a review. A fallen seat has none."""
    players = len(state.realms)
    if state.step == "pick":
        return [1 / players] * players
    settled = state.copy()
    settle_debts(settled)
    return WinEstimator(state.cards).chances(settled, odds, progress)


def _log_odds(**features: float) -> _ByStage:
    """What some features add to the logarithm of a seat's odds, at each stage of the game."""
    early = midway = late = 0.0
    for feature, amount in features.items():
        weights = _FEATURES[feature]
        early += amount * weights[0]
        midway += amount * weights[1]
        late += amount * weights[2]
    return early, midway, late


class _RealmSummary(NamedTuple):
    """What the estimate needs to know about one realm."""

    log_odds: _ByStage
    final_value: float  # the value that is likely to be left after the last catastrophe
    army: int
    defence: int
    meals: int  # victories that the army could soon be fed for
    ambushes: bool


class WinEstimator:
    """Estimates each seat's chance of winning from the features of a position.

    One search meets the same realms and hands many times, so their features are cached. `foreseen` holds the
    catastrophes that are known to be in the decks.
    """

    def __init__(self, cards: Cards, foreseen: Pile = ()) -> None:
        self._cards = cards
        self._catastrophes = foreseen or CATASTROPHE_CARDS
        self._summary = cache(self._summarise)
        self._hand_log_odds = cache(self._weigh_hand)

    def chances(self, state: AutumnState, odds: Odds = _AS_FITTED, progress: float = 0) -> list[float]:
        """Each seat's chance of winning, in a position where no discard is owed."""
        seats = range(len(state.realms))
        if outcome := state.outcome():
            return [share(outcome.winners, seat) for seat in seats]
        at = state.order.index(state.turn)
        queue = [seat for seat in state.order[at:] + state.order[:at] if not state.realms[seat].fallen]
        summaries = [self._summary(state.realms[seat], state.struck) for seat in queue]
        draws = draws_left(state)
        early, midway, late = _stage_shares(draws / len(queue))
        totals = [-inf for _ in seats]
        for place, seat in enumerate(queue):
            own = summaries[place].log_odds
            held = self._hand_log_odds(state.realms[seat], state.hands[seat])
            table = _weigh_table(state, seat, place, summaries, draws)
            parts = [a + b + c for a, b, c in zip(own, held, table, strict=True)]
            totals[seat] = early * parts[0] + midway * parts[1] + late * parts[2]
        return odds.of(totals, progress)

    def _summarise(self, realm: Realm, struck: tuple[Strike, ...]) -> _RealmSummary:
        cards, value = self._cards, realm.value(self._cards)
        past = [strike.card for strike in struck]
        falls, last_loss = self._catastrophe_risks(
            realm, [card for card in self._catastrophes if card not in past], len(past)
        )
        food_income, goods_income = realm.income(cards)
        ambushes = realm.total(cards, "beaten", "ambush")
        log_odds = _log_odds(
            value=value,
            small_tableau=1 / (1 + len(realm.tableau)),
            risk_of_falling=falls,
            last_loss=last_loss,
            food=_diminishing(realm.food),
            goods=_diminishing(realm.goods),
            food_income=food_income,
            goods_income=goods_income,
            worlds=min(3, realm.count("world")),
            ambushes=ambushes,
        )
        meals = (realm.food + 2 * food_income) // max(1, realm.appetite(cards))
        return _RealmSummary(
            log_odds, value - last_loss, realm.army(cards), realm.defence(cards), meals, ambushes > 0
        )

    def _catastrophe_risks(
        self, realm: Realm, catastrophes: Sequence[int], earlier: int
    ) -> tuple[float, float]:
        """The chance of falling to the next catastrophe, and the value that the last is likely to take."""
        cards, falls, loss = self._cards, 0, 0
        for catastrophe in map(cards.catastrophe_on, catastrophes):
            at_risk = [
                card for card in realm.tableau if not catastrophe.kinds or KIND_OF[card] in catastrophe.kinds
            ]
            exposed = sorted([cards.designs[card].value for card in at_risk], reverse=catastrophe.dearest)
            loss += sum(exposed[: realm.toll(cards, catastrophe, _BEFORE_THE_LAST)])
            could_take_all = (
                len(realm.tableau) == len(exposed) <= catastrophe.takes + cards.worsening[earlier]
            )
            if could_take_all and realm.toll(cards, catastrophe, earlier) >= len(exposed):
                falls += 1
        return falls / len(catastrophes), loss / len(catastrophes)

    def _weigh_hand(self, realm: Realm, hand: Pile) -> _ByStage:
        """The features of a hand, supposing that goods are spent on its highest cards first."""
        cards, goods, worlds = self._cards, realm.goods, realm.count("world")
        playable = out_of_reach = bonus_actions = goods_brought = 0.0
        for card in sorted(hand, key=lambda card: -cards.designs[card].value):
            design = cards.designs[card]
            if short := max(0, design.cost - goods) + 2 * max(0, design.needs_worlds - worlds):
                out_of_reach += design.value / (1 + short)
                continue
            goods -= design.cost
            playable += design.value
            if design.swift:
                bonus_actions += 1
            for effect in cards.effects["play"][card]:
                amount = effect.amount * (realm.count(effect.per) if effect.per else 1)
                if effect.do == "goods":
                    goods_brought += amount
                elif effect.do == "draw":
                    bonus_actions += amount
        return _log_odds(
            cards_held=sqrt(len(hand)),
            playable=playable,
            out_of_reach=out_of_reach,
            goods_to_spare=_diminishing(goods + goods_brought),
            bonus_actions=bonus_actions,
        )


def _weigh_table(
    state: AutumnState, seat: int, place: int, summaries: list[_RealmSummary], draws: float
) -> _ByStage:
    """The features that depend on rivals and decks. `place` and `surveys` both count from the mover."""
    realm, own, rivals = state.realms[seat], summaries[place], summaries[:place] + summaries[place + 1 :]
    open_decks = realm.open_decks()
    raided = max([_raids(rival, own) for rival in rivals])
    can_end_it = len(state.hidden) == 1 and next(iter(state.hidden)) in open_decks
    margin = own.final_value - max([rival.final_value for rival in rivals]) if can_end_it else -inf
    expansions = 0
    if "expansion" in open_decks:
        expansions = len(state.decks["expansion"])
        if "expansion" in state.hidden:
            expansions -= 1
    return _log_odds(
        can_end_it_ahead=max(0, min(1, (margin + 1) / 5)) / draws,
        expansions_to_draw=min(1, expansions / 4),
        raids=max([_raids(own, rival) for rival in rivals]) / len(rivals),
        raided=raided,
        raided_while_small=raided / (1 + len(realm.tableau)),
        actions_spent=0 if place else ACTIONS - state.actions,
        wait=place / len(summaries),
    )


def _raids(attacker: _RealmSummary, defender: _RealmSummary) -> float:
    """Roughly how many attacks on the defender would pay."""
    if attacker.army <= defender.defence:
        return 0
    return 0.5 if defender.ambushes else 1 + min(4, attacker.meals)


def _diminishing(amount: float) -> float:
    """Scale an amount of food or goods to between 0 and 1, so that the first few count most."""
    return amount / (amount + 6)


def _stage_shares(draws_each: float) -> tuple[float, float, float]:
    """How much the early, midway and late weights each count, when each player has so many draws left."""
    earliness = min(1, 2.5 * draws_each / (draws_each + 4) - 1)
    return max(0, earliness), 1 - abs(earliness), max(0, -earliness)
