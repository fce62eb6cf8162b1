"""Where everything lies: leaves on the forest floor, round the tree."""

from collections.abc import Iterator, Sequence
from math import cos, radians, sin, sqrt

from msgspec.structs import replace

from game.rules.oak.ground import browns
from game.rules.oak.pieces import COLOURS, Fallen, Leaf, Stack, underside
from game.rules.oak.view import OakView
from maps import Board
from scenes.games.oak import looks, tips
from scenes.kit.game_scene import printed
from sprites import stock, theme
from sprites.piece import Piece
from sprites.scatter import Ground, scatter
from sprites.stock import Area, Tag
from sprites.units import Point, inset, shifted

_GOLDEN_ANGLE = 137.5  # no two leaves lean alike, so those in a stack show round each other
_SQUIRREL_OFFSET = (-25, -20)  # a squirrel stands clear of its leaf's flower
_ROUND_THE_TREE = 10  # kept clear, so that a squirrel on a leaf never seems to be on the tree
_MOST_BURIED_SHOWN = 3
_MOST_AT_FULL_SIZE = 72  # leaves that the ground has room for
_BETWEEN_BLOWN_LEAVES, _BETWEEN_FINAL_TURNS = 0.05, 0.025
_RUFFLE, _GUST_CROSSES_IN = 16, 0.6

_ICON_TAGS = {"wind": ("Wind!", "wind"), "tree": ("Tree!", "tree"), "grey": ("Thief!", "paw-print")}


def key_of(fallen: Fallen) -> str:
    return f"leaf/{fallen.number}"


def stacks(view: OakView) -> list[tuple[int, Stack]]:
    return [(spot, stack) for spot, stack in enumerate(view.ground) if stack]


def _brown_side(view: OakView, leaf: Leaf) -> looks.BrownLeaf:
    return looks.BrownLeaf(leaf, scores=view.owner(leaf) is not None)


def _spread(view: OakView, stack: Stack) -> looks.Spread:
    """A stack's leaves side by side, top first, and the other side of a green one if that is known."""
    sides: list[looks.GreenLeaf | looks.BrownLeaf] = []
    for fallen in reversed(stack):
        if not fallen.brown:
            sides.append(looks.GreenLeaf(Leaf(fallen.leaf.flower)))
        if fallen.leaf.icon != "unknown":
            sides.append(_brown_side(view, fallen.leaf))
    return looks.Spread(tuple(sides))


def leaf_zoom(view: OakView) -> float:
    """How much the leaves shrink, so that all of them could lie on the ground at once."""
    return min(1.0, sqrt(_MOST_AT_FULL_SIZE / view.cards.leaves))


def places(board: Board, view: OakView) -> tuple[Point, ...]:
    """The centre of each spot. These are fixed for the whole game, so no leaf moves as others come and go."""
    boxes = tuple(board.zone(name).rect for name in ("pile", "discards", "choices"))
    tree = inset(board.zone("tree").rect, -_ROUND_THE_TREE)
    ground = Ground(board.zone("ground").rect, boxes, discs=(tree,))
    return scatter(ground, view.cards.leaves, leaf_zoom(view) * looks.LEAF / 2, view.scatter)


