"""How the computer weighs a position: by the score that each empire is heading for."""

from collections.abc import Sequence
from functools import lru_cache
from math import tanh
from operator import mul
from typing import NamedTuple

from game.ai import weighing
from game.outcome import highest
from game.rules.kings import scoring
from game.rules.kings.pieces import HAND, Card, Deed, Effect, Kind
from game.rules.kings.state import KingsState
from game.rules.kings.weights import RULES_OF_THUMB, Weights

_WIN = 500
_IN_HAND = 0.55  # points for a card or a resource that is still to use this turn
_DEEDS_A_TURN: dict[Deed, float] = {
    "territory": 1.5, "family": 0.7, "figure": 1.2, "building": 0.8,
    "power": 0.7, "ancestor": 0.4, "work": 0.4, "take": 0.9,
}  # fmt: skip


class _Yield(NamedTuple):
    """What one play of a card brings, on average."""

    points: float
    steps: float
    records: float


def _plain_points(gain: Effect, weights: Weights) -> float:
    goods: float = sum(map(mul, weights.goods, gain.goods))
    cards = weights.draw * gain.draw + weights.summon * gain.summon + weights.seize * gain.seize
    return goods + cards + gain.lore + 0.1 * gain.keep


@lru_cache(maxsize=256)
def _yield(kind: Kind, weights: Weights) -> _Yield:
    parts = [(1.0, kind.gain)]
    if kind.power:
        parts.append((weights.power_used, kind.power.gain))
    if kind.bonus:
        parts.append((weights.deeds * _DEEDS_A_TURN[kind.bonus.each], kind.bonus.gain))
    return _Yield(
        sum(often * _plain_points(gain, weights) for often, gain in parts),
        sum(often * gain.advance for often, gain in parts),
        sum(often * gain.record for often, gain in parts),
    )


def turns_left(sizes: Sequence[int], weights: Weights) -> float:
    return max(0, min(sizes) - HAND + 1) / weights.lost_a_turn


def _card_points(sizes: Sequence[int], seat: int, weights: Weights) -> float:
    """What remaining cards will score, if the gaps between empires stay roughly as they are."""
    most = max([size for other, size in enumerate(sizes) if other != seat])
    at_the_end = sizes[seat] - max(0, min(sizes) - HAND + 1)
    gap = weights.gap + weights.gap_a_turn * turns_left(sizes, weights)
    return -weights.remaining * at_the_end * tanh((sizes[seat] - most + 0.5) / gap)


class Outlook:
    """What steps and cards are worth to one empire, as things stand."""

    def __init__(self, state: KingsState, seat: int, weights: Weights) -> None:
        cards, realm, empire = state.cards, state.realms[seat], state.empire(seat)
        self._cards, self._weights = cards, weights
        plays = HAND * turns_left(state.sizes(), weights)
        self._plays_a_card = weights.foresight * min(plays / max(1, len(empire)), 2)
        yields = [_yield(cards.kinds[card], weights) for card in empire] or [_Yield(0, 0, 0)]
        points, steps, records = (sum(column) / len(yields) for column in zip(*yields, strict=True))
        family = sum([card in cards.family for card in empire]) / len(yields)
        top = min(len(cards.technology), realm.technology + 1 + int(weights.climb * steps * plays))
        rise = scoring.technology_points(cards, top) - scoring.technology_points(cards, realm.technology)
        last = scoring.technology_points(cards, top) - scoring.technology_points(cards, top - 1)
        self.step: float = last + weights.step if rise else 1
        ancestor = cards.sets[-1] / len(cards.sets)
        # Records and Family Members are each worth something only when they meet in a hand.
        self._record = weights.record * ancestor * min(0.7, 2.5 * family)
        self._ancestor = weights.family * ancestor * min(0.7, 2.5 * records)
        self._average = points + steps * self.step + records * self._record + family * self._ancestor / 2
        climbing = steps * (rise / (top - realm.technology) if rise else 1)
        self.a_turn: float = HAND * (points + climbing + records * self._record)
        self.score = scoring.legacy(cards, realm).total + self.a_turn * plays / HAND  # before remaining cards
        room = cards.technology[-1] - scoring.technology_points(cards, realm.technology)
        self.past_the_top = max(0, (climbing - steps) * plays - room)  # in the score, but not on the track
        self._worths: dict[Card, float] = {}

    def worth(self, card: Card) -> float:
        """The points that drawing it brings."""
        if card not in self._worths:
            points, steps, records = _yield(self._cards.kinds[card], self._weights)
            worth = points + steps * self.step + records * self._record
            if card in self._cards.family:
                worth = max(worth, self._ancestor) + self._weights.second_use * min(worth, self._ancestor)
            self._worths[card] = worth
        return self._worths[card]

    def owning(self, card: Card) -> float:
        """What it adds to the empire. A poor card takes a better one's place in the hand."""
        return (self.worth(card) - self._average) * self._plays_a_card


def lead(points: Sequence[float], sizes: Sequence[int], seat: int, weights: Weights) -> float:
    """A seat's margin over its rivals, the best of them counting most."""
    totals = [score + _card_points(sizes, each, weights) for each, score in enumerate(points)]
    margin = weighing.lead(totals, seat, best_rival_weight=0.5)
    mine = totals.pop(seat)
    return margin + weights.hurry * tanh((mine - max(totals)) / 8) * max(0, 20 - max(HAND - 1, min(sizes)))


def verdict(state: KingsState, sizes: Sequence[int], seat: int) -> float:
    """If the game ended with empires of these sizes: the margin, and far more for a win than for a loss."""
    scores = scoring.final_scores(state.cards, state.realms, sizes)
    margin = scores[seat].total - max(s.total for other, s in enumerate(scores) if other != seat)
    return margin + weighing.payoff(highest(scores), seat, _WIN)


def evaluate(state: KingsState, seat: int) -> float:
    if state.turn.step == "over":
        return verdict(state, state.sizes(), seat)
    outlooks = [Outlook(state, each, RULES_OF_THUMB) for each in range(len(state.realms))]
    points = [outlook.score - outlook.past_the_top for outlook in outlooks]
    if state.turn.step in ("play", "pay"):
        points[state.seat] += _IN_HAND * (sum(state.turn.goods) + len(state.hand))
    return lead(points, state.sizes(), seat, RULES_OF_THUMB)
