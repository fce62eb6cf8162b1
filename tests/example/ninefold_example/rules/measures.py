"""What its challenges can measure. Whoever takes a trick plays twice running, so tricks are counted."""

from game.attempt import Measures, Turn
from ninefold_example.rules import events
from ninefold_example.rules.view import ExampleView

MEASURES = Measures[ExampleView](
    {"tricks": lambda attempt: len(attempt.own(events.Took))},
    turn=lambda view: Turn(None, sum(map(len, view.won))),
)