class Layout:
    def __init__(self, board: Board, names: Sequence[str], view: OakView) -> None:
        self._board, self._names, self._view = board, names, view
        self._places, self._zoom = places(board, view), leaf_zoom(view)

    def pieces(self) -> Iterator[Piece]:
        yield from self._tree()
        yield from self._pile()
        yield from self._discards()
        for spot, stack in stacks(self._view):
            yield from map(self._on_the_ground, self._stack(spot, stack))
        # A glow is painted over the board, and would wash out whatever stands on it.
        standing = (
            *self._labels(),
            *self._perches(),
            *self._squirrels(),
            *self._icon_tag(),
            *self._look_result(),
        )
        yield from (replace(piece, above=True) for piece in standing)

    def _on_the_ground(self, piece: Piece) -> Piece:
        return piece if self._zoom == 1 else replace(piece, look=looks.Shrunk(piece.look, self._zoom))

    def _beside(self, spot: int, across: float, down: float) -> Point:
        return shifted(self._places[spot], across * self._zoom, down * self._zoom)

    # The board and its leaves

    def _tree(self) -> Iterator[Piece]:
        zone = self._board.zone("tree")
        area = Area(zone.size, zone.width / 2)
        yield printed("tree", area, zone, "The tree", tips.about_tree(self._view))

    def _pile(self) -> Iterator[Piece]:
        zone, help_ = self._board.zone("pile"), tips.about_pile(self._view)
        top = None if self._view.next_flower is None else looks.GreenLeaf(Leaf(self._view.next_flower))
        look = stock.Stack(top, self._view.pile, thickness=0.3) if top else Area(zone.size)
        yield Piece("pile", look, zone.at(0.5, 0.44), fixed=True, title="The pile", help=help_)

    def _discards(self) -> Iterator[Piece]:
        zone, help_ = self._board.zone("discards"), tips.about_discards(self._view)
        pond = Area(zone.size, zone.width / 2)
        yield printed("discards", pond, zone, "The pond", help_)
        # The players' acorns float to the top.
        heap = sorted(enumerate(self._view.discards), key=lambda each: self._scores(each[1].leaf))
        for index, fallen in heap:
            way = radians(index * _GOLDEN_ANGLE)
            piece = self._leaf(fallen, zone.at(0.5 + 0.17 * cos(way), 0.45 + 0.15 * sin(way)))
            yield replace(piece, look=looks.DiscardedLeaf(piece.look), part_of="discards", fixed=True)

    def _scores(self, leaf: Leaf) -> bool:
        return self._view.owner(leaf) is not None

    def _leaf(self, fallen: Fallen, at: Point, covered: bool = False) -> Piece:
        leaf, lean = fallen.leaf, (fallen.number + self._view.scatter) * _GOLDEN_ANGLE % 360
        green = looks.GreenLeaf(leaf, lean, looked_at=bool(fallen.seen_by))
        if covered:  # its corner marks would stick out, half hidden
            green = looks.GreenLeaf(Leaf(leaf.flower), lean)
        scores = self._scores(leaf)
        acting = self._view.turned is not None and fallen in self._view.ground[self._view.turned]
        brown = looks.BrownLeaf(leaf, lean, scores, spent=not (scores or acting))
        spin = 400 if fallen.brown else 220
        return Piece(
            key_of(fallen),
            brown if fallen.brown else green,
            at,
            loose=True,
            face=fallen.brown,
            source="tree" if fallen.number < self._view.cards.scattered else "pile",
            sink="pile",
            spin=-spin if fallen.number % 2 else spin,
        )

    def _stack(self, spot: int, stack: Stack) -> Iterator[Piece]:
        top, over = stack[-1], self._view.step == "over"
        for height, fallen in enumerate(stack):
            delay = spot * _BETWEEN_FINAL_TURNS if over else min(height, 4) * _BETWEEN_BLOWN_LEAVES
            piece = replace(self._leaf(fallen, self._places[spot], covered=fallen is not top), delay=delay)
            if self._view.step == "wind" and fallen.brown and spot != self._view.turned:
                piece = self._ruffled(piece)
            if fallen is top:
                title, help_ = tips.title(self._view, top), tips.about_stack(self._view, spot, self._names)
                yield replace(piece, title=title, help=help_, enlarged=_spread(self._view, stack))
            else:
                yield replace(piece, part_of=key_of(top), fixed=True)

    def _ruffled(self, piece: Piece) -> Piece:
        """A gust crosses the ground from the left, and tilts each leaf that it could carry off."""
        ground = self._board.zone("ground")
        return replace(piece, angle=_RUFFLE, delay=_GUST_CROSSES_IN * (piece.at[0] - ground.x) / ground.width)

    # What stands on them

    def _labels(self) -> Iterator[Piece]:
        counts = {"pile": f"{self._view.pile} to fall", "discards": f"{len(self._view.discards)} discarded"}
        for name, count in counts.items():
            at = self._board.zone(name).at(0.5, 0.88)
            yield Piece(f"{name}/count", Tag(count), at, part_of=name, fixed=True)
        yield from (self._stack_label(spot, stack) for spot, stack in stacks(self._view) if len(stack) > 1)

    def _stack_label(self, spot: int, stack: Stack) -> Piece:
        buried = [each.leaf for each in stack[:-1] if self._scores(each.leaf)]
        if not stack[0].brown:
            buried.append(Leaf(stack[0].leaf.flower))
        count = len(browns(stack))
        look = looks.StackLabel(count, tuple(buried[:_MOST_BURIED_SHOWN]))
        piece = Piece(f"sheaf/{spot}", look, self._beside(spot, 0, 31), loose=True, delay=0.3)
        if count == 1 or self._view.step != "wind":
            return replace(piece, part_of=key_of(stack[-1]), fixed=True)
        help_ = f"Drag this label to blow all {count} brown leaves, or the top leaf to blow it alone."
        spread = _spread(self._view, browns(stack))
        return replace(piece, title=f"The whole stack of {count}", help=help_, enlarged=spread)

    def _perches(self) -> Iterator[Piece]:
        for colour, name in enumerate(COLOURS):
            start = self._board.zone(f"start-{name}")
            perch = looks.Perch(colour, start.width)
            yield Piece(f"tree/{name}", perch, start.centre, part_of="tree", fixed=True)

    def _squirrels(self) -> Iterator[Piece]:
        for seat, spot in enumerate(self._view.squirrels):
            perch = self._board.zone(f"start-{COLOURS[seat]}").centre
            at = perch if spot is None else self._beside(spot, *_SQUIRREL_OFFSET)
            title, help_ = f"{self._names[seat]}'s squirrel", f"It hunts for {COLOURS[seat]} acorns."
            squirrel = Piece(f"squirrel/{seat}", looks.Squirrel(seat), at, title=title, help=help_)
            yield squirrel if spot is None else self._on_the_ground(squirrel)

    def _icon_tag(self) -> Iterator[Piece]:
        if self._view.turned is not None:
            tag = Tag(*_ICON_TAGS[self._view.step], theme.GOLD, theme.INK)
            yield Piece("call", tag, self._beside(self._view.turned, 0, 34))

    def _look_result(self) -> Iterator[Piece]:
        view = self._view
        if view.seat is None or view.just_looked != view.seat or (spot := view.squirrels[view.seat]) is None:
            return
        leaf = view.ground[spot][-1].leaf
        caption, meaning = underside(leaf).capitalize(), tips.about_look(view, leaf, self._names)
        (x, y), middle = self._places[spot], self._board.zone("ground").centre
        at = (x + (150 if x < middle[0] else -150), y + (104 if y < middle[1] else -110))
        yield Piece("glimpse", looks.LookResult(_brown_side(view, leaf), caption, meaning), at)
