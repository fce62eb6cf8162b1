"""What is on each seat's sheet, and the piles that can be looked through."""

from collections import Counter
from collections.abc import Iterator

from game.rules.oak.pieces import COLOURS, Leaf
from game.rules.oak.view import OakView
from scenes.games.oak import looks, tips
from scenes.kit.exhibits import Exhibit
from scenes.kit.game_scene import Stat
from scenes.kit.piles import OpenPile


def whereabouts(view: OakView, seat: int) -> Iterator[Stat]:
    underfoot = view.underfoot(seat)
    looked_under = sum(seat in each.seen_by and not each.brown for each in view.out_of_the_pile())
    yield Stat("wind", view.acorns(seat).showing, "Acorns turned up, and at risk")
    yield Stat("lifebuoy", sum(each.leaf.colour == seat for each in view.rescued), "Acorns rescued")
    yield Stat("eye", looked_under, "Green leaves looked under")
    yield Stat(
        "paw-print", view.cards.flower(underfoot.leaf.flower) if underfoot else "the tree", "Stands on"
    )


def piles(view: OakView) -> Iterator[OpenPile]:
    fallen = Counter(each.leaf.flower for each in view.out_of_the_pile())
    to_fall = [
        _green_side(view, flower)
        for flower in range(len(COLOURS))
        for _ in range(view.cards.leaves_a_flower - fallen[flower])
    ]
    yield OpenPile("The pile", to_fall, "Everybody can count the flowers that have yet to fall.", "pile")
    discards = [_brown_side(view, each.leaf) for each in view.discards]
    yield OpenPile("The pond", discards, "These are out of the game.", "discards")
    if view.seat is not None:
        seen = [each.leaf for each in view.out_of_the_pile() if not each.brown and view.seat in each.seen_by]
        known = [_brown_side(view, leaf) for leaf in seen]
        yield OpenPile("Seen under green leaves", known, "The others do not see this list.", seat=view.seat)


def _green_side(view: OakView, flower: int) -> Exhibit:
    help_ = f"The leaves of each flower hide {tips.under_a_flower(view.cards)}."
    return Exhibit(looks.GreenLeaf(Leaf(flower)), view.cards.flower(flower).capitalize(), help_)


def _brown_side(view: OakView, leaf: Leaf) -> Exhibit:
    help_ = f"Its green side has the {view.cards.flower(leaf.flower)}."
    look = looks.BrownLeaf(leaf, scores=view.owner(leaf) is not None)
    return Exhibit(look, tips.brown_title(leaf), help_)
