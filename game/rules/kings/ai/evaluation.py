"""How the computer players weigh a position, which is by the score that each empire is heading for.

`evaluate` weighs a whole position, for the review. `TurnEvaluator` weighs the ways in which one turn could
end, for both players. The numbers are in `weights.toml`.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import tanh
from operator import mul
from typing import NamedTuple

import msgspec

from game.ai import weighing
from game.ai.weights import read_weights
from game.outcome import highest
from game.rules.kings import scoring
from game.rules.kings.pieces import Card, Deed, Effect, Kind, Pile
from game.rules.kings.state import KingsState

_Sizes = tuple[int, ...]  # the number of cards in each empire, by seat


class PlayerWeights(msgspec.Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    """The weights that differ between the `normal` and `hard` players."""

    goods: tuple[float, ...]
    draw: float
    summon: float
    seize: float
    power_used: float
    deeds: float
    future_plays: float
    cards_lost_per_turn: float
    likely_steps: float
    step: float
    record: float
    family: float
    second_use: float
    set_now: float
    set_later: float
    rival_harm: float
    remaining_cards: float
    safe_gap: float
    safe_gap_per_turn: float
    hurry: float
    shorter_game: float
    card_cost: float


class Weights(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The contents of `weights.toml`, which explains each of them."""

    win: float
    best_rival_weight: float
    unspent: float
    keep: float
    waiting_record: float
    clear_lead: float
    most_plays: float
    meeting_rate: float
    meeting_limit: float
    endgame_losses: int
    deeds_per_turn: dict[Deed, float]
    normal: PlayerWeights
    hard: PlayerWeights
    hard_last_turn: dict[str, float]


WEIGHTS = read_weights(__file__, Weights)


class _Yield(NamedTuple):
    """What one play of a card brings, on average."""

    points: float
    steps: float
    records: float


def _plain_points(gain: Effect, weights: PlayerWeights) -> float:
    goods: float = sum(map(mul, weights.goods, gain.goods))
    cards = weights.draw * gain.draw + weights.summon * gain.summon + weights.seize * gain.seize
    return goods + cards + gain.lore + WEIGHTS.keep * gain.keep


@lru_cache(maxsize=512)
def _yield(kind: Kind, weights: PlayerWeights) -> _Yield:
    parts = [(1.0, kind.gain)]
    if kind.power:
        parts.append((weights.power_used, kind.power.gain))
    if kind.bonus:
        parts.append((weights.deeds * WEIGHTS.deeds_per_turn[kind.bonus.each], kind.bonus.gain))
    return _Yield(
        sum(frequency * _plain_points(gain, weights) for frequency, gain in parts),
        sum(frequency * gain.advance for frequency, gain in parts),
        sum(frequency * gain.record for frequency, gain in parts),
    )


def _losses_to_the_end(sizes: Sequence[int], hand: int) -> int:
    """How many more cards the smallest empire must lose before it cannot draw a `hand` of so many."""
    return max(0, min(sizes) - hand + 1)


def turns_left(sizes: Sequence[int], hand: int, weights: PlayerWeights) -> float:
    return _losses_to_the_end(sizes, hand) / weights.cards_lost_per_turn


def _card_points(sizes: Sequence[int], hand: int, seat: int, weights: PlayerWeights) -> float:
    """What remaining cards will score, if the gaps between empires stay roughly as they are."""
    most = max([size for other, size in enumerate(sizes) if other != seat])
    at_the_end = sizes[seat] - _losses_to_the_end(sizes, hand)
    gap = weights.safe_gap + weights.safe_gap_per_turn * turns_left(sizes, hand, weights)
    return -weights.remaining_cards * at_the_end * tanh((sizes[seat] - most + 0.5) / gap)


