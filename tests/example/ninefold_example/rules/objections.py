"""Why a move is refused. It has only the mover's view, so it can give no secret away."""

from ninefold_example.rules.moves import Play
from ninefold_example.rules.view import ExampleView


def objection(view: ExampleView, move: Play) -> str:
    if view.led and move.card in view.hands[view.to_act]:
        return f"{view.cards.suits[view.led.suit].name} were led, and you must follow suit while you can."
    return "That card is not in your hand."
