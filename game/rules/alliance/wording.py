"""The rules in words, as a card, a refusal or the log states them."""

from game.prose import counted, listed
from game.rules.alliance.field import Clash
from game.rules.alliance.grid import STEPS
from game.rules.alliance.pieces import Card, Cards, Category, Unit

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


def blow_figures(cards: Cards, card: Card, foe: Card, clash: Clash) -> tuple[str, str]:
    """The attacker's Attack and the target's Defence, each with whatever raised it."""
    return _figures(cards.units[card], cards.units[foe], cards.blows[card][foe], clash.attack, clash.defence)


def answer_figures(cards: Cards, card: Card, foe: Card, clash: Clash) -> tuple[str, str]:
    """The target's Attack and the attacker's Defence, each with whatever raised it."""
    return _figures(cards.units[foe], cards.units[card], cards.answers[foe][card], clash.answer, clash.guard)


def _figures(striker: Unit, struck: Unit, with_skill: int, attack: int, defence: int) -> tuple[str, str]:
    aids = []
    if with_skill > striker.attack:
        aids.append(striker.skill)
    if attack > with_skill:
        aids.append("support")
    return (
        f"{attack} with {listed(aids)}" if aids else str(attack),
        f"{defence} with support" if defence > struck.defence else str(defence),
    )
