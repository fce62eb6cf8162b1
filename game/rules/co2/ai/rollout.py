"""A cut-down model of the planet, with which the computer players forecast the decades to come.

It says how much work it would take to save the planet, or to end the game early. Work is counted in actions.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from math import exp, log1p, sqrt
from statistics import NormalDist
from typing import NamedTuple

import msgspec

from game.rules.co2.constants import (
    DANGER_PPM,
    DEMAND,
    FATAL_PPM,
    GREEN_REGIONS_TO_END,
    PPM,
    REGIONS,
    SCHEDULES,
    Fuel,
    RegionName,
    Source,
)
from game.rules.co2.world import Green, World

FOSSIL_PPM = 30  # what a fossil plant adds on average

_FOSSIL_SPREAD = 8  # the standard deviation of that
_ACTIONS_A_PLANT = 3  # propose, install and build
_DECADES = max(schedule.decades for schedule in SCHEDULES.values())


class PlanetWeights(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The table `planet` of `weights.toml`, which explains each of them."""

    margin_ppm: float
    head_start: float
    pace: float
    early_end_pace: float
    early_end_spread: float


class Grid(NamedTuple):
    """One region's demand spaces."""

    empty: int
    fossils: tuple[int, ...]  # in ppm, from the left
    to_green: int  # how many more green plants would make it all green


class MapSummary(NamedTuple):
    pollution: int
    grids: dict[RegionName, Grid]
    unmet: tuple[int, ...]  # by decade: the fossil plants to come by then, if nothing more is built
    sources: dict[int, frozenset[Source]]  # by seat, for those that have built
    builders: dict[RegionName, frozenset[int]]


def summarise_map(world: World) -> MapSummary:
    """What the plants on the map add up to. It is cached, since a search meets the same few maps often."""
    return _summarise_plants(tuple([world.regions[name].plants for name in REGIONS]))


@lru_cache(maxsize=256)
def _summarise_plants(plants: tuple[tuple[Fuel | Green, ...], ...]) -> MapSummary:
    grids, builders = {}, {}
    sources: dict[int, frozenset[Source]] = {}
    for name, row in zip(REGIONS, plants, strict=True):
        empty, fossils = DEMAND[name] - len(row), tuple([PPM[p] for p in row if isinstance(p, str)])
        greens = [plant for plant in row if isinstance(plant, Green)]
        grids[name] = Grid(empty, fossils, empty + len(fossils))
        builders[name] = frozenset([plant.owner for plant in greens])
        for plant in greens:
            sources[plant.owner] = sources.get(plant.owner, frozenset()) | {plant.source}
    empty_spaces: list[int] = []  # each by its place in its region, from 0
    for name, grid in grids.items():
        empty_spaces += range(DEMAND[name] - grid.empty, DEMAND[name])
    unmet = []
    for decade in range(_DECADES + 1):
        unmet.append(len([space for space in empty_spaces if space < decade]))
    pollution = sum([sum(grid.fossils) for grid in grids.values()])
    return MapSummary(pollution, grids, tuple(unmet), sources, builders)


Projects = Iterable[tuple[RegionName, bool]]  # those that could take a plant, and whether each is installed


class WorkNeeded(NamedTuple):
    """The work that it would take to reach each goal."""

    to_survive: list[float]  # to stay under 500 ppm in each Supply phase that is left, the next first
    to_green: int  # to have two regions all green
    to_end: int  # to end the game with this decade, in either way
    weights: PlanetWeights

    def shortfall(self, actions: float, actions_a_decade: float, ready: float) -> float:
        """How many actions the world is short of, with nearer Supply phases counting more.

        It is a smooth curve, so it never quite reaches zero.
        """
        short = 0.0
        for distance, work in enumerate(self.to_survive):
            spare = ready + self.weights.pace * (actions + distance * actions_a_decade) - work
            short += 2 * log1p(exp(-spare / 2)) / (distance + 1)
        return short

    def early_end_chance(self, actions: int, useful_share: float, ready: float) -> float:
        """The chance that this decade turns out to be the last."""
        if not self.to_end:
            return 1.0
        if not 0 < self.to_end <= actions:
            return 0.0
        spare = ready / 2 + self.weights.early_end_pace * useful_share * actions - self.to_end
        return 1 / (1 + exp(-spare / self.weights.early_end_spread))


def actions_left(world: World) -> int:
    """How many actions are left in this decade, for all the seats together."""
    players = len(world.companies)
    if world.due[-1].kind in ("open turn", "open decade"):
        return world.schedule.rounds * players
    done = (world.round - 1) * players + (world.seat - world.first) % players
    if world.turn.acted:
        done += 1
    return world.schedule.rounds * players - done


def chance_to_survive_supply(world: World, summary: MapSummary) -> float:
    """The chance of being under 500 ppm after a Supply phase that has begun. In Operations, it is certain."""
    if not any(duty.kind in ("open decade", "verdict") for duty in world.due):
        return 1.0
    plants = summary.unmet[world.decade]
    room = FATAL_PPM - 5 - summary.pollution - FOSSIL_PPM * plants
    if not plants:
        return 1.0 if room > 0 else 0.0
    return NormalDist(0, _FOSSIL_SPREAD * sqrt(plants)).cdf(room)


def work_needed(world: World, summary: MapSummary, projects: Projects, weights: PlanetWeights) -> WorkNeeded:
    count, grids = Counter(projects), summary.grids
    started = {name: (count.get((name, True), 0), count.get((name, False), 0)) for name in grids}
    greening = sorted([_work(grid.to_green, *started[name]) for name, grid in grids.items()])
    to_end = to_green = sum(greening[:GREEN_REGIONS_TO_END])
    if world.been_in_danger:
        to_end = _to_safety(summary, started, to_green)
    installed, proposed = map(sum, zip(*started.values(), strict=True))
    to_survive = []
    for decade in range(world.decade + 1, world.schedule.decades + 1):
        plants = (summary.pollution + weights.margin_ppm - FATAL_PPM) / FOSSIL_PPM + summary.unmet[decade]
        soon = max(0, min(int(plants) + 1, 3))
        done_already = _ACTIONS_A_PLANT * soon - _work(soon, installed, proposed)
        to_survive.append(_ACTIONS_A_PLANT * plants - weights.head_start * done_already)
    return WorkNeeded(to_survive, to_green, to_end, weights)


def _work(plants: int, installed: int, proposed: int) -> int:
    """The actions that it takes to build so many plants, given the projects that are on the board."""
    if plants <= installed:
        return plants
    return _ACTIONS_A_PLANT * plants - 2 * installed - min(plants - installed, proposed)


def _to_safety(summary: MapSummary, started: dict[RegionName, tuple[int, int]], at_most: int) -> int:
    """The work to get back below 350 ppm, clearing first the regions where an action saves most."""
    excess, work = summary.pollution - DANGER_PPM + 10, 0
    grids = {name: grid for name, grid in summary.grids.items() if grid.fossils}
    while excess > 0 and work < at_most:
        offers = []
        for name, grid in grids.items():
            plants, saved = _clearing(grid, excess)
            cost = _work(plants, *started[name])
            offers.append((cost / min(saved, excess), cost, saved, name))
        _, cost, saved, name = min(offers)
        del grids[name]
        excess, work = excess - saved, work + cost
    return min(work, at_most)


def _clearing(grid: Grid, excess: int) -> tuple[int, int]:
    """How many plants a region needs to cut this much ppm, or all that it can, and the ppm that they cut."""
    plants, saved = grid.empty, 0
    for ppm in grid.fossils:
        if saved < excess:
            plants, saved = plants + 1, saved + ppm
    return plants, saved
