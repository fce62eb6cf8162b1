"""The rules in words, as a card, a refusal or the log states them."""

from game.prose import counted, listed
from game.rules.alliance.grid import STEPS
from game.rules.alliance.pieces import Card, Cards, Category

_WHO: dict[Category, str] = {
    "infantry": "Infantry",
    "scout": "A Scout",
    "ranged": "A Ranged unit",
    "cavalry": "Cavalry",
    "heavy": "A Heavy unit",
}


def march_rule(category: Category) -> str:
    steps = STEPS[category]
    way = "each straight ahead or diagonal" if category == "scout" else "never diagonally"
    up_to = "up to " if steps > 1 else ""
    return f"{_WHO[category]} moves {up_to}{counted(steps, 'tile')}, {way}."


def attack_rule(category: Category) -> str:
    match category:
        case "infantry" | "heavy":
            return f"{_WHO[category]} attacks only the tile directly in front."
        case "scout":
            return "A Scout attacks any of the 8 tiles around it."
        case "cavalry":
            return "Cavalry attacks the next tile ahead, behind or to either side."
        case "ranged":
            return (
                "If it stays put, it shoots ahead, behind or diagonally, up to its Range, over other units."
            )


def blow_figures(cards: Cards, card: Card, foe: Card, attack: int, defence: int) -> tuple[str, str]:
    """A card's Attack and its foe's Defence, each with whatever raised it above the printed figure."""
    unit, blow = cards.units[card], cards.blows[card][foe]
    aids = []
    if blow > unit.attack:
        aids.append(unit.skill)
    if attack > blow:
        aids.append("support")
    return (
        f"{attack} with {listed(aids)}" if aids else str(attack),
        f"{defence} with support" if defence > cards.units[foe].defence else str(defence),
    )
