"""The text that is shown when a piece is pointed at, or a leaf is looked under."""

from collections import Counter
from collections.abc import Sequence

from game.prose import counted, listed
from game.rules.oak.pieces import COLOURS, Cards, Fallen, Icon, Leaf, underside
from game.rules.oak.view import OakView

_SPENT = "It has been turned, so its icon does nothing more. A wind can still blow it about."


def leaves(count: int) -> str:
    return counted(count, "leaf", "leaves")


def brown_title(leaf: Leaf) -> str:
    """A phone lists leaves by their names, so one with a tree must not read like the tree itself."""
    if leaf.icon in ("wind", "tree"):
        return f"{leaf.icon.capitalize()} leaf"
    if leaf.icon == "grey" and leaf.colour is not None:
        return f"Grey squirrel ({COLOURS[leaf.colour]})"
    return underside(leaf).capitalize()


def title(view: OakView, fallen: Fallen) -> str:
    if fallen.brown:
        return brown_title(fallen.leaf)
    flower = view.cards.flower(fallen.leaf.flower).capitalize()
    return flower if fallen.leaf.icon == "unknown" else f"{flower}, hiding {underside(fallen.leaf)}"


def about_stack(view: OakView, spot: int, names: Sequence[str]) -> str:
    *covered, top = view.ground[spot]
    if not top.brown:
        lookers = listed(names[seat] for seat in top.seen_by)
        lines = [
            f"A green leaf. From it, a squirrel may hop to any other {COLOURS[top.leaf.flower]} flower.",
            f"Looked at by {lookers}." if lookers else "",
            f"It hides {underside(top.leaf)}." if top.leaf.icon != "unknown" else "",
            "Click it to turn it over." if _may_turn(view, spot) else "",
        ]
    else:
        beneath = listed(_buried(view, each, names) for each in reversed(covered))
        spent = top.leaf.icon != "acorn" and spot != view.turned
        lines = [
            _SPENT if spent else _about_icon(view, top.leaf, names),
            f"Beneath it: {beneath}." if beneath else "",
        ]
    return "\n".join(filter(None, lines))


def _may_turn(view: OakView, spot: int) -> bool:
    at_the_controls = view.seat in (None, view.to_act)  # people who share a screen play from its public view
    return view.step == "act" and at_the_controls and view.squirrels[view.to_act] == spot


def _buried(view: OakView, fallen: Fallen, names: Sequence[str]) -> str:
    if fallen.brown:
        return underside(fallen.leaf)
    green = f"a green leaf with the {view.cards.flower(fallen.leaf.flower)}"
    if fallen.leaf.icon != "unknown":
        return f"{green}, which hides {underside(fallen.leaf)}"
    return (
        f"{green}, looked at by {listed(names[seat] for seat in fallen.seen_by)}" if fallen.seen_by else green
    )


def _about_icon(view: OakView, leaf: Leaf, names: Sequence[str]) -> str:
    if (seat := view.owner(leaf)) is not None:
        return (
            f"It scores for {names[seat]} if it is uncovered at the end. "
            f"They can rescue it from any green leaf with the {view.cards.flower(seat)}."
        )
    if leaf.icon == "acorn":
        return "It scores for nobody, but counts as a find for whoever turns it up. Finds settle ties."
    if leaf.colour is not None:
        return about_grey(leaf.colour, view.cards)
    return about_any(leaf.icon, view.cards)


def about_grey(colour: int, cards: Cards) -> str:
    return f"Turned up, it may turn one {cards.flower(colour)}, and eats any acorn under that."


def about_any(icon: Icon, cards: Cards) -> str:
    """What an icon does, in words that suit any colour of it."""
    return {
        "acorn": "It scores for the player of its colour, if it is uncovered at the end.",
        "grey": "Turned up, it may turn one flower of its colour, and eats any acorn under that.",
        "wind": "Turned up, it may blow brown leaves onto another leaf, or into the pond.",
        "tree": f"Turned up, it may draw {leaves(cards.tree_draws)} from the pile.",
    }[icon]


def about_look(view: OakView, leaf: Leaf, names: Sequence[str]) -> str:
    """What follows from the icon that a look has shown."""
    if (seat := view.owner(leaf)) is None:
        return _about_icon(view, leaf, names)
    if seat == view.seat:
        return "Yours! It scores where it lies, unless it is covered or eaten."
    return f"It scores for {names[seat]}, unless it is covered or discarded."


def about_pile(view: OakView) -> str:
    if not view.pile:
        when = "with the round in which" if view.finishes_round else "as soon as"
        return f"It has run out. The game ends {when} that happens."
    due = view.cards.due_to_fall(view.rescues_this_round)
    return (
        f"{leaves(view.pile)}. At the end of this round, {due} will fall: always {view.cards.falls}, "
        "and one more for each acorn rescued.\nWhen the pile runs out, the game comes to its end."
    )


def about_discards(view: OakView) -> str:
    acorns = Counter(each.leaf.colour or 0 for each in view.discards if each.leaf.icon == "acorn")
    lost = listed(counted(count, f"{COLOURS[colour]} acorn") for colour, count in sorted(acorns.items()))
    held = f"{leaves(len(view.discards))}, with {lost or 'no acorns'}"
    return f"What is discarded lands here, and is out of the game. It holds {held}."


def under_a_flower(cards: Cards) -> str:
    icons = cards.under_each_flower
    hidden = (
        counted(icons.acorn, "acorn"),
        counted(icons.grey, "grey squirrel"),
        counted(icons.wind, "wind"),
        counted(icons.tree, "tree"),
    )
    return listed(hidden)


def about_tree(view: OakView) -> str:
    return (
        "It has room for every squirrel. From here, hop to a flower of any colour. "
        "Its rings are only perches, and do not count as flowers.\n"
        f"The leaves of each flower hide {under_a_flower(view.cards)}."
    )
