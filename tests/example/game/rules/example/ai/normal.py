"""The normal computer player, which looks as far as the end of the trick."""

from collections.abc import Sequence

from game.ai.lookahead import Lookahead
from game.chance import Chance
from game.rules.example.ai.evaluation import WEIGHTS
from game.rules.example.moves import Play
from game.rules.example.pieces import Cards
from game.rules.example.state import ExampleState
from game.rules.example.view import ExampleView
from game.ruleset import Rules


def choose(
    rules: Rules[ExampleState, ExampleView, Play, Cards],
    view: ExampleView,
    legal: Sequence[Play],
    chance: Chance,
) -> Play:
    """Return the card that does best in this trick, over a few deals of the unseen cards."""
    to_end_of_trick = Lookahead(rules, far_enough=lambda state: state.led is None)
    return to_end_of_trick.choose(view, legal, chance, worlds=WEIGHTS.normal.worlds)
