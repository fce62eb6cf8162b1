"""What Hex's challenges can measure."""

from game.attempt import Measures, Turn
from game.rules.hex import events
from game.rules.hex.view import HexView

MEASURES = Measures[HexView](
    {
        "spice": lambda attempt: attempt.view.houses[attempt.seat].spice,
        "rival-spice": lambda attempt: attempt.view.houses[1 - attempt.seat].spice,
        "mines": lambda attempt: len(attempt.view.houses[attempt.seat].mines),
        "mines-raided": lambda attempt: len(attempt.own(events.Attacked)),
        "mines-lost": lambda attempt: len(attempt.own(events.Retreated)),
        "spice-lost": lambda attempt: sum(event.spice for event in attempt.own(events.Retreated)),
    },
    turn=lambda view: Turn(view.active),
)
