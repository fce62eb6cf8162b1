"""The world map: six regions, the market in the ocean, and the events."""

from collections.abc import Iterator

from game.prose import counted
from game.rules.co2 import actions, forecast, wording
from game.rules.co2.constants import (
    DEMAND,
    GRANTS,
    HIGHEST_PRICE,
    LOWEST_PRICE,
    PPM,
    REGIONS,
)
from game.rules.co2.pieces import Gain
from game.rules.co2.world import Green, Project, Region, Site
from scenes.games.co2 import cards, looks, palette, tiles
from scenes.games.co2.layout import (
    SUPPLY_STEP,
    Layout,
    permits_key,
    pile,
    scientist_key,
    site_key,
)
from scenes.kit.game_scene import printed
from sprites.piece import Piece
from sprites.stock import Picture, Tag, Token
from sprites.theme import EMBLEMS
from sprites.units import Point, shifted

_PLANT = (tiles.PLANT_SIDE, tiles.PLANT_SIDE)
_CLOSE_UP = (120, 90)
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
    yield from _market(table)
    yield from _events(table)


def _region(table: Layout, region: Region) -> Iterator[Piece]:
    name, zone, seat = region.name, table.board.zone, region.controller
    panel = looks.RegionPanel(zone(name).size, name, None if seat is None else EMBLEMS[seat].colour)
    controller = "Nobody" if seat is None else table.names[seat]
    yield printed(f"region/{name}", panel, zone(name), name, f"{controller} controls it.\n{_CONTROL}")
    place = zone(f"{name} agenda")
    help_ = wording.agenda(region.agenda)
    yield printed(f"agenda/{name}", looks.Agenda(place.size, region.agenda), place, "Agenda", help_)
    if seat is not None:
        disc, at = Token(EMBLEMS[seat], 18), zone(f"{name} control").centre
        title = f"{controller} controls {name}"
        yield Piece(f"control/{name}/{seat}", disc, at, source="stock", title=title, help=_CONTROL)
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
    name = region.name
    for decade in range(1, DEMAND[name] + 1):
        at = table.board.track(f"{name} demand").step(decade, 1, DEMAND[name])
        plant = region.plants[decade - 1] if decade <= len(region.plants) else None
        fresh = name in table.world.just_supplied and decade == len(region.plants)
        if plant is None or fresh:
            help_ = f"Unless a green plant fills it first, it takes a fossil plant as decade {decade} begins."
            look = looks.DemandSpace(_PLANT, decade, fresh or decade == next_decade)
            yield Piece(f"demand/{name}/{decade}", look, at, fixed=True, title="Demand space", help=help_)
        if isinstance(plant, Green):
            yield _green_plant(table, plant, at)
        elif plant:
            yield Piece(
                f"fossil/{name}/{decade}",
                tiles.FossilPlant(_PLANT, plant),
                at,
                source="gauge",
                delay=SUPPLY_STEP * table.world.just_supplied.index(name) if fresh else 0,
                title=f"{plant.capitalize()} plant: {PPM[plant]} ppm",
                help="Once the region is full, a new green plant replaces its leftmost fossil plant.",
                enlarged=Picture(_CLOSE_UP, f"co2/{plant}"),
            )


def _green_plant(table: Layout, plant: Green, at: Point) -> Piece:
    points = table.world.cards.technologies[plant.source].plants[plant.rank].points
    return Piece(
        f"green/{plant.source}/{plant.rank}",
        tiles.GreenPlant(_PLANT, plant.source, EMBLEMS[plant.owner]),
        at,
        source=f"plants/{plant.source}",
        title=f"{plant.source.capitalize()} plant",
        help=f"Built by {table.names[plant.owner]} for {counted(points, 'point')}. It is never replaced.",
        enlarged=Picture(_CLOSE_UP, f"co2/{plant.source}"),
    )


def _site(table: Layout, site: Site) -> Iterator[Piece]:
    zone, gain = table.board.zone(f"{site.region} {site.grant} grant"), actions.grant(table.world, site)
    project = table.world.project_at(site)
    # A phone lists the space by its title, even when a project covers it.
    title = _project_title(table, project) if project else f"{site.region}: {_grant_title(site, gain)}"
    help_ = f"The {wording.GRANT_NAMES[site.grant]} grant. Propose a project here for {wording.gain(gain)}."
    if site.grant == "coins":
        help_ += " It pays a coin for each permit in the region, and at least 1."
    yield printed(site_key(site), looks.GrantSpace(zone.size, site.grant, gain), zone, title, help_)
    if not project:
        return
    stock = f"projects/{project.source}"
    yield Piece(
        f"project/{site.region}/{site.grant}",
        tiles.ProjectTile((zone.width - 2, zone.height - 2), project.source, project.installed),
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
        at, where = shifted(zone.at(1, 1), -11, -15), f"on {project.source} in {site.region}"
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
        tiles.Scientist(EMBLEMS[seat]),
        at,
        kind=f"scientist/{seat}",
        source="stock",
        sink="stock",
        title=f"{table.names[seat]}'s scientist {where}",
        help="On a project, one scientist a turn earns 1 expertise, and a rival must pay 1 coin to use that "
        "project. From there it can go to a summit topic of the same source, until the summit is held.",
    )


def _market(table: Layout) -> Iterator[Piece]:
    world, zone, track = table.world, table.board.zone("market"), table.board.track("price")
    prices = {p: track.step(p, LOWEST_PRICE, HIGHEST_PRICE) for p in range(LOWEST_PRICE, HIGHEST_PRICE + 1)}
    labels = tuple((str(price), zone.offset(at)) for price, at in prices.items())
    help_ = (
        f"Once a turn, buy or sell a permit for {counted(world.price, 'coin')}. A sale lowers the price. "
        "When the market runs out it takes 2 from the bank, the price rises, and nobody sells for the rest "
        "of the turn."
    )
    plate = looks.Plate(zone.size, "Permit market", labels, palette.GLASS + "e0")
    yield printed("market", plate, zone, "Permit market", help_)
    stopped = world.turn.market_stopped and table.decision == "turn"
    tag = Tag("No selling" if stopped else f"Price {world.price}", None, palette.PLATE, palette.AMBER)
    yield Piece("market/price", tag, zone.at(0.28, 0.45), part_of="market", fixed=True)
    marker = tiles.Pointer((19, 22), palette.RED)
    yield Piece("market/marker", marker, prices[world.price], part_of="market", fixed=True)
    title, help_ = f"{counted(world.market, 'permit')} for sale", f"Drag one to the stock. {help_}"
    yield from pile(
        permits_key("market"), table.board.zone("market pile"), "permit", world.market, title, help_
    )
    help_ = "Spent permits come here, and refill the market."
    yield from pile("bank", table.board.zone("bank"), "permit", world.bank, "The bank", help_, " in bank")
    help_ = "When it is empty, nobody gains cubes."
    yield from pile("cube supply", table.board.zone("cube supply"), "cube", world.cubes, "Cube supply", help_)


def _events(table: Layout) -> Iterator[Piece]:
    world = table.world
    for place, name in enumerate(forecast.coming_events(world), 1):
        zone, disaster = table.board.zone(f"event {place}"), world.cards.disasters[name]
        yield Piece(
            f"event/{name}",
            cards.EventCard(zone.size, disaster, name, place == 1),
            zone.centre,
            delay=SUPPLY_STEP * len(world.just_supplied),
            title=f"{disaster.name} in {name}",
            help=wording.disaster("the next" if place == 1 else "the following"),
        )
