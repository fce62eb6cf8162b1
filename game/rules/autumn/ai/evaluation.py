"""How the computer players weigh a position.

`PointCounter` counts in points of final score, for the `normal` player and `evaluate`. `WinEstimator` gives
each seat's chance of winning, for the `hard` player and the review. The numbers are in `weights.toml`.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from math import inf, sqrt
from typing import NamedTuple

import msgspec

from game.ai.weighing import lead, payoff, share
from game.ai.weights import read_weights
from game.ai.win_chances import Odds
from game.piles import adding, without
from game.rules.autumn.pieces import KINDS, Card, Cards, Design, EffectKind, Pile, Strike, When
from game.rules.autumn.realm import Realm
from game.rules.autumn.state import AutumnState

_REMEMBERED = 2048  # results of each kind, which is more than one decision needs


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
    in_hand: float
    shortfall: float
    next_in_hand: float
    per_kind_count: float
    growth: float
    usual_store: int
    store_limit: float
    store_half: float
    raid: float
    most_raids: float
    raid_spoils: float
    raid_glory: float
    effects: dict[EffectKind, float]
    triggers: dict[When, float]


class Weights(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The contents of `weights.toml`, which explains each of them."""

    normal: NormalWeights
    features: dict[str, tuple[float, float, float]]


WEIGHTS = read_weights(__file__, Weights)
_NORMAL = WEIGHTS.normal


def draws_left(state: AutumnState) -> float:
    """How many draws it should take to turn up every catastrophe."""
    draws, under = 0.0, state.cards.cards_under_a_catastrophe
    for kind in state.hidden:
        size = len(state.decks[kind])
        draws += (size + 1) / 2 if kind in state.shuffled else size - under
    return draws


def future_of(state: AutumnState) -> float:
    """How much whatever pays only later still counts. It falls from 1 to 0 as the game nears its end."""
    turns_left = _NORMAL.turns_per_draw * draws_left(state) / len(state.realms)
    return min(1.0, turns_left / _NORMAL.long_game)


class Summary(NamedTuple):
    """One realm, apart from its hand and its rivals."""

    score: int
    later: float  # what its cards and stores should bring in a long game
    army: int
    defence: int
    menace: float  # what it should cost a rival whose defence is lower than its army
    prize: float  # what it should gain from such a rival


class PointCounter:
    """Counts the points in positions with one set of cards, and remembers the realms that it has met."""

    def __init__(self, cards: Cards) -> None:
        self.cards = cards
        values = [self.effect_values(design) for design in cards.designs]
        self._at_once = [at_once for at_once, _ in values]
        self._lasting = [lasting for _, lasting in values]
        self.summary = lru_cache(_REMEMBERED)(self._summarise)
        self.worth = lru_cache(_REMEMBERED)(self._worth)
        self._usual_score = lru_cache(_REMEMBERED)(self._score_with_usual_stores)
        self._hand_points = lru_cache(_REMEMBERED)(self.hand_points)

    def lead(self, state: AutumnState, seat: int) -> float:
        """How many points the seat is ahead of its rivals, counting what its cards will bring later."""
        if state.realms[seat].fallen:
            return -2 * _NORMAL.win
        if outcome := state.outcome():
            scores = [score.total for score in outcome.scores]
            return lead(scores, seat, _NORMAL.best_rival_weight) + payoff(outcome.winners, seat, _NORMAL.win)
        future = future_of(state)
        summaries = [*map(self.summary, state.realms)]
        points = []
        for realm, hand, summary, war in zip(
            state.realms, state.hands, summaries, self.war_points(summaries), strict=True
        ):
            held = 0 if realm.fallen else self._hand_points(realm, hand)
            points.append(summary.score + future * summary.later + sqrt(future) * (held + war))
        return lead(points, seat, _NORMAL.best_rival_weight)

    def war_points(self, summaries: Sequence[Summary]) -> list[float]:
        """What each seat should gain or lose in the attacks that are now possible."""
        points = [0.0] * len(summaries)
        for seat, attacker in enumerate(summaries):
            if not attacker.menace:
                continue
            prey = [
                rival
                for rival, each in enumerate(summaries)
                if rival != seat and each.score and each.defence < attacker.army
            ]
            for rival in prey:
                points[rival] -= attacker.menace / len(prey)
            if prey:
                points[seat] += attacker.prize
        return points

    def _summarise(self, realm: Realm) -> Summary:
        cards = self.cards
        later = sum([self._lasting[card] for card in realm.tableau])
        later += _NORMAL.open_deck * len(realm.open_decks(cards))
        later += _store_value(realm.food, "food") + _store_value(realm.goods, "goods")
        if len(realm.tableau) < len(_NORMAL.small_tableau):
            later -= _NORMAL.small_tableau[len(realm.tableau)]
        menace = prize = 0.0
        if army := realm.army(cards):
            meals = (realm.food + 2 * realm.income(cards)[0]) / max(1, realm.appetite(cards))
            raids = min(_NORMAL.most_raids, meals)
            takes, razes, annexes = realm.spoils(cards)
            menace = _NORMAL.raid * raids * (takes + 1 if razes else takes)
            prize = _NORMAL.raid_glory * raids * realm.total(cards, "victory", "glory")
            if annexes:
                prize += _NORMAL.raid_spoils * menace
        return Summary(realm.score(cards), later, army, realm.defence(cards), menace, prize)

    def effect_values(self, design: Design) -> tuple[float, float]:
        """What a card's instructions bring when it is played, and what they bring while it stays in play."""
        at_once = _NORMAL.action if design.swift else 0.0
        lasting = _NORMAL.trait * len(design.traits)
        for effect in design.effects:
            value = _NORMAL.effects[effect.do] * effect.amount
            if effect.per:
                value *= _NORMAL.per_kind_count
            if effect.when == "play":
                at_once += value
            elif effect.when == "score":
                lasting += _NORMAL.growth * effect.amount / effect.every
            lasting += value * _NORMAL.triggers.get(effect.when, 0)
        if design.defensive:
            lasting += _NORMAL.defence * design.value
        return at_once, lasting

    def _score_with_usual_stores(self, tableau: Pile) -> int:
        return Realm(tableau, _NORMAL.usual_store, _NORMAL.usual_store).score(self.cards)

    def _worth(self, tableau: Pile, card: Card) -> float:
        """What a card adds to a tableau, whether or not it is there yet."""
        others = without(tableau, card) if card in tableau else tableau
        return self._usual_score(adding(others, card)) - self._usual_score(others) + self._lasting[card]

    def hand_points(self, realm: Realm, hand: Pile) -> float:
        return hand_total([self.in_hand(realm, card) for card in hand])

    def in_hand(self, realm: Realm, card: Card) -> float:
        """What one card is worth while it waits to be played."""
        design = self.cards.designs[card]
        played = (
            self.worth(realm.tableau, card) + self._at_once[card] - _NORMAL.effects["goods"] * design.cost
        )
        short = max(0, design.cost - realm.goods)
        if design.needs_worlds:
            short += 2 * max(0, design.needs_worlds - realm.count(self.cards, "world"))
        return _NORMAL.in_hand * played / (1 + _NORMAL.shortfall * short)


