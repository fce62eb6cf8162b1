"""What cards say, made from the data that the rules execute. A {name} stands for an icon."""

from collections.abc import Sequence
from itertools import repeat
from typing import NamedTuple

from game.prose import counted, figure, listed
from game.rules.geoengineering import weather
from game.rules.geoengineering.pieces import FAMILIES, Cards, Effect, Program, Reach, Run
from game.rules.geoengineering.tracks import ENDS, GAUGES, TRACKS, ZONES, Gauge, Limit, ZoneName

_PLACES: dict[Reach, str] = {
    "zone": "the chosen zone",
    "others": "the other two zones",
    "world": "every zone",
    "tropical": "the Tropical zone",
    "subtropical": "the Subtropical zone",
    "temperate": "the Temperate zone",
}
_BRIEF_PLACES: dict[Reach, str] = {"zone": "One zone", "others": "Other two", "world": "All zones"}
_CHANGES: dict[Gauge, tuple[str, str]] = {
    "temperature": ("cooler", "warmer"),
    "rain": ("drier", "wetter"),
    "storm": ("calmer", "stormier"),
}


def aimed(program: Program, zone: ZoneName | None) -> str:
    return f"{program.name} ({zone.title()})" if zone else program.name


def limit(each: Limit) -> str:
    reached = f"{figure(each.value)} or {'more' if each.way > 0 else 'less'}"
    return f"to {each.hazard} when {TRACKS[each.track][1]} is {reached}"


def rolls(cards: Cards, run: Run) -> str:
    """A run's dice in words, such as '2 and 6 for storm'."""
    dice: dict[Gauge, list[int]] = {}
    for gauge, die in weather.dice_by_gauge(cards, run):
        dice.setdefault(gauge, []).append(die)
    return listed(f"{listed(faces)} for {gauge}" for gauge, faces in dice.items())


def movements(cards: Cards, run: Run) -> str:
    """How a run moved the markers, in words.

    For example: 'Tropical: temperature −3 and storm +4 (+8 rolled, stopped at 12).'
    """
    moved: dict[ZoneName, list[str]] = {}
    pushed, without_dice = weather.pushed(cards, run, run.dice), weather.pushed(cards, run, repeat(0))
    for track, (zone, gauge) in enumerate(TRACKS):
        printed, rolled = without_dice[track] - run.before[track], pushed[track] - without_dice[track]
        if run.after[track] != run.before[track] or rolled:
            change = _change(run.before[track], run.after[track], printed, rolled)
            moved.setdefault(zone, []).append(f"{gauge} {change}")
    alike: dict[str, list[str]] = {}
    for zone, changes in moved.items():
        alike.setdefault(listed(changes), []).append(zone.title())
    sentences = (
        f"{'Everywhere' if len(zones) == len(ZONES) else listed(zones)}: {what}."
        for what, zones in alike.items()
    )
    return " ".join(sentences) or "No marker moves."


def _change(before: int, after: int, printed: int, rolled: int) -> str:
    """A marker's change, with the working added unless it is simply what the card or the dice say."""
    change = figure(after - before, signed=True) if after != before else "unchanged"
    parts = {"printed": printed, "rolled": rolled}
    working = [f"{figure(by, signed=True)} {source}" for source, by in parts.items() if by]
    if after != before + printed + rolled:
        working.append(f"stopped at {figure(after)}")
    return f"{change} ({', '.join(working)})" if len(working) > 1 else change


def readout(cards: Cards, run: Run, zone: ZoneName) -> str:
    """How a run moved one zone's markers, in brief, such as '{temperature}−3 {storm}max'.

    A marker that was stopped by the end of its track shows max or min.
    """
    stopped, parts = weather.stopped_short(cards, run), []
    for gauge in GAUGES:
        track = TRACKS.index((zone, gauge))
        if track in stopped:
            parts.append(f"{{{gauge}}}{'max' if run.after[track] == ENDS[gauge][1] else 'min'}")
        elif by := run.after[track] - run.before[track]:
            parts.append(f"{{{gauge}}}{figure(by, signed=True)}")
    return " ".join(parts) or "–"


