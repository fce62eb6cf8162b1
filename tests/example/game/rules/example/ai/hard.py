"""The hard computer player, which searches later tricks too for as long as its budget lasts."""

from collections.abc import Sequence

from game.ai.effort import Budget
from game.ai.tree_search import TreeSearch
from game.chance import Chance
from game.rules.example.ai.evaluation import WEIGHTS
from game.rules.example.moves import Play
from game.rules.example.pieces import Cards
from game.rules.example.state import ExampleState
from game.rules.example.view import ExampleView
from game.ruleset import Rules


def ponder(
    rules: Rules[ExampleState, ExampleView, Play, Cards],
    view: ExampleView,
    legal: Sequence[Play],
    chance: Chance,
    budget: Budget,
) -> Play:
    """Return the card that a tree search over many deals of the unseen cards prefers."""
    search: TreeSearch[ExampleState, ExampleView, Play] = TreeSearch(
        rules.imagine, rules.evaluate, WEIGHTS.hard.exploration
    )
    return search.choose(view, legal, chance, budget)
