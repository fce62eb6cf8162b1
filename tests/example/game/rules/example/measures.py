"""What its challenges can measure. Whoever takes a trick plays twice running, so tricks are counted."""

from game.attempt import Measures, Turn
from game.rules.example import events
from game.rules.example.view import ExampleView

MEASURES = Measures[ExampleView](
    {"tricks": lambda attempt: len(attempt.own(events.Took))},
    turn=lambda view: Turn(None, sum(map(len, view.won))),
)
