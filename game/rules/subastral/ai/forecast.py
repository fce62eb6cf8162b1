"""The score that a journal is heading for, if cards go on reaching it at the usual rate."""

from functools import lru_cache
from itertools import islice, permutations
from math import inf
from typing import NamedTuple

from game.rules.subastral import scoring
from game.rules.subastral.pieces import Pile

_DRAWS_A_TURN = 1.3  # cards that leave the deck in an average turn
_CARDS_A_TURN = 1.4  # cards that reach a journal in an average turn
_ORDERS_TRIED = 6  # for the new biomes in one pile
_REMEMBERED = 20_000  # forecasts, by the sizes of the piles
_RECENT = 2_000  # journals, and piles added to them: a search keeps meeting the same ones

Sizes = tuple[int, ...]  # of a journal's piles, from left to right


class Points(NamedTuple):
    sets: float
    largest_piles: float
    sizes: Sizes

    @property
    def now(self) -> int:
        """The score if the game ended at once."""
        return _score(self.sizes)


@lru_cache(maxsize=_REMEMBERED)
def _score(sizes: Sizes) -> int:
    return scoring.set_points(sizes) + sum(scoring.pile_points(sizes))


def rounds_after_this(above_end: int, players: int, round_now: int, last_round: int | None) -> float:
    """It is an estimate until the last round is known."""
    return above_end / (_DRAWS_A_TURN * players) + 1 if last_round is None else last_round - round_now


@lru_cache(maxsize=_REMEMBERED)
def heading_for(sizes: Sizes, turns: int, biomes: int) -> Points:
    """The score after so many more turns, in which every biome's pile grows by the same fraction of a card.

    Pile n adds n points to every set that reaches it. Piles will really grow unevenly, so the chance of being
    one of the two largest is spread over them all, by the square of their size.
    """
    if not turns:
        return Points(scoring.set_points(sizes), sum(scoring.pile_points(sizes)), sizes)
    growth = _CARDS_A_TURN * turns / biomes
    sets = piles = squares = 0.0
    reach = inf
    for place, size in enumerate(sizes + (0,) * (biomes - len(sizes)), start=1):
        grown = size + growth
        if grown < reach:
            reach = grown
        sets += place * reach
        squares += grown**2
        piles += place * grown**3
    return Points(sets, 2 * piles / squares, sizes)


class Journal:
    """One seat's journal, with so many turns to come after the present one. Get one from `journal_of`."""

    def __init__(self, piles: tuple[Pile, ...], turns: int, biomes: int) -> None:
        self.places = {pile[0].biome: place for place, pile in enumerate(piles)}
        self.sizes, self.turns, self.biomes = tuple(map(len, piles)), turns, biomes
        self.points = heading_for(self.sizes, turns, biomes)

    def gain_from(self, cards: Pile) -> float:
        """What these cards would add to the score that it is heading for."""
        after = after_adding(self, cards)
        return after.sets + after.largest_piles - self.points.sets - self.points.largest_piles


journal_of = lru_cache(maxsize=_RECENT)(Journal)


@lru_cache(maxsize=_RECENT)
def after_adding(journal: Journal, cards: Pile) -> Points:
    """A journal's points with these cards too, if their new biomes are started in the best order."""
    sizes, places = [*journal.sizes], journal.places
    new: dict[int, int] = {}
    for card in cards:
        if (biome := card.biome) in places:
            sizes[places[biome]] += 1
        else:
            new[biome] = new.get(biome, 0) + 1
    if len(new) < 2 or len({*new.values()}) == 1:  # the order makes no difference
        return heading_for((*sizes, *new.values()), journal.turns, journal.biomes)
    orders = set(islice(permutations(new.values()), _ORDERS_TRIED))
    choices = [heading_for((*sizes, *order), journal.turns, journal.biomes) for order in sorted(orders)]
    return max(choices, key=lambda points: points.sets + points.largest_piles)
