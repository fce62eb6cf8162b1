"""What tells who will win The Last Age of Kings: the points so far, and what each empire can still bring."""

from math import sqrt
from typing import ClassVar

from game.ai.evaluation import Evaluation, Result
from game.ai.features import Features
from game.rules.kings import scoring
from game.rules.kings.ai import forecast
from game.rules.kings.ai.forecast import LOST_A_TURN, TRAITS
from game.rules.kings.state import KingsState

_TO_COME = [f"{trait}_to_come" for trait in TRAITS]


class KingsEvaluation(Evaluation[KingsState]):
    features: ClassVar = {
        "points": "the points for works, lineage, technology and lore",
        "card_points": "what the remaining cards are likely to score",
        "cards": "the cards in the empire",
        "technology_to_come": "the points that the likely steps of technology will score",
        "turn_to_come": "having the next turn sooner, or having one at all once the end is certain",
        "cards_in_hand": "the cards that can still be played in this turn",
        "unspent": "the resources, Records and free takes that can still be used in this turn",
        "exposed": "the cards of the higher price that lie unguarded on the table",
        **{
            name: f"what the turns left should bring in {words}"
            for name, words in zip(_TO_COME, TRAITS.values(), strict=True)
        },
    }
    near_the_end = 0.95

    def describe(self, state: KingsState) -> dict[Result, Features]:
        cards, turn, players = state.cards, state.turn, len(state.realms)
        sizes = state.sizes()
        losses = forecast.losses_left(sizes, cards.hand_size)
        movers = [] if losses else forecast.last_to_move(tuple(sizes), cards.hand_size, state.seat)
        # The seat to act has its removal still to make.
        sizes[state.seat] -= 2 if len(state.hand) > 1 and sizes[state.seat] > cards.hand_size + 1 else 1
        card_points = forecast.card_points(tuple(sizes), cards.hand_size, state.seat)
        certainty = 1 / sqrt(1 + losses / LOST_A_TURN)  # a lead says less, the longer there is to lose it in
        works_left = len(state.works) + len(state.market) - state.market.count(None)
        demand = forecast.demand_for_goods(works_left, players, losses)
        described: dict[Result, Features] = {}
        for seat, realm in enumerate(state.realms):
            empire = forecast.forecast_of(cards, state.empire(seat), realm, losses, demand)
            features: Features = {
                "points": empire.points + realm.lore + scoring.work_points(cards, realm.works),
                "card_points": card_points[seat],
                "cards": sizes[seat],
                "technology_to_come": empire.technology_to_come,
                "turn_to_come": (state.seat - seat) % players / players if losses else seat in movers,
            }
            if losses and cards.guards.isdisjoint(realm.table):
                features["exposed"] = sum([cards.kinds[card].price > 1 for card in realm.table])
            if seat == state.seat and turn.step in ("play", "pay"):
                features["cards_in_hand"] = len(state.hand) - turn.owed + bool(turn.taking)
                features["unspent"] = sum(turn.goods) + turn.records + turn.seizures
            for name, amount in zip(_TO_COME, empire.usual_card, strict=True):
                features[name] = empire.plays * amount
            described[seat,] = {name: certainty * amount for name, amount in features.items()}
        return described

    def progress(self, state: KingsState) -> float:
        cards = state.cards
        return 1 - forecast.losses_left(state.sizes(), cards.hand_size) / (
            cards.empire_size - cards.hand_size + 1
        )
