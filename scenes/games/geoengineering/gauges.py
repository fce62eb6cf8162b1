"""How the tracks look, with their markers and flags."""

from functools import lru_cache
from itertools import accumulate
from typing import ClassVar

from game.prose import figure
from game.rules.geoengineering.tracks import ENDS, Gauge
from scenes.games.geoengineering.palette import DARK, GAUGES, LIGHT
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look
from sprites.theme import Emblem
from sprites.type import Style
from sprites.units import Size, around, shifted

SCALE_HEIGHT = 20
FLAG: Size = (16, 19)

_TWO_FIGURES = 21  # the least width of a step whose number has two characters

# From the low end of each track to the high, all dark enough for white figures.
_SHADES: dict[Gauge, tuple[str, str, str]] = {
    "temperature": ("#2456b0", "#44525a", "#b82a1c"),
    "rain": ("#86601e", "#2f6650", "#1858b0"),
    "storm": ("#34444e", "#54408a", "#92288a"),
}


@lru_cache(maxsize=16)
def steps(gauge: Gauge, length: float) -> dict[int, tuple[float, float]]:
    """For each step of a track: how far its middle is from the track's middle, and its width.

    Steps with long numbers are made wider, at the expense of the others.
    """
    low, high = ENDS[gauge]
    values, even = range(low, high + 1), length / (high - low)
    long = [value for value in values if len(figure(value)) > 1]
    wide = min(max(even, _TWO_FIGURES), 1.4 * even)
    narrow = even - (wide - even) * len(long) / (len(values) - len(long))
    widths = [wide if value in long else narrow for value in values]
    return {
        value: (right - width / 2 - (length + even) / 2, width)
        for value, width, right in zip(values, widths, accumulate(widths), strict=True)
    }


class Scale(Look, frozen=True):
    """A track's numbered steps. Those in `lit` are where a program could leave the marker."""

    gauge: Gauge
    length: float  # of its line on the map, which stops half a step short of each end
    lit: range = range(0)

    def size(self) -> Size:
        low, high = ENDS[self.gauge]
        return self.length + self.length / (high - low) + 4, SCALE_HEIGHT + 4

    def paint(self, canvas: Canvas) -> None:
        low, high = ENDS[self.gauge]
        canvas.box(canvas.rect, DARK, 5, "#ffffff" if self.lit else None)
        for value, (middle, width) in steps(self.gauge, self.length).items():
            lit, at = value in self.lit, shifted(canvas.centre, middle, 0)
            fill = "#fff0b0" if lit else self._shade((value - low) / (high - low))
            canvas.box(around(at, (width - 1, SCALE_HEIGHT)), fill, 3)
            canvas.text(
                figure(value), at, Style(13, theme.INK, "bold") if lit else Style(13, LIGHT), "centre"
            )

    def _shade(self, part: float) -> str:
        low, middle, high = _SHADES[self.gauge]
        return theme.blend(middle, high if part > 0.5 else low, abs(2 * part - 1))


class GaugeIcon(Look, frozen=True):
    """The icon at the head of a track."""

    gauge: Gauge

    def size(self) -> Size:
        return 22, 22

    def paint(self, canvas: Canvas) -> None:
        canvas.icon(GAUGES[self.gauge].icon, canvas.centre, 21, GAUGES[self.gauge].colour)


class Marker(Look, frozen=True):
    depth: ClassVar[float] = 3

    gauge: Gauge
    value: int

    def size(self) -> Size:
        # Rain and storm have narrower steps, whose figures a wide marker would cover.
        width = 23 if self.gauge == "temperature" or self.value > 9 else 19
        return width, 29

    def paint(self, canvas: Canvas) -> None:
        colour = GAUGES[self.gauge].colour
        canvas.box(canvas.rect, theme.darker(colour, 0.5), 7)
        canvas.box((0, 0, canvas.size[0], 26), (theme.lighter(colour, 0.5), colour), 7, "#ffffff", 1.6)
        canvas.text(figure(self.value), (canvas.centre[0], 13.5), Style(15, theme.INK, "bold"), "centre")


class Flag(Look, frozen=True):
    """A flag that points down at the step where a region is lost."""

    depth: ClassVar[float] = 1

    owner: Emblem

    def size(self) -> Size:
        return FLAG

    def paint(self, canvas: Canvas) -> None:
        width, height = canvas.size
        shield = [(0.5, 0.5), (width - 0.5, 0.5), (width - 0.5, 13), (width / 2, height - 0.5), (0.5, 13)]
        canvas.polygon(shield, self.owner.colour, DARK)
        canvas.icon(self.owner.icon, (width / 2, 7.5), 11, theme.darker(self.owner.colour, 0.8))
