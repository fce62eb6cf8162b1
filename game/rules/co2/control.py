"""Who controls a region."""

from game.rules.co2 import events
from game.rules.co2.constants import TRACK_LENGTH, RegionName, Source
from game.rules.co2.world import World
from game.state import Tell

_MEASURES: tuple[events.Advantage, ...] = ("sources", "agenda", "expertise")  # the parts of a claim


def _claim(
    world: World, name: RegionName, seat: int, new: Source | None = None
) -> tuple[int, list[bool], list[int]]:
    """A seat's claim to a region, as a tuple that compares higher for a stronger claim.

    The number of different sources built counts first, then which is highest on the agenda, and then the
    expertise in those sources from the top of the agenda down. With `new`, it is the claim that the seat
    would have after building that source there.
    """
    region = world.regions[name]
    built, expertise = [*region.sources_of(seat), new], world.companies[seat].expertise
    levels = [min(TRACK_LENGTH, expertise[each] + (each == new)) for each in region.agenda if each in built]
    return len(levels), [source in built for source in region.agenda], levels


def _advantage(world: World, name: RegionName, builder: int, holder: int | None) -> events.Advantage | None:
    """What wins the region for the builder, or None if the holder keeps it."""
    if holder is None:
        return "first"
    new, old = _claim(world, name, builder), _claim(world, name, holder)
    if new < old:
        return None
    return next((each for each, one, other in zip(_MEASURES, new, old, strict=True) if one != other), "tie")


def would_take(world: World, name: RegionName, builder: int, source: Source) -> bool:
    """Whether building there would win the region, leaving aside any bonus on the track."""
    holder = world.regions[name].controller
    if holder is None:
        return True
    return holder != builder and _claim(world, name, builder, source) >= _claim(world, name, holder)


def contest(world: World, name: RegionName, builder: int, tell: Tell) -> None:
    """Give a region to the seat that has just built there, unless the holder's claim is stronger."""
    holder = world.regions[name].controller
    if holder != builder and (advantage := _advantage(world, name, builder, holder)):
        world.regions[name].controller = builder
        tell(events.TookControl(builder, name, advantage))
