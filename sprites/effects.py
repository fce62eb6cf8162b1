"""The short effects of big moments. Each is a few dozen small sparks, whose places depend only on time."""

from collections.abc import Callable, Iterator
from math import cos, pi, sin, tau
from typing import Literal

from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look
from sprites.units import Point, Size, between

# "burst" throws sparks outwards, "strike" flies from a source and then bursts, "ripple" spreads in rings,
# "shatter" drops shards, and "sparkle" sends stars upwards.
Effect = Literal["burst", "strike", "ripple", "shatter", "sparkle"]

SECONDS = 1.0

_SPARKS = 22
_SIZE_STEP = 4  # sizes are rounded to this, so that a whole effect needs only a few drawings
_FLIGHT = 0.35  # the part of a strike that is spent in the air
_GOLDEN_ANGLE = 2.39996

_Spark = tuple[Point, float]  # its offset from the place of the effect, and its size


class Spark(Look, frozen=True):
    icon: str
    colour: str
    width: float

    def size(self) -> Size:
        return self.width + 3, self.width + 3

    def paint(self, canvas: Canvas) -> None:
        canvas.icon(self.icon, canvas.centre, self.width + 3, theme.NIGHT)  # to show on a pale board
        canvas.icon(self.icon, canvas.centre, self.width, self.colour)


def sparks(effect: Effect, colour: str, part: float, source: Point = (0, 0)) -> list[tuple[Spark, Point]]:
    """What is seen when `part` of an effect has passed, from 0 to 1. Points are offsets from its place."""
    icon, motion = _EFFECTS[effect]
    if effect != "strike":
        placed = motion(part)
    elif part < _FLIGHT:
        placed = _flight(part / _FLIGHT, source)
    else:
        placed = motion((part - _FLIGHT) / (1 - _FLIGHT))
    shades = (colour, theme.lighter(colour, 0.6))
    return [
        (Spark(icon, shades[number % 2], width), at)
        for number, (at, size) in enumerate(placed)
        if (width := _SIZE_STEP * round(size / _SIZE_STEP)) > 0
    ]


def _scattered() -> Iterator[tuple[float, float]]:
    """A direction and a strength from 0.4 to 1 for each spark, evenly spread but with no pattern to see."""
    return ((number * _GOLDEN_ANGLE, 0.4 + 0.6 * (number * 0.37 % 1)) for number in range(_SPARKS))


def _slowing(part: float) -> float:
    return 1 - (1 - part) ** 3


def _burst(part: float) -> Iterator[_Spark]:
    for way, strength in _scattered():
        reach = 120 * strength * _slowing(part)
        yield (reach * cos(way), reach * sin(way)), 32 * strength * (1 - part**2)


def _flight(part: float, source: Point) -> Iterator[_Spark]:
    for behind in range(8):
        yield between(source, (0, 0), max(0, part - 0.035 * behind)), 28 - 3 * behind


def _ripple(part: float) -> Iterator[_Spark]:
    for delay in (0, 0.25):
        age = max(0, part - delay) / (1 - delay)
        for way in (tau * (number + delay * 2) / 18 for number in range(18)):
            reach = 105 * (1 - delay) * _slowing(age)
            yield (reach * cos(way), 0.75 * reach * sin(way)), 16 * sin(pi * age**0.5)


def _shatter(part: float) -> Iterator[_Spark]:
    for way, strength in _scattered():
        across, down = 110 * strength * cos(way) * part, (60 * sin(way) - 90) * strength * part
        yield (across, down + 190 * part**2), 24 * strength * (1 - part**3)


def _sparkle(part: float) -> Iterator[_Spark]:
    for way, strength in _scattered():
        age = min(1, max(0, part - (1 - strength) / 2) / 0.7)
        yield (70 * cos(way), 30 * sin(way) + 10 - 80 * age * strength), 28 * strength * sin(pi * age)


_EFFECTS: dict[Effect, tuple[str, Callable[[float], Iterator[_Spark]]]] = {
    "burst": ("star-four", _burst),
    "strike": ("star-four", _burst),
    "ripple": ("circle", _ripple),
    "shatter": ("triangle", _shatter),
    "sparkle": ("star", _sparkle),
}
