"""The shelf under the map, with each source's blueprints and its next plant."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.prose import counted
from game.rules.co2 import actions, wording
from game.rules.co2.constants import SOURCES, Source
from scenes.games.co2 import looks, models, palette, tiles
from scenes.games.co2.layout import Layout
from scenes.kit.game_scene import printed
from sprites.piece import Piece
from sprites.stock import Area, Slot
from sprites.units import shifted

_TALLEST_STACK = 3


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
    world, zone = table.world, table.board.zone(f"{source} supply")
    left = world.cards.stack_size(source) - world.built[source]
    help_ = f"{counted(world.tiles[source], 'project tile')} and {counted(left, 'plant')} are left."
    yield printed(f"supply/{source}", looks.SourcePanel(zone.size, source), zone, source.capitalize(), help_)
    yield from _blueprints(table, source)
    yield from _next_plant(table, source, left)


def _blueprints(table: Layout, source: Source) -> Iterator[Piece]:
    key, zone, count = f"projects/{source}", table.board.zone(f"{source} projects"), table.world.tiles[source]
    blueprint = tiles.Blueprint((zone.width - 2, zone.height - 4), source)
    help_ = (
        "Drag it to an empty project space to propose it. "
        f"Installing it gives {wording.gain(actions.BENEFITS[source])}. {counted(count, 'tile')} left."
    )
    base = printed(key, Area(zone.size, zone.width / 2), zone, f"{source.capitalize()} project", help_)
    yield replace(base, enlarged=blueprint)
    if not count:
        yield Piece(f"{key}/slot", Slot(zone.size, *palette.SOURCE_MARKS[source]), zone.centre, fixed=True)
    for index in range(shown := min(count, _TALLEST_STACK)):
        at = shifted(zone.centre, 0, 2 - 2 * index)
        yield Piece(f"{key}/{index}", blueprint, at, part_of=key, fixed=index < shown - 1)


def _next_plant(table: Layout, source: Source, left: int) -> Iterator[Piece]:
    key, zone, name = f"plants/{source}", table.board.zone(f"{source} plants"), source.capitalize()
    plant, company = table.world.top_plant(source), table.world.companies[table.owner]
    level, side = company.expertise[source], min(zone.size)
    stand = zone.part((0, 0, side, side))
    if plant:
        title = f"{name} plant: {counted(plant.points, 'point')} for {counted(plant.coins, 'coin')}"
        help_ = (
            f"Drag it to an installed {source} project. It takes:\n"
            f"{counted(plant.coins, 'coin')} ({table.who_has} {company.coins})\n"
            f"{counted(plant.cubes, 'cube')} ({table.who_has} {company.cubes})\n"
            f"expertise {plant.cubes} ({table.who_has} {level})\n{counted(left, 'plant')} left."
        )
        model, rank = models.GreenPlant(stand.size, source), table.world.built[source]
        yield replace(printed(key, Area(stand.size, side / 2), stand, title, help_), enlarged=model)
        yield Piece(f"{key}/{rank}", model, stand.centre, part_of=key, kind=f"plant/{source}", face=rank)
    else:
        seal = Slot((side * 0.6, side * 0.6), palette.SOURCE_MARKS[source][0], "seal-check")
        yield printed(key, seal, stand, name, f"All {table.world.built[source]} of its plants are built.")
    tag = looks.PriceTag(plant, level)
    width, height = tag.size()
    yield Piece(f"{key}/price", tag, shifted(zone.at(1, 1), -width / 2, -height / 2), part_of=key, fixed=True)
