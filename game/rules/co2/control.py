"""Who controls a region."""

from game.rules.co2 import events
from game.rules.co2.figures import RegionName
from game.rules.co2.world import World
from game.state import Tell


def _claim(world: World, name: RegionName, seat: int) -> tuple[int, list[bool], list[int]]:
    """Most different sources; then the highest on the agenda; then expertise in those built, top down."""
    region = world.regions[name]
    built = region.sources_of(seat)
    levels = [world.companies[seat].expertise[source] for source in region.agenda if source in built]
    return len(levels), [source in built for source in region.agenda], levels


def contest(world: World, name: RegionName, builder: int, tell: Tell) -> None:
    """A full tie goes to the builder."""
    holder = world.regions[name].controller
    if holder is None or (holder != builder and _claim(world, name, builder) >= _claim(world, name, holder)):
        world.regions[name].controller = builder
        tell(events.TookControl(builder, name))