point_counter = lru_cache(maxsize=2)(PointCounter)


def hand_total(worths: Sequence[float]) -> float:
    """The points for a hand of cards with these worths. Each counts less than the better ones."""
    total = 0.0
    for worth in sorted(worths):
        total = worth + _NORMAL.next_in_hand * total
    return total


def _store_value(amount: int, store: EffectKind) -> float:
    """The value of some food or goods. Each one is worth less than the one before."""
    return _NORMAL.effects[store] * _NORMAL.store_limit * amount / (amount + _NORMAL.store_half)


def evaluate(state: AutumnState, seat: int) -> float:
    """The seat's lead over its rivals, with the actions left in this round counted in."""
    ahead = point_counter(state.cards).lead(state, seat)
    if state.step in ("over", "pick"):
        return ahead
    now = state.order.index(state.turn)
    left = {
        each: state.actions if each == state.turn else state.cards.actions_a_turn
        for each in state.order[now:]
    }
    rivals = sum(count for each, count in left.items() if each != seat) / (len(state.order) - 1)
    return ahead + _NORMAL.action * (left.get(seat, 0) - rivals)


# Chances of winning

Features = dict[str, float]  # by their names in weights.toml
_ByStage = tuple[float, float, float]  # early, midway and late in the game
_FEATURES = WEIGHTS.features
_AS_FITTED = Odds(early=1, late=1)
_BEFORE_THE_LAST = len(KINDS) - 1  # how many catastrophes hit before the last one


def _log_odds(features: Features) -> _ByStage:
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

    features: Features
    log_odds: _ByStage
    final_value: float  # the value that is likely to be left after the last catastrophe


