"""How the computer weighs a position."""

from game.rules.example.state import ExampleState


def evaluate(state: ExampleState, seat: int) -> float:
    """The lead in tricks, taken and likely."""
    return _prospects(state, seat) - _prospects(state, 1 - seat)


def _prospects(state: ExampleState, seat: int) -> float:
    # A card that has been led is still its player's, until the trick is taken.
    led = (state.led,) if state.led and seat != state.seat else ()
    return state.tricks(seat) + sum(card.rank for card in state.hands[seat] + led) / (state.cards.ranks + 1)
