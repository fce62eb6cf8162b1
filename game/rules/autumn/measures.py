"""What Autumn's challenges can measure."""

from game.attempt import Attempt, Measures, Turn
from game.rules.autumn import events
from game.rules.autumn.realm import Realm
from game.rules.autumn.view import AutumnView


def _realm(attempt: Attempt[AutumnView]) -> Realm:
    return attempt.view.realms[attempt.seat]


MEASURES = Measures[AutumnView](
    {
        "score": lambda attempt: _realm(attempt).score(attempt.view.cards),
        "tableau": lambda attempt: len(_realm(attempt).tableau),
        "cards-lost": lambda attempt: len(attempt.own(events.Discarded) + attempt.own(events.Annexed)),
        "annexed": lambda attempt: sum(each.captor == attempt.seat for each in attempt.every(events.Annexed)),
    },
    turn=lambda view: Turn(view.turn, view.round),
)
