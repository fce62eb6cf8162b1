"""Each source's stacks of projects and plants."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.prose import counted
from game.rules.co2 import actions, wording
from game.rules.co2.constants import PLANTS_A_SOURCE, SOURCES, Source
from maps import Zone
from scenes.games.co2 import looks, palette, tiles
from scenes.games.co2.layout import Layout
from scenes.kit.game_scene import printed
from sprites.look import Look
from sprites.piece import Piece
from sprites.stock import Area, Slot, Tag
from sprites.units import shifted


def pieces(table: Layout) -> Iterator[Piece]:
    world, company = table.world, table.world.companies[table.owner]
    for source in SOURCES:
        facts = (
            world.tiles[source],
            world.built[source],
            company.expertise[source],
            company.coins,
            company.cubes,
            table.who_has,
        )
        yield from table.cached((source, "supply"), facts, _stacks(table, source))


def _stacks(table: Layout, source: Source) -> Iterator[Piece]:
    world, zone, name = table.world, table.board.zone(f"{source} supply"), source.capitalize()
    benefit, left = actions.BENEFITS[source], PLANTS_A_SOURCE - world.built[source]
    plate = looks.Plate(zone.size, name, ink=palette.SOURCE_MARKS[source][0])
    help_ = f"{counted(world.tiles[source], 'project tile')} and {counted(left, 'plant')} are left."
    yield printed(f"supply/{source}", plate, zone, name, help_)
    zone, count = table.board.zone(f"{source} projects"), world.tiles[source]
    blueprint = tiles.ProjectTile((zone.width - 2, zone.height - 4), source, False)
    if not count:
        yield Piece(
            f"projects/{source}/slot", Slot(zone.size, *palette.SOURCE_MARKS[source]), zone.centre, fixed=True
        )
    yield from _stack(
        f"projects/{source}",
        zone,
        blueprint,
        count,
        f"{name} project",
        f"Drag it to an empty project space to propose it. Installing it gives {wording.gain(benefit)}.",
    )
    tag = Tag(f"×{count}", fill=palette.PLATE, ink=palette.DIM)
    yield Piece(f"projects/{source}/count", tag, shifted(zone.at(0.5, 1), 0, 11), part_of=f"supply/{source}")
    zone, plant = table.board.zone(f"{source} plants"), world.top_plant(source)
    if not plant:
        empty = looks.AllBuilt(zone.size, source)
        yield printed(f"plants/{source}", empty, zone, name, help_)
        return
    company = world.companies[table.owner]
    level = company.expertise[source]
    icon, ink = ("graduation-cap", palette.MINT) if level >= plant.cubes else ("lock", palette.RED)
    yield Piece(
        f"licence/{source}",
        Tag(f"{level}/{plant.cubes}", icon, palette.PLATE + "00", ink),
        shifted(zone.at(1, 0), -22, -10),
        title="Licence to build",
        help=f"This plant needs expertise {plant.cubes} in {source}, and {table.who_has} {level}.",
    )
    tile = tiles.PlantTile((zone.width, zone.height - 4), source, plant)
    yield from _stack(
        f"plants/{source}",
        zone,
        tile,
        left,
        f"{name} plant: {counted(plant.points, 'point')} for {counted(plant.coins, 'coin')}",
        f"Drag it to an installed {source} project. It takes:\n"
        f"{counted(plant.coins, 'coin')} ({table.who_has} {company.coins})\n"
        f"{counted(plant.cubes, 'cube')} ({table.who_has} {company.cubes})\n"
        f"expertise {plant.cubes} ({table.who_has} {level})\n{counted(left, 'plant')} left.",
    )


def _stack(key: str, zone: Zone, tile: Look, count: int, title: str, help: str) -> Iterator[Piece]:
    """A stack of tiles, of which only the top one can be picked up."""
    base = printed(key, Area(zone.size, 6), zone, title, help)
    yield replace(base, enlarged=tile)
    for index in range(min(count, 3)):
        at = shifted(zone.centre, 0, 2 - 2 * index)
        yield Piece(f"{key}/{index}", tile, at, part_of=key, fixed=index < min(count, 3) - 1)
