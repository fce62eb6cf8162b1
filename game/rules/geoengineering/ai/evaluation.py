"""Who is likely to win Geoengineering: those whose regions will have room to spare once the queue has run.

A region's *room* is the product of its safety from each of its hazards. The features of regions are averaged
over a seat's regions, with each counting as much as it has room.

The last two players often lose their last regions together and share the win, so each pair of seats is a
result too. It has the mean of their features, and some of its own.
"""

from collections.abc import Sequence
from functools import cache, partial
from itertools import combinations, product
from math import exp, log
from typing import ClassVar

from game.ai.evaluation import Evaluation, Result
from game.ai.features import Features, stage_shares, weighted_sum
from game.chance import Chance
from game.rules.geoengineering.ai.forecast import Forecast, Position, luck_for, safety, tables_for
from game.rules.geoengineering.pieces import DIE_FACES, Cards
from game.rules.geoengineering.state import GeoState
from game.rules.geoengineering.tracks import ENDS, HAZARDS, TRACKS, ZONES, Hazard, Limit

_UPSET = 0.01  # added to each share, since a few runs of the queue can miss the dice that would save a seat
_NO_LIMIT = dict.fromkeys(range(ENDS["temperature"][0], ENDS["temperature"][1] + 1), (1.0, 0.0))


class GeoEvaluation(Evaluation[GeoState]):
    """Runs the queue once for each face of a die, and describes the regions that are left."""

    features: ClassVar = {
        "room_to_spare": "the logarithm of a seat's share of all the regions' room, once the queue has run",
        "queues_next": "whether the next program to be queued is its own",
        "cooling_in_hand": "how many steps its programs can cool a zone, on average",
        "harshness_in_hand": "how many steps they can move the rain or raise a storm, on average",
        "near_heat": "how far a region is from being safe from heat",
        "near_another_limit": "how far it is from being safe from its other hazard",
        **{f"fears_{hazard}": f"whether it has a {hazard} limit" for hazard in HAZARDS if hazard != "heat"},
        "hardier_rivals": "the rivals' regions in its zone that stand as much heat, as a logarithm",
        "shared_hazard": "whether a rival's region there has the same other hazard",
        "own_neighbours": "its owner's other regions there",
        "shared_win": "whether the result is a win for two seats together",
        "room_of_both": "for a shared win, the logarithm of the product of the two seats' shares of the room",
        "in_one_zone": "for a shared win, how much of the two seats' room lies in the same zone",
        "same_heat_limit": "for a shared win, how much of it also has the same heat limit",
        "tied_by_the_queue": "for a shared win, the share of the queue's runs that end in it",
    }
    near_the_end = 0.75

    def describe(self, state: GeoState) -> dict[Result, Features]:
        forecast, regions = Forecast(state.view(None)), state.cards.regions
        owners = {region: seat for seat, held in enumerate(state.regions) for region in held}
        shares = dict.fromkeys(owners.values(), _UPSET)
        totals: dict[int, Features] = {seat: {} for seat in shares}
        region_shares, endings = dict.fromkeys(owners, 0.0), []
        neighbours = cache(partial(_among_neighbours, state.cards, owners))
        for run in range(DIE_FACES):
            climate, _, habitable, winners = forecast.after_queue(state.queue, partial(_set_luck, run))
            endings.append(winners)
            for seat in winners:
                shares[seat] += 1 / DIE_FACES / len(winners)
            rooms, parts = {}, {}
            for region, by_zone in ({} if winners else neighbours(habitable)).items():
                rooms[region], parts[region] = 1.0, [by_zone]
                for hazard, track, way, value in regions[region].limits:
                    safe, features = _at_margin(hazard, (value - climate[track]) * way)
                    rooms[region] *= safe
                    parts[region].append(features)
            whole = DIE_FACES * sum(rooms.values())
            for region, room in rooms.items():
                share, total = room / whole, totals[owners[region]]
                shares[owners[region]] += share
                region_shares[region] += share
                for features in parts[region]:
                    for name, amount in features.items():
                        total[name] = total.get(name, 0.0) + share * amount
        described: dict[Result, Features] = {
            (seat,): {name: amount / share for name, amount in totals[seat].items()}
            | {"room_to_spare": log(share)}
            | _of_the_seat(state, seat)
            for seat, share in sorted(shares.items())
        }
        parts_of_room = {region: share / shares[owners[region]] for region, share in region_shares.items()}
        for one, other in combinations(sorted(shares), 2):
            described[one, other] = {
                **_mean(described[one,], described[other,]),
                **_overlap(state, one, other, parts_of_room),
                "shared_win": 1,
                "room_of_both": log(shares[one] * shares[other]),
                "tied_by_the_queue": endings.count((one, other)) / DIE_FACES,
            }
        return described

    def progress(self, state: GeoState) -> float:
        """The share of their regions that all but the leader have lost."""
        held = sorted(map(len, state.regions))[:-1]
        return 1 - sum(held) / (len(held) * state.cards.regions_dealt(len(state.regions)))


@cache
def _set_luck(run: int, program: int) -> int:
    """A program keeps its dice as it moves up the queue, so that the chances do not waver without cause."""
    return luck_for(run + program, Chance.seeded(run, program))


