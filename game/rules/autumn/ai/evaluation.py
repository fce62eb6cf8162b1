"""What tells who will win a game of Autumn Empires: the realms, the hands, and the blows still to come."""

from functools import lru_cache
from math import sqrt
from typing import ClassVar

from game.ai.evaluation import Evaluation, Result
from game.ai.features import Features
from game.rules.autumn.ai.forecast import Forecast, draws_left, forecast_for, hand_total
from game.rules.autumn.pieces import Card
from game.rules.autumn.state import AutumnState

_DRAWS_EACH_AT_FIRST = 16  # about how many draws each of two players has ahead at the deal
_HALVING_DRAWS = 6  # the last few draws matter most, so with this many each to come, progress is halved


class AutumnEvaluation(Evaluation[AutumnState]):
    features: ClassVar = {
        "points": "the score if the game ended now",
        "food": "the food in store, of which the first few count most",
        "goods": "the goods in store, of which the first few count most",
        "food_income": "the food that comes each turn",
        "goods_income": "the goods that come each turn",
        "exploring": "the rewards for playing another World",
        "bonuses": "the Score bonuses, which later cards can raise",
        "traits": "the Water, Height and Lore cards",
        "shelter": "the cards that every catastrophe must spare",
        "ambush": "the cards that a victorious rival would lose",
        "victory_rewards": "the rewards for winning a battle",
        "army": "the army",
        "defence": "the defence",
        "open_decks": "the decks that the tableau opens",
        "small_tableau": "having so few cards that the civilization may fall",
        "victories_ahead": "the cards that the army can take from each rival before its food runs out",
        "spoils_ahead": "how far those victories would put the seat ahead, in points",
        "defeats_ahead": "the cards that stronger armies can take before their food runs out",
        "losses_ahead": "how far those defeats would put the seat behind, in points",
        "cards_held": "the cards in hand, of which the first few count most",
        "points_in_hand": "the points on the cards in hand, as far as they can be paid for",
        "actions_in_hand": "the free plays and draws that those cards give",
        "stores_in_hand": "the food and goods that they give, less the goods that they cost",
        "income_in_hand": "the food and goods that they would bring each turn",
        "protection_in_hand": "those that are Defensive, or give shelter",
        "exposure": "the points that the next catastrophe is likely to take",
        "ahead_at_the_end": "being ahead once the last catastrophe has hit, when that is near",
        "cards_owed": "the cards that must be discarded now",
        "actions_to_come": "the actions that the seat has before the others have had theirs",
    }
    near_the_end = 0.85

    def describe(self, state: AutumnState) -> dict[Result, Features]:
        if state.step == "pick":
            return {(seat,): {} for seat in state.order}
        forecast, at = forecast_for(state.cards), state.order.index(state.turn)
        queue = [seat for seat in state.order[at:] + state.order[:at] if not state.realms[seat].fallen]
        described = {seat: _seat_features(forecast, state, seat) for seat in queue}
        for place, seat in enumerate(queue):
            to_come = state.actions if seat == state.turn else state.cards.actions_a_turn
            described[seat]["actions_to_come"] = to_come - state.cards.actions_a_turn * place / len(queue)
        if state.hidden:
            _add_the_next_catastrophe(forecast, state, described)
        return {(seat,): features for seat, features in described.items()}

    def progress(self, state: AutumnState) -> float:
        draws_each = _draws_left(state) / len(state.realms)
        return max(0, 1 - draws_each / _DRAWS_EACH_AT_FIRST) / (1 + draws_each / _HALVING_DRAWS)


def _draws_left(state: AutumnState) -> float:
    return draws_left(state.cards, {kind: len(state.decks[kind]) for kind in state.hidden}, state.shuffled)


def _seat_features(forecast: Forecast, state: AutumnState, seat: int) -> Features:
    realm, hand = state.realms[seat], state.hands[seat]
    features = forecast.standing(realm, forecast.rivals(state.realms, seat))
    if hand:
        stakes, counts = forecast.stakes(realm), forecast.summary(realm.tableau).counts
        reach = forecast.reach(realm.goods, counts["world"])
        features["cards_held"] = sqrt(len(hand))
        features["points_in_hand"] = hand_total([stakes[card] * reach[card] for card in hand])
        for card in hand:
            for name, amount in _in_hand(forecast, card).items():
                features[name] = features.get(name, 0) + amount * reach[card] / sqrt(len(hand))
    if state.step != "act":
        owed = sum([debt.count for debt in state.debts if debt.seat == seat])
        features["cards_owed"] = min(owed + (state.beaten == seat), len(realm.tableau))
    return features


@lru_cache(maxsize=256)
def _in_hand(forecast: Forecast, card: Card) -> Features:
    """What a card promises, apart from its points."""
    design, counts = forecast.cards.designs[card], forecast.summary((card,)).counts
    food, goods, draws = forecast.play_rewards[card]
    return {
        "actions_in_hand": design.swift + len(draws),
        "stores_in_hand": food + goods - design.cost,
        "income_in_hand": counts["turn food"] + counts["turn goods"],
        "protection_in_hand": design.defensive + counts["catastrophe shelter"],
    }


def _add_the_next_catastrophe(forecast: Forecast, state: AutumnState, described: dict[int, Features]) -> None:
    """Which catastrophes are hidden is luck still to come, unless somebody has foreseen them."""
    if any(realm.foresees for realm in state.realms):
        possible = tuple(sorted(state.hidden.values()))
    else:
        possible = tuple(sorted((*state.hidden.values(), *state.unused)))
    scores = {
        seat: forecast.scores_after(state.realms[seat], possible, len(state.struck)) for seat in described
    }
    for seat, features in described.items():
        features["exposure"] = features["points"] - sum(scores[seat]) / len(possible)
    if len(state.hidden) == 1:
        best, share = [*map(max, *scores.values())], 1 / len(possible) / sqrt(_draws_left(state))
        for seat, features in described.items():
            wins = sum([own == top for own, top in zip(scores[seat], best, strict=True)])
            features["ahead_at_the_end"] = share * wins
