"""What spares people curtains at the table. No rule or computer player uses it."""

from game.rules.oak.view import OakView


def acts_in_the_open(view: OakView) -> bool:
    """True for every decision, since no move is open or closed to a seat because of what it has seen.

    A look is still shown to its maker alone, who can peek to be reminded of it.
    """
    return view.step != "over"
