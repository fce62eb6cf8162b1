"""What makes a program good in Geoengineering: whom it helps and harms in the climate that it will meet."""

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

# Each of these is in per cent of the room that the seat's regions have, or that all its rivals' have.
_PROTECTS = {hazard: f"protects_from_{hazard}" for hazard in HAZARDS}
_THREATENS = {hazard: f"threatens_with_{hazard}" for hazard in HAZARDS}
_OWN = frozenset(_PROTECTS.values())
_MOST_LOST = 0.95  # of that room, since the forecast is never certain
_WORTH_SAYING = 1  # a hint passes over a smaller difference between two moves
_SPOKEN = {"heat": "heat", "cold": "cold", "drought": "drought", "flood": "floods", "storm": "storms"}

_BELL = ((-2.0, 0.06), (-1.0, 0.24), (0.0, 0.4), (1.0, 0.24), (2.0, 0.06))  # standard deviations, and chances
_ENDS = [ENDS[gauge] for _, gauge in TRACKS]


class GeoPolicy(Policy[GeoState, GeoView, GeoMove]):
    features: ClassVar = {
        **{
            name: Reason(f"puts your regions in less danger from {_SPOKEN[hazard]}")
            for hazard, name in _PROTECTS.items()
        },
        **{
            name: Reason(f"gives rival regions less help against {_SPOKEN[hazard]}")
            for hazard, name in _THREATENS.items()
        },
        "cooling_spent": Reason("", "keeps your stronger cooling for later"),
        "harshness_spent": Reason("", "keeps a harsher program for later"),
        "rolls_dice": Reason("could do more on a lucky roll", "leaves nothing to the dice"),
        "sets_up_a_twist": Reason(
            "sets up the twist of another program in your hand",
            "does not set off the twist of another program in your hand",
        ),
        "keeps_a_twin": Reason("leaves you another copy of the same program"),
    }
    close_call = 1.6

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
                for name, stake, hazard, margin, way, spread, safe, _ in stakes[track]:
                    change = _likely_safety(hazard, margin, way * shift, spread) - safe
                    changes[name] = changes.get(name, 0.0) + stake * change
            described[move] = of_the_card | {name: _compounded(name, by) for name, by in changes.items()}
        return described

    def phrase(self, name: str, view: GeoView, move: GeoMove, own: float, other: float) -> str:
        """Name the region that the program does most to protect or threaten."""
        if abs(own - other) < _WORTH_SAYING:
            return ""
        if not isinstance(move, Queue) or own <= max(0, other):
            return super().phrase(name, view, move, own, other)
        expected = _ExpectedClimate(view)
        changes = [
            (stake * (_likely_safety(hazard, margin, way * shift, spread) - safe), region, hazard)
            for track, shift in expected.usual_push(move)
            for feature, stake, hazard, margin, way, spread, safe, region in expected.stakes[track]
            if feature == name
        ]
        if not changes:
            return super().phrase(name, view, move, own, other)
        _, region, hazard = max(changes)
        place, danger = view.cards.regions[region].name, _SPOKEN[hazard]
        if name == _PROTECTS[hazard]:
            return f"{'does more to protect' if other > 0 else 'protects'} {place} from {danger}"
        return f"{'does more to threaten' if other > 0 else 'threatens'} {place} with {danger}"


def _compounded(name: str, percent: float) -> float:
    """A change in room as a logarithm, so that halving the rivals' counts as much as doubling the seat's."""
    scale = 100 if name in _OWN else -100
    return scale * log1p(max(-_MOST_LOST, percent / scale))


@lru_cache(maxsize=50_000)
def _likely_safety(hazard: Hazard, margin: int, nearer: float, spread: int) -> float:
    """A region's safety once a program takes the marker so many steps `nearer`, if it has lasted until then.

    Before that program the margin is `margin`, give or take `spread`.
    """
    margins = [(margin + deviations * spread, chance) for deviations, chance in _BELL]
    return sum([chance * safety(hazard, each - nearer) for each, chance in margins if each > 0])


# One limit of one region: the feature that it counts for, how much a change in its safety counts, its hazard,
# margin, way and spread, its safety if nothing is done, and the region.
_Stake = tuple[str, float, Hazard, int, int, int, float, int]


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
        view, climate = self._view, self._climate
        stakes: list[list[_Stake]] = [[] for _ in TRACKS]
        rivals = [region for seat, held in enumerate(view.regions) if seat != view.to_act for region in held]
        for regions, names, percent in (
            (view.regions[view.to_act], _PROTECTS, 100),
            (rivals, _THREATENS, -100),
        ):
            limits, total = [], 0.0
            for region in regions:
                room, its_own = 1.0, []
                for hazard, track, way, value in view.cards.limits[region]:
                    margin = (value - climate[track]) * way
                    safe = _likely_safety(hazard, margin, 0, spreads[track])
                    room *= safe
                    its_own.append((track, hazard, margin, way, safe))
                if room:
                    total += room
                    limits.append((region, room, its_own))
            for region, room, its_own in limits:
                for track, hazard, margin, way, safe in its_own:
                    stake = percent * room / safe / total
                    stakes[track].append(
                        (names[hazard], stake, hazard, margin, way, spreads[track], safe, region)
                    )
        return stakes
