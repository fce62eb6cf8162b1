"""The `normal` player. It tries every way to finish its own turn, and takes the best by `evaluate`."""

from collections.abc import Sequence

from game.ai.lookahead import Lookahead
from game.chance import Chance
from game.rules.subastral.ai.evaluation import shares_left
from game.rules.subastral.moves import StartPile, SubastralMove
from game.rules.subastral.pieces import FEWEST_BIOMES, Cards
from game.rules.subastral.state import SubastralState
from game.rules.subastral.view import SubastralView
from game.ruleset import Rules

_BIOMES_TRIED_IN_EVERY_ORDER = 4


def choose(
    rules: Rules[SubastralState, SubastralView, SubastralMove, Cards],
    view: SubastralView,
    legal: Sequence[SubastralMove],
    chance: Chance,
) -> SubastralMove:
    """The first move of the best turn."""
    lookahead = Lookahead(
        rules, far_enough=lambda state: state.seat != view.to_act, worth_trying=_worth_trying
    )
    return lookahead.choose(view, legal, chance)


def _worth_trying(state: SubastralState) -> Sequence[SubastralMove]:
    """With added biomes, one pile can bring millions of orders. The scarcest biomes then go first."""
    legal = state.legal_moves()
    if (
        state.step != "order"
        or len(legal) <= _BIOMES_TRIED_IN_EVERY_ORDER
        or len(state.cards.biomes) == FEWEST_BIOMES
    ):
        return legal
    taken, shares = [card.biome for card in state.waiting], shares_left(state)
    return [StartPile(min(taken, key=lambda biome: (taken.count(biome), shares[biome])))]
