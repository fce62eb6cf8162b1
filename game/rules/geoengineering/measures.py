"""What Geoengineering's challenges can measure."""

from game.attempt import Attempt, Measures
from game.rules.geoengineering import events
from game.rules.geoengineering.tracks import Hazard
from game.rules.geoengineering.view import GeoView


def _rival_hazards(attempt: Attempt[GeoView]) -> list[Hazard]:
    """What each region that a rival has lost was lost to."""
    losses = (loss for event in attempt.every(events.Lost) for loss in event.losses)
    return [loss.hazard for loss in losses if loss.owner != attempt.seat]


def _twists(attempt: Attempt[GeoView]) -> int:
    runs = [event.run for event in attempt.every(events.Ran)]
    return sum(1 for run in runs if run.owner == attempt.seat and run.twists)


MEASURES = Measures[GeoView](
    {
        "regions": lambda attempt: len(attempt.view.regions[attempt.seat]),
        "rival-losses": lambda attempt: len(_rival_hazards(attempt)),
        "rival-losses-not-to-heat": lambda attempt: sum(each != "heat" for each in _rival_hazards(attempt)),
        "twists": _twists,
    }
)
