"""What makes a move good in Autumn Empires, and how a hint says so. `turn.py` works the amounts out."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from math import ceil, sqrt
from typing import ClassVar

from game.ai.features import Features, Reason, weighted_sum
from game.ai.policy import Policy
from game.chance import Chance
from game.prose import counted
from game.rules.autumn.ai.forecast import draws_left, forecast_for, useful
from game.rules.autumn.ai.turn import Outlook, Turn
from game.rules.autumn.moves import Attack, AutumnMove, Demand, Discard, Draw, Pick, Play, Recycle
from game.rules.autumn.pieces import KINDS, Cards
from game.rules.autumn.state import AutumnState
from game.rules.autumn.view import AutumnView

_TURNS_A_DRAW = 1.3  # that pass for each draw that brings a catastrophe nearer
_LONG_GAME = 6  # with this many turns left, there is time to use anything
_USED_SOON = ("hand", "victories_ahead", "spoils_ahead", "defeats_ahead", "food", "goods", "free_action")


class AutumnPolicy(Policy[AutumnState, AutumnView, AutumnMove]):
    features: ClassVar = {
        "points": Reason("adds {own} to your score"),
        "food": Reason("brings you food"),
        "goods": Reason("brings you goods"),
        "food_income": Reason("brings food every turn"),
        "goods_income": Reason("brings goods every turn"),
        "exploring": Reason("rewards you for each World that you play later"),
        "bonuses": Reason("gives you a Score bonus that later cards can raise"),
        "traits": Reason("helps to soften a catastrophe"),
        "shelter": Reason("saves a card from every catastrophe"),
        "cards_at_risk": Reason("", "leaves you fewer cards to lose to the next catastrophe"),
        "ambush": Reason("costs a rival a Military card whenever they beat you"),
        "victory_rewards": Reason("makes your victories pay more"),
        "army": Reason("strengthens your army"),
        "defence": Reason("raises your defence"),
        "open_decks": Reason("opens another deck to you"),
        "small_tableau": Reason("", "makes your small tableau harder to wipe out"),
        "victories_ahead": Reason("readies your army to beat a rival"),
        "spoils_ahead": Reason("readies your army to beat a rival"),
        "defeats_ahead": Reason("", "shuts out an army that could beat you"),
        "hand": Reason("improves your hand"),
        "cards_in_hand": Reason("brings you more cards to choose from"),
        **{f"draws_{kind}": Reason(f"brings you another {kind.title()} card to build with") for kind in KINDS},
        "finds_defence": Reason("may find a Defensive card, which you need against a stronger army"),
        "finds_army": Reason("finds a Military card, and you have food for an army"),
        "finds_food": Reason("may find food for your hungry army"),
        "finds_goods": Reason("may find the goods to pay for a card in your hand"),
        "free_action": Reason("takes no action"),
        "recycles": Reason("", "keeps your cards"),
        "rival_points": Reason("costs a rival points", ""),
        "leader_points": Reason("should cost your strongest rival {own} from their score"),
        "rival_cards": Reason("takes a card from a rival's tableau"),
        "rival_hand": Reason("takes a card from a rival's hand"),
        "empties_rival": Reason("empties a rival's tableau, so that a catastrophe would put them out"),
        "annexed": Reason("should annex a card worth {own} to you"),
        "catastrophe_on_rivals": Reason("risks a catastrophe while your rivals have more cards to lose"),
        "nears_the_end": Reason("brings the end nearer while you lead"),
        "may_win": Reason("may turn up a catastrophe that would win you the game"),
        "may_lose": Reason("", "runs less risk of a catastrophe that would lose you the game"),
        "wins": Reason("turns up a catastrophe that should win you the game"),
        "loses": Reason("", "does not turn up a catastrophe that would lose you the game"),
    }
    close_call = 0.4

    def __init__(self, weights: Mapping[str, float], imagine: Callable[[AutumnView, int], AutumnState]) -> None:
        super().__init__(weights, imagine)
        self._outlook = lru_cache(2 * _LONG_GAME)(self.outlook)

    def describe(self, view: AutumnView, legal: Sequence[AutumnMove], chance: Chance) -> dict[AutumnMove, Features]:
        draws = draws_left(view.cards, {kind: view.decks[kind] for kind in view.hiding}, view.shuffled)
        outlook = self._outlook(view.cards, min(_LONG_GAME, ceil(_TURNS_A_DRAW * draws / len(view.realms))))
        turn, designs = Turn(view, outlook), view.cards.designs
        described: dict[AutumnMove, Features] = {}
        for move in sensible(view, legal) or legal:
            features: Features = {}
            free = False
            # `match` is avoided because its class patterns are slow.
            if type(move) is Draw:
                features = turn.drawing(move.deck)
            elif type(move) is Recycle:
                features, free = turn.recycling(move.card), designs[move.card].swift_recycle
            elif type(move) is Play:
                features, free = turn.playing(move.card), designs[move.card].swift
            elif type(move) is Discard:
                features = turn.discarding(move.card)
            elif type(move) is Attack:
                features = turn.attacking(move.rival)
            elif type(move) is Demand:
                assert view.beaten is not None
                features = turn.taking(view.beaten, move.place, *view.realms[view.turn].spoils(view.cards))
            elif type(move) is Pick:
                features = turn.picking(move.card)
            # Costing no action is a reason to make a good move first, but never to make a bad one.
            if free and weighted_sum(features, self.weights) > 0:
                features["free_action"] = outlook.shares["free_action"]
            described[move] = features
        return described

    def outlook(self, cards: Cards, turns: int) -> Outlook:
        """What features and cards come to, with so many turns left."""
        later, forecast = turns / _LONG_GAME, forecast_for(cards)
        shares = dict.fromkeys(self.features, later) | dict.fromkeys(_USED_SOON, sqrt(later))
        shares["points"] = shares["small_tableau"] = 1
        promise = []
        for card, (food, goods, _) in enumerate(forecast.play_rewards):
            features = forecast.summary((card,)).lasting | {"open_decks": 0, "small_tableau": 0}
            features["food"], features["goods"] = useful(food), useful(goods) - useful(cards.designs[card].cost)
            features["free_action"] = forecast.actions_saved[card]
            promise.append(sum([self.weights[name] * shares[name] * n for name, n in features.items()]))
        return Outlook(shares, promise)


def sensible(view: AutumnView, legal: Sequence[AutumnMove]) -> list[AutumnMove]:
    """The moves, without attacks that cannot win, or recycling for no reward or of the only card."""
    cards, realm, forecast = view.cards, view.realms[view.turn], forecast_for(view.cards)
    army, moves = forecast.summary(realm.tableau).counts["army"], []
    for move in legal:
        if type(move) is Recycle:
            if not cards.effects["recycle"][move.card] or realm.tableau == (move.card,):
                continue
        elif type(move) is Attack and army <= forecast.summary(view.realms[move.rival].tableau).counts["defence"]:
            continue
        moves.append(move)
    return moves
