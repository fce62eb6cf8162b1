"""What tells who will win: the tricks taken, and the cards that are left to take more."""

from typing import ClassVar

from game.ai.evaluation import Evaluation, Result
from game.ai.features import Features
from ninefold_example.rules.pieces import PLAYERS
from ninefold_example.rules.state import ExampleState


class ExampleEvaluation(Evaluation[ExampleState]):
    features: ClassVar = {
        "tricks": "the tricks taken so far",
        "high_cards": "the ranks in hand, with the highest counting 1",
        "lead": "leading to this trick",
    }
    near_the_end = 0.7

    def describe(self, state: ExampleState) -> dict[Result, Features]:
        leader = 1 - state.seat if state.led else state.seat
        described: dict[Result, Features] = {}
        for seat in range(PLAYERS):
            cards = state.hands[seat]
            if state.led and seat == leader:  # a card that has been led counts until the trick is taken
                cards += (state.led,)
            described[(seat,)] = {
                "tricks": state.tricks(seat),
                "high_cards": sum(card.rank for card in cards) / state.cards.ranks,
                "lead": seat == leader,
            }
        return described

    def progress(self, state: ExampleState) -> float:
        return sum(map(state.tricks, range(PLAYERS))) / state.cards.hand