class WinEstimator:
    """Estimates each seat's chance of winning from the features of a position.

    One search meets the same realms and hands many times, so their features are cached. `foreseen` holds the
    catastrophes that are known to be in the decks.
    """

    def __init__(self, cards: Cards, foreseen: Pile = ()) -> None:
        self._cards, self._counter = cards, point_counter(cards)
        self._catastrophes = foreseen or cards.catastrophe_cards
        self._summary = cache(self._summarise)
        self._hand_log_odds = cache(lambda realm, hand: _log_odds(self._hand_features(realm, hand)))

    def chances(self, state: AutumnState, odds: Odds = _AS_FITTED, progress: float = 0) -> list[float]:
        """Each seat's chance of winning, in a position where no discard is owed."""
        seats = range(len(state.realms))
        if outcome := state.outcome():
            return [share(outcome.winners, seat) for seat in seats]
        early, midway, late = stage_shares(state)
        totals = [-inf for _ in seats]
        for seat, own, table in self._survivors(state):
            held = self._hand_log_odds(state.realms[seat], state.hands[seat])
            parts = [a + b + c for a, b, c in zip(own.log_odds, held, _log_odds(table), strict=True)]
            totals[seat] = early * parts[0] + midway * parts[1] + late * parts[2]
        return odds.of(totals, progress)

    def features(self, state: AutumnState) -> dict[int, Features]:
        """All that `chances` weighs for each seat that still stands, so that the weights can be fitted."""
        return {
            seat: own.features | self._hand_features(state.realms[seat], state.hands[seat]) | table
            for seat, own, table in self._survivors(state)
        }

    def _survivors(self, state: AutumnState) -> Iterator[tuple[int, _RealmSummary, Features]]:
        """Each seat that still stands, with its realm's summary and its features at this table."""
        at = state.order.index(state.turn)
        queue = [seat for seat in state.order[at:] + state.order[:at] if not state.realms[seat].fallen]
        summaries = [self._summary(state.realms[seat], state.struck) for seat in queue]
        wars = self._counter.war_points([self._counter.summary(state.realms[seat]) for seat in queue])
        draws = draws_left(state)
        for place, seat in enumerate(queue):
            yield seat, summaries[place], _table_features(state, seat, place, summaries, draws, wars[place])

    def _summarise(self, realm: Realm, struck: tuple[Strike, ...]) -> _RealmSummary:
        cards, counted = self._cards, self._counter.summary(realm)
        past = [strike.card for strike in struck]
        last_loss = self._last_loss(realm, [card for card in self._catastrophes if card not in past])
        food_income, goods_income = realm.income(cards)
        features = {
            "score": counted.score,
            "later": counted.later,
            "small_tableau": 1 / (1 + len(realm.tableau)),
            "last_loss": last_loss,
            "food": _diminishing(realm.food),
            "goods": _diminishing(realm.goods),
            "food_income": food_income,
            "goods_income": goods_income,
            "worlds": min(3, realm.count(cards, "world")),
            "army": _diminishing(counted.army),
            "defence": _diminishing(counted.defence),
        }
        return _RealmSummary(features, _log_odds(features), counted.score - last_loss)

    def _last_loss(self, realm: Realm, catastrophes: Sequence[int]) -> float:
        """The value that the last catastrophe is likely to take."""
        cards, loss = self._cards, 0
        for catastrophe in map(cards.catastrophe_on, catastrophes):
            at_risk = [
                card
                for card in realm.tableau
                if not catastrophe.kinds or cards.kind_of[card] in catastrophe.kinds
            ]
            exposed = sorted([cards.designs[card].value for card in at_risk], reverse=catastrophe.dearest)
            loss += sum(exposed[: realm.toll(cards, catastrophe, _BEFORE_THE_LAST)])
        return loss / len(catastrophes)

    def _hand_features(self, realm: Realm, hand: Pile) -> Features:
        return {"cards_held": sqrt(len(hand)), "hand_points": self._counter.hand_points(realm, hand)}


def _table_features(
    state: AutumnState, seat: int, place: int, summaries: list[_RealmSummary], draws: float, war: float
) -> Features:
    """The features that depend on rivals and decks. `place` and `summaries` both count from the mover."""
    realm, own, rivals = state.realms[seat], summaries[place], summaries[:place] + summaries[place + 1 :]
    open_decks = realm.open_decks(state.cards)
    can_end_it = len(state.hidden) == 1 and next(iter(state.hidden)) in open_decks
    margin = own.final_value - max([rival.final_value for rival in rivals]) if can_end_it else -inf
    expansions = 0
    if "expansion" in open_decks:
        expansions = len(state.decks["expansion"])
        if "expansion" in state.hidden:
            expansions -= 1
    return {
        "can_end_it_ahead": max(0, min(1, (margin + 1) / 5)) / draws,
        "expansions_to_draw": min(1, expansions / 4),
        "war": war,
        "actions_spent": 0 if place else state.cards.actions_a_turn - state.actions,
        "wait": place / len(summaries),
    }


def _diminishing(amount: float) -> float:
    """Scale an amount to between 0 and 1, so that the first few count most."""
    return amount / (amount + 6)


def stage_shares(state: AutumnState) -> _ByStage:
    """How much the early, midway and late weights each count, by the draws that each player has left."""
    draws_each = draws_left(state) / sum(not realm.fallen for realm in state.realms)
    earliness = min(1, 2.5 * draws_each / (draws_each + 4) - 1)
    return max(0, earliness), 1 - abs(earliness), max(0, -earliness)