class EmpireEstimate:
    """The score that one empire is heading for, and what a technology step or a card is worth to it."""

    def __init__(self, state: KingsState, seat: int, weights: PlayerWeights) -> None:
        cards, realm, empire = state.cards, state.realms[seat], state.empire(seat)
        self._cards, self._weights = cards, weights
        plays = cards.hand_size * turns_left(state.sizes(), cards.hand_size, weights)
        self._plays_per_card = weights.future_plays * min(plays / max(1, len(empire)), WEIGHTS.most_plays)
        yields = [_yield(cards.kinds[card], weights) for card in empire] or [_Yield(0, 0, 0)]
        points = sum([each.points for each in yields]) / len(yields)
        steps = sum([each.steps for each in yields]) / len(yields)
        records = sum([each.records for each in yields]) / len(yields)
        family = sum([card in cards.family for card in empire]) / len(yields)
        top = min(len(cards.technology), realm.technology + 1 + int(weights.likely_steps * steps * plays))
        rise = scoring.technology_points(cards, top) - scoring.technology_points(cards, realm.technology)
        last = scoring.technology_points(cards, top) - scoring.technology_points(cards, top - 1)
        self.step: float = last + weights.step if rise else 1
        ancestor = cards.sets[-1] / len(cards.sets)
        # Records and Family Members are each worth something only when they meet in a hand.
        self._record = weights.record * ancestor * min(WEIGHTS.meeting_limit, WEIGHTS.meeting_rate * family)
        self._ancestor = (
            weights.family * ancestor * min(WEIGHTS.meeting_limit, WEIGHTS.meeting_rate * records)
        )
        self._average = points + steps * self.step + records * self._record + family * self._ancestor / 2
        climbing = steps * (rise / (top - realm.technology) if rise else 1)
        self.points_per_turn: float = cards.hand_size * (points + climbing + records * self._record)
        # The score leaves out the points for remaining cards.
        self.score = scoring.legacy(cards, realm).total + self.points_per_turn * plays / cards.hand_size
        room = cards.technology[-1] - scoring.technology_points(cards, realm.technology)
        self.past_the_top = max(0, (climbing - steps) * plays - room)  # more than the track can pay
        self._values: dict[Card, float] = {}

    def value(self, card: Card) -> float:
        """The points that drawing this card brings."""
        if card not in self._values:
            points, steps, records = _yield(self._cards.kinds[card], self._weights)
            value = points + steps * self.step + records * self._record
            if card in self._cards.family:
                value = max(value, self._ancestor) + self._weights.second_use * min(value, self._ancestor)
            self._values[card] = value
        return self._values[card]

    def value_of_owning(self, card: Card) -> float:
        """What owning this card adds to the empire.

        It is negative for a poor card, which takes the place of a better one in the hand.
        """
        return (self.value(card) - self._average) * self._plays_per_card


def lead(
    points: Sequence[float], sizes: Sequence[int], hand: int, seat: int, weights: PlayerWeights
) -> float:
    """A seat's margin over its rivals, with the best of them counting most."""
    totals = [score + _card_points(sizes, hand, each, weights) for each, score in enumerate(points)]
    margin = weighing.lead(totals, seat, best_rival_weight=WEIGHTS.best_rival_weight)
    mine = totals.pop(seat)
    ahead = tanh((mine - max(totals)) / WEIGHTS.clear_lead)
    nearness_of_end = max(0, WEIGHTS.endgame_losses - _losses_to_the_end(sizes, hand))
    return margin + weights.hurry * ahead * nearness_of_end


def final_value(state: KingsState, sizes: Sequence[int], seat: int) -> float:
    """The value of the game ending now with empires of these sizes: the margin, plus a win or a loss."""
    scores = scoring.final_scores(state.cards, state.realms, sizes)
    margin = scores[seat].total - max(s.total for other, s in enumerate(scores) if other != seat)
    return margin + weighing.payoff(highest(scores), seat, WEIGHTS.win)


def evaluate(state: KingsState, seat: int) -> float:
    """The seat's lead over its rivals, in points."""
    if state.turn.step == "over":
        return final_value(state, state.sizes(), seat)
    estimates = [EmpireEstimate(state, each, WEIGHTS.normal) for each in range(len(state.realms))]
    points = [estimate.score - estimate.past_the_top for estimate in estimates]
    if state.turn.step in ("play", "pay"):
        points[state.seat] += WEIGHTS.unspent * (sum(state.turn.goods) + len(state.hand))
    return lead(points, state.sizes(), state.cards.hand_size, seat, WEIGHTS.normal)


