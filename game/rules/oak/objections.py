"""Why a move is refused."""

from game.prose import counted, with_article
from game.rules.oak.ground import browns, is_acorn
from game.rules.oak.moves import Blow, Climb, Discard, Draw, Hop, Look, OakMove, Pass, Raid, Rescue, Turn
from game.rules.oak.pieces import COLOURS, Stack
from game.rules.oak.view import OakView

_NO_LEAF = "No leaf lies there."
_DUE = {
    "act": "No wind, tree or grey squirrel has just been turned. Look, move, or turn your leaf.",
    "wind": "You have turned up the wind. Blow a brown leaf, or choose to blow nothing.",
    "tree": "You have turned up a tree. Draw its leaves from the pile, or choose to draw none.",
    "grey": "You have turned up a grey squirrel. Choose a leaf for it to turn, or shoo it away.",
}


def objection(view: OakView, move: OakMove) -> str:
    match move, view.step:
        case Look() | Turn(), "act":
            return "Your squirrel is on the tree. Hop to a leaf before you look under it or turn it."
        case Climb(), "act":
            return "Your squirrel is on the tree already."
        case Draw(), "act":
            leaves = counted(view.cards.tree_draws, "leaf", "leaves")
            return f"You draw from the pile only when you turn up a tree, which brings {leaves}."
        case Pass(), "act":
            return "Only a player with no legal move may pass."
        case Hop(spot), "act":
            return _against_hop(view, spot)
        case Rescue(spot), "act":
            return _against_rescue(view, _stack(view, spot))
        case Blow(spot, onto, whole), "wind":
            return _against_lifting(_stack(view, spot), whole) or _against_landing(view, spot, onto)
        case Discard(spot, whole), "wind":
            return _against_lifting(_stack(view, spot), whole)
        case Raid(spot), "grey":
            return _against_raid(view, spot)
    return _DUE[view.step]


def _stack(view: OakView, spot: int) -> Stack:
    return view.ground[spot] if 0 <= spot < len(view.ground) else ()


def _against_hop(view: OakView, spot: int) -> str:
    stack, own = _stack(view, spot), view.underfoot(view.to_act)
    if not stack:
        return _NO_LEAF
    if stack[-1].brown:
        return "A squirrel hops only to uncovered green leaves, or to rescue its own acorn."
    if stack[-1] == own:
        return "Your squirrel is on that leaf already."
    if spot in view.squirrels or own is None:
        return "A leaf holds only one squirrel, and that one is taken."
    here, there = COLOURS[own.leaf.flower], COLOURS[stack[-1].leaf.flower]
    return f"From your {here} flower you can hop only to {here} ones. For that {there} one, go by the tree."


def _against_rescue(view: OakView, stack: Stack) -> str:
    own, colour = view.underfoot(view.to_act), COLOURS[view.to_act]
    if not (stack and stack[-1].brown and is_acorn(stack[-1].leaf, view.to_act)):
        return f"You can rescue only your own {colour} acorns, once they are turned up and uncovered."
    place = "the tree" if own is None else with_article(f"{COLOURS[own.leaf.flower]} one")
    home = with_article(f"{colour} flower")
    return f"Your acorn is {colour}, so you can rescue it only from a leaf with {home}, not from {place}."


def _against_lifting(stack: Stack, whole: bool) -> str:
    if not stack:
        return _NO_LEAF
    if not browns(stack):
        return "The wind blows only brown leaves."
    if whole and len(browns(stack)) == 1:
        return "Only one brown leaf lies there, so there is no stack to blow."
    return ""


def _against_landing(view: OakView, spot: int, onto: int) -> str:
    if not _stack(view, onto):
        return "A blown leaf must land on another leaf, or in the pond."
    if onto == spot:
        return "It lies there already. Blow it onto another leaf, or into the pond."
    return "A leaf with a squirrel on it cannot be covered."


def _against_raid(view: OakView, spot: int) -> str:
    stack, colour = _stack(view, spot), COLOURS[view.raided_flower or 0]
    if not stack:
        return _NO_LEAF
    if stack[-1].brown:
        return "A grey squirrel turns only uncovered green leaves."
    if (flower := COLOURS[stack[-1].leaf.flower]) != colour:
        return f"This grey squirrel is outlined in {colour}, so it turns {colour} flowers, not {flower} ones."
    return "A leaf with a squirrel on it cannot be turned by anyone else."
