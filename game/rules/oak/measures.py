"""What Oak's challenges can measure."""

from game.attempt import Attempt, Measures
from game.rules.oak import events
from game.rules.oak.ground import Tally
from game.rules.oak.view import OakView


def _rivals_acorns(attempt: Attempt[OakView]) -> list[Tally]:
    view = attempt.view
    return [view.acorns(seat) for seat in range(len(view.squirrels)) if seat != attempt.seat]


MEASURES = Measures[OakView](
    {
        "acorns-showing": lambda attempt: attempt.view.acorns(attempt.seat).showing,
        "acorns-in-pond": lambda attempt: attempt.view.acorns(attempt.seat).lost,
        "rival-acorns-in-pond": lambda attempt: sum(each.lost for each in _rivals_acorns(attempt)),
        "rival-acorns-spoilt": lambda attempt: sum(
            each.lost + each.covered for each in _rivals_acorns(attempt)
        ),
        "rescues": lambda attempt: len(attempt.own(events.RescuedAcorn)),
        "finds": lambda attempt: attempt.view.finds(attempt.seat),
    }
)
