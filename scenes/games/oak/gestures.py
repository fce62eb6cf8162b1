"""Which gesture means which move."""

from collections.abc import Iterator

from game.rules.oak.ground import browns, ways_to_lift
from game.rules.oak.moves import Blow, Climb, Decline, Discard, Draw, Hop, Look, Pass, Raid, Rescue, Turn
from game.rules.oak.pieces import Fallen
from game.rules.oak.view import OakView
from maps import Board
from scenes.games.oak import tips
from scenes.games.oak.layout import key_of, stacks
from scenes.kit.gestures import Button, Drag, Gesture, Tap

_NOWHERE = -1  # no spot, so that the rules can say where a blown leaf must land
_BUTTON_WIDTH = 132  # two buttons of this width fit in the zone named `choices`


def gestures(board: Board, view: OakView) -> Iterator[Gesture]:
    yield Tap("pile", Draw(), f"Draw {tips.leaves(view.due_to_draw)}")
    if view.step == "act":
        yield from _action_gestures(board, view)
        return
    choices = board.zone("choices")
    if view.step == "wind":
        yield from _wind_gestures(view)
    elif view.step == "grey" and view.turned is not None:
        for spot, stack in stacks(view):
            yield Tap(key_of(stack[-1]), Raid(spot), "Turn it, and eat any acorn")
            yield Drag(key_of(view.ground[view.turned][-1]), key_of(stack[-1]), Raid(spot))
    for key in ("tree", f"squirrel/{view.to_act}"):
        yield Tap(key, Climb())  # so that the rules can say what comes first
    if view.step == "tree":
        yield from (Tap(key_of(stack[-1]), Hop(spot)) for spot, stack in stacks(view))
        left, right = choices.row(2, _BUTTON_WIDTH, gap=10)
        yield Button(Draw(), f"Draw {view.due_to_draw}", left, "tree", width=_BUTTON_WIDTH)
        yield Button(Decline(), "Draw none", right, "hand-palm", width=_BUTTON_WIDTH)
    else:
        label = "Blow nothing" if view.step == "wind" else "Shoo it away"
        yield Button(Decline(), label, choices.centre, "hand-palm")


def _action_gestures(board: Board, view: OakView) -> Iterator[Gesture]:
    squirrel, choices = f"squirrel/{view.to_act}", board.zone("choices")
    for spot, stack in stacks(view):
        top, move = stack[-1], view.move_onto(spot)
        if spot == view.squirrels[view.to_act]:
            yield Tap(key_of(top), Turn(), "Turn your leaf over")
        else:
            yield Tap(key_of(top), move, "Rescue it" if isinstance(move, Rescue) else _hop_note(top))
        yield Drag(squirrel, key_of(top), move)
    yield Tap("tree", Climb(), "Climb it")
    yield Drag(squirrel, "tree", Climb())
    left, right = choices.row(2, _BUTTON_WIDTH, gap=10)
    cost = "your whole turn" if view.cards.actions_a_turn == 1 else "one of your actions"
    look = f"See what your leaf hides, in secret. That is {cost}."
    turn = "Turn your leaf over for all to see, go back to the tree, and use its icon."
    yield Button(Look(), "Look under", left, "eye", look, width=_BUTTON_WIDTH)
    yield Button(Turn(), "Turn over", right, "arrows-clockwise-bold", turn, width=_BUTTON_WIDTH)
    yield Button(Pass(), "Pass", choices.centre, "hand-palm")


def _hop_note(leaf: Fallen) -> str:
    return "Hop here (looked at)" if leaf.seen_by else "Hop here"


def _wind_gestures(view: OakView) -> Iterator[Gesture]:
    targets = [(spot, key_of(stack[-1])) for spot, stack in stacks(view)]
    for spot, key in targets:
        if not browns(view.ground[spot]):
            yield Tap(key, Discard(spot))  # so that the rules can say why not
        for whole in ways_to_lift(view.ground[spot]):
            handle = f"sheaf/{spot}" if whole else key
            yield Drag(handle, "discards", Discard(spot, whole), "Discard")
            yield from (Drag(handle, place, Blow(spot, _NOWHERE, whole)) for place in ("tree", "pile"))
            yield from (
                Drag(handle, target, Blow(spot, onto, whole)) for onto, target in targets if onto != spot
            )
