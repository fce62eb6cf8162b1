"""What spares people inputs at the table. No rule or computer player uses it."""

from collections import Counter
from collections.abc import Sequence

from game.rules.subastral.moves import SubastralMove
from game.rules.subastral.view import SubastralView


def obvious_move(view: SubastralView, legal: Sequence[SubastralMove]) -> SubastralMove | None:
    """Draw with no cards, play a last card, and start new piles whose order cannot change the score.

    A hand of two identical cards also has only one move, but it waits, since the others do not know that.
    """
    if view.step == "play":
        return legal[0] if view.hand_sizes[view.to_act] <= 1 else None
    if view.step == "order" and view.round == view.last_round:
        # The piles will never grow again, and only their sizes score.
        sizes = set(Counter(card.biome for card in view.waiting).values())
        return legal[0] if len(sizes) == 1 else None
    return None