class TurnEvaluator:
    """Weighs the ways in which one turn could end, for the seat whose turn it is.

    Card values are fixed at the start from public facts, so one evaluator serves every imagined world.
    """

    def __init__(self, start: KingsState, weights: PlayerWeights) -> None:
        self._start, self._seat, self._weights = start, start.seat, weights
        self._rivals = [seat for seat in range(len(start.realms)) if seat != start.seat]
        self._estimates = [EmpireEstimate(start, seat, weights) for seat in range(len(start.realms))]
        self._turns_left = turns_left(start.sizes(), start.cards.hand_size, weights)
        estimate = self._estimates[start.seat]
        within_reach = {*start.empire(start.seat), *(card for realm in start.realms for card in realm.table)}
        self.step = estimate.step
        self.value = {card: estimate.value(card) for card in within_reach}
        self.value_of_owning = {
            card: estimate.value_of_owning(card) - weights.card_cost for card in within_reach
        }
        self._holdings: dict[tuple[Pile, ...], tuple[float, _Sizes]] = {}
        self._leads: dict[tuple[_Sizes, int], float] = {}

    def value_of_stopping(self, state: KingsState) -> float:
        """The value of stopping play now, and making the better of the two removals."""
        realms, realm = state.realms, state.realm
        # Within a turn, only taking and recording change who owns what.
        key = (realm.lineage, *[realms[rival].table for rival in self._rivals])
        if key not in self._holdings:
            points = self._owned(state) + self._ancestors(realm.lineage)
            self._holdings[key] = (points, tuple(state.sizes()))
        points, sizes = self._holdings[key]
        points += realm.lore + self.step * realm.technology
        if built := realm.works[len(self._start.realm.works) :]:
            points += scoring.work_points(state.cards, built)
        unplayed = self.unplayed(state)
        if not realm.table:
            return points + self.value_of_removing(unplayed, sizes)
        one_played = self._lead(sizes, 1) - min(map(self.value_of_owning.__getitem__, realm.table))
        if not state.turn.may_remove_unplayed(len(state.hand)):
            return points + one_played
        return points + max(one_played, self.value_of_removing(unplayed, sizes))

    def value_of_removing(self, pile: Sequence[Card], sizes: _Sizes) -> float:
        """The value of removing these cards from the game."""
        return self._lead(sizes, len(pile)) - sum(map(self.value_of_owning.__getitem__, pile))

    def unplayed(self, state: KingsState) -> Sequence[Card]:
        """The unplayed cards that would be removed, once the best have been kept."""
        if not state.turn.keeps:
            return state.hand
        return sorted(state.hand, key=self.value_of_owning.__getitem__, reverse=True)[state.turn.keeps :]

    def _owned(self, state: KingsState) -> float:
        """The value of the seat's own cards, less that of the cards which it leaves on its rivals' tables."""
        left = [
            self._estimates[rival].value_of_owning(card)
            for rival in self._rivals
            for card in state.realms[rival].table
        ]
        own = sum(map(self.value_of_owning.__getitem__, state.empire(self._seat)))
        return own - self._weights.rival_harm * sum(left) / len(self._rivals)

    def _ancestors(self, after: Pile) -> float:
        """What this turn's new ancestors score now, plus a share of what they will once their sets grow."""
        cards, before = self._start.cards, self._start.realm.lineage
        if after == before:
            return 0
        now = scoring.lineage_points(cards, after) - scoring.lineage_points(cards, before)
        later = (len(after) - len(before)) * cards.sets[-1] / len(cards.sets)
        return self._weights.set_now * now + self._weights.set_later * later

    def _lead(self, sizes: _Sizes, lost: int) -> float:
        if (sizes, lost) not in self._leads:
            after, hand, weights = list(sizes), self._start.cards.hand_size, self._weights
            after[self._seat] -= lost
            sooner = weights.shorter_game * (self._turns_left - turns_left(after, hand, weights))
            scores = [estimate.score - sooner * estimate.points_per_turn for estimate in self._estimates]
            self._leads[sizes, lost] = lead(scores, after, hand, self._seat, weights)
        return self._leads[sizes, lost]
