"""How the computer weighs a position: by whose regions will have room to spare once the queue has run."""

from collections.abc import Iterable, Sequence
from itertools import cycle
from typing import NamedTuple

from game.chance import Chance
from game.lookahead import best
from game.rules.geoengineering import weather
from game.rules.geoengineering.moves import GeoMove, Queue
from game.rules.geoengineering.pieces import DIE_FACES, MOST_DICE, Climate, Hazard, Queued, Region
from game.rules.geoengineering.state import GeoState

WIN = 100.0

_FINISHED = 2  # a game that is won counts for this much more than one that looks certain
_TRUST_IN_THE_QUEUE = 0.7

# The margin at which a limit is as likely as not to hold for a while. The world drifts towards heat.
_EVEN_MARGIN: dict[Hazard, float] = {"heat": 7, "cold": 2.5, "drought": 2.5, "flood": 2, "storm": 3.5}


class _Outlook(NamedTuple):
    """The public part of a game, some programs from now."""

    climate: Climate
    history: tuple[int, ...]
    regions: list[list[Region]]
    winners: list[int]  # empty while it goes on


def evaluate(state: GeoState, seat: int) -> float:
    """A seat's chance of winning, less its best rival's, in per cent."""
    if outcome := state.outcome():
        return _FINISHED * WIN * (1 / len(outcome.winners) if seat in outcome.winners else -1)
    if not state.regions[seat]:
        return -_FINISHED * WIN
    middling = cycle((3, 4))
    now, later = _now(state), _after_queue(state, lambda _: next(middling))
    chances = [
        (1 - _TRUST_IN_THE_QUEUE) * present + _TRUST_IN_THE_QUEUE * future
        for present, future in zip(_chances(now), _chances(later), strict=True)
    ]
    return WIN * (chances.pop(seat) - max(chances))


def choose(worlds: Iterable[GeoState], legal: Sequence[GeoMove], chance: Chance) -> GeoMove:
    """No choice can alter what is already queued, so each world's queue is run once for them all."""

    def roll(_: int) -> int:
        return 1 + chance.below(DIE_FACES)

    worth = [0.0] * len(legal)
    for world in worlds:
        outlook, seat = _after_queue(world, roll), world.seat
        if outlook.winners or not outlook.regions[seat]:
            outlook = _now(world)  # the forecast may be wrong, and there is nothing else to go on
        dice = [roll(0) for _ in range(MOST_DICE)]
        for index, move in enumerate(legal):
            assert isinstance(move, Queue)
            after = _after(world, outlook, Queued(seat, move.program, move.zone), _replaying(dice))
            worth[index] += _chances(after)[seat]
    return best(legal, worth, chance)


def _replaying(dice: list[int]) -> weather.Roll:
    """The same luck for every choice, so that luck does not decide between them."""
    rolls = cycle(dice)
    return lambda _: next(rolls)


def _now(state: GeoState) -> _Outlook:
    regions = [[state.cards.regions[region] for region in held] for held in state.regions]
    return _Outlook(state.climate, state.history, regions, [])


def _after_queue(state: GeoState, roll: weather.Roll) -> _Outlook:
    outlook = _now(state)
    if state.step == "queue":
        outlook = _checked(outlook, weather.warmed(outlook.climate, state.warming), outlook.history)
    for queued in state.queue:
        outlook = _after(state, outlook, queued, roll)
    return outlook


def _after(state: GeoState, outlook: _Outlook, queued: Queued, roll: weather.Roll) -> _Outlook:
    """One turn on."""
    assert queued.program is not None
    program, history = state.cards.programs[queued.program], (*outlook.history, queued.program)
    effects = weather.effects(program, weather.twists(state.cards, program, outlook.history))
    climate = weather.changed(outlook.climate, effects, queued.zone, roll)
    return _checked(_checked(outlook, climate, history), weather.warmed(climate, state.warming), history)


def _checked(outlook: _Outlook, climate: Climate, history: tuple[int, ...]) -> _Outlook:
    if outlook.winners:
        return outlook
    regions = [[r for r in held if not weather.limit_reached(r, climate)] for held in outlook.regions]
    left = [seat for seat, held in enumerate(regions) if held]
    winners = [] if len(left) > 1 else left or [seat for seat, held in enumerate(outlook.regions) if held]
    return _Outlook(climate, history, regions, winners)


def _chances(outlook: _Outlook) -> list[float]:
    if outlook.winners:
        return [(seat in outlook.winners) / len(outlook.winners) for seat in range(len(outlook.regions))]
    strengths = [sum([_health(region, outlook.climate) for region in held]) for held in outlook.regions]
    total = sum(strengths)
    return [strength / total for strength in strengths]


def _health(region: Region, climate: Climate) -> float:
    health = 1.0
    for limit in region.limits:
        room = weather.margin(limit, climate) ** 2
        health *= room / (room + _EVEN_MARGIN[limit.hazard] ** 2)
    return health
