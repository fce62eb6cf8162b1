"""What the acting seat is asked to do."""

from game.rules.oak.ground import browns
from game.rules.oak.pieces import COLOURS
from game.rules.oak.view import OakView
from scenes.games.oak import tips


def prompt(view: OakView) -> str:
    match view.step:
        case "wind" if any(len(browns(stack)) > 1 for stack in view.ground):
            return "Wind! Drag a brown leaf, or a stack by its label, onto another leaf or into the pond."
        case "wind":
            return "Wind! Drag a brown leaf onto any leaf to cover it, or into the pond to discard it."
        case "tree":
            return f"A tree! You may draw {tips.leaves(view.due_to_draw)}, which brings the end nearer."
        case "grey":
            flower = view.cards.flower(view.raided_flower or 0)
            return f"A grey squirrel! Click any {flower} to turn it. An acorn under it is eaten."
    return _action(view)


def onlooker_prompt(view: OakView) -> str:
    match view.step:
        case "wind":
            return "turned up a wind, and is choosing which brown leaves to blow, if any."
        case "tree":
            return f"turned up a tree, and is choosing whether to draw {tips.leaves(view.due_to_draw)}."
        case "grey":
            flower = view.cards.flower(view.raided_flower or 0)
            return f"turned up a grey squirrel, and is choosing which {flower} it raids, if any."
    if view.underfoot(view.to_act):
        return "is choosing whether to look under their leaf, turn it over, or move."
    return "is choosing a leaf to hop to." if view.can_hop else "has no free leaf to hop to, and must pass."


def _action(view: OakView) -> str:
    seat, own = view.to_act, view.underfoot(view.to_act)
    if view.can_rescue:
        return "Hop onto your acorn to rescue it; or look, turn your leaf, or move."
    hint = f" From any {COLOURS[seat]} flower you can rescue your acorn." if view.can_rescue_later else ""
    if own is None:
        return (
            f"Hop to any free green leaf.{hint}"
            if view.can_hop
            else "No green leaf is free, so you must pass."
        )
    if hint:
        return f"Look, turn your leaf, or move.{hint}"
    move = (
        f"move to another {COLOURS[own.leaf.flower]} flower or the tree" if view.can_hop else "climb the tree"
    )
    if seat in own.seen_by:
        return f"You have seen under your leaf. Turn it over, or {move}."
    return f"Look under your leaf, turn it over, or {move}."
