"""What Subastral's challenges can measure."""

from game.attempt import Attempt, Measures
from game.rules.subastral import scoring
from game.rules.subastral.view import SubastralView


def _piles(attempt: Attempt[SubastralView]) -> list[int]:
    return attempt.view.pile_sizes(attempt.seat)


MEASURES = Measures[SubastralView](
    {
        "biomes": lambda attempt: len(_piles(attempt)),
        "journal-cards": lambda attempt: sum(_piles(attempt)),
        "hand-cards": lambda attempt: len(attempt.view.hand),
        "set-points": lambda attempt: scoring.set_points(_piles(attempt)),
        "pile-points": lambda attempt: sum(scoring.pile_points(_piles(attempt))),
    }
)
