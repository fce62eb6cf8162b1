"""The board: three zones, each with three tracks."""

from typing import Literal, NamedTuple, get_args

ZoneName = Literal["tropical", "subtropical", "temperate"]
Gauge = Literal["temperature", "rain", "storm"]
Hazard = Literal["heat", "cold", "drought", "flood", "storm"]

ZONES: tuple[ZoneName, ...] = get_args(ZoneName)
GAUGES: tuple[Gauge, ...] = get_args(Gauge)

ENDS: dict[Gauge, tuple[int, int]] = {"temperature": (-8, 12), "rain": (0, 12), "storm": (0, 12)}
TRACKS: tuple[tuple[ZoneName, Gauge], ...] = tuple((zone, gauge) for zone in ZONES for gauge in GAUGES)

# The gauge that each hazard watches, and whether it strikes on the way up (1) or down (-1).
HAZARDS: dict[Hazard, tuple[Gauge, int]] = {
    "heat": ("temperature", 1),
    "cold": ("temperature", -1),
    "drought": ("rain", -1),
    "flood": ("rain", 1),
    "storm": ("storm", 1),
}

Climate = tuple[int, ...]  # where the nine markers stand, in the order of TRACKS


class Limit(NamedTuple):
    hazard: Hazard
    track: int
    way: int
    value: int


def check_on_track(what: str, gauge: Gauge, value: int) -> None:
    low, high = ENDS[gauge]
    if not low <= value <= high:
        raise ValueError(f"{what} must be from {low} to {high}, not {value}")
