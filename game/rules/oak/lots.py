"""Drawing what lies under the leaves: all of them for a new game, or those that a view leaves open."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from game.chance import Chance
from game.rules.oak.pieces import COLOURED, COLOURS, LEAVES_A_FLOWER, PLAIN, Cards, Icon, Leaf, Stack
from game.rules.oak.view import OakView

_SIX = range(len(COLOURS))


def other_leaves(cards: Cards, known: Sequence[Leaf], chance: Chance) -> list[Leaf]:
    """The rest of a set that includes these leaves, shuffled."""
    icons, held = cards.under_each_flower, Counter(known)
    leaves = [
        Leaf(flower, icon)
        for flower in _SIX
        for icon in PLAIN
        for _ in range(icons.count(icon) - held[Leaf(flower, icon)])
    ]
    for icon in COLOURED:
        owed = [icons.count(icon) - sum(held[Leaf(f, icon, colour)] for f in _SIX) for colour in _SIX]
        coloured = _share_out(icon, icons.count(icon), held, owed, chance)
        assert coloured is not None, "the known leaves came from a real set"
        leaves += coloured
    chance.shuffle(leaves)
    return leaves


def _share_out(
    icon: Icon, each: int, held: Counter[Leaf], owed: list[int], chance: Chance, flower: int = 0
) -> list[Leaf] | None:
    """Put the colours still owed under this flower and the later ones, no colour twice under one."""
    if max(owed) > len(COLOURS) - flower:
        return None
    if flower == len(COLOURS):
        return []
    absent = [colour for colour in _SIX if Leaf(flower, icon, colour) not in held]
    room = each - (len(COLOURS) - len(absent))
    ways = list(combinations([colour for colour in absent if owed[colour]], room))
    while ways:
        way = ways.pop(chance.below(len(ways)))
        left = [count - (colour in way) for colour, count in enumerate(owed)]
        if (rest := _share_out(icon, each, held, left, chance, flower + 1)) is not None:
            return [Leaf(flower, icon, colour) for colour in way] + rest
    return None


def fill_in(view: OakView, chance: Chance) -> tuple[list[Stack], tuple[Leaf, ...]]:
    """A ground and a pile that look as the view's do."""
    # The pile's leaves are numbered on from the last that fell, so that all unknown leaves are alike.
    flowers = {
        each.number: each.leaf.flower for each in view.out_of_the_pile() if each.leaf.icon == "unknown"
    }
    flowers |= dict(enumerate(_pile_flowers(view, chance), start=view.fallen))
    drawn: dict[int, Leaf] = {}
    for acorn, since in view.astray():  # the latest has the fewest places to be, so it picks first
        places = [
            n for n, flower in flowers.items() if flower == acorn.flower and n >= since and n not in drawn
        ]
        drawn[chance.pick(places)] = acorn
    rest = other_leaves(view.cards, [*view.known(), *drawn.values()], chance)
    by_flower = [[leaf for leaf in rest if leaf.flower == flower] for flower in _SIX]
    drawn |= {number: by_flower[flower].pop() for number, flower in flowers.items() if number not in drawn}
    ground = [
        tuple([each._replace(leaf=drawn[each.number]) if each.number in drawn else each for each in stack])
        for stack in view.ground
    ]
    return ground, tuple([drawn[view.fallen + depth] for depth in reversed(range(view.pile))])


def _pile_flowers(view: OakView, chance: Chance) -> list[int]:
    """Top first."""
    if view.next_flower is None:
        return []
    left = Counter(dict.fromkeys(_SIX, LEAVES_A_FLOWER))
    left.subtract([view.next_flower, *(each.leaf.flower for each in view.out_of_the_pile())])
    beneath = list(left.elements())
    chance.shuffle(beneath)
    return [view.next_flower, *beneath]
