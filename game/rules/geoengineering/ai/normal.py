"""What makes a program good in Geoengineering: whom it helps and harms in the climate that it will meet.

A region's *room* is the product of its safety from each of its hazards. What a program does to regions is
counted in per cent of the room that the seat's regions have, or that all its rivals' have.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import log1p, sqrt
from typing import ClassVar

from game.ai.features import Features, Reason
from game.ai.policy import Policy
from game.chance import Chance
from game.rules.geoengineering import weather
from game.rules.geoengineering.ai.forecast import safety, tables_for
from game.rules.geoengineering.moves import GeoMove, Queue
from game.rules.geoengineering.state import GeoState
from game.rules.geoengineering.tracks import ENDS, HAZARDS, TRACKS, Hazard
from game.rules.geoengineering.view import GeoView

_PROTECTS = {hazard: f"protects_from_{hazard}" for hazard in HAZARDS}
_THREATENS = {hazard: f"threatens_with_{hazard}" for hazard in HAZARDS}
_SAVES, _RUINS = "saves_own_regions", "ruins_rival_regions"
_OWN = frozenset([*_PROTECTS.values(), _SAVES])
_MOST_LOST = 0.95  # of that room, since the forecast is never certain
_WORTH_SAYING = 1  # a hint passes over a smaller difference between two moves
_SPOKEN = {"heat": "heat", "cold": "cold", "drought": "drought", "flood": "floods", "storm": "storms"}

# How far a marker may be from where it is expected, in standard deviations, and the chance of each.
_BELL = ((-1.8, 0.07), (-1.1, 0.13), (-0.5, 0.19), (0.0, 0.22), (0.5, 0.19), (1.1, 0.13), (1.8, 0.07))
_ENDS = [ENDS[gauge] for _, gauge in TRACKS]


class GeoPolicy(Policy[GeoState, GeoView, GeoMove]):
    features: ClassVar = {
        **{
            name: Reason(f"puts your regions in less danger from {_SPOKEN[hazard]}")
            for hazard, name in _PROTECTS.items()
        },
        **{
            name: Reason(f"does less to shield your rivals from {_SPOKEN[hazard]}")
            for hazard, name in _THREATENS.items()
        },
        _SAVES: Reason("is less likely to cost you a region"),
        _RUINS: Reason("is less likely to rescue a rival's region"),
        "cooling_spent": Reason("", "keeps your stronger cooling for later"),
        "harshness_spent": Reason("", "keeps a harsher program for later"),
        "rolls_dice": Reason("could do more on a lucky roll", "leaves nothing to the dice"),
        "sets_up_a_twist": Reason(
            "sets up the twist of another program in your hand",
            "does not set off the twist of another program in your hand",
        ),
        "keeps_a_twin": Reason("leaves you another copy of the same program"),
    }
    close_call = 1.8

    def describe(self, view: GeoView, legal: Sequence[GeoMove], chance: Chance) -> dict[GeoMove, Features]:
        expected = _ExpectedClimate(view)
        stakes = expected.stakes
        described: dict[GeoMove, Features] = {}
        program, of_the_card = None, Features()
        for move in legal:
            if not isinstance(move, Queue):
                return {move: {}}
            if move.program != program:
                program, of_the_card = move.program, expected.of_the_card(move.program)
            changes: Features = {}
            for track, shift in expected.usual_push(move):
                for safety_name, survival_name, stake, danger, _ in stakes[track]:
                    safer, survives = danger[shift]
                    changes[safety_name] = changes.get(safety_name, 0.0) + stake * safer
                    if survives:
                        changes[survival_name] = changes.get(survival_name, 0.0) + stake * survives
            features = described[move] = of_the_card.copy()
            for name, change in changes.items():
                # As logarithms, halving the rivals' room counts as much as doubling the seat's.
                percent = 100 if name in _OWN else -100
                features[name] = percent * log1p(change if change > -_MOST_LOST else -_MOST_LOST)
        return described

    def phrase(self, name: str, view: GeoView, move: GeoMove, own: float, other: float) -> str:
        """Name the region that the program does most to protect or threaten."""
        if abs(own - other) < _WORTH_SAYING:
            return ""
        if not isinstance(move, Queue) or own < max(_WORTH_SAYING, other):
            return super().phrase(name, view, move, own, other)
        expected = _ExpectedClimate(view)
        changes = [
            (stake * change, region, danger.hazard)
            for track, shift in expected.usual_push(move)
            for *names, stake, danger, region in expected.stakes[track]
            for feature, change in zip(names, danger[shift], strict=True)
            if feature == name
        ]
        if not changes:
            return super().phrase(name, view, move, own, other)
        _, region, hazard = max(changes) if name in _OWN else min(changes)
        place, both_do = view.cards.regions[region].name, other > 0
        if name == _SAVES:
            return f"{'is more likely to' if both_do else 'could'} save {place} just in time"
        if name == _RUINS:
            return f"{'is more likely to' if both_do else 'could'} ruin {place}"
        if name in _OWN:
            return f"{'does more to protect' if both_do else 'protects'} {place} from {_SPOKEN[hazard]}"
        return f"{'does more to threaten' if both_do else 'threatens'} {place} with {_SPOKEN[hazard]}"


class _Danger(dict[float, tuple[float, float]]):
    """One hazard to a region, whose marker is expected `margin` steps from the limit, give or take `spread`.

    For each shift of the marker, it holds two changes, worked out when first asked for. One is in the
    region's safety, as a share of `safe`. The other is in its chance of surviving the turn in which the
    program runs, if it has lasted until then.
    """

    def __init__(self, hazard: Hazard, margin: int, spread: int, marker: int, warming: int) -> None:
        self.hazard, self._marker = hazard, marker
        self._last_margin = warming if hazard == "heat" else 0  # the most at which the turn ruins it
        margins = [(margin + deviations * spread, chance) for deviations, chance in _BELL]
        self._margins = [(each, chance) for each, chance in margins if each > 0]
        self.safe, self._survives = self._after(0)

    def __missing__(self, shift: float) -> tuple[float, float]:
        gauge, way = HAZARDS[self.hazard]
        low, high = ENDS[gauge]
        safe, survives = self._after(way * max(low - self._marker, min(high - self._marker, shift)))
        lasts = sum(chance for _, chance in self._margins)
        self[shift] = safe / self.safe - 1, (survives - self._survives) / lasts
        return self[shift]

    def _after(self, nearer: float) -> tuple[float, float]:
        """The region's safety and its chance of surviving, with the marker so many steps nearer."""
        margins = [(margin - nearer, chance) for margin, chance in self._margins]
        return (
            sum([chance * safety(self.hazard, margin) for margin, chance in margins]),
            sum([chance for margin, chance in margins if margin > self._last_margin]),
        )


