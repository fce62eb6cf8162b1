"""The `normal` player. It tries every way to finish its own turn, and takes the best by `evaluate`."""

from collections.abc import Sequence

from game.ai.lookahead import Lookahead
from game.chance import Chance
from game.rules.subastral.moves import SubastralMove
from game.rules.subastral.pieces import Cards
from game.rules.subastral.state import SubastralState
from game.rules.subastral.view import SubastralView
from game.ruleset import Rules


def choose(
    rules: Rules[SubastralState, SubastralView, SubastralMove, Cards],
    view: SubastralView,
    legal: Sequence[SubastralMove],
    chance: Chance,
) -> SubastralMove:
    """The first move of the best turn."""
    lookahead = Lookahead(rules, far_enough=lambda state: state.seat != view.to_act)
    return lookahead.choose(view, legal, chance)
