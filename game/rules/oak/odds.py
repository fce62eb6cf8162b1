"""What a green leaf is likely to hide, from all that one seat has seen."""

from collections import Counter

from game.rules.oak.pieces import COLOURED, COLOURS, LEAVES_A_FLOWER, PLAIN, Fallen, Leaf
from game.rules.oak.view import OakView

Chances = dict[Leaf, float]


class Odds:
    def __init__(self, view: OakView) -> None:
        self._view, self._astray = view, view.astray()
        self._held = Counter([*view.known(), *(each.leaf for each in self._astray)])
        self._colours_held = Counter((leaf.icon, leaf.colour) for leaf in self._held)
        self._by_flower = [self._under(flower) for flower in range(len(COLOURS))]

    def of(self, fallen: Fallen) -> Chances:
        flower = fallen.leaf.flower
        if fallen.leaf.icon != "unknown":
            return {fallen.leaf: 1.0}
        rescued = {
            acorn: 1 / self._hiding_places(flower, since)
            for acorn, since in self._astray
            if acorn.flower == flower and fallen.number >= since
        }
        rest = max(0.0, 1 - sum(rescued.values()))
        return {leaf: chance * rest for leaf, chance in self._by_flower[flower].items()} | rescued

    def _hiding_places(self, flower: int, since: int) -> int:
        return LEAVES_A_FLOWER - sum(
            each.leaf.flower == flower and (each.number < since or each.leaf.icon != "unknown")
            for each in self._view.out_of_the_pile()
        )

    def _under(self, flower: int) -> Chances:
        """Exact for icons. An icon's colours are weighted by how many of each are still to be found."""
        icons = self._view.cards.under_each_flower
        counts: Chances = {}
        for icon in PLAIN:
            counts[Leaf(flower, icon)] = icons.count(icon) - self._held[Leaf(flower, icon)]
        for icon in COLOURED:
            absent = [leaf for c in range(len(COLOURS)) if (leaf := Leaf(flower, icon, c)) not in self._held]
            room = icons.count(icon) - (len(COLOURS) - len(absent))
            owed = {leaf: icons.count(icon) - self._colours_held[icon, leaf.colour] for leaf in absent}
            counts |= {leaf: room * count / sum(owed.values()) for leaf, count in owed.items() if count}
        total = sum(counts.values())
        return {leaf: count / total for leaf, count in counts.items() if count}
