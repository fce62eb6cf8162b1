"""The six regions, each with its plants, its project spaces and its name plate."""

from collections.abc import Iterator
from math import dist

from game.prose import counted
from game.rules.co2 import actions, forecast, wording
from game.rules.co2.constants import (
    DEMAND,
    GRANTS,
    PPM,
    REGIONS,
    RegionName,
)
from game.rules.co2.pieces import Gain
from game.rules.co2.world import Green, Project, Region, Site
from maps import Board, Zone
from scenes.games.co2 import looks, models, tiles
from scenes.games.co2.layout import (
    SUPPLY_STEP,
    Layout,
    permits_key,
    pile,
    scientist_key,
    site_key,
)
from scenes.kit.game_scene import printed
from sprites.look import Look
from sprites.piece import Piece
from sprites.stock import Area
from sprites.units import Point, Size, shifted

_PLANT_OVERHANG = 1.2  # how much wider a plant is than its share of the demand line
_SMALLEST_PLANT, _LARGEST_PLANT = 30, 80
_PLATE_HEIGHT = 26
_CONTROL = (
    "Control goes to the most different sources built here; then the highest on the agenda; then expertise. "
    "The controller may spend the region's permits, and pays for its fossil plants."
)


def pieces(table: Layout) -> Iterator[Piece]:
    ahead = forecast.next_supply(table.world)
    decade = ahead.decade if ahead else 0
    for name in REGIONS:
        region = table.world.regions[name]
        facts = (region.controller, region.agenda, region.cubes, region.permits)
        yield from table.cached(name, facts, _region(table, region))
        plants = (tuple(region.plants), tuple(table.world.just_supplied), decade)
        yield from table.cached((name, "demand"), plants, _demand(table, region, decade))
        for site in (Site(name, grant) for grant in GRANTS):
            if table.world.project_at(site):
                yield from _site(table, site)
            else:
                yield from table.cached(site, actions.grant(table.world, site), _site(table, site))


def name_plate(board: Board, name: RegionName) -> Zone:
    """A board drawn for the first release has no zone for the name, which lies along the region's top."""
    region = board.zone(name)
    return board.zones.get(f"{name} name") or region.part((0, 0, region.width, _PLATE_HEIGHT))


def _region(table: Layout, region: Region) -> Iterator[Piece]:
    name, zone, seat = region.name, table.board.zone, region.controller
    controller = "Nobody" if seat is None else table.names[seat]
    key, help_ = f"region/{name}", f"{controller} controls it.\n{_CONTROL}"
    yield printed(key, Area(zone(name).size, 24), zone(name), name, help_)
    place = name_plate(table.board, name)
    plate = looks.NamePlate(place.size, name, None if seat is None else table.emblems[seat].colour)
    yield Piece(f"name/{name}", plate, place.centre, part_of=key, fixed=True)
    place = zone(f"{name} agenda")
    help_ = wording.agenda(region.agenda)
    yield printed(f"agenda/{name}", looks.Agenda(place.size, region.agenda), place, "Agenda", help_)
    if seat is not None:
        place, title = zone(f"{name} control"), f"{controller} controls {name}"
        flag = models.Flag(place.size, table.emblems[seat])
        yield Piece(f"control/{name}/{seat}", flag, place.centre, source="stock", title=title, help=_CONTROL)
    if region.cubes:
        place = zone(f"{name} cubes")
        help_ = "Aid for a disaster. One goes towards each plant built here, and one is used up each decade."
        yield from pile(f"cubes/{name}", place, "cube", region.cubes, "Cubes", help_)
    title = f"{counted(region.permits, 'permit')} in {name}"
    help_ = (
        f"It holds {DEMAND[name]} at most. They set the coin grant. "
        "The region's controller may spend them, and sells them at the end."
    )
    yield from pile(permits_key(name), zone(f"{name} permits"), "permit", region.permits, title, help_)


