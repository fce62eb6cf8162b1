"""What the rulebook shows."""

from collections.abc import Iterator

from game.prose import counted
from game.rules.oak.pieces import COLOURS, ICON_NAMES, Cards, Icon, Leaf
from scenes.games.oak import looks, tips
from scenes.kit.exhibits import Exhibit, Figure, Glimpse


def _brown(icon: Icon, colour: int | None = None) -> looks.BrownLeaf:
    return looks.BrownLeaf(Leaf(0, icon, colour), scores=icon == "acorn")


def _icons() -> dict[Icon, looks.BrownLeaf]:
    return {icon: _brown(icon, {"acorn": 0, "grey": 2}.get(icon)) for icon in ICON_NAMES}


def gallery(cards: Cards) -> Iterator[Exhibit]:
    for flower, colour in enumerate(COLOURS):
        help_ = (
            f"From here a squirrel may hop to another {colour} flower, and the {colour} player may rescue an "
            f"acorn. Its {cards.leaves_a_flower} leaves hide {tips.under_a_flower(cards)}."
        )
        yield Exhibit(looks.GreenLeaf(Leaf(flower)), cards.flower(flower).capitalize(), help_, "Green sides")
    for icon, look in _icons().items():
        count = counted(len(COLOURS) * cards.under_each_flower.count(icon), "leaf has", "leaves have")
        help_ = f"{tips.about_any(icon, cards)} {count} this icon."
        yield Exhibit(look, ICON_NAMES[icon], help_, "Brown sides", own=False)
    for number, colour in enumerate(COLOURS):
        help_ = (
            f"It scores for the {colour} player if it is uncovered at the end. "
            f"They can rescue it from any green leaf with the {cards.flower(number)}."
        )
        yield Exhibit(_brown("acorn", number), f"{colour.capitalize()} acorn", help_, "Acorns", own=False)
    for number, colour in enumerate(COLOURS):
        title, help_ = f"Grey squirrel outlined in {colour}", tips.about_grey(number, cards)
        yield Exhibit(_brown("grey", number), title, help_, "Grey squirrels", own=False)


def aliases(cards: Cards) -> dict[str, str]:
    """The log has these icons in lower case."""
    return {"the wind": "Wind", "a tree": "Tree"}


def picture_names(cards: Cards) -> dict[str, list[str]]:
    return {
        "The two sides of every leaf": ["leaf-green", "leaf-brown"],
        "Flowers": [f"flower-{colour}" for colour in COLOURS],
        "Icons": ["wind", "tree", *(f"{icon}-{colour}" for icon in ("acorn", "grey") for colour in COLOURS)],
        "Squirrels": [f"squirrel-{colour}" for colour in COLOURS],
        "The printed mat": ["mat"],
    }


def figures(cards: Cards) -> dict[str, Figure]:
    return {
        "leaf": [
            Exhibit(looks.GreenLeaf(Leaf(0)), "Green side"),
            *(Exhibit(look, ICON_NAMES[icon]) for icon, look in _icons().items()),
        ],
        "table": Glimpse(8, marks=("tree", "squirrel/0", "leaf/21", "pile", "discards")),
        "look": Glimpse(7, (150, 40, 470, 250), ("squirrel/0",)),
        "rescue": Glimpse(12, (330, 70, 560, 470), ("squirrel/0", "leaf/21")),
        "wind": Glimpse(20, (130, 50, 480, 300), ("sheaf/31", "sheaf/1")),
        "grey": Glimpse(23, (310, 200, 500, 290), ("call", "leaf/4")),
    }