def _of_the_seat(state: GeoState, seat: int) -> Features:
    tables, hand = tables_for(state.cards, state.warming), state.hands[seat]
    return {
        "queues_next": seat == state.seat,
        "cooling_in_hand": sum([tables.cooling[program] for program in hand]) / max(1, len(hand)),
        "harshness_in_hand": sum([tables.harshness[program] for program in hand]) / max(1, len(hand)),
    }


def _mean(one: Features, other: Features) -> Features:
    return {name: (one.get(name, 0.0) + other.get(name, 0.0)) / 2 for name in one | other}


def _overlap(state: GeoState, one: int, other: int, parts_of_room: dict[int, float]) -> Features:
    """How alike two seats' regions are. Each counts by the part of its owner's room that it holds."""
    regions, in_one_zone, same_heat_limit = state.cards.regions, 0.0, 0.0
    for first, second in product(state.regions[one], state.regions[other]):
        if regions[first].zone == regions[second].zone:
            both = parts_of_room[first] * parts_of_room[second]
            in_one_zone += both
            if regions[first].heat == regions[second].heat:
                same_heat_limit += both
    return {"in_one_zone": in_one_zone, "same_heat_limit": same_heat_limit}


@cache
def _at_margin(hazard: Hazard, margin: int) -> tuple[float, Features]:
    """A region's safety from a hazard that is so many steps away, and the features that follow from that."""
    safe = safety(hazard, margin)
    if hazard == "heat":
        return safe, {"near_heat": 1 - safe}
    return safe, {"near_another_limit": 1 - safe, f"fears_{hazard}": 1}


def _among_neighbours(cards: Cards, owners: dict[int, int], habitable: int) -> dict[int, Features]:
    """The features of each habitable region that come from the others in its zone."""
    zones: dict[str, list[int]] = {}
    for number in owners:
        if habitable >> number & 1:
            zones.setdefault(cards.regions[number].zone, []).append(number)
    described: dict[int, Features] = {}
    for zone in zones.values():
        for number in zone:
            region = cards.regions[number]
            rivals = [cards.regions[other] for other in zone if owners[other] != owners[number]]
            hazard = region.limits[-1].hazard
            described[number] = {
                "hardier_rivals": log(1 + len([rival for rival in rivals if rival.heat >= region.heat])),
                "shared_hazard": hazard != "heat" and hazard in [rival.limits[-1].hazard for rival in rivals],
                "own_neighbours": len(zone) - len(rivals) - 1,
            }
    return described


# For each place of a marker: a region's safety from one hazard, and what the features of that are worth.
_ByMarker = dict[int, tuple[float, float]]
# A region's owner, what its neighbours are worth to it, and the track and table of each of its two limits.
_Entry = tuple[int, float, int, _ByMarker, int, _ByMarker]


class QuickEvaluation:
    """Gives the evaluation's chances for positions that follow a state, many times faster, from tables.

    It leaves out what a `Position` does not hold: the hands, the turn and the queue. It also leaves out
    the results for pairs of seats, so a game that has ended in a shared win is divided among its winners.
    """

    def __init__(self, evaluation: Evaluation[GeoState], state: GeoState) -> None:
        stages = stage_shares(evaluation.progress(state))
        self._weights = {
            name: sum([weight * share for weight, share in zip(by_stage, stages, strict=True)])
            for name, by_stage in evaluation.weights.items()
        }
        self._cards, self._players = state.cards, len(state.regions)
        self._owners = {region: seat for seat, held in enumerate(state.regions) for region in held}
        self._zones = [
            sum(1 << region for region in self._owners if self._cards.regions[region].zone == zone)
            for zone in ZONES
        ]
        self._entries, self._by_marker = cache(self._entries_for), cache(self._table_for)

    def chance_of(self, seat: int, position: Position) -> float:
        climate, _, habitable, winners = position
        if winners:
            return 1 / len(winners) if seat in winners else 0.0
        rooms, worths = [0.0] * self._players, [0.0] * self._players
        for zone in self._zones:
            for owner, worth, track, table, second_track, second_table in self._entries(habitable & zone):
                safe, first_worth = table[climate[track]]
                second_safe, second_worth = second_table[climate[second_track]]
                room = safe * second_safe
                rooms[owner] += room
                worths[owner] += room * (worth + first_worth + second_worth)
        power, total, own = self._weights["room_to_spare"], 0.0, 0.0
        for owner, room in enumerate(rooms):
            if room:
                odds = room**power * exp(worths[owner] / room)
                total += odds
                if owner == seat:
                    own = odds
        return own / total

    def _entries_for(self, habitable: int) -> Sequence[_Entry]:
        entries = []
        for region, features in _among_neighbours(self._cards, self._owners, habitable).items():
            first, *others = self._cards.regions[region].limits
            second = (others[0].track, self._by_marker(others[0])) if others else (first.track, _NO_LIMIT)
            worth = weighted_sum(features, self._weights)
            entries.append((self._owners[region], worth, first.track, self._by_marker(first), *second))
        return entries

    def _table_for(self, limit: Limit) -> _ByMarker:
        hazard, track, way, value = limit
        low, high = ENDS[TRACKS[track][1]]
        margins = {marker: _at_margin(hazard, (value - marker) * way) for marker in range(low, high + 1)}
        return {marker: (safe, weighted_sum(each, self._weights)) for marker, (safe, each) in margins.items()}
