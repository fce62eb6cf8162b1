"""How programs and warming move the markers, and when that costs a region. All of it is public."""

from collections.abc import Callable, Iterable, Sequence

from game.rules.geoengineering.pieces import DIE_FACES, Cards, Effect, Loss, Program, Run
from game.rules.geoengineering.tracks import ENDS, TRACKS, Climate, Gauge, Limit, ZoneName

_ENDS = tuple(ENDS[gauge] for _, gauge in TRACKS)
_TEMPERATURES = tuple(track for track, (_, gauge) in enumerate(TRACKS) if gauge == "temperature")
_HOTTEST = ENDS["temperature"][1]

# Rolls one die and returns its number. It is told which way the die will push its marker: 1 or -1.
Roll = Callable[[int], int]


def twists(cards: Cards, program: Program, history: Sequence[int | None]) -> int:
    """How many times a program's twist counts after this history, in which None is an unknown program."""
    if (twist := program.twist) is None:
        return 0
    kinds = cards.called[twist.of]
    if twist.when == "straight-after":
        return 1 if history and history[-1] in kinds else 0
    earlier = sum(map(history.count, kinds))
    if twist.when == "before":
        return 0 if earlier else 1
    return min(earlier, twist.most)


def effects(program: Program, twists: int) -> tuple[Effect, ...]:
    return program.effects + program.twist.effects * twists if program.twist else program.effects


def changed(climate: Climate, effects: Sequence[Effect], zone: ZoneName | None, roll: Roll) -> Climate:
    """A program's effects are added up, and then each marker moves once, as far as its track allows."""
    values = added_up(climate, effects, zone, roll)
    for effect in effects:
        for track in effect.tracks[zone]:
            low, high = _ENDS[track]
            if not low <= values[track] <= high:
                values[track] = low if values[track] < low else high
    return tuple(values)


def added_up(climate: Climate, effects: Sequence[Effect], zone: ZoneName | None, roll: Roll) -> list[int]:
    values = list(climate)
    for effect in effects:
        shift = effect.by
        if effect.dice:
            way = 1 if effect.dice > 0 else -1
            for _ in range(abs(effect.dice)):
                shift += way * roll(way)
        for track in effect.tracks[zone]:
            if effect.toward is None:
                values[track] += shift
            else:
                values[track] += max(-shift, min(shift, effect.toward - climate[track]))
    return values


def could_have_run(cards: Cards, run: Run) -> bool:
    """Whether the record of a run fits its card. A damaged save may hold one that does not."""
    program = cards.programs[run.program]
    return (
        0 <= run.twists <= (program.twist.most if program.twist else 0)
        and len(run.dice) == sum(abs(effect.dice) for effect in effects(program, run.twists))
        and all(1 <= die <= DIE_FACES for die in run.dice)
        and len(run.before) == len(run.after) == len(TRACKS)
    )


def pushed(cards: Cards, run: Run, dice: Iterable[int]) -> list[int]:
    """Where a run would have left each marker with these dice, if the tracks had no ends."""
    faces, all_effects = iter(dice), effects(cards.programs[run.program], run.twists)
    return added_up(run.before, all_effects, run.zone, lambda _: next(faces))


def stopped_short(cards: Cards, run: Run) -> list[int]:
    """The tracks whose end kept a marker from going as far as the program pushed it."""
    return [track for track, value in enumerate(pushed(cards, run, run.dice)) if value != run.after[track]]


def dice_by_gauge(cards: Cards, run: Run) -> list[tuple[Gauge, int]]:
    all_effects = effects(cards.programs[run.program], run.twists)
    gauges = [effect.gauge for effect in all_effects for _ in range(abs(effect.dice))]
    return list(zip(gauges, run.dice, strict=True))


def extremes(climate: Climate, effects: Sequence[Effect], zone: ZoneName | None) -> tuple[Climate, Climate]:
    """The lowest and the highest that the dice can leave each marker."""
    return (
        changed(climate, effects, zone, lambda way: 1 if way > 0 else DIE_FACES),
        changed(climate, effects, zone, lambda way: DIE_FACES if way > 0 else 1),
    )


def warmed(climate: Climate, warming: int) -> Climate:
    values = list(climate)
    for track in _TEMPERATURES:
        value = values[track] + warming
        values[track] = value if value < _HOTTEST else _HOTTEST
    return tuple(values)


def margin(limit: Limit, climate: Climate) -> int:
    """How many steps a marker is from a limit."""
    return (limit.value - climate[limit.track]) * limit.way


def losses(cards: Cards, regions: Sequence[Sequence[int]], climate: Climate) -> list[Loss]:
    """Which of each seat's regions this climate destroys, each by the first of its limits that is reached."""
    lost, limits = [], cards.limits
    for seat, held in enumerate(regions):
        for region in held:
            for hazard, track, way, value in limits[region]:
                if (value - climate[track]) * way <= 0:  # `margin`, without the cost of a call
                    lost.append(Loss(seat, region, hazard))
                    break
    return lost
