"""How much work it would take to save the planet, or to end the game early. Work is counted in actions."""

from collections import Counter
from collections.abc import Iterable
from math import exp, log1p, sqrt
from statistics import NormalDist
from typing import NamedTuple

from game.rules.co2.figures import DANGER_PPM, FATAL_PPM, GREEN_REGIONS_TO_END, RegionName
from game.rules.co2.survey import Grid, Survey
from game.rules.co2.world import World

FOSSIL_PPM = 30  # on average

_FOSSIL_SPREAD = 8  # the standard deviation of a plant's ppm
_STEPS = 3  # to a plant: propose, install, build
_MARGIN_PPM = 55  # for bad luck in the fossil pile
_HEAD_START = 0.2  # how much the projects on the board count, as nobody may be able to build on them
_PACE = 1.1  # work done by an action towards any plant, since there are always some half made
_CLOSING_PACE = 0.5  # and towards the few plants that would end the game
_CLOSING_SPREAD = 1.5

Projects = Iterable[tuple[RegionName, bool]]  # those that could take a plant, and whether each is installed


class Outlook(NamedTuple):
    to_hold: list[float]  # the work needed to come through each supply that is left, the next first
    to_green: int  # to have two regions all green
    to_close: int  # to end the game with this decade, in either way

    def shortfall(self, actions: float, a_decade: float, ready: float) -> float:
        """How many actions short the world is, where nearer supplies weigh more. It is never quite none."""
        short = 0.0
        for distance, work in enumerate(self.to_hold):
            spare = ready + _PACE * (actions + distance * a_decade) - work
            short += 2 * log1p(exp(-spare / 2)) / (distance + 1)
        return short

    def closing(self, actions: int, keenness: float, ready: float) -> float:
        """The chance that this decade turns out to be the last."""
        if not 0 < self.to_close <= actions:
            return float(not self.to_close)
        spare = ready / 2 + _CLOSING_PACE * keenness * actions - self.to_close
        return 1 / (1 + exp(-spare / _CLOSING_SPREAD))


def actions_left(world: World) -> int:
    """Everyone's, in this decade."""
    players = len(world.companies)
    if world.due[-1].kind in ("open turn", "open decade"):
        return world.schedule.rounds * players
    done = (world.round - 1) * players + (world.seat - world.first) % players + world.turn.acted
    return world.schedule.rounds * players - done


def through_this_supply(world: World, survey: Survey) -> float:
    """The chance of being under 500 ppm after a Supply phase that has begun. In Operations, it is certain."""
    if not any(duty.kind in ("open decade", "verdict") for duty in world.due):
        return 1.0
    plants = survey.unmet[world.decade]
    room = FATAL_PPM - 5 - survey.pollution - FOSSIL_PPM * plants
    return NormalDist(0, _FOSSIL_SPREAD * sqrt(plants)).cdf(room) if plants else float(room > 0)


def outlook(world: World, survey: Survey, projects: Projects) -> Outlook:
    count, grids = Counter(projects), survey.grids
    started = {name: (count.get((name, True), 0), count.get((name, False), 0)) for name in grids}
    greening = sorted([_work(grid.to_green, *started[name]) for name, grid in grids.items()])
    to_close = to_green = sum(greening[:GREEN_REGIONS_TO_END])
    if world.been_in_danger:
        to_close = _to_safety(survey, started, to_green)
    installed, proposed = map(sum, zip(*started.values(), strict=True))
    to_hold = []
    for decade in range(world.decade + 1, world.schedule.decades + 1):
        plants = (survey.pollution + _MARGIN_PPM - FATAL_PPM) / FOSSIL_PPM + survey.unmet[decade]
        soon = max(0, min(int(plants) + 1, 3))
        to_hold.append(_STEPS * plants - _HEAD_START * (_STEPS * soon - _work(soon, installed, proposed)))
    return Outlook(to_hold, to_green, to_close)


def _work(plants: int, installed: int, proposed: int) -> int:
    if plants <= installed:
        return plants
    return _STEPS * plants - 2 * installed - min(plants - installed, proposed)


def _to_safety(survey: Survey, started: dict[RegionName, tuple[int, int]], at_most: int) -> int:
    """To get back below 350 ppm, clearing first the regions where an action saves most."""
    excess, work = survey.pollution - DANGER_PPM + 10, 0
    grids = {name: grid for name, grid in survey.grids.items() if grid.fossils}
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
    """The plants that a region needs to shed this much, or all that it can; and the ppm that they save."""
    plants, saved = grid.empty, 0
    for ppm in grid.fossils:
        if saved < excess:
            plants, saved = plants + 1, saved + ppm
    return plants, saved
