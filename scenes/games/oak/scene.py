"""The table for Oak Acres: leaves on the forest floor, round the tree."""

from collections.abc import Iterator
from dataclasses import replace
from math import cos, radians, sin

from game.rules.oak import events
from game.rules.oak.ground import browns, free_greens, showing_acorns, tally
from game.rules.oak.moves import Blow, Climb, Decline, Discard, Draw, Hop, Look, Pass, Raid, Rescue, Turn
from game.rules.oak.pieces import COLOURS, LEAVES, Fallen, Leaf, Stack, underside
from game.rules.oak.view import OakView
from game.state import Event, Move
from scenes.games.oak import looks, tips
from scenes.table.game_scene import Cue, GameScene, Stat
from scenes.table.gestures import Button, Drag, Gesture, Tap
from sprites import stock, theme
from sprites.piece import Piece
from sprites.scatter import Ground, scatter
from sprites.stock import Area, Tag
from sprites.theme import Emblem
from sprites.units import Point, inset, shifted

_GOLDEN_ANGLE = 137.5  # no two leaves lean alike, so those in a stack show round each other
_FOOTHOLD = (-22, -20)  # a squirrel stands clear of its leaf's flower
_ROUND_THE_TREE = 10  # kept clear, so that a squirrel on a leaf never seems to be on the tree
_MOST_BURIED_SHOWN = 3
_BETWEEN_BLOWN_LEAVES, _BETWEEN_FINAL_TURNS = 0.05, 0.025
_RUFFLE, _GUST_CROSSES_IN = 16, 0.6
_TO_READ = 2.4

_CALLS = {"wind": ("Wind!", "wind"), "tree": ("Tree!", "tree"), "grey": ("Thief!", "paw-print")}
_DECLINES = {"wind": "Blow nothing", "tree": "Draw none", "grey": "Shoo it away"}


def _key(fallen: Fallen) -> str:
    return f"leaf/{fallen.number}"


def _stacks(view: OakView) -> list[tuple[int, Stack]]:
    return [(spot, stack) for spot, stack in enumerate(view.ground) if stack]


def _brown_side(view: OakView, leaf: Leaf) -> looks.BrownLeaf:
    return looks.BrownLeaf(leaf, prized=tips.owner(view, leaf) is not None)


def _spread(view: OakView, stack: Stack) -> looks.Spread:
    """A stack's leaves side by side, top first, and the other side of a green one if that is known."""
    sides: list[looks.GreenLeaf | looks.BrownLeaf] = []
    for fallen in reversed(stack):
        if not fallen.brown:
            sides.append(looks.GreenLeaf(Leaf(fallen.leaf.flower)))
        if fallen.leaf.icon != "unknown":
            sides.append(_brown_side(view, fallen.leaf))
    return looks.Spread(tuple(sides))


