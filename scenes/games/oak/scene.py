"""The table for Oak Acres: what gestures mean, and what is said and heard."""

from collections.abc import Iterator

from game.rules.oak import events
from game.rules.oak.ground import browns
from game.rules.oak.moves import Blow, Climb, Decline, Discard, Draw, Hop, Look, Pass, Raid, Turn
from game.rules.oak.pieces import COLOURS
from game.rules.oak.view import OakView
from game.state import Event
from scenes.games.oak import looks, pictures, prompts
from scenes.games.oak.layout import Layout, key_of, stacks
from scenes.games.oak.tutorial import TUTORIAL
from scenes.table.game_scene import Cue, GameScene, Stat
from scenes.table.gestures import Button, Drag, Gesture, Tap
from sprites.piece import Piece
from sprites.theme import Emblem

_TO_READ = 2.4  # seconds
_NOWHERE = -1  # no spot, so that the rules can say where a blown leaf must land
_BUTTON = 132  # wide, so that two fit the zone 'choices'


class OakScene(GameScene[OakView]):
    tutorial = TUTORIAL
    gallery = staticmethod(pictures.gallery)
    figures = staticmethod(pictures.figures)

    @classmethod
    def emblem(cls, seat: int, players: int) -> Emblem:
        return looks.EMBLEMS[seat]

    @classmethod
    def role(cls, seat: int, players: int) -> str:
        return f"{COLOURS[seat].capitalize()} squirrel"

    def pieces(self, view: OakView) -> Iterator[Piece]:
        return Layout(self.board, self.names, view).pieces()

    # What gestures mean

    def gestures(self, view: OakView) -> Iterator[Gesture]:
        yield Tap("pile", Draw())
        if view.step == "act":
            yield from self._actions(view)
            return
        choices = self.board.zone("choices")
        if view.step == "wind":
            yield from self._gusts(view)
        elif view.step == "grey" and view.turned is not None:
            for spot, stack in stacks(view):
                yield Tap(key_of(stack[-1]), Raid(spot))
                yield Drag(key_of(view.ground[view.turned][-1]), key_of(stack[-1]), Raid(spot))
        for key in ("tree", f"squirrel/{view.to_act}"):
            yield Tap(key, Climb())  # so that the rules can say what comes first
        if view.step == "tree":
            yield from (Tap(key_of(stack[-1]), Hop(spot)) for spot, stack in stacks(view))
            left, right = choices.row(2, _BUTTON, gap=10)
            yield Button(Draw(), f"Draw {view.due_to_draw}", left, "tree", width=_BUTTON)
            yield Button(Decline(), "Draw none", right, "hand-palm", width=_BUTTON)
        else:
            label = "Blow nothing" if view.step == "wind" else "Shoo it away"
            yield Button(Decline(), label, choices.centre, "hand-palm")

    def _actions(self, view: OakView) -> Iterator[Gesture]:
        squirrel, choices = f"squirrel/{view.to_act}", self.board.zone("choices")
        for spot, stack in stacks(view):
            top, move = stack[-1], view.move_onto(spot)
            yield Tap(key_of(top), Turn() if spot == view.squirrels[view.to_act] else move)
            yield Drag(squirrel, key_of(top), move)
        yield Tap("tree", Climb())
        yield Drag(squirrel, "tree", Climb())
        left, right = choices.row(2, _BUTTON, gap=10)
        look = "See what your leaf hides, in secret. That is your whole turn."
        turn = "Turn your leaf over for all to see, go back to the tree, and use its icon."
        yield Button(Look(), "Look under", left, "eye", look, width=_BUTTON)
        yield Button(Turn(), "Turn over", right, "arrows-clockwise-bold", turn, width=_BUTTON)
        yield Button(Pass(), "Pass", choices.centre, "hand-palm")

    def _gusts(self, view: OakView) -> Iterator[Gesture]:
        targets = [(spot, key_of(stack[-1])) for spot, stack in stacks(view)]
        for spot, key in targets:
            count = len(browns(view.ground[spot]))
            if not count:
                yield Tap(key, Discard(spot))  # so that the rules can say why not
            for handle, whole in ((key, False), (f"sheaf/{spot}", True))[:count]:
                yield Drag(handle, "discards", Discard(spot, whole), "Discard")
                yield from (Drag(handle, place, Blow(spot, _NOWHERE, whole)) for place in ("tree", "pile"))
                yield from (
                    Drag(handle, target, Blow(spot, onto, whole)) for onto, target in targets if onto != spot
                )

    # What is said and heard

    def prompt(self, view: OakView) -> str:
        return prompts.of(view)

    def status(self, view: OakView) -> str:
        return "Last round" if view.last_round else f"Round {view.round}"

    def stats(self, view: OakView, seat: int) -> Iterator[Stat]:
        _, covered, lost = view.acorns(seat)
        yield Stat("acorn", view.cards.acorns - covered - lost, "Acorns that may still score")
        yield Stat("stack", covered, "Acorns known to be covered")
        yield Stat("trash", lost, "Acorns lost in the pond")
        yield Stat("magnifying-glass", view.finds(seat), "Finds (acorns of any colour turned up)")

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
                return Cue("oak-rustle", "Winter comes", hold=_TO_READ)
        return None
