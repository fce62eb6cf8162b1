"""What the plants on the map add up to. A computer player asks this of the same few maps again and again."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.co2.figures import DEMAND, PPM, REGIONS, SCHEDULES, Fuel, RegionName, Source
from game.rules.co2.world import Green, World

_DECADES = max(schedule.decades for schedule in SCHEDULES.values())


class Grid(NamedTuple):
    """One region's demand spaces."""

    empty: int
    fossils: tuple[int, ...]  # in ppm, from the left
    to_green: int  # plants, before it has no others


class Survey(NamedTuple):
    pollution: int
    grids: dict[RegionName, Grid]
    unmet: tuple[int, ...]  # by decade: the fossil plants to come by then, if nothing more is built
    sources: dict[int, frozenset[Source]]  # by seat, for those that have built
    builders: dict[RegionName, frozenset[int]]


def of(world: World) -> Survey:
    return _of(tuple([world.regions[name].plants for name in REGIONS]))


@lru_cache(maxsize=256)
def _of(plants: tuple[tuple[Fuel | Green, ...], ...]) -> Survey:
    grids, builders = {}, {}
    sources: dict[int, frozenset[Source]] = {}
    for name, row in zip(REGIONS, plants, strict=True):
        empty, fossils = DEMAND[name] - len(row), tuple([PPM[p] for p in row if isinstance(p, str)])
        greens = [plant for plant in row if isinstance(plant, Green)]
        grids[name] = Grid(empty, fossils, empty + len(fossils))
        builders[name] = frozenset([plant.owner for plant in greens])
        for plant in greens:
            sources[plant.owner] = sources.get(plant.owner, frozenset()) | {plant.source}
    waiting = [n for name, grid in grids.items() for n in range(DEMAND[name] - grid.empty, DEMAND[name])]
    unmet = tuple([sum([space < decade for space in waiting]) for decade in range(_DECADES + 1)])
    return Survey(sum([sum(grid.fossils) for grid in grids.values()]), grids, unmet, sources, builders)
