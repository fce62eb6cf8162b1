"""How the computer weighs a position: by the score that each empire is heading for."""

from collections.abc import Sequence
from functools import lru_cache
from math import tanh
from typing import NamedTuple

from game.outcome import highest
from game.rules.kings import scoring
from game.rules.kings.pieces import HAND, Card, Deed, Effect, Kind
from game.rules.kings.state import KingsState

_WIN = 500
_LOST_A_TURN = 2.2  # cards
_RESOURCE = 0.55  # points; much of what a hand yields goes unspent
_POWER_USED = 0.45  # the share of plays
_DEEDS_A_TURN: dict[Deed, float] = {
    "territory": 1.5, "family": 0.7, "figure": 1.2, "building": 0.8,
    "power": 0.7, "ancestor": 0.4, "work": 0.4, "take": 0.9,
}  # fmt: skip
_FORESIGHT = 0.6  # how far a card's future plays are trusted, against points in hand
_HURRY = 0.25  # points that a leader would give to bring the end one card nearer


class _Yield(NamedTuple):
    """What one play of a card brings, on average."""

    points: float
    steps: float
    records: float


def _plain_points(gain: Effect) -> float:
    cards = 1.2 * gain.draw + 1.1 * gain.summon + 1.2 * gain.seize + 0.1 * gain.keep
    return _RESOURCE * (sum(gain.goods) + 0.5 * gain.gold) + gain.lore + cards


@lru_cache(maxsize=256)
def _yield(kind: Kind) -> _Yield:
    parts = [(1.0, kind.gain)]
    if kind.power:
        parts.append((_POWER_USED, kind.power.gain))
    if kind.bonus:
        parts.append((_DEEDS_A_TURN[kind.bonus.each], kind.bonus.gain))
    return _Yield(
        sum(often * _plain_points(gain) for often, gain in parts),
        sum(often * gain.advance for often, gain in parts),
        sum(often * gain.record for often, gain in parts),
    )


def _turns_left(sizes: Sequence[int]) -> float:
    return max(0, min(sizes) - HAND + 1) / _LOST_A_TURN


def card_points(sizes: Sequence[int], seat: int) -> float:
    """What remaining cards will score, if the gaps between empires stay roughly as they are."""
    most = max([size for other, size in enumerate(sizes) if other != seat])
    at_the_end = sizes[seat] - max(0, min(sizes) - HAND + 1)
    return -at_the_end * tanh((sizes[seat] - most + 0.5) / (1.5 + 1.2 * _turns_left(sizes)))


class Outlook:
    """What steps and cards are worth to one empire, as things stand."""

    def __init__(self, state: KingsState, seat: int) -> None:
        cards, realm, empire = state.cards, state.realms[seat], state.empire(seat)
        self._cards, self._realm = cards, realm
        plays = HAND * _turns_left(state.sizes())
        self._plays_a_card = _FORESIGHT * min(plays / max(1, len(empire)), 2)
        yields = [_yield(cards.kinds[card]) for card in empire] or [_Yield(0, 0, 0)]
        points, steps, records = (sum(column) / len(yields) for column in zip(*yields, strict=True))
        family = sum([card in cards.family for card in empire]) / len(yields)
        top = min(len(cards.technology), realm.technology + 1 + int(0.8 * steps * plays))
        rise = scoring.technology_points(cards, top) - scoring.technology_points(cards, realm.technology)
        last = scoring.technology_points(cards, top) - scoring.technology_points(cards, top - 1)
        self.step: float = last if rise else 1
        ancestor = cards.sets[-1] / len(cards.sets)
        # Records and Family Members are each worth something only when they meet in a hand.
        self._record = ancestor * min(0.7, 2.5 * family)
        self._ancestor = ancestor * min(0.7, 2.5 * records)
        self._average = points + steps * self.step + records * self._record + family * self._ancestor / 2
        climbing = steps * (rise / (top - realm.technology) if rise else 1)
        self.to_come = plays * (points + climbing + records * self._record)
        self._worths: dict[Card, float] = {}

    def worth(self, card: Card) -> float:
        """The points that drawing it brings."""
        if card not in self._worths:
            points, steps, records = _yield(self._cards.kinds[card])
            worth = points + steps * self.step + records * self._record
            if card in self._cards.family:
                worth = max(worth, self._ancestor) + min(worth, self._ancestor) / 3
            self._worths[card] = worth
        return self._worths[card]

    def owning(self, card: Card) -> float:
        """What it adds to the empire. A poor card takes a better one's place in the hand."""
        return (self.worth(card) - self._average) * self._plays_a_card


def prospects(state: KingsState, outlooks: Sequence[Outlook]) -> list[float]:
    """Each seat's likely score, before remaining cards."""
    return [
        scoring.legacy(state.cards, realm).total + outlook.to_come
        for realm, outlook in zip(state.realms, outlooks, strict=True)
    ]


def lead(points: Sequence[float], sizes: Sequence[int], seat: int) -> float:
    """A seat's margin over its rivals, the best of them counting most."""
    totals = [score + card_points(sizes, each) for each, score in enumerate(points)]
    mine = totals.pop(seat)
    margin = mine - (max(totals) + sum(totals) / len(totals)) / 2
    return margin + _HURRY * tanh((mine - max(totals)) / 8) * max(0, 20 - max(HAND - 1, min(sizes)))


def evaluate(state: KingsState, seat: int) -> float:
    if state.turn.step == "over":
        scores = scoring.final_scores(state.cards, state.realms, state.sizes())
        margin = scores[seat].total - max(s.total for other, s in enumerate(scores) if other != seat)
        winners = highest(scores)
        return margin + (_WIN / len(winners) if seat in winners else -_WIN)
    points = prospects(state, [Outlook(state, each) for each in range(len(state.realms))])
    if state.turn.step in ("play", "pay"):
        points[state.seat] += _RESOURCE * sum(state.turn.goods) + _RESOURCE * len(state.hand)
    return lead(points, state.sizes(), seat)
