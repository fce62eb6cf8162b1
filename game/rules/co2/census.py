"""Counts every component, to check that none has been lost or duplicated.

A piece that a damaged save puts in an impossible place is not counted, so that the check finds it missing.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sized
from itertools import chain

from game.rules.co2.constants import HIGHEST_PRICE, LOWEST_PRICE, TRACK_LENGTH
from game.rules.co2.world import Green, World


def among(deck: Sized, cards: Iterable[int]) -> int:
    """How many of these cards the deck has."""
    return sum(0 <= card < len(deck) for card in cards)


def face_up(world: World) -> Counter[Hashable]:
    regions, meetings = world.regions.values(), [meeting for meeting in world.meetings if meeting]
    census = Counter[Hashable](chain(_plants(world), _markers(world)))
    census.update(world.tiles)
    census.update(project.source for project in world.projects)
    census.update(chain(world.warnings, world.past_warnings))
    census.update(chain(world.past_summits, (meeting.summit for meeting in meetings)))
    census.update(("UN goal", goal) for goal in world.un_goals)
    census["lobby"] = among(world.cards.lobbies, world.played_lobbies)
    census["permit"] = world.bank + world.market + sum(region.permits for region in regions)
    census["cube"] = world.cubes + sum(region.cubes for region in regions)
    away = [project.scientist for project in world.projects]
    for meeting in meetings:
        away += meeting.speakers
    census.update(("scientist", seat) for seat in away if seat is not None)
    for seat, company in enumerate(world.companies):
        census.update(permit=company.permits, cube=company.cubes)
        census["scientist", seat] += company.scientists + company.recruits
    return census


def _plants(world: World) -> Iterator[Hashable]:
    yield from world.scrapped
    for region in world.regions.values():
        for plant in region.plants:
            if not isinstance(plant, Green):
                yield plant
            elif 0 <= plant.owner < len(world.companies):
                yield plant.source, plant.rank
    for source, built in world.built.items():
        yield from ((source, rank) for rank in range(world.cards.stack_size(source)) if rank >= built)


def _markers(world: World) -> Iterator[str]:
    """One item for each marker that lies within its track."""
    last_seat = len(world.companies) - 1
    places = [
        (1, world.decade, world.schedule.decades),
        (1, world.round, world.schedule.rounds),
        (LOWEST_PRICE, world.price, HIGHEST_PRICE),
        *((0, seat or 0, last_seat) for seat in (world.first, world.seat, world.bidder)),
        *((0, region.controller or 0, last_seat) for region in world.regions.values()),
        *((0, level, TRACK_LENGTH) for company in world.companies for level in company.expertise.values()),
    ]
    return ("marker" for low, place, high in places if low <= place <= high)
