"""What lies ahead, as far as anyone at the table can tell."""

from typing import NamedTuple

from game.rules.co2 import actions, control, events, supply
from game.rules.co2.figures import PPM, REGIONS, RegionName
from game.rules.co2.moves import Build
from game.rules.co2.world import Site, World
from game.state import Event


class Forecast(NamedTuple):
    """The next energy supply, if no more plants are built before it."""

    decade: int
    regions: tuple[RegionName, ...]
    least: int  # ppm added
    most: int


def next_supply(world: World) -> Forecast | None:
    under_way = any(duty.kind in ("supply", "open decade") for duty in world.due)
    decade = world.decade + (not under_way)
    if world.ending or decade > world.schedule.decades:
        return None
    decade = max(2, decade)
    regions = tuple(name for name in REGIONS if supply.wants_power(world.regions[name], decade))
    return Forecast(decade, regions, len(regions) * min(PPM.values()), len(regions) * max(PPM.values()))


class Prospect(NamedTuple):
    """What a plant would do, leaving aside any choice that its builder or a rival then makes."""

    points: int
    ppm_saved: int
    takes_control: bool


def of_building(world: World, site: Site) -> Prospect:
    after, told = world.detached(), list[Event]()
    actions.take(after, world.seat, Build(site), told.append)
    actions.build(after, next(duty for duty in after.due if duty.kind == "build"), told.append)
    control.contest(after, site.region, world.seat, told.append)
    return Prospect(
        after.companies[world.seat].points - world.companies[world.seat].points,
        world.pollution - after.pollution,
        any(isinstance(event, events.TookControl) for event in told),
    )
