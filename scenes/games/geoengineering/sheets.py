"""What is on each seat's sheet, and the piles that can be looked through."""

from collections.abc import Iterable, Iterator, Sequence

from game.prose import counted
from game.rules.geoengineering import sampling, weather
from game.rules.geoengineering.view import GeoView
from scenes.games.geoengineering.palette import HAZARDS
from scenes.games.geoengineering.pictures import program_exhibit, region_exhibit
from scenes.kit.exhibits import Exhibit
from scenes.kit.game_scene import Stat
from scenes.kit.piles import OpenPile
from sprites.theme import Emblem


def dangers(view: GeoView, seat: int) -> Iterator[Stat]:
    """How near each of a seat's regions is to each of its limits, the nearest first."""
    regions = [view.cards.regions[number] for number in view.regions[seat]]
    margins = [
        (weather.margin(limit, view.climate), each.name, limit.hazard)
        for each in regions
        for limit in each.limits
    ]
    for steps, name, hazard in sorted(margins):
        yield Stat(HAZARDS[hazard].icon, counted(steps, "step"), f"{name}, from {hazard}")


def piles(view: GeoView, emblems: Sequence[Emblem]) -> Iterator[OpenPile]:
    def pictured(programs: Iterable[int]) -> list[Exhibit]:
        return [program_exhibit(view.cards.programs[kind]) for kind in programs]

    yield OpenPile(
        "Already run", pictured(view.history), "These are the ones that count for twists.", "resolved"
    )
    unseen = pictured(sampling.unseen(view))
    note = f"The deck has {view.deck} of them. The others are in hands, or in the queue."
    yield OpenPile("Not yet seen", unseen, note, "deck")
    for seat, held in enumerate(view.regions):
        regions, emblem = view.cards.regions, emblems[seat]
        yield OpenPile("Regions", [region_exhibit(regions[number], emblem) for number in held], seat=seat)
        lost = [
            region_exhibit(regions[number], emblem, hazard)
            for owner, number, hazard in view.losses
            if owner == seat
        ]
        yield OpenPile("Lost regions", lost, seat=seat)
