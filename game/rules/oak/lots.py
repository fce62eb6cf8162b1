"""Drawing what lies under the leaves: all of them for a new game, or those that a view leaves open."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from msgspec.structs import replace

from game.chance import Chance
from game.rules.oak.pieces import COLOURED, COLOURS, LEAVES_A_FLOWER, PLAIN, Cards, Leaf, Stack
from game.rules.oak.view import OakView

_SIX = range(len(COLOURS))
_EVERY = {icon: [[Leaf(flower, icon, colour) for colour in _SIX] for flower in _SIX] for icon in COLOURED}


def other_leaves(cards: Cards, known: Sequence[Leaf], chance: Chance) -> list[Leaf]:
    """The rest of a set that includes these leaves, shuffled."""
    icons, held = cards.under_each_flower, Counter(known)
    leaves = []
    for plain in [Leaf(flower, icon) for flower in _SIX for icon in PLAIN]:
        leaves += [plain] * (icons.count(plain.icon) - held.get(plain, 0))
    for icon in COLOURED:
        each = icons.count(icon)
        absent = [{c: leaf for c, leaf in enumerate(row) if leaf not in held} for row in _EVERY[icon]]
        colours = [leaf.colour for leaf in known if leaf.icon == icon]
        coloured = _share_out(absent, each, [each - colours.count(colour) for colour in _SIX], chance)
        assert coloured is not None, "the known leaves came from a real set"
        leaves += coloured
    return chance.shuffled(leaves)


def _share_out(
    absent: list[dict[int, Leaf]], each: int, owed: list[int], chance: Chance
) -> list[Leaf] | None:
    """Put the colours still owed under the flowers left. For each, `absent` has by colour what it lacks."""
    if max(owed) > len(absent):
        return None
    if not absent:
        return []
    here, later = absent[0], absent[1:]
    room = each - (len(COLOURS) - len(here))
    ways = list(combinations([colour for colour in here if owed[colour]], room))
    while ways:
        way, left = ways.pop(chance.below(len(ways))), owed.copy()
        for colour in way:
            left[colour] -= 1
        if (rest := _share_out(later, each, left, chance)) is not None:
            return [here[colour] for colour in way] + rest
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
        tuple([replace(each, leaf=drawn[each.number]) if each.number in drawn else each for each in stack])
        for stack in view.ground
    ]
    return ground, tuple([drawn[view.fallen + depth] for depth in reversed(range(view.pile))])


def _pile_flowers(view: OakView, chance: Chance) -> list[int]:
    """Top first."""
    if view.next_flower is None:
        return []
    left = Counter(dict.fromkeys(_SIX, LEAVES_A_FLOWER))
    left.subtract([view.next_flower, *(each.leaf.flower for each in view.out_of_the_pile())])
    return [view.next_flower, *chance.shuffled(left.elements())]
