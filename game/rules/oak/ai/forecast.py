"""What a seat can expect: of the hidden leaves, of the wind, and of the final standings."""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

from game.rules.oak.pieces import COLOURS, Cards, Fallen, Icons, Leaf
from game.rules.oak.sampling import COVERS_IN_EARNEST
from game.rules.oak.state import OakState
from game.rules.oak.view import OakView

TURNINGS_AN_ACTION = 0.5  # a squirrel that hunts for a wind hops and turns, turn about
_STRANDED = 6  # the actions that a rescue is taken to need while no leaf has the flower to start from
_SIX = range(len(COLOURS))


def rounds_after_this(cards: Cards, pile: int, rescues: int) -> int:
    """Return how many more rounds there will be, if no tree is used."""
    return max(0, ceil((pile - rescues) / cards.falls) - 1)


def chance_of_calm(cards: Cards) -> float:
    """Return the chance that one action of a rival's does not turn up a wind."""
    return 1 - TURNINGS_AN_ACTION * cards.under_each_flower.wind / cards.leaves_a_flower


def actions_to_rescue(seat: int, standing_on: int | None, free_flowers: Collection[int]) -> int:
    """Return how many actions a rescue takes from a leaf with this flower, or with None from the tree."""
    if standing_on == seat:
        return 1
    if seat not in free_flowers:
        return _STRANDED
    return 2 if standing_on is None else 3


def standings(table: OakView | OakState, covered: Sequence[float]) -> list[float]:
    """Return each seat's visible acorns, with the two tie-breaks added as fractions of an acorn."""
    acorns, seats = table.cards.acorns, range(len(covered))
    sunk = [each.leaf.colour for each in table.discards if each.leaf.icon == "acorn"]
    finds = [*map(table.finders.count, seats)]
    most = max(finds) + 1
    return [
        acorns - covered[seat] - lost + (finds[seat] / most - lost) / (acorns + 1)
        for seat, lost in enumerate(map(sunk.count, seats))
    ]


class Underside(NamedTuple):
    """The chance of each thing that a leaf may hide."""

    wind: float
    tree: float
    grey: float
    acorns: Sequence[float]  # by colour


class HiddenLeaves:
    """What each leaf of a view is likely to hide, from all that its seat has seen."""

    def __init__(self, view: OakView) -> None:
        known = view.known()
        astray = [each for each in view.rescued if each.leaf not in known]
        known += [each.leaf for each in astray]
        self._icons, self._known = view.cards.under_each_flower, known
        self._acorns = _acorns_to_find(
            self._icons, frozenset([leaf for leaf in known if leaf.icon == "acorn"])
        )
        self._by_leaf: dict[Leaf, Underside] = {}
        # By their numbers, the leaves that could be an acorn which everyone saw rescued, or that a rival
        # covered after looking under them.
        self.suspects: dict[int, Underside] = {}
        for acorn, since in astray:
            alike = [each for each in view.out_of_the_pile() if each.leaf.flower == acorn.flower]
            places = [each for each in alike if each.number >= since and each.leaf.icon == "unknown"]
            for each in places:
                chance = 1 / (len(places) + view.cards.leaves_a_flower - len(alike))  # it may be in the pile
                self.suspects[each.number] = _perhaps(_seen(acorn).acorns, chance, self.under(each))
        for stack in view.ground:
            if stack and stack[0].covered_by is not None and stack[0].leaf.icon == "unknown":
                self._suspect_a_victim(stack[0], len(view.squirrels))

    def _suspect_a_victim(self, fallen: Fallen, players: int) -> None:
        """Whoever knowingly covered a leaf has probably found another player's acorn there."""
        usual = self.under(fallen)
        victims = [usual.acorns[seat] if seat < players and seat != fallen.covered_by else 0 for seat in _SIX]
        if total := sum(victims):
            self.suspects[fallen.number] = _perhaps(
                [each / total for each in victims], COVERS_IN_EARNEST, usual
            )

    def under(self, fallen: Fallen) -> Underside:
        if fallen.number in self.suspects:
            return self.suspects[fallen.number]
        leaf = fallen.leaf
        if leaf not in self._by_leaf:
            self._by_leaf[leaf] = self._unseen(leaf.flower) if leaf.icon == "unknown" else _seen(leaf)
        return self._by_leaf[leaf]

    def _unseen(self, flower: int) -> Underside:
        icons, seen = self._icons, [leaf.icon for leaf in self._known if leaf.flower == flower]
        left = icons.total - len(seen) or 1
        return Underside(
            (icons.wind - seen.count("wind")) / left,
            (icons.tree - seen.count("tree")) / left,
            (icons.grey - seen.count("grey")) / left,
            [count / left for count in self._acorns[flower]],
        )


@cache
def _seen(leaf: Leaf) -> Underside:
    acorns = [leaf.icon == "acorn" and leaf.colour == colour for colour in _SIX]
    return Underside(leaf.icon == "wind", leaf.icon == "tree", leaf.icon == "grey", acorns)


def _perhaps(colours: Sequence[float], chance: float, otherwise: Underside) -> Underside:
    """A leaf that has this `chance` of being an acorn, whose colour has the shares in `colours`."""
    rest = 1 - chance
    acorns = [rest * each + chance * share for each, share in zip(otherwise.acorns, colours, strict=True)]
    return Underside(rest * otherwise.wind, rest * otherwise.tree, rest * otherwise.grey, acorns)


@lru_cache(maxsize=1000)
def _acorns_to_find(icons: Icons, found: frozenset[Leaf]) -> list[list[float]]:
    """By flower and colour, the acorns to expect. A colour counts for more, the more of it are missing."""
    flowers, colours = [leaf.flower for leaf in found], [leaf.colour for leaf in found]
    table = []
    for flower in _SIX:
        shares = [
            0 if (flower, "acorn", each) in found else icons.acorn - colours.count(each) for each in _SIX
        ]
        scale = (icons.acorn - flowers.count(flower)) / (sum(shares) or 1)
        table.append([scale * share for share in shares])
    return table
