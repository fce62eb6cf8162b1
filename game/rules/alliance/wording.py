"""Each category's rules, as a card or a refusal states them."""

from game.prose import counted
from game.rules.alliance.grid import STEPS
from game.rules.alliance.pieces import Category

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
    return f"{_WHO[category]} moves {'up to ' * (steps > 1)}{counted(steps, 'tile')}, {way}."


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
