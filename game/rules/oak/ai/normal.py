"""The `normal` player. It takes the move with the best expected gain, and does not search."""

from collections.abc import Sequence

from game.ai.weighing import best
from game.chance import Chance
from game.rules.oak.ai.evaluation import MoveEvaluator
from game.rules.oak.moves import OakMove
from game.rules.oak.view import OakView


def choose(view: OakView, legal: Sequence[OakMove], chance: Chance) -> OakMove:
    """The most valuable move. Ties are broken at random."""
    evaluator = MoveEvaluator(view)
    return best(legal, [evaluator.value(move) for move in legal], chance)
