"""What the rulebook shows."""

from collections.abc import Iterator

from game.rules.kings.pieces import GROUPS, Cards, Kind, Work
from scenes.games.kings import faces
from scenes.kit.exhibits import Exhibit, Figure, Glimpse


def gallery(cards: Cards) -> Iterator[Exhibit]:
    """Every card and great work.

    All count as the project's own, since even the five cards that the original names have figures made for
    it.
    """
    for group in GROUPS:
        yield from (card_exhibit(kind) for kind in cards.kinds.values() if kind.group == group)
    yield from map(work_exhibit, sorted(cards.works.values(), key=lambda work: work.points))


def card_exhibit(kind: Kind) -> Exhibit:
    help_ = f"{faces.explained(kind)} An empire may start with at most {kind.most}."
    return Exhibit(faces.Face(kind), kind.name, help_, GROUPS[kind.group][1])


def work_exhibit(work: Work) -> Exhibit:
    return Exhibit(faces.WorkFace(work), work.name, faces.priced(work), "Great works")


def picture_names(cards: Cards) -> dict[str, list[str]]:
    return {
        "Cards": [kind.name for kind in cards.kinds.values()],
        "Great works": [work.name for work in cards.works.values()],
        "Places": ["lore", "oblivion"],
        "The back of every card": ["back"],
        "Each realm's table, and the printed mats": ["mat"],
    }


def figures(cards: Cards) -> dict[str, Figure]:
    def lineup(**titles: str) -> list[Exhibit]:
        return [Exhibit(faces.Face(cards.kinds[card]), title) for card, title in titles.items()]

    return {
        "table": Glimpse(
            2,
            marks=(
                "technology",
                "works",
                "lore",
                "oblivion",
                "deck/0",
                "played/0/mine/0",
                "purse/grain",
                "hand/farmland/0",
            ),
        ),
        "cards": lineup(
            quarry="A Territory, with a gain",
            duke="A Family Member, with a guard",
            poet="A Figure, with a gain and a power",
            press="A Building, with a bonus",
        ),
        "chain": lineup(mine="Gain 2 coal", plant="Burn 1 for 3 steam", professor="Climb 1 step, and 2 more"),
        "taking": Glimpse(22, (356, 348, 512, 324), ("played/1/king/0", "hand/citadel/0")),
        "lineage": Glimpse(16, (0, 348, 358, 174)),
    }
