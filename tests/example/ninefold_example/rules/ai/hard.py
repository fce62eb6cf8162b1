"""The hard computer player, which searches later tricks too for as long as its budget lasts."""

from collections.abc import Sequence

from game.ai.effort import Budget
from game.ai.tree_search import TreeSearch
from game.chance import Chance
from game.ruleset import Rules
from ninefold_example.rules.ai.evaluation import WEIGHTS
from ninefold_example.rules.moves import Play
from ninefold_example.rules.pieces import Cards
from ninefold_example.rules.state import ExampleState
from ninefold_example.rules.view import ExampleView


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
