"""Works out all the cards' strengths by least squares, from what seats were given and how they fared."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import sqrt
from operator import mul
from statistics import fmean
from typing import Literal, NamedTuple

from game.lab.lottery import Entry, Holding, Lottery
from game.lab.significance import beyond_chance, students_95, students_chance

Verdict = Literal["strong", "weak", "unsure"]
Matrix = list[list[float]]

# Only differences between cards can be known, so the equations have no single answer without this slight pull
# towards zero. A card that the games say nothing about is then left with a variance near its inverse.
_PULL = 1e-4
_UNKNOWN = 100
_LEAST_FREEDOM = 5  # with fewer spare results than this, their spread is too uncertain to give an interval


class Strength(NamedTuple):
    """How much better a seat does with a card than with an average one of its pool."""

    card: Entry
    strength: float
    reach: float  # of its 95% interval, on each side
    verdict: Verdict

    @property
    def low(self) -> float:
        return self.strength - self.reach

    @property
    def high(self) -> float:
        return self.strength + self.reach


@dataclass
class Ranking:
    """What a lottery has shown. Add all the games, in order, before asking for anything else."""

    lottery: Lottery
    games: list[list[Holding]] = field(default_factory=list)

    @cached_property
    def deals(self) -> list[list[Holding]]:
        """Each packet of every finished deal, with its mean result over the seats."""
        size = self.lottery.games_a_deal
        return [
            [
                Holding(tries[0].cards, fmean(each.result for each in tries))
                for tries in zip(*self.games[end - size : end], strict=True)
            ]
            for end in range(size, len(self.games) + 1, size)
        ]

    @cached_property
    def strengths(self) -> list[Strength]:
        return measured(self.deals)

    def of_pool(self, number: int) -> list[Strength]:
        return [each for each in self.strengths if each.card[0] == number]

    def name(self, card: Entry) -> str:
        return self.lottery.pools[card[0]].cards[card[1]]

    @property
    def unmeasured(self) -> list[str]:
        known = {each.card for each in self.strengths}
        pools = enumerate(self.lottery.pools)
        return [name for at, pool in pools for card, name in pool.cards.items() if (at, card) not in known]


def measured(deals: Sequence[Sequence[Holding]]) -> list[Strength]:
    """The cards that these deals are enough to measure, strongest first."""
    cards = list(dict.fromkeys(card for deal in deals for holding in deal for card in holding.cards))
    places = {card: place for place, card in enumerate(cards)}
    rows = [row for deal in deals for row in _against_the_table(deal, places)]
    inverse, worths = _least_squares(rows, len(cards))
    fitted = round(sum(1 - _PULL * inverse[place][place] for place in places.values()))
    if (freedom := len(rows) - len(deals) - fitted) < _LEAST_FREEDOM:
        return []
    misses = (result - sum(worths[place] * part for place, part in held.items()) for held, result in rows)
    noise = sum(miss**2 for miss in misses) / freedom
    estimates = []
    for pool in dict.fromkeys(pool for pool, _ in cards):
        peers = [places[card] for card in cards if card[0] == pool]
        average = fmean(worths[peer] for peer in peers)
        with_peers = {place: fmean(inverse[place][peer] for peer in peers) for place in peers}
        among_peers = fmean(with_peers.values())
        for place in peers:
            variance = inverse[place][place] - 2 * with_peers[place] + among_peers
            if len(peers) > 1 and variance < _UNKNOWN:
                estimates.append((cards[place], worths[place] - average, sqrt(noise * variance)))
    estimates.sort(key=lambda each: -each[1])
    sure = beyond_chance(
        [students_chance(gain / error, freedom) if error else 1 for _, gain, error in estimates]
    )
    return [
        Strength(card, gain, error * students_95(freedom), _verdict(gain) if place in sure else "unsure")
        for place, (card, gain, error) in enumerate(estimates)
    ]


def _verdict(gain: float) -> Verdict:
    return "strong" if gain > 0 else "weak"


def _against_the_table(
    deal: Sequence[Holding], places: dict[Entry, int]
) -> list[tuple[dict[int, float], float]]:
    """Each holding's cards and result, less the deal's mean. That takes out what befell every seat."""
    dealt = Counter(card for holding in deal for card in holding.cards)
    mean = fmean(holding.result for holding in deal)
    return [
        (
            {places[card]: cards.count(card) - count / len(deal) for card, count in dealt.items()},
            result - mean,
        )
        for cards, result in deal
    ]


def _least_squares(rows: Sequence[tuple[dict[int, float], float]], size: int) -> tuple[Matrix, list[float]]:
    """The inverse of the normal equations, which gives the variances, and the worth of each card."""
    products = [[0.0] * size for _ in range(size)]
    totals = [0.0] * size
    for held, result in rows:
        for place, part in held.items():
            totals[place] += part * result
            for other, others_part in held.items():
                products[place][other] += part * others_part
    for place in range(size):
        products[place][place] += _PULL
    inverse = _inverted(products)
    return inverse, [sum(map(mul, row, totals)) for row in inverse]


def _inverted(matrix: Matrix) -> Matrix:
    """Gauss-Jordan elimination. The matrix is positive definite, so no rows need swapping."""
    places = range(len(matrix))
    rows = [matrix[row] + [float(row == column) for column in places] for row in places]
    for place in places:
        pivot = rows[place] = [each / rows[place][place] for each in rows[place]]
        for other, row in enumerate(rows):
            if other != place:
                rows[other] = [each - row[place] * part for each, part in zip(row, pivot, strict=True)]
    return [row[len(matrix) :] for row in rows]