def _demand(table: Layout, region: Region, next_decade: int) -> Iterator[Piece]:
    name, line = region.name, table.board.track(f"{region.name} demand")
    places = {decade: line.step(decade, 1, DEMAND[name]) for decade in range(1, DEMAND[name] + 1)}
    side = round(min(_LARGEST_PLANT, max(_SMALLEST_PLANT, dist(places[1], places[2]) * _PLANT_OVERHANG)))
    size = (side, side)
    for decade, at in sorted(places.items(), key=lambda each: each[1][1]):  # the nearer stand in front
        plant = region.plants[decade - 1] if decade <= len(region.plants) else None
        fresh = name in table.world.just_supplied and decade == len(region.plants)
        if plant is None or fresh:
            help_ = f"Unless a green plant fills it first, it takes a fossil plant as decade {decade} begins."
            look = looks.DemandSpace(size, decade, fresh or decade == next_decade)
            yield Piece(f"demand/{name}/{decade}", look, at, fixed=True, title="Demand space", help=help_)
        if isinstance(plant, Green):
            yield _green_plant(table, plant, size, at)
        elif plant:
            yield Piece(
                f"fossil/{name}/{decade}",
                models.FossilPlant(size, plant),
                at,
                source="gauge",
                delay=SUPPLY_STEP * table.world.just_supplied.index(name) if fresh else 0,
                title=f"{plant.capitalize()} plant: {PPM[plant]} ppm",
                help="Once the region is full, a new green plant replaces its leftmost fossil plant.",
            )


def _green_plant(table: Layout, plant: Green, size: Size, at: Point) -> Piece:
    points = table.world.cards.technologies[plant.source].plants[plant.rank].points
    return Piece(
        f"green/{plant.source}/{plant.rank}",
        models.GreenPlant(size, plant.source, table.emblems[plant.owner]),
        at,
        kind=f"plant/{plant.source}",
        face=plant.rank,
        source=f"plants/{plant.source}",
        title=f"{plant.source.capitalize()} plant",
        help=f"Built by {table.names[plant.owner]} for {counted(points, 'point')}. It is never replaced.",
    )


def _site(table: Layout, site: Site) -> Iterator[Piece]:
    zone, gain = table.board.zone(f"{site.region} {site.grant} grant"), actions.grant(table.world, site)
    project = table.world.project_at(site)
    # A phone lists the space by its title, even when a project covers it.
    title = _project_title(table, project) if project else f"{site.region}: {_grant_title(site, gain)}"
    help_ = f"The {wording.GRANT_NAMES[site.grant]} grant. Propose a project here for {wording.gain(gain)}."
    if site.grant == "coins":
        help_ += " It pays a coin for each permit in the region, and at least 1."
    yield printed(
        site_key(site), looks.GrantSpace(zone.size, site.grant, gain, bool(project)), zone, title, help_
    )
    if not project:
        return
    stock = f"projects/{project.source}"
    look: Look = tiles.Blueprint((zone.width - 2, zone.height - 2), project.source)
    if project.installed:
        look = models.Works((zone.width + 6, zone.height + 6), project.source)
    yield Piece(
        f"project/{site.region}/{site.grant}",
        look,
        zone.centre,
        part_of=site_key(site),
        fixed=True,
        face=project.installed,
        source=stock,
        sink=stock,
        title=title,
        help=_next_step(table, project),
    )
    if project.scientist is not None:
        at, where = shifted(zone.at(1, 1), -6, -13), f"on {project.source} in {site.region}"
        yield scientist(table, scientist_key(site), project.scientist, at, where)


def _grant_title(site: Site, gain: Gain) -> str:
    return "research grant" if site.grant == "research" else wording.gain(gain)


def _project_title(table: Layout, project: Project) -> str:
    title = f"{'Installed' if project.installed else 'Proposed'} {project.source} in {project.site.region}"
    if project.scientist is None:
        return title
    return f"{title}, with {table.names[project.scientist]}'s scientist"


def _next_step(table: Layout, project: Project) -> str:
    if not project.installed:
        benefit = wording.gain(actions.BENEFITS[project.source])
        return f"Anyone may drop a permit on it to install it, for {benefit}."
    rule = f"Anyone may build the top {project.source} plant on it."
    if table.view.seat is None:
        return rule
    return f"{rule} {forecast.obstacle(table.world, table.owner, project) or 'You have all that it takes.'}"


def scientist(table: Layout, key: str, seat: int, at: Point, where: str) -> Piece:
    return Piece(
        f"{key}/{seat}",
        tiles.Scientist(table.emblems[seat]),
        at,
        kind=f"scientist/{seat}",
        source="stock",
        sink="stock",
        title=f"{table.names[seat]}'s scientist {where}",
        help="On a project, one scientist a turn earns 1 expertise, and a rival must pay 1 coin to use that "
        "project. From there it can go to a summit topic of the same source, until the summit is held.",
    )