class OakScene(GameScene[OakView]):
    @classmethod
    def emblem(cls, seat: int, players: int) -> Emblem:
        return looks.EMBLEMS[seat]

    @classmethod
    def role(cls, seat: int, players: int) -> str:
        return f"The {COLOURS[seat]} squirrel and acorns"

    # Where things lie

    def pieces(self, view: OakView) -> Iterator[Piece]:
        places = self.places(view)
        yield from self._tree(view)
        yield from self._pile(view)
        yield from self._discards(view)
        for spot, stack in _stacks(view):
            yield from self._stack(view, spot, stack, places[spot])
        for seat, standing in enumerate(view.squirrels):
            perch = self.board.zone(f"start-{COLOURS[seat]}").centre
            at = perch if standing is None else shifted(places[standing], *_FOOTHOLD)
            title, help_ = f"{self.names[seat]}'s squirrel", f"It hunts for {COLOURS[seat]} acorns."
            yield Piece(f"squirrel/{seat}", looks.Squirrel(seat), at, title=title, help=help_)
        if view.turned is not None:
            call = Tag(*_CALLS[view.step], theme.GOLD, theme.INK)
            yield Piece("call", call, shifted(places[view.turned], 0, 34))
        if view.seat is not None and view.just_looked == view.seat:
            yield from self._glimpse(view, view.seat, places)

    def places(self, view: OakView) -> tuple[Point, ...]:
        """By spot. They are settled once for the whole game, so no leaf moves when another comes or goes."""
        boxes = tuple(self.board.zone(name).rect for name in ("pile", "discards", "choices"))
        tree = inset(self.board.zone("tree").rect, -_ROUND_THE_TREE)
        ground = Ground(self.board.zone("ground").rect, boxes, discs=(tree,))
        return scatter(ground, LEAVES, looks.LEAF / 2, view.scatter)

    def _tree(self, view: OakView) -> Iterator[Piece]:
        zone = self.board.zone("tree")
        area = Area(zone.size, zone.width / 2)
        yield Piece("tree", area, zone.centre, fixed=True, title="The tree", help=tips.about_tree(view))
        for colour, name in enumerate(COLOURS):
            start = self.board.zone(f"start-{name}")
            perch = looks.Perch(colour, start.width)
            yield Piece(f"tree/{name}", perch, start.centre, part_of="tree", fixed=True)

    def _pile(self, view: OakView) -> Iterator[Piece]:
        zone, help_ = self.board.zone("pile"), tips.about_pile(view)
        top = None if view.next_flower is None else looks.GreenLeaf(Leaf(view.next_flower))
        look = stock.Stack(top, view.pile, thickness=0.3) if top else Area(zone.size)
        yield Piece("pile", look, zone.at(0.5, 0.44), fixed=True, title="The pile", help=help_)
        yield Piece("pile/count", Tag(f"{view.pile} to fall"), zone.at(0.5, 0.91), part_of="pile", fixed=True)

    def _discards(self, view: OakView) -> Iterator[Piece]:
        zone, help_ = self.board.zone("discards"), tips.about_discards(view)
        pond = Area(zone.size, zone.width / 2)
        yield Piece("discards", pond, zone.centre, fixed=True, title="The discards", help=help_)
        for index, fallen in enumerate(view.discards):
            way = radians(index * _GOLDEN_ANGLE)
            piece = self._leaf(view, fallen, zone.at(0.5 + 0.17 * cos(way), 0.45 + 0.15 * sin(way)))
            yield replace(piece, look=looks.Afloat(piece.look), part_of="discards", fixed=True)
        label = Tag(f"{len(view.discards)} discarded")
        yield Piece("discards/count", label, zone.at(0.5, 0.91), part_of="discards", fixed=True)

    def _leaf(self, view: OakView, fallen: Fallen, at: Point) -> Piece:
        leaf, lean = fallen.leaf, (fallen.number + view.scatter) * _GOLDEN_ANGLE % 360
        green = looks.GreenLeaf(leaf, lean, looked_at=bool(fallen.seen_by))
        prized = tips.owner(view, leaf) is not None
        acting = view.turned is not None and fallen in view.ground[view.turned]
        brown = looks.BrownLeaf(leaf, lean, prized, spent=not (prized or acting))
        return Piece(
            _key(fallen),
            brown if fallen.brown else green,
            at,
            loose=True,
            face=fallen.brown,
            source="tree" if fallen.number < view.cards.scattered else "pile",
            sink="pile",
            spin=(400 if fallen.brown else 220) * (-1) ** fallen.number,
        )

    def _stack(self, view: OakView, spot: int, stack: Stack, at: Point) -> Iterator[Piece]:
        top, over = stack[-1], view.step == "over"
        for height, fallen in enumerate(stack):
            delay = spot * _BETWEEN_FINAL_TURNS if over else min(height, 4) * _BETWEEN_BLOWN_LEAVES
            piece = replace(self._leaf(view, fallen, at), delay=delay)
            if view.step == "wind" and fallen.brown and spot != view.turned:
                piece = self._ruffled(piece)
            if fallen is top:
                help_ = tips.about_stack(view, stack, self.names)
                yield replace(piece, title=tips.title(view, top), help=help_, enlarged=_spread(view, stack))
            else:
                yield replace(piece, part_of=_key(top), fixed=True)
        if len(stack) > 1:
            yield self._sheaf(view, spot, stack, shifted(at, 0, 31))

    def _ruffled(self, piece: Piece) -> Piece:
        """A gust crosses the ground from the left, and tilts each leaf that it could carry off."""
        ground = self.board.zone("ground")
        return replace(piece, angle=_RUFFLE, delay=_GUST_CROSSES_IN * (piece.at[0] - ground.x) / ground.width)

    def _sheaf(self, view: OakView, spot: int, stack: Stack, at: Point) -> Piece:
        buried = [each.leaf for each in stack[:-1] if tips.owner(view, each.leaf) is not None]
        buried += [] if stack[0].brown else [Leaf(stack[0].leaf.flower)]
        count = len(browns(stack))
        look = looks.Sheaf(count, tuple(buried[:_MOST_BURIED_SHOWN]))
        piece = Piece(f"sheaf/{spot}", look, at, loose=True, delay=0.3)
        if count == 1 or view.step != "wind":
            return replace(piece, part_of=_key(stack[-1]), fixed=True)
        help_ = (
            f"Drag this label to blow all {count} brown leaves together, or the top leaf to blow it alone."
        )
        return replace(piece, title="The whole stack", help=help_, enlarged=_spread(view, browns(stack)))

    def _glimpse(self, view: OakView, seat: int, places: tuple[Point, ...]) -> Iterator[Piece]:
        if (spot := view.squirrels[seat]) is not None:
            leaf, (x, y), middle = view.ground[spot][-1].leaf, places[spot], self.board.zone("ground").centre
            at = (x + (84 if x < middle[0] else -84), y + (100 if y < middle[1] else -104))
            yield Piece("glimpse", looks.Glimpse(_brown_side(view, leaf), underside(leaf).capitalize()), at)

    # What gestures mean

    def gestures(self, view: OakView) -> Iterator[Gesture]:
        if view.step == "act":
            yield from self._actions(view)
            return
        choices = self.board.zone("choices")
        if view.step == "wind":
            yield from self._gusts(view)
        elif view.step == "grey" and view.turned is not None:
            for spot, stack in _stacks(view):
                yield Tap(_key(stack[-1]), Raid(spot))
                yield Drag(_key(view.ground[view.turned][-1]), _key(stack[-1]), Raid(spot))
        yield Tap("pile", Draw())
        yield Button(Decline(), _DECLINES.get(view.step, ""), choices.centre, "hand-palm")

    def _actions(self, view: OakView) -> Iterator[Gesture]:
        squirrel, choices = f"squirrel/{view.to_act}", self.board.zone("choices")
        for spot, stack in _stacks(view):
            top = stack[-1]
            move: Move = Rescue(spot) if top.brown and top.leaf.icon == "acorn" else Hop(spot)
            yield Tap(_key(top), Turn() if spot == view.squirrels[view.to_act] else move)
            yield Drag(squirrel, _key(top), move)
        yield Tap("tree", Climb())
        yield Drag(squirrel, "tree", Climb())
        left, right = choices.row(2, 132, gap=10)
        look = "See what your leaf hides, in secret. That is your whole turn."
        turn = "Turn your leaf over for all to see, go back to the tree, and use its icon."
        yield Button(Look(), "Look under", left, "eye", look, width=132)
        yield Button(Turn(), "Turn over", right, "arrows-clockwise-bold", turn, width=132)
        yield Button(Pass(), "Pass", choices.centre, "hand-palm")

    def _gusts(self, view: OakView) -> Iterator[Gesture]:
        targets = [(spot, _key(stack[-1])) for spot, stack in _stacks(view)]
        for spot, key in targets:
            count = len(browns(view.ground[spot]))
            if not count:
                yield Tap(key, Discard(spot))  # so that the rules can say why not
            for handle, whole in ((key, False), (f"sheaf/{spot}", True))[:count]:
                yield Drag(handle, "discards", Discard(spot, whole), "Discard")
                yield from (
                    Drag(handle, target, Blow(spot, onto, whole)) for onto, target in targets if onto != spot
                )

    # What is said and heard

    def prompt(self, view: OakView) -> str:
        if view.step == "wind":
            return "Wind! Drag a brown leaf, or a stack by its label, onto another leaf or into the pond."
        if view.step == "tree":
            count = min(view.pile, view.cards.tree_draws)
            return f"A tree! Click the pile to draw {tips.leaves(count)}, or draw none."
        if view.step == "grey":
            flower = view.cards.flower(view.raided_flower or 0)
            return f"A grey squirrel! Click any {flower} for it to turn. It eats an acorn there."
        own, exposed = view.underfoot(view.to_act), showing_acorns(view.ground, view.to_act)
        if own is None and not free_greens(view.ground, view.squirrels, None):
            return "No green leaf is free, so you must pass."
        if own is None:
            rescue = (
                f" From the {view.cards.flower(view.to_act)} you can rescue your acorn." if exposed else ""
            )
            return f"Hop to any free green leaf.{rescue}"
        if exposed and own.leaf.flower == view.to_act:
            return "Hop onto your acorn to rescue it; or look, turn your leaf, or move."
        colour = COLOURS[own.leaf.flower]
        return f"Look under your leaf, turn it over, or move to another {colour} flower or the tree."

    def status(self, view: OakView) -> str:
        return "Last round" if view.last_round else f"Round {view.round}"

    def stats(self, view: OakView, seat: int) -> Iterator[Stat]:
        showing, covered, lost = tally(view.ground, view.discards, seat)
        unseen = view.cards.acorns - showing - covered - lost
        if view.step == "over":  # what the last turning did not show must be covered
            covered, unseen = covered + unseen, 0
        yield Stat("acorn", showing, "Acorns showing")
        yield Stat("question", unseen, "Acorns under green leaves or in the pile")
        yield Stat("stack", covered, "Acorns known to be covered")
        yield Stat("trash", lost, "Acorns discarded")

    def cue(self, event: Event) -> Cue | None:
        match event:
            case events.Hopped() | events.Climbed():
                return Cue("oak-scamper")
            case events.Looked():
                return Cue("oak-peek")
            case events.Saw():
                return Cue("oak-peek", hold=_TO_READ)
            case events.Turned(_, leaf) | events.Raided(_, leaf):
                return Cue({"acorn": "oak-acorn", "grey": "oak-chatter"}.get(leaf.icon, "flip"), hold=0.8)
            case events.Blew():
                return Cue("wind")
            case events.Drew() | events.Fell():
                return Cue("oak-rustle")
            case events.RescuedAcorn():
                return Cue("shuffle")
            case events.LostAcorn(seat):
                return Cue("oak-splash", f"{self.names[seat]} loses an acorn!", hold=1.2)
            case events.LastRound():
                return Cue("toll", "The last round")
            case events.Revealed():
                return Cue("oak-rustle", "Winter is here. The last leaves turn.", hold=_TO_READ)
        return None
