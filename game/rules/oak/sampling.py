"""Draws at random what lies under the leaves: all of them for a new game, or those that a view hides."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from msgspec.structs import replace

from game.chance import Chance
from game.rules.oak.pieces import COLOURED, COLOURS, PLAIN, Cards, Fallen, Icon, Leaf, Stack
from game.rules.oak.view import OakView

COVERS_IN_EARNEST = 0.9  # of the leaves that a seat looks under and then covers, the share that are acorns
_TRIES_FOR_A_VICTIM = 4  # about half of all deals put a given player's acorn under a given flower
_COLOUR_NUMBERS = range(len(COLOURS))  # flowers, acorns and grey squirrels share these colours


def _leaves_with(icon: Icon) -> list[list[Leaf]]:
    """Every leaf that could have this icon, by flower and then by colour."""
    return [[Leaf(flower, icon, colour) for colour in _COLOUR_NUMBERS] for flower in _COLOUR_NUMBERS]


_POSSIBLE_LEAVES = {icon: _leaves_with(icon) for icon in COLOURED}


def other_leaves(cards: Cards, known: Sequence[Leaf], chance: Chance) -> list[Leaf]:
    """The leaves that, with the `known` ones, make up a full set. They are returned shuffled."""
    icons, held = cards.under_each_flower, Counter(known)
    leaves = []
    for plain in [Leaf(flower, icon) for flower in _COLOUR_NUMBERS for icon in PLAIN]:
        leaves += [plain] * (icons.count(plain.icon) - held.get(plain, 0))
    for icon in COLOURED:
        each = icons.count(icon)
        absent = []
        for row in _POSSIBLE_LEAVES[icon]:
            absent.append({colour: leaf for colour, leaf in enumerate(row) if leaf not in held})
        colours = [leaf.colour for leaf in known if leaf.icon == icon]
        owed = [each - colours.count(colour) for colour in _COLOUR_NUMBERS]
        coloured = _assign_colours(absent, each, owed, chance)
        assert coloured is not None, "the known leaves came from a real set"
        leaves += coloured
    return chance.shuffled(leaves)


def _assign_colours(
    absent: list[dict[int, Leaf]], each: int, owed: list[int], chance: Chance
) -> list[Leaf] | None:
    """Chooses colours at random for one icon's remaining leaves. Returns None if no choice fits.

    `absent` has, for each flower still to be filled, the leaves that it could yet have, by colour. Every
    flower needs `each` leaves with the icon. `owed` says how many more of each colour are needed.
    """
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
        if (rest := _assign_colours(later, each, left, chance)) is not None:
            return [here[colour] for colour in way] + rest
    return None


def fill_in(view: OakView, chance: Chance) -> tuple[list[Stack], tuple[Leaf, ...]]:
    """A ground and a pile that agree with the view, with every unknown icon drawn at random.

    A leaf that somebody looked under and then covered is usually made another player's acorn.
    """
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
    for bottom in [stack[0] for stack in view.ground if stack and stack[0].covered_by is not None]:
        undrawn = bottom.leaf.icon == "unknown" and bottom.number not in drawn
        in_earnest = undrawn and chance.below(100) < 100 * COVERS_IN_EARNEST
        if in_earnest and (victim := _victim(view, bottom, [*view.known(), *drawn.values()], chance)):
            drawn[bottom.number] = victim
    rest = other_leaves(view.cards, [*view.known(), *drawn.values()], chance)
    by_flower: list[list[Leaf]] = [[] for _ in _COLOUR_NUMBERS]
    for leaf in rest:
        by_flower[leaf.flower].append(leaf)
    for number, flower in flowers.items():
        if number not in drawn:
            drawn[number] = by_flower[flower].pop()
    ground = []
    for stack in view.ground:
        filled = [replace(each, leaf=drawn[each.number]) if each.number in drawn else each for each in stack]
        ground.append(tuple(filled))
    return ground, tuple([drawn[view.fallen + depth] for depth in reversed(range(view.pile))])


def _victim(view: OakView, covered: Fallen, known: Sequence[Leaf], chance: Chance) -> Leaf | None:
    """An acorn that a leaf could be, of a rival of whoever covered it. None if there seems to be none.

    It is taken from a whole deal of the unknown leaves, so the rest can always be dealt round it.
    """
    for _ in range(_TRIES_FOR_A_VICTIM):
        for leaf in other_leaves(view.cards, known, chance):
            if leaf.flower == covered.leaf.flower and view.owner(leaf) not in (None, covered.covered_by):
                return leaf
    return None


def _pile_flowers(view: OakView, chance: Chance) -> list[int]:
    """A possible order for the flowers in the pile, top first."""
    if view.next_flower is None:
        return []
    left = Counter(dict.fromkeys(_COLOUR_NUMBERS, view.cards.leaves_a_flower))
    left.subtract([view.next_flower, *(each.leaf.flower for each in view.out_of_the_pile())])
    return [view.next_flower, *chance.shuffled(left.elements())]
