"""Each category's rules, as a card or a refusal states them."""

from game.prose import counted
from game.rules.alliance.grid import STEPS
from game.rules.alliance.pieces import Category, Unit

_WHO: dict[Category, str] = {
    "infantry": "Infantry",
    "scout": "A Scout",
    "ranged": "A Ranged unit",
    "cavalry": "Cavalry",
    "heavy": "A Heavy unit",
}


def march_rule(unit: Unit) -> str:
    steps = STEPS[unit.category]
    way = "each straight ahead or diagonal" if unit.category == "scout" else "never diagonally"
    return f"{_WHO[unit.category]} moves {'up to ' * (steps > 1)}{counted(steps, 'tile')}, {way}."


def attack_rule(unit: Unit) -> str:
    match unit.category:
        case "infantry" | "heavy":
            return f"{_WHO[unit.category]} attacks only the tile directly in front."
        case "scout":
            return "A Scout attacks any of the 8 tiles around it."
        case "cavalry":
            return "Cavalry attacks the next tile ahead, behind or to either side."
        case "ranged":
            far = counted(unit.range, "tile")
            return f"Instead of moving, it shoots up to {far} ahead, behind or diagonally, over other units."
