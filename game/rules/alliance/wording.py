"""The rules in words, as a card, a refusal or the log states them."""

from game.prose import counted, listed
from game.rules.alliance.field import Clash
from game.rules.alliance.grid import STEPS
from game.rules.alliance.pieces import Card, Cards, Category, Pile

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


def blow_figures(
    cards: Cards, card: Card, foe: Card, clash: Clash, helpers: tuple[Pile, Pile] = ((), ())
) -> tuple[str, str]:
    """The attacker's Attack and the target's Defence, each with whatever raised it.

    `helpers` has the units that support the attacker and the target. Without it they are just "support".
    """
    return (
        _attack_figure(cards, card, cards.blows[card][foe], clash.attack, helpers[0]),
        _defence_figure(cards, foe, clash.defence, helpers[1]),
    )


def answer_figures(
    cards: Cards, card: Card, foe: Card, clash: Clash, helpers: tuple[Pile, Pile] = ((), ())
) -> tuple[str, str]:
    """The same for the target's Attack and the attacker's Defence."""
    return (
        _attack_figure(cards, foe, cards.answers[foe][card], clash.answer, helpers[1]),
        _defence_figure(cards, card, clash.guard, helpers[0]),
    )


def supporters(cards: Cards, helpers: Pile, raising: str) -> list[str]:
    """Those of the helpers that raise "attack" or "defence", each with its skill: "Jeli's Inspire"."""
    units = (cards.units[card] for card in helpers if cards.supports[card].raises == raising)
    return [f"{unit.name}'s {unit.skill}" for unit in units]


def _attack_figure(cards: Cards, card: Card, with_skill: int, attack: int, helpers: Pile) -> str:
    unit, aids = cards.units[card], []
    if with_skill > unit.attack:
        aids.append(unit.skill)
    if attack > with_skill:
        aids += supporters(cards, helpers, "attack") or ["support"]
    return f"{attack} with {listed(aids)}" if aids else str(attack)


def _defence_figure(cards: Cards, card: Card, defence: int, helpers: Pile) -> str:
    if defence == cards.units[card].defence:
        return str(defence)
    return f"{defence} with {listed(supporters(cards, helpers, 'defence')) or 'support'}"
