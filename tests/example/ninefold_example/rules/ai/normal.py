"""What makes a card a good one to play."""

from collections.abc import Sequence
from typing import ClassVar

from game.ai.features import Features, Reason
from game.ai.policy import Policy
from game.chance import Chance
from ninefold_example.rules.moves import Play
from ninefold_example.rules.pieces import Card
from ninefold_example.rules.state import ExampleState
from ninefold_example.rules.view import ExampleView


class ExamplePolicy(Policy[ExampleState, ExampleView, Play]):
    features: ClassVar = {
        "takes_the_trick": Reason("takes the trick"),
        "rank_given_up": Reason("", "keeps your higher cards for later"),
        "rank_led": Reason("leads a card that is hard to beat"),
        "suit_length": Reason("leads from your longer suit, which your rival may lack"),
    }

    def describe(self, view: ExampleView, legal: Sequence[Play], chance: Chance) -> dict[Play, Features]:
        return {move: _playing(move.card, view) for move in legal}


def _playing(card: Card, view: ExampleView) -> Features:
    if view.led:
        beats = card.suit == view.led.suit and card.rank > view.led.rank
        return {"takes_the_trick": beats, "rank_given_up": card.rank}
    suits = [held.suit for held in view.hands[view.to_act] if held]
    return {"rank_led": card.rank, "suit_length": suits.count(card.suit)}
