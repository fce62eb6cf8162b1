"""How the computer players weigh a position: by whose regions will have room to spare once the queue has run.

A region's value falls as the markers come near its limits, and a seat's chance of winning is its share of the
value of all regions. `normal` and `hard` use the same `Evaluator` with different weights.
"""

from functools import cache
from math import inf, log
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.weighing import lead, payoff, share
from game.ai.weights import read_weights
from game.ai.win_chances import Odds
from game.card_data import Record
from game.chance import Chance
from game.rules.geoengineering.ai.rollout import NO_PUSH, FastState, Forecast, Push, room_left
from game.rules.geoengineering.moves import Queue
from game.rules.geoengineering.pieces import Region
from game.rules.geoengineering.state import GeoState
from game.rules.geoengineering.tracks import Hazard, Limit
from game.rules.geoengineering.view import GeoView

Curve = tuple[float, ...]  # a factor at 1, 2, 3... steps from a limit; the last stands for any more
_ByMarker = dict[int, float]  # a factor at the end of a turn, by the value that a marker is pushed to


class RegionWeights(Record, frozen=True):
    own: dict[Hazard, Curve]
    others: dict[Hazard, Curve]
    alone: float
    hardiest: float


class NormalWeights(Record, frozen=True):
    half_value_margin: dict[Hazard, float]

    def for_regions(self) -> RegionWeights:
        """These as curves, which are the same for every seat and take no account of rivals' regions."""
        curves = {}
        for hazard, half in self.half_value_margin.items():
            curves[hazard] = tuple(margin**2 / (margin**2 + half**2) for margin in range(1, 21))
        return RegionWeights(own=curves, others=curves, alone=1, hardiest=1)


class Weights(Record, frozen=True):
    """The contents of `weights.toml`, which explains each one."""

    win: float
    upset: float
    normal: NormalWeights
    hard: RegionWeights


WEIGHTS = read_weights(__file__, Weights)

_RUNS_OF_THE_QUEUE = 12


def evaluate(state: GeoState, seat: int) -> float:
    """A seat's chance of winning, less its best rival's, in per cent."""
    if outcome := state.outcome():
        return WEIGHTS.win * payoff(outcome.winners, seat, 1)
    if not state.regions[seat]:
        return -WEIGHTS.win
    return 100 * lead(win_chances(state), seat, best_rival_weight=1)


def win_chances(state: GeoState) -> list[float]:
    """Each seat's chance of winning, as judged by someone who can see the queue but not the dice to come."""
    if outcome := state.outcome():
        return [share(outcome.winners, seat) for seat in range(len(state.regions))]
    view, dice = state.view(None), Chance(0)
    forecast = Forecast(view)
    still = replace(view, warming=0)  # running the queue does all the warming, so the evaluator adds none
    evaluator = Evaluator(still, Forecast(still), WEIGHTS.hard)
    positions = [forecast.after_queue(state.queue, dice) for _ in range(_RUNS_OF_THE_QUEUE)]
    runs = [evaluator.chances(position, NO_PUSH) for position in positions]
    return [fmean(chances) for chances in zip(*runs, strict=True)]


def review_chances(state: GeoState, odds: Odds, progress: float) -> list[float]:
    """Each seat's chance for a review. `odds` only sharpens or softens `win_chances`."""
    chances = win_chances(state)
    if state.outcome():
        return chances
    # A seat that is out has no chance at all.
    logs = [log(p + WEIGHTS.upset) if held else -inf for p, held in zip(chances, state.regions, strict=True)]
    return odds.of(logs, progress)


class _RegionTables(NamedTuple):
    """A region's two tracks, each with a table of factors. With only one limit, the second is always 1."""

    seat: int
    region: Region
    track: int
    factors: _ByMarker
    second_track: int
    second_factors: _ByMarker


class Evaluator:
    """Turns positions into chances of winning, from the side of a view's seat if it has one."""

    def __init__(self, view: GeoView, forecast: Forecast, weights: RegionWeights) -> None:
        self._view, self._forecast, self._weights = view, forecast, weights
        self._regions = {
            region: self._tables_for(seat, view.cards.regions[region])
            for seat, held in enumerate(view.regions)
            for region in held
        }
        # For each value of `habitable`, the regions that are left, each with its factor for its zone.
        self._left: dict[int, list[tuple[float, _RegionTables]]] = {}

    def chance_after(self, position: FastState, move: Queue, luck: int) -> float:
        """The acting seat's chance of winning, once a program has run and the world has warmed."""
        push = self._forecast.push(position, move.program, move.zone, luck)
        shares = self._shares(position, push)
        return shares[self._view.to_act] / sum(shares)

    def chances(self, position: FastState, push: Push) -> list[float]:
        """Each seat's chance of winning, after one more push and the warming."""
        shares = self._shares(position, push)
        total = sum(shares)
        return [share / total for share in shares]

    def _shares(self, position: FastState, push: Push) -> list[float]:
        climate, history, habitable, winners = position
        shares = [0.0] * len(self._view.regions)
        for seat in winners:
            shares[seat] = 1
        if winners:
            return shares
        left = self._left.get(habitable)
        if left is None:
            left = self._left[habitable] = self._regions_left(habitable)
        for zone_factor, (seat, _, first, first_factors, second, second_factors) in left:
            worth = (
                first_factors[climate[first] + push[first]] * second_factors[climate[second] + push[second]]
            )
            if not worth:
                # The region is lost. That may change other regions' factors or end the game, so start over.
                _, _, habitable, winners = self._forecast.pushed(position, push, history)
                return self._shares(FastState(climate, history, habitable, winners), push)
            shares[seat] += zone_factor * worth
        return shares

    def _tables_for(self, seat: int, region: Region) -> _RegionTables:
        curves = self._weights.own if seat == self._view.seat else self._weights.others
        first, last, warming = region.limits[0], region.limits[-1], self._view.warming
        second_factors = _by_marker(last, (1,) if last is first else curves[last.hazard], warming)
        factors = _by_marker(first, curves[first.hazard], warming)
        return _RegionTables(seat, region, first.track, factors, last.track, second_factors)

    def _regions_left(self, habitable: int) -> list[tuple[float, _RegionTables]]:
        left = [tables for region, tables in self._regions.items() if habitable >> region & 1]
        alone, hardiest = self._weights.alone, self._weights.hardiest
        if alone == hardiest == 1:
            return [(1, tables) for tables in left]

        def zone_factor(own: _RegionTables) -> float:
            zone = own.region.zone
            rivals = [each.region.heat for each in left if each.region.zone == zone and each.seat != own.seat]
            if not rivals:
                return alone
            return hardiest if own.region.heat > max(rivals) else 1

        return [(zone_factor(tables), tables) for tables in left]


@cache
def _by_marker(limit: Limit, curve: Curve, warming: int) -> _ByMarker:
    rooms = room_left(limit, warming)
    return {value: curve[min(room, len(curve)) - 1] if room else 0.0 for value, room in rooms.items()}
