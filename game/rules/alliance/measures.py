"""What Alliance's challenges can measure."""

from game.attempt import Attempt, Measures
from game.rules.alliance import events
from game.rules.alliance.view import AllianceView


def _fallen(attempt: Attempt[AllianceView], own: bool) -> int:
    """How many of the challenger's units, or of the enemy's, have been destroyed."""
    view, fights = attempt.view, attempt.every(events.Fought)
    fallen = [fight.target for fight in fights if fight.clash.target_falls]
    fallen += [fight.card for fight in fights if fight.clash.attacker_falls]
    return sum((view.campaign.sides[card] == view.own_side) == own for card in fallen)


def _unbeaten(attempt: Attempt[AllianceView]) -> bool:
    return attempt.outcome is None or attempt.seat in attempt.outcome.winners or not attempt.outcome.winners


MEASURES = Measures[AllianceView](
    {
        "unbeaten": _unbeaten,
        "enemies-destroyed": lambda attempt: _fallen(attempt, own=False),
        "units-lost": lambda attempt: _fallen(attempt, own=True),
    }
)
