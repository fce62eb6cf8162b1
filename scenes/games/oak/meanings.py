"""Which gesture means which move."""

from collections.abc import Iterator

from game.rules.oak.ground import browns
from game.rules.oak.moves import Blow, Climb, Decline, Discard, Draw, Hop, Look, Pass, Raid, Turn
from game.rules.oak.view import OakView
from maps import Board
from scenes.games.oak.layout import key_of, stacks
from scenes.kit.gestures import Button, Drag, Gesture, Tap

_NOWHERE = -1  # no spot, so that the rules can say where a blown leaf must land
_BUTTON = 132  # wide, so that two fit the zone 'choices'


def gestures(board: Board, view: OakView) -> Iterator[Gesture]:
    yield Tap("pile", Draw())
    if view.step == "act":
        yield from _actions(board, view)
        return
    choices = board.zone("choices")
    if view.step == "wind":
        yield from _gusts(view)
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


def _actions(board: Board, view: OakView) -> Iterator[Gesture]:
    squirrel, choices = f"squirrel/{view.to_act}", board.zone("choices")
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


def _gusts(view: OakView) -> Iterator[Gesture]:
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