_danger = lru_cache(maxsize=20_000)(_Danger)

# One limit of one region: the features that its safety and its survival count for, the region's share of its
# side's room, its danger, and the region.
_Stake = tuple[str, str, float, _Danger, int]


class _ExpectedClimate:
    """The climate that a program queued now should meet, and what is at stake on each track.

    The seat's own queued programs are taken to roll as usual, and each secret one to be the deck's average.
    """

    def __init__(self, view: GeoView) -> None:
        self._view, self._tables = view, tables_for(view.cards, view.warming)
        self._history = list[int | None](view.history)
        self._twists: dict[int, int] = {}
        markers, secrets = list[float](view.climate), 0
        for _, program, zone, _ in view.queue:
            if program is None:
                secrets += 1
            else:
                twists = weather.twists(view.cards, view.cards.programs[program], self._history)
                for track, shift in self._tables.pushes(program, zone, twists, view.climate).usual:
                    markers[track] += shift
            self._history.append(program)
        warming = view.warming * (view.wait if view.step == "queue" else len(view.queue))
        climate = []
        for (_, gauge), (low, high), marker, drift in zip(
            TRACKS, _ENDS, markers, self._tables.drift, strict=True
        ):
            likely = round(marker + secrets * drift + (warming if gauge == "temperature" else 0))
            climate.append(low if likely < low else high if likely > high else likely)
        self._climate = tuple(climate)
        self.stakes = self._stakes([round(sqrt((1 + secrets) * each)) for each in self._tables.variance])

    def usual_push(self, move: Queue) -> Sequence[tuple[int, float]]:
        program, cards = move.program, self._view.cards
        if program not in self._twists:
            self._twists[program] = weather.twists(cards, cards.programs[program], self._history)
        return self._tables.pushes(program, move.zone, self._twists[program], self._climate).usual

    def of_the_card(self, program: int) -> Features:
        hand = self._view.hand
        twin = hand.count(program) > 1
        features = {
            "cooling_spent": self._tables.cooling[program],
            "harshness_spent": self._tables.harshness[program],
        }
        if twin:
            features["keeps_a_twin"] = 1
        if self._tables.rolls_dice[program]:
            features["rolls_dice"] = 1
        for other in self._tables.sets_up[program]:
            if other in hand and (twin or other != program) and self._adds_a_twist(program, other):
                features["sets_up_a_twist"] = 1
        return features

    def _adds_a_twist(self, program: int, other: int) -> bool:
        cards, history = self._view.cards, self._history
        twists = [
            weather.twists(cards, cards.programs[other], [*history, first, None]) for first in (None, program)
        ]
        return twists[1] > twists[0]

    def _stakes(self, spreads: Sequence[int]) -> list[list[_Stake]]:
        view, climate, limits = self._view, self._climate, self._view.cards.limits
        stakes: list[list[_Stake]] = [[] for _ in TRACKS]
        rivals = [region for seat, held in enumerate(view.regions) if seat != view.to_act for region in held]
        sides = (view.regions[view.to_act], _PROTECTS, _SAVES), (rivals, _THREATENS, _RUINS)
        for regions, safety_names, survival_name in sides:
            lasting, total = [], 0.0
            for region in regions:
                room, dangers = 1.0, []
                for hazard, track, way, value in limits[region]:
                    marker = climate[track]
                    danger = _danger(hazard, (value - marker) * way, spreads[track], marker, view.warming)
                    room *= danger.safe
                    dangers.append((track, danger))
                if room:
                    total += room
                    lasting.append((region, room, dangers))
            for region, room, dangers in lasting:
                for track, danger in dangers:
                    stakes[track].append(
                        (safety_names[danger.hazard], survival_name, room / total, danger, region)
                    )
        return stakes
