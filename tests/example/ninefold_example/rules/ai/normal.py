"""The normal computer player, which looks as far as the end of the trick."""

from collections.abc import Sequence

from game.ai.lookahead import Lookahead
from game.chance import Chance
from game.ruleset import Rules
from ninefold_example.rules.ai.evaluation import WEIGHTS
from ninefold_example.rules.moves import Play
from ninefold_example.rules.pieces import Cards
from ninefold_example.rules.state import ExampleState
from ninefold_example.rules.view import ExampleView


def choose(
    rules: Rules[ExampleState, ExampleView, Play, Cards],
    view: ExampleView,
    legal: Sequence[Play],
    chance: Chance,
) -> Play:
    """Return the card that does best in this trick, over a few deals of the unseen cards."""
    to_end_of_trick = Lookahead(rules, far_enough=lambda state: state.led is None)
    return to_end_of_trick.choose(view, legal, chance, worlds=WEIGHTS.normal.worlds)
