"""The three actions: propose a project, install it, build its plant."""

from game.rules.co2 import events, expertise, market, rewards, scientists
from game.rules.co2.constants import GRANT_CUBES, GRANTS, REGIONS, SOURCES, Source
from game.rules.co2.moves import Action, Build, Install, Propose
from game.rules.co2.pieces import Gain, Plant
from game.rules.co2.world import Deed, Duty, Green, Project, Region, Site, World
from game.state import Tell

SITES = tuple(Site(region, grant) for region in REGIONS for grant in GRANTS)

BENEFITS: dict[Source, Gain] = {
    "forestation": Gain(permits=2),
    "solar": Gain(cubes=3),
    "fusion": Gain(coins=5, cubes=1),
    "biomass": Gain(coins=3, cubes=1, permits=1),
    "recycling": Gain(coins=5, permits=1),
}

_PROPOSALS = {
    (site.region, site.grant): {source: Propose(source, site) for source in SOURCES} for site in SITES
}


def legal(world: World, seat: int) -> list[Action]:
    vacant = _PROPOSALS.copy()
    for project in world.projects:
        del vacant[project.site.region, project.site.grant]
    tiles, regions = world.tiles, world.regions
    found: list[Action] = [
        proposals[source]
        for (name, _), proposals in vacant.items()
        for source in regions[name].agenda
        if tiles[source]
    ]
    return found + on_projects(world, seat)


def on_projects(world: World, seat: int) -> list[Action]:
    """The installing and building that is open to a seat."""
    found: list[Action] = []
    permit_sources, coins = market.permit_sources(world, seat), world.companies[seat].coins
    for project in world.projects:
        if project.installed:
            if can_build(world, seat, project):
                found.append(Build(project.site))
        elif coins >= scientists.fee(project, seat):
            found += [Install(project.site, permit_from) for permit_from in permit_sources]
    return found


def take(world: World, seat: int, action: Action, tell: Tell) -> None:
    world.turn.acted = True
    if isinstance(action, Propose):
        _propose(world, seat, action.source, action.site, tell)
        return
    project = _project(world, action.site)
    if isinstance(action, Install):
        world.do_next(Duty("install", seat, site=action.site, region=action.permit_from))
        if project.scientist != seat:
            scientists.dismiss(world, seat, project, tell)
    else:
        world.do_next(Duty("build", seat, site=action.site))
        scientists.dismiss(world, seat, project, tell)


def _project(world: World, site: Site | None) -> Project:
    return next(project for project in world.projects if project.site == site)


# Propose


def grant(world: World, site: Site) -> Gain:
    if site.grant == "coins":
        return Gain(coins=max(1, world.regions[site.region].permits))
    return Gain(cubes=GRANT_CUBES) if site.grant == "cubes" else Gain(research=True)


def _propose(world: World, seat: int, source: Source, site: Site, tell: Tell) -> None:
    world.tiles[source] -= 1
    world.projects.append(Project(site, source))
    world.turn.deeds += (Deed("propose", source, site),)
    tell(events.Proposed(seat, source, site.region))
    rewards.give(world, seat, grant(world, site), tell)


# Install, once any rival's scientist has left


def install(world: World, duty: Duty, tell: Tell) -> None:
    project = _project(world, duty.site)
    world.projects[world.projects.index(project)] = project._replace(installed=True)
    world.turn.deeds += (Deed("install", project.source, project.site),)
    tell(events.Installed(duty.seat, project.source, project.site.region))
    market.spend(world, duty.seat, duty.region, tell)
    rewards.give(world, duty.seat, BENEFITS[project.source], tell)


# Build, once any scientist has left


def own_cubes(plant: Plant, region: Region) -> int:
    """The cubes that the builder pays. A region that holds any cubes gives one towards the plant."""
    return plant.cubes - 1 if region.cubes > 0 else plant.cubes


def can_build(world: World, seat: int, project: Project) -> bool:
    plant, company = world.top_plant(project.source), world.companies[seat]
    region = world.regions[project.site.region]
    return (
        plant is not None
        and company.coins >= plant.coins + scientists.fee(project, seat)
        and company.expertise[project.source] >= plant.cubes
        and company.cubes >= own_cubes(plant, region)
        and not region.all_green
    )


def build(world: World, duty: Duty, tell: Tell) -> None:
    project, seat = _project(world, duty.site), duty.seat
    source, company, region = project.source, world.companies[seat], world.regions[project.site.region]
    plant = world.top_plant(source)
    assert plant
    cubes = own_cubes(plant, region)
    company.coins -= plant.coins
    company.cubes -= cubes
    region.cubes -= plant.cubes - cubes
    world.cubes += plant.cubes
    company.ledger["Green plants"] += plant.points
    tell(events.Built(seat, source, region.name, plant.points, world.built[source]))
    _connect(world, region, Green(source, world.built[source], seat), tell)
    world.built[source] += 1
    world.projects.remove(project)
    world.tiles[source] += 1
    world.turn.deeds += (Deed("build", source, project.site),)
    world.do_next(Duty("control", seat, region=region.name))  # after any bonus that the step brings
    expertise.advance(world, seat, source, tell, "building")


def _connect(world: World, region: Region, plant: Green, tell: Tell) -> None:
    """Put a plant on the leftmost empty demand space, or else in place of the leftmost fossil plant."""
    if not region.full:
        region.plants += (plant,)
        return
    fuel = region.fossils[0]
    space = region.plants.index(fuel)
    region.plants = (*region.plants[:space], plant, *region.plants[space + 1 :])
    world.scrapped += (fuel,)
    tell(events.Replaced(fuel, world.pollution))
    market.allot(world, region.name, tell)
