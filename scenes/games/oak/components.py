"""What is printed, to play on a real table."""

from collections import Counter

from game.chance import Chance
from game.prose import counted, times
from game.rules.oak import sampling
from game.rules.oak.pieces import COLOURS, Cards, Leaf, underside
from maps import Board
from scenes.games.oak import looks, tips
from scenes.kit.components import (
    Batch,
    Captioned,
    Component,
    Mat,
    PrintedBoard,
    PrintSet,
    chit,
    inside,
    mats,
    tokens,
)
from sprites.canvas import Canvas
from sprites.look import Look, drawing
from sprites.piece import Piece
from sprites.stock import Area
from sprites.theme import Emblem
from sprites.units import Size

_LEAF = (48, 52)


class _Trimmed(Look, frozen=True):
    """A leaf without the margin that it has on the screen."""

    leaf: Look

    def size(self) -> Size:
        return looks.LEAF, looks.LEAF

    def paint(self, canvas: Canvas) -> None:
        canvas.place(drawing(self.leaf, canvas.scale), canvas.centre)


def _leaf(cards: Cards, leaf: Leaf, copies: int) -> Component:
    name, flower = underside(leaf).capitalize(), cards.flower(leaf.flower).capitalize()
    help_ = tips.about_any(leaf.icon, cards)
    if leaf.icon == "grey" and leaf.colour is not None:
        help_ = tips.about_grey(leaf.colour, cards)
    brown = looks.BrownLeaf(leaf._replace(flower=0), scores=leaf.icon == "acorn")
    return Component(
        f"{flower}: {underside(leaf)}",
        Captioned(inside(_LEAF), _Trimmed(brown), f"{name}. {help_}"),
        copies,
        Captioned(inside(_LEAF), _Trimmed(looks.GreenLeaf(Leaf(leaf.flower))), flower),
    )


def components(cards: Cards, board: Board) -> PrintSet:
    leaves = Counter(sampling.other_leaves(cards, (), Chance.seeded(0)))
    in_order = sorted(leaves, key=lambda leaf: (leaf.flower, leaf.icon, leaf.colour or 0))
    tree = board.zone("tree")
    pieces = [Piece("tree", Area((tree.width + 24, tree.height + 24)), tree.centre)]
    for number, colour in enumerate(COLOURS):
        start = board.zone(f"start-{colour}")
        pieces.append(Piece(colour, looks.Perch(number, start.width), start.centre))
    squirrels = [Component(f"The {name} squirrel", looks.Squirrel(n)) for n, name in enumerate(COLOURS)]
    acorns = cards.acorns * len(COLOURS)
    when = (
        "On your turn" if cards.actions_a_turn == 1 else f"On your turn, {times(cards.actions_a_turn)} over"
    )
    reminder = (
        f"{when}, move to a green leaf with the same flower, look under your leaf, or turn it. "
        f"After each round, take {counted(cards.falls, 'leaf', 'leaves')} from the pile, and one more for "
        "each acorn rescued in that round. The game ends when the pile runs out."
    )
    return PrintSet(
        [
            Batch("Leaves", _LEAF, [_leaf(cards, leaf, leaves[leaf]) for leaf in in_order]),
            Batch("Squirrels", (30, 30), squirrels, border=1),
            tokens(
                chit("Find", Emblem("#f4d68a", "magnifying-glass"), 2 * acorns),
                chit("Rescue", Emblem("#a9cfa4", "lifebuoy"), cards.actions_a_turn * len(COLOURS)),
            ),
            mats(
                Mat("The wood", Emblem("#a9cfa4", "tree"), reminder, ("Pile", "Pond", "Rescues this round"))
            ),
        ],
        notes=[
            f"Shuffle the {cards.leaves} leaves green side up, and scatter {cards.scattered} round the tree. "
            "The rest are the pile.",
            "Remember what you see when you look under a leaf, or write it down.",
            "Take a Find token when you turn up an acorn. Put a Rescue token on the mat for each rescue, and "
            "clear them when the leaves fall.",
            "The app draws lots in each game for which colours lie under which flower. In print they are "
            "fixed, so whoever cuts out the leaves should not study them.",
        ],
        board=PrintedBoard("The tree", 180, pieces),
        screen_chapters=["At the table"],
    )