# In full


def rules_of(program: Program) -> str:
    text = f"In {_spelt_out(program.effects)}."
    if twist := program.twist:
        other = _subject(program)
        condition = {
            "after": f"if {other} has already run",
            "before": f"unless {other} has already run",
            "each": f"each time that {other} has run before ({twist.most} at most)",
            "straight-after": f"if it runs straight after {other}",
        }[twist.when]
        text += f"\nTwist: {condition}, also in {_spelt_out(twist.effects)}."
    return text


def _subject(program: Program) -> str:
    assert program.twist
    name = program.twist.of
    if name in FAMILIES:
        return f"a {name} program"
    return f"another {name}" if name == program.name else name


def _spelt_out(effects: Sequence[Effect]) -> str:
    return "; in ".join(
        f"{_PLACES[where]}: {listed(map(_in_words, group))}" for where, group in _by_place(effects).items()
    )


def _in_words(effect: Effect) -> str:
    if effect.toward is not None:
        return f"{effect.gauge} moves up to {counted(effect.by, 'step')} toward {figure(effect.toward)}"
    amounts = [str(abs(effect.by))] if effect.by else []
    if effect.dice:
        amounts.append("a die roll" if abs(effect.dice) == 1 else f"{abs(effect.dice)} die rolls")
    return f"{effect.gauge} {'rises' if effect.by + effect.dice > 0 else 'falls'} by {' plus '.join(amounts)}"


# In brief, for the face of a card


class Line(NamedTuple):
    """A line on the face of a program."""

    place: str  # blank if it is the same as on the line above
    effect: str
    gauge: Gauge | None = None  # the one that it moves, unless it moves several


def lines_in_words(effects: Sequence[Effect]) -> list[Line]:
    """A line for each effect, such as 'One zone' and '3 cooler'."""
    return [
        Line("" if index else _BRIEF_PLACES.get(where, where.title()), _in_brief(effect), effect.gauge)
        for where, group in _by_place(effects).items()
        for index, effect in enumerate(group)
    ]


def lines_in_icons(effects: Sequence[Effect]) -> list[Line]:
    """A line for each place, such as 'Zone' and '{temperature}−3 {storm}+{die}', for a crowded card."""
    places = _by_place(effects)
    return [Line(where.title(), " ".join(map(_in_icons, group))) for where, group in places.items()]


def brief_condition(program: Program) -> str:
    assert program.twist
    twist = program.twist
    if twist.of == program.name:
        name, one = "copy", "a copy"
    elif twist.of in FAMILIES:
        name, one = f"{twist.of} card", f"a {twist.of} card"
    else:
        name = one = twist.of
    return {
        "after": f"If {one} has run:",
        "before": f"If no {name} has run:",
        "each": f"For each earlier {name} (up\xa0to\xa0{twist.most}):",
        "straight-after": f"If it runs straight after {one}:",
    }[twist.when]


def _in_brief(effect: Effect) -> str:
    if effect.toward is not None:
        return f"{effect.gauge} up to {effect.by} toward {figure(effect.toward)}"
    amounts = [str(abs(effect.by))] if effect.by else []
    amounts += ["{die}"] * abs(effect.dice)
    lower, higher = _CHANGES[effect.gauge]
    return f"{'+'.join(amounts)} {higher if effect.by + effect.dice > 0 else lower}"


def _in_icons(effect: Effect) -> str:
    if effect.toward is not None:
        return f"{{{effect.gauge}}}±{effect.by}→{figure(effect.toward)}"
    text = f"{{{effect.gauge}}}"
    if effect.by:
        text += figure(effect.by, signed=True)
    if effect.dice:
        sign = "+" if effect.dice > 0 else "−"
        text += sign + "{die}" * abs(effect.dice)
    return text


def _by_place(effects: Sequence[Effect]) -> dict[Reach, list[Effect]]:
    places: dict[Reach, list[Effect]] = {}
    for effect in effects:
        places.setdefault(effect.where, []).append(effect)
    return places
