"""A phone's hand. Nobody holds cards, so it has a note of each leaf that the seat has looked under."""

from collections.abc import Iterator, Sequence

from game.rules.oak.pieces import COLOURS, Leaf
from game.rules.oak.view import OakView
from maps import Board, Zone
from scenes.games.oak import looks, tips
from scenes.games.oak.layout import key_of, places, stacks
from sprites.piece import Piece
from sprites.stock import Ring
from sprites.units import Point


def pieces(board: Board, names: Sequence[str], view: OakView) -> Iterator[Piece]:
    """The leaf that the seat stands on comes first, then its own acorns, then other acorns, then the rest."""
    if view.seat is None:
        return
    ground, centres, underfoot = board.zone("ground"), places(board, view), view.squirrels[view.seat]
    tree = _fractions(ground, board.zone("tree").centre)

    def importance(spot: int) -> tuple[bool, ...]:
        owner = view.owner(view.ground[spot][0].leaf)
        return spot == underfoot, owner == view.seat, owner is not None

    seen = [spot for spot, stack in stacks(view) if not stack[0].brown and view.seat in stack[0].seen_by]
    for spot in sorted(seen, key=importance, reverse=True):
        fallen, at = view.ground[spot][0], centres[spot]
        underside = looks.BrownLeaf(fallen.leaf, scores=view.owner(fallen.leaf) is not None)
        just_seen = spot == underfoot and view.just_looked == view.seat
        yield Piece(
            "glimpse" if just_seen else f"seen/{fallen.number}",  # it stands in for the panel on the table
            looks.SeenLeaf(
                underside, _caption(fallen.leaf), _remark(view, spot), _fractions(ground, at), tree
            ),
            at,
            title=tips.title(view, fallen),
            help=f"{tips.about_look(view, fallen.leaf, names)}\nThe little map shows where the leaf lies.",
            preview=(Piece(f"seen/{fallen.number}/ring", Ring((looks.LEAF, looks.LEAF)), at),),
            source=key_of(fallen),
        )


def _fractions(ground: Zone, point: Point) -> Point:
    x, y = ground.offset(point)
    return round(x / ground.width, 2), round(y / ground.height, 2)


def _caption(leaf: Leaf) -> str:
    if leaf.icon == "acorn" and leaf.colour is not None:
        return f"{COLOURS[leaf.colour].capitalize()} acorn"
    return "Grey squirrel" if leaf.icon == "grey" else leaf.icon.capitalize()


def _remark(view: OakView, spot: int) -> str:
    if len(view.ground[spot]) > 1:
        return "Now covered"
    if spot in view.squirrels:
        return "Under you" if view.squirrels.index(spot) == view.seat else "Under a rival"
    return "Only you know" if len(view.ground[spot][0].seen_by) == 1 else "A rival knows too"
