"""Small Tricks."""

from itertools import chain

from game.chance import Chance
from game.options import Settings
from game.piles import dealt_in_order
from game.state import Tell
from game.trained_rules import TrainedRules
from ninefold_example.rules import events
from ninefold_example.rules.ai import evaluation, hard, normal
from ninefold_example.rules.moves import Play
from ninefold_example.rules.pieces import PLAYERS, Cards
from ninefold_example.rules.state import ExampleState
from ninefold_example.rules.view import ExampleView


class ExampleRules(TrainedRules[ExampleState, ExampleView, Play, Cards]):
    id = "example"
    title = "Small Tricks"
    min_players = max_players = PLAYERS
    minutes = 3
    blurb = "Follow suit, play high, and take most of the tricks."
    credit = "Made for Ninefold, as a pattern for new games."
    summary = (
        ("A trick", "One player leads any card. The other must play a card of that suit, if they have one."),
        ("Taking it", "The higher card of the suit led takes the trick, and its player leads the next."),
        ("End", "When the hands are empty, the player with more tricks wins."),
    )
    state_type = ExampleState
    cards_type = Cards
    evaluation_type = evaluation.ExampleEvaluation
    policy_type = normal.ExamplePolicy
    search = hard.SEARCH
    narrate = staticmethod(events.narrate)

    def set_up(
        self, players: int, chance: Chance, cards: Cards, settings: Settings, tell: Tell
    ) -> ExampleState:
        deck = cards.deck()
        chance.shuffle(deck)
        hands = [dealt_in_order(deck, cards.hand) for _ in range(players)]
        return ExampleState(cards, tuple(deck), hands, won=[()] * players)

    def imagine(self, view: ExampleView, seed: int) -> ExampleState:
        seen = {view.led, *chain(*view.hands, *view.won)}
        deck = [card for card in view.cards.deck() if card not in seen]
        Chance.seeded(seed).shuffle(deck)
        hands = [tuple(filter(None, hand)) or dealt_in_order(deck, len(hand)) for hand in view.hands]
        return ExampleState(view.cards, tuple(deck), hands, list(view.won), view.led, view.to_act)

    def holds_secrets(self, view: ExampleView) -> bool:
        return any(chain(*view.hands))


RULES = ExampleRules()
