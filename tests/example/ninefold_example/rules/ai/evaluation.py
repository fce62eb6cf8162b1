"""How the computer players judge a position."""

from game.ai.weights import read_weights
from game.card_data import Record
from ninefold_example.rules.state import ExampleState


class NormalWeights(Record, frozen=True):
    worlds: int


class HardWeights(Record, frozen=True):
    exploration: float


class Weights(Record, frozen=True):
    """The contents of `weights.toml`, which explains each one."""

    card_strength: float
    normal: NormalWeights
    hard: HardWeights


WEIGHTS = read_weights(__file__, Weights)


def evaluate(state: ExampleState, seat: int) -> float:
    """Return how many more tricks this seat can expect than the other, counting those already taken."""
    return _expected_tricks(state, seat) - _expected_tricks(state, 1 - seat)


def _expected_tricks(state: ExampleState, seat: int) -> float:
    cards = state.hands[seat]
    if state.led and seat != state.seat:  # a card that has been led counts until the trick is taken
        cards += (state.led,)
    likely = sum(card.rank for card in cards) / (state.cards.ranks + 1)
    return state.tricks(seat) + WEIGHTS.card_strength * likely
