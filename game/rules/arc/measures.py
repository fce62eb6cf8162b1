"""What ARC's challenges can measure. They are counted in rounds, since a seat acts in each phase of one."""

from game.attempt import Attempt, Measures, Turn
from game.rules.arc import events
from game.rules.arc.ship import Ship
from game.rules.arc.view import ArcView


def _ship(attempt: Attempt[ArcView]) -> Ship:
    return attempt.view.ships[attempt.seat]


def _rival_tiles(attempt: Attempt[ArcView]) -> int:
    return sum(len(ship.tiles) for seat, ship in enumerate(attempt.view.ships) if seat != attempt.seat)


MEASURES = Measures[ArcView](
    {
        "tiles": lambda attempt: len(_ship(attempt).tiles),
        "crew": lambda attempt: len(_ship(attempt).crew),
        "energy": lambda attempt: _ship(attempt).energy,
        "supply": lambda attempt: _ship(attempt).supply,
        "tiles-attached": lambda attempt: len(attempt.own(events.Attached)),
        "hits": lambda attempt: len(attempt.every(events.Struck)) - len(attempt.own(events.Struck)),
        "rival-tiles": _rival_tiles,
    },
    turn=lambda view: Turn(None, view.round),
)
