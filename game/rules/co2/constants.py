"""The names and numbers that are printed on the board."""

from typing import Literal, NamedTuple, get_args

Source = Literal["forestation", "solar", "fusion", "biomass", "recycling"]
Fuel = Literal["coal", "oil", "gas"]
Grant = Literal["coins", "cubes", "research"]
RegionName = Literal["North America", "Europe", "Asia", "Oceania", "Africa", "South America"]

SOURCES: tuple[Source, ...] = get_args(Source)  # in the order that breaks a final tie
GRANTS: tuple[Grant, ...] = get_args(Grant)
REGIONS: tuple[RegionName, ...] = get_args(RegionName)  # clockwise

# A region's demand spaces, which is also the most permits that it may hold.
DEMAND: dict[RegionName, int] = dict(zip(REGIONS, (5, 5, 6, 4, 3, 4), strict=True))
PPM: dict[Fuel, int] = {"coal": 40, "oil": 30, "gas": 20}
DANGER_PPM, FATAL_PPM = 350, 500

CUBES, PERMITS, SCIENTISTS = 25, 40, 4
PROJECT_TILES, FOSSILS_A_FUEL = 6, 10
OPEN_SUMMITS, TRACK_LENGTH = 4, 12

LOWEST_PRICE, HIGHEST_PRICE, MARKET_REFILL = 1, 8, 2

GRANT_CUBES = 2
SCIENTIST_FEE = 1
NEGLECT_POINTS = 2
GOAL_PRICE = 8
COINS_A_POINT = 2
MAJORITY_POINTS = 3
GREEN_REGIONS_TO_END = 2


class Schedule(NamedTuple):
    decades: int
    rounds: int  # a decade
    un_goals: int
    places_paid: int  # on each expertise track


class FixedSchedule(NamedTuple):
    """All of a `Schedule` but its rounds, which the cards set."""

    decades: int
    un_goals: int
    places_paid: int


SCHEDULES = {
    1: FixedSchedule(5, 7, 1),
    2: FixedSchedule(5, 7, 1),
    3: FixedSchedule(5, 10, 2),
    4: FixedSchedule(5, 10, 2),
    5: FixedSchedule(6, 10, 2),
}
