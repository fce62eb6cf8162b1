"""What the rulebook shows."""

from collections.abc import Iterator

from game.prose import listed
from game.rules.geoengineering import wording
from game.rules.geoengineering.pieces import FAMILIES, Cards, Program, Region
from game.rules.geoengineering.tracks import ZONES, Hazard
from scenes.games.geoengineering.cards import ProgramFace, RegionFace
from scenes.games.geoengineering.console import program_help
from scenes.games.geoengineering.tutorial import CLOUDS, EASTERN_US, SOUTHERN_US
from scenes.kit.exhibits import Exhibit, Figure, Glimpse
from sprites.theme import Emblem

_FROM_THE_ORIGINAL = ("Artificial Clouds", "Eastern US", "Southern US")
_REGION = (150, 104)
_NOBODY = Emblem("#a9c6cc", "globe-hemisphere-west")


def gallery(cards: Cards) -> Iterator[Exhibit]:
    for family in FAMILIES:
        yield from (program_exhibit(each) for each in cards.programs if each.family == family)
    for zone in reversed(ZONES):
        yield from (region_exhibit(each, _NOBODY) for each in cards.regions if each.zone == zone)


def program_exhibit(program: Program) -> Exhibit:
    help_, own = f"{program_help(program)}\n{program.note}", program.name not in _FROM_THE_ORIGINAL
    return Exhibit(
        ProgramFace(program, False), program.name, help_, f"{program.family.title()} programs", own
    )


def region_exhibit(region: Region, owner: Emblem, lost_to: Hazard | None = None) -> Exhibit:
    zone = region.zone.title()
    help_ = f"In the {zone} zone. It is lost {listed(map(wording.limit, region.limits), 'or')}."
    look, own = RegionFace(region, owner, _REGION, lost_to), region.name not in _FROM_THE_ORIGINAL
    return Exhibit(look, region.name, help_, f"{zone} regions", own)


def picture_names(cards: Cards) -> dict[str, list[str]]:
    return {
        "Programs": [program.name for program in cards.programs],
        "Regions": [region.name for region in cards.regions],
        "The back of every card": ["back"],
        "The printed mat": ["mat"],
    }


def figures(cards: Cards) -> dict[str, Figure]:
    clouds, eastern, southern = cards.programs[CLOUDS], f"region/{EASTERN_US}", f"region/{SOUTHERN_US}"
    return {
        "table": Glimpse(5, marks=("track/6", eastern, "resolved", "queue", "deck", "hand", "plans")),
        "zone": Glimpse(0, (0, 0, 692, 134), ("track/6", "track/7", "track/8", eastern)),
        "queue": Glimpse(9, (430, 396, 610, 124), ("program/3", "program/5", "queue/slot/3", "deck")),
        "program": [
            Exhibit(ProgramFace(clouds, False), "Twist not yet true"),
            Exhibit(ProgramFace(clouds, True), "Twist true"),
        ],
        "storm": Glimpse(13, (0, 132, 692, 390), ("tray", "track/5", southern)),
    }
