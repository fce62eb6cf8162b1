"""What Kings' challenges can measure."""

from game.attempt import Attempt, Measures
from game.rules.kings import events, scoring
from game.rules.kings.realm import Realm
from game.rules.kings.view import KingsView


def _realm(attempt: Attempt[KingsView]) -> Realm:
    return attempt.view.realms[attempt.seat]


MEASURES = Measures[KingsView](
    {
        "technology": lambda attempt: _realm(attempt).technology,
        "works-built": lambda attempt: len(attempt.own(events.Built)),
        "work-points": lambda attempt: scoring.work_points(attempt.view.cards, _realm(attempt).works),
        "lineage-points": lambda attempt: scoring.lineage_points(attempt.view.cards, _realm(attempt).lineage),
        "cards-taken": lambda attempt: len(attempt.own(events.Took)),
        "cards-removed": lambda attempt: sum(len(event.pile) for event in attempt.own(events.Removed)),
    }
)
