"""The three ways to get a deck."""

from collections import Counter

from game.chance import Chance
from game.options import Setting
from game.rules.kings.pieces import Cards, Empire

_QUARTERS = ("Northern", "Eastern", "Southern", "Western")


def semi_random(name: str, cards: Cards, chance: Chance) -> Empire:
    """The core, and the rest by lot within each card's limit."""
    copies = Counter(cards.core)
    limits = Counter({card: kind.most for card, kind in cards.kinds.items()})
    spare = chance.shuffled((limits - copies).elements())
    copies.update(spare[: cards.empire_size - copies.total()])
    return Empire(name, dict(copies))


def allot(cards: Cards, players: int, decks: Setting, chance: Chance) -> list[Empire]:
    """An empire for each seat. A seat that chose or built none is dealt a preset that nobody else has."""
    if decks == "random":
        return [semi_random(f"The {quarter} Realm", cards, chance) for quarter in _QUARTERS[:players]]
    built = dict(enumerate(cards.built))
    taken = [(empire.name, empire.copies) for empire in cards.built if empire]
    presets = chance.shuffled(cards.presets)
    presets.sort(key=lambda preset: (preset.name, preset.copies) not in taken)
    return [built.get(seat) or presets.pop() for seat in range(players)]
