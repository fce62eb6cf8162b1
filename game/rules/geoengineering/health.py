"""What a region is worth for the room that it has left, and so how likely each seat is to be the last."""

from functools import cache
from typing import NamedTuple

from game.rules.geoengineering.forecast import Forecast, Outlook, Push, room_left
from game.rules.geoengineering.moves import Queue
from game.rules.geoengineering.pieces import Region
from game.rules.geoengineering.tracks import Hazard, Limit
from game.rules.geoengineering.view import GeoView

Curve = tuple[float, ...]  # health at 1, 2, 3... steps from a limit; the last stands for any more
_ByMarker = dict[int, float]  # health at the end of a turn, by the value that a marker is pushed to


class Weights(NamedTuple):
    """A region's health is the product of a curve for each of its limits, and a factor for its company."""

    own: dict[Hazard, Curve]  # just after one's own program, when a rival's is the next to run
    others: dict[Hazard, Curve]
    alone: float = 1  # no rival has a region in its zone
    hardiest: float = 1  # it stands more heat than any that a rival has there


def _half_at(margin: float) -> Curve:
    return tuple(room**2 / (room**2 + margin**2) for room in range(1, 21))


# The world drifts towards heat, so that limit needs the most room.
_GUESSED: dict[Hazard, Curve] = {
    "heat": _half_at(7),
    "cold": _half_at(2.5),
    "drought": _half_at(2.5),
    "flood": _half_at(2),
    "storm": _half_at(3.5),
}
RULE_OF_THUMB = Weights(_GUESSED, _GUESSED)

# Smoothed from a logistic regression on who went on to win 120,000 two-player games among `normal` players.
FITTED = Weights(
    own={
        "heat": (0.02, 0.07, 0.12, 0.19, 0.27, 0.36, 0.46, 0.57, 0.69, 0.77, 0.86, 0.93, 0.96),
        "cold": (0.03, 0.06, 0.11, 0.18, 0.27, 0.37, 0.47, 0.53, 0.58, 0.62, 0.64),
        "drought": (0.09, 0.16, 0.32, 0.45, 0.53, 0.58, 0.64, 0.69, 0.74, 0.78),
        "flood": (0.11, 0.18, 0.35, 0.44, 0.55, 0.62, 0.7, 0.73, 0.77, 0.79),
        "storm": (0.06, 0.09, 0.14, 0.22, 0.27, 0.31, 0.36, 0.39, 0.44, 0.45),
    },
    others={
        "heat": (0.06, 0.11, 0.18, 0.26, 0.35, 0.47, 0.58, 0.7, 0.8, 0.91, 0.97, 0.99),
        "cold": (0.04, 0.07, 0.12, 0.19, 0.26, 0.35, 0.45, 0.53, 0.56, 0.58),
        "drought": (0.16, 0.23, 0.37, 0.44, 0.51, 0.59, 0.64, 0.67, 0.72, 0.73),
        "flood": (0.16, 0.23, 0.35, 0.45, 0.55, 0.6, 0.68, 0.72, 0.77, 0.8),
        "storm": (0.08, 0.11, 0.16, 0.23, 0.27, 0.31, 0.36, 0.41, 0.45, 0.47),
    },
    alone=1.8,
    hardiest=1.25,
)


class _Gauged(NamedTuple):
    """A region, ready to be read off two markers. With one limit, its second reading is always 1."""

    seat: int
    region: Region
    track: int
    health: _ByMarker
    second_track: int
    second_health: _ByMarker


class Appraisal:
    """From the side of a view's seat, if it has one."""

    def __init__(self, view: GeoView, forecast: Forecast, weights: Weights) -> None:
        self._view, self._forecast, self._weights = view, forecast, weights
        self._regions = {
            region: self._gauge(seat, view.cards.regions[region])
            for seat, held in enumerate(view.regions)
            for region in held
        }
        self._left: dict[int, list[tuple[float, _Gauged]]] = {}  # by `habitable`, each with its company

    def chance_after(self, outlook: Outlook, move: Queue, luck: int) -> float:
        """For the seat that is to act, once a program has run and the world has warmed."""
        push = self._forecast.push(outlook, move.program, move.zone, luck)
        shares = self._shares(outlook, push)
        return shares[self._view.to_act] / sum(shares)

    def chances(self, outlook: Outlook, push: Push) -> list[float]:
        """Each seat's share of all the health in the world, after one more push and the warming."""
        shares = self._shares(outlook, push)
        total = sum(shares)
        return [share / total for share in shares]

    def _shares(self, outlook: Outlook, push: Push) -> list[float]:
        climate, history, habitable, winners = outlook
        shares = [0.0] * len(self._view.regions)
        for seat in winners:
            shares[seat] = 1
        if winners:
            return shares
        left = self._left.get(habitable) or self._left.setdefault(habitable, self._in_company(habitable))
        for company, (seat, _, one, health, two, more) in left:
            if not (worth := health[climate[one] + push[one]] * more[climate[two] + push[two]]):
                # A loss changes the company that the rest keep, and may end the game.
                _, _, habitable, winners = self._forecast.pushed(outlook, push, history)
                return self._shares(Outlook(climate, history, habitable, winners), push)
            shares[seat] += company * worth
        return shares

    def _gauge(self, seat: int, region: Region) -> _Gauged:
        curves = self._weights.own if seat == self._view.seat else self._weights.others
        first, last, warming = region.limits[0], region.limits[-1], self._view.warming
        more = _by_marker(last, (1,) if last is first else curves[last.hazard], warming)
        health = _by_marker(first, curves[first.hazard], warming)
        return _Gauged(seat, region, first.track, health, last.track, more)

    def _in_company(self, habitable: int) -> list[tuple[float, _Gauged]]:
        left = [gauged for region, gauged in self._regions.items() if habitable >> region & 1]
        alone, hardiest = self._weights.alone, self._weights.hardiest
        if alone == hardiest == 1:
            return [(1, gauged) for gauged in left]

        def company(own: _Gauged) -> float:
            zone = own.region.zone
            rivals = [each.region.heat for each in left if each.region.zone == zone and each.seat != own.seat]
            return alone if not rivals else hardiest if own.region.heat > max(rivals) else 1

        return [(company(gauged), gauged) for gauged in left]


@cache
def _by_marker(limit: Limit, curve: Curve, warming: int) -> _ByMarker:
    rooms = room_left(limit, warming)
    return {value: curve[min(room, len(curve)) - 1] if room else 0.0 for value, room in rooms.items()}
