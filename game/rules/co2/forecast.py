"""Public facts about what is coming, which the scene shows to everyone."""

from typing import NamedTuple

from game.rules.co2 import actions, control, objections, scientists, scoring, supply
from game.rules.co2.constants import PPM, REGIONS, RegionName
from game.rules.co2.world import Duty, EndCondition, Meeting, Project, World
from game.state import tell_nobody


class SupplyForecast(NamedTuple):
    """The next energy supply, if no more plants are built before it."""

    decade: int
    regions: tuple[RegionName, ...]
    least: int  # ppm added
    most: int


def _supply_is_due(world: World) -> bool:
    return any(duty.kind in ("supply", "open decade") for duty in world.due)


def coming_end(world: World) -> EndCondition | None:
    """Why this decade will be the last, or None if it may not be.

    Only a Supply phase could undo an end condition, so the answer is None while one is still due.
    """
    return world.ending or (None if _supply_is_due(world) else scoring.end_condition(world))


def next_supply(world: World) -> SupplyForecast | None:
    if coming_end(world):
        return None
    decade = world.decade if _supply_is_due(world) else world.decade + 1
    decade = max(2, decade)  # the first decade has no Supply phase
    regions = tuple(name for name in REGIONS if supply.wants_power(world.regions[name], decade))
    return SupplyForecast(decade, regions, len(regions) * min(PPM.values()), len(regions) * max(PPM.values()))


def coming_events(world: World) -> tuple[RegionName, ...]:
    """The event cards on show, less any whose Supply phase the game will not reach."""
    last_decade = world.decade if coming_end(world) else world.schedule.decades
    return world.warnings[: last_decade - 1 - len(world.past_warnings)]


def speakers_awaited(meeting: Meeting) -> int:
    """How many more speakers a scientist who went to this summit now would have to wait for."""
    return max(0, meeting.vacancies - 1)


def learns_by_going_home(world: World) -> bool:
    """Whether the seat that is deciding would earn expertise by taking a scientist home."""
    return any(
        duty.kind == "leave" and scientists.learns_by_leaving(world, duty.seat) for duty in world.due[:1]
    )


def obstacle(world: World, seat: int, project: Project) -> str | None:
    """What keeps a seat from building on a project, whoever's turn it is."""
    if project.installed and actions.can_build(world, seat, project):
        return None
    return objections.against_building(world, seat, project)


class BuildPreview(NamedTuple):
    """What a plant would cost and do, leaving aside any choice that its builder or a rival then makes."""

    coins: int
    cubes: int
    points: int
    ppm_saved: int
    takes_control: bool


def preview_build(world: World, seat: int, project: Project) -> BuildPreview | None:
    plant, name = world.top_plant(project.source), project.site.region
    if not plant or obstacle(world, seat, project):
        return None
    after, region = world.detached(), world.regions[name]
    actions.build(after, Duty("build", seat, site=project.site), tell_nobody)
    control.contest(after, name, seat, tell_nobody)
    takes_control = after.regions[name].controller != region.controller
    cubes = actions.own_cubes(plant, region)
    return BuildPreview(plant.coins, cubes, plant.points, world.pollution - after.pollution, takes_control)
