"""What makes a move good in Autumn Empires, and how a hint says so. `turn.py` works the amounts out."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from math import ceil, sqrt
from typing import ClassVar

from game.ai.features import Features, Reason, weighted_sum
from game.ai.policy import Policy
from game.chance import Chance
from game.prose import counted, listed, with_article
from game.rules.autumn.ai.forecast import draws_left, forecast_for, useful
from game.rules.autumn.ai.turn import Outlook, Turn, is_free
from game.rules.autumn.moves import Attack, AutumnMove, Demand, Discard, Draw, Pick, Play, Recycle
from game.rules.autumn.pieces import KINDS, Cards
from game.rules.autumn.realm import Realm
from game.rules.autumn.state import AutumnState
from game.rules.autumn.view import AutumnView

_TURNS_A_DRAW = 1.3  # the turns that pass for each draw that brings a catastrophe nearer
_LONG_GAME = 6  # with this many turns left, there is time to use anything
_BROUGHT_AT_ONCE = ("points", "food", "goods")

# These features pay off within a turn or two, so they keep more of their worth as the end nears.
_USED_SOON = (
    *("hand", "food", "goods", "free_action"),
    *("victories_ahead", "spoils_ahead", "defeats_ahead", "losses_ahead"),
)

_SPENT_BY_OTHER_MOVES = ("points", "food", "goods", "victories_ahead", "spoils_ahead")

# These prepare for a war that may never come, so they count for more if the cards make war pay well.
_FOR_WAR = ("army", "defence", "ambush")

# What a hint says when its move gains none of a feature, but loses less of it than the other move would.
_KEEPS = {
    "food": "saves your food",
    "goods": "saves your goods",
    "food_income": "keeps food coming every turn",
    "goods_income": "keeps goods coming every turn",
    "exploring": "keeps your reward for playing Worlds",
    "bonuses": "keeps a Score bonus that later cards can raise",
    "traits": "keeps a card that softens catastrophes",
    "shelter": "keeps your shelter from catastrophes",
    "ambush": "keeps your ambush ready",
    "victory_rewards": "keeps your rewards for a victory",
    "army": "keeps your army strong",
    "defence": "keeps your defence up",
    "open_decks": "keeps a deck open to you",
    "small_tableau": "does not shrink your small tableau",
    "victories_ahead": "keeps your army ready for a victory",
    "spoils_ahead": "keeps your army ready for a victory",
    "defeats_ahead": "gives a rival less reason to attack you",
    "losses_ahead": "makes attacks on you pay less",
    "hand": "leaves you a better hand",
    "cards_in_hand": "leaves you a better hand",
    "catastrophe_on_rivals": "runs less risk of a catastrophe that would hit you harder than your rivals",
    "nears_the_end": "does not bring the end nearer while you are behind",
}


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
        "cards_at_risk": Reason("", "leaves less of your tableau at risk from the next catastrophe"),
        "ambush": Reason("costs a rival a Military card whenever they beat you"),
        "victory_rewards": Reason("makes your victories pay more"),
        "army": Reason("strengthens your army"),
        "defence": Reason("raises your defence"),
        "open_decks": Reason("opens another deck to you"),
        "small_tableau": Reason("", "makes your small tableau harder to wipe out"),
        "victories_ahead": Reason("lets your army win more from its next attacks"),
        "spoils_ahead": Reason("lets your army win more from its next attacks"),
        "defeats_ahead": Reason("", "puts a rival off attacking you"),
        "losses_ahead": Reason("", "makes attacks on you pay less"),
        "hand": Reason("helps to pay for the cards in your hand"),
        "cards_in_hand": Reason("brings you more cards to choose from"),
        **{
            f"draws_{kind}": Reason(f"brings you another {kind.title()} card to build with") for kind in KINDS
        },
        "finds_defence": Reason("may find a Defensive card, which you need against a stronger army"),
        "finds_army": Reason("works towards a stronger army, for which you have food"),
        "finds_food": Reason("may find food for your hungry army"),
        "finds_goods": Reason("may find the goods to pay for a card in your hand"),
        "free_action": Reason("uses up no action"),
        "recycles": Reason("", "keeps your cards"),
        "rival_points": Reason("costs a rival points"),
        "leader_points": Reason("costs your strongest rival points"),
        "rival_cards": Reason("takes a card from a rival's tableau"),
        "rival_hand": Reason("takes a card from a rival's hand"),
        "empties_rival": Reason("empties a rival's tableau, so that a catastrophe would put them out"),
        "annexed": Reason("should annex a card"),
        "catastrophe_on_rivals": Reason("may turn up a catastrophe while it would hit your rivals harder"),
        "nears_the_end": Reason("brings the end nearer while you lead"),
        "may_win": Reason("may turn up a catastrophe that would win you the game"),
        "may_lose": Reason("", "runs less risk of a catastrophe that would lose you the game"),
        "wins_this_turn": Reason("digs for the last catastrophe, which can win you the game in this turn"),
        "wins": Reason("turns up a catastrophe that should win you the game"),
        "loses": Reason("", "does not turn up a catastrophe that would lose you the game"),
    }
    close_call = 0.4

    def __init__(
        self, weights: Mapping[str, float], imagine: Callable[[AutumnView, int], AutumnState]
    ) -> None:
        super().__init__(weights, imagine)
        self._outlook = lru_cache(2 * _LONG_GAME)(self.outlook)

    def describe(
        self, view: AutumnView, legal: Sequence[AutumnMove], chance: Chance
    ) -> dict[AutumnMove, Features]:
        turn = self._turn(view)
        described: dict[AutumnMove, Features] = {}
        for move in sensible(view, legal) or legal:
            features: Features = {}
            # `match` is avoided because its class patterns are slow.
            if type(move) is Draw:
                features = turn.drawing(move.deck)
            elif type(move) is Play or type(move) is Recycle:
                features = turn.using(move)
                # Costing no action is a reason to make a good move first, but never to make a bad one.
                if is_free(view.cards, move) and weighted_sum(features, self.weights) > 0:
                    features["free_action"] = turn.shares["free_action"]
            elif type(move) is Discard:
                features = turn.discarding(move.card)
            elif type(move) is Attack:
                features = turn.attacking(move.rival)
            elif type(move) is Demand:
                assert view.beaten is not None
                features = turn.taking(view.beaten, move.place, *view.realms[view.turn].spoils(view.cards))
            elif type(move) is Pick:
                features = turn.picking(move.card)
            described[move] = features
        return described

    def phrase(self, name: str, view: AutumnView, move: AutumnMove, own: float, other: float) -> str:
        """Tell a gain from a loss that is avoided, and name the decks and amounts that are meant."""
        if not (words := super().phrase(name, view, move, own, other)):
            return ""
        if isinstance(move, Draw) and name in _SPENT_BY_OTHER_MOVES and own <= 0:
            return ""  # no draw spends these, so what it may find says more
        if name == "points" and own <= 0:
            return f"costs you only {counted(round(-own), 'point')}" if own else "costs you no points"
        if name == "annexed":
            return f"{words} worth about {counted(max(1, round(own)), 'point')} to you"
        if name in _KEEPS and (own * (own - other) <= 0 or isinstance(move, Discard)):
            return _KEEPS[name]
        turn = self._turn(view)
        if isinstance(move, Play | Recycle) and is_free(view.cards, move):
            # That a move is free is no reason to make it, so it is said together with what the move brings.
            features = turn.using(move)
            main = max(_BROUGHT_AT_ONCE, key=lambda each: features.get(each, 0))
            if name in ("free_action", main) and (amount := features.get(main, 0)) > 0:
                gain = super().phrase(main, view, move, amount, 0)
                return f"{_in_detail(main, view, move, turn) or gain} without using up an action"
        if name in ("rival_points", "leader_points", "rival_cards"):
            return _harm(view, self.describe(view, [move], Chance(0))[move])
        return _in_detail(name, view, move, turn) or words

    def _turn(self, view: AutumnView) -> Turn:
        draws = draws_left(view.cards, {kind: view.decks[kind] for kind in view.hiding}, view.shuffled)
        turns = min(_LONG_GAME, ceil(_TURNS_A_DRAW * draws / len(view.realms)))
        return Turn(view, self._outlook(view.cards, turns))

    def outlook(self, cards: Cards, turns: int) -> Outlook:
        """What features and cards come to, with so many turns left."""
        later, forecast = turns / _LONG_GAME, forecast_for(cards)
        shares = dict.fromkeys(self.features, later) | dict.fromkeys(_USED_SOON, sqrt(later))
        shares["points"] = shares["small_tableau"] = 1
        for name in _FOR_WAR:
            shares[name] *= forecast.usual_spoils()
        promise = []
        for card, (food, goods, draws) in enumerate(forecast.play_rewards):
            features = forecast.summary((card,)).lasting | {"open_decks": 0, "small_tableau": 0}
            features["food"], features["goods"] = (
                useful(food),
                useful(goods) - useful(cards.designs[card].cost),
            )
            features["free_action"] = cards.designs[card].swift + len(draws)
            promise.append(sum([self.weights[name] * shares[name] * n for name, n in features.items()]))
        return Outlook(shares, promise, turns * cards.actions_a_turn)


def _in_detail(name: str, view: AutumnView, move: AutumnMove, turn: Turn) -> str:
    """What a move gains of a feature, with its decks and amounts; or "" if the usual words will do."""
    cards, realm = view.cards, view.realms[view.to_act]
    match name, move:
        case _, Draw(deck) if name in ("hand", "cards_in_hand", f"draws_{deck}"):
            points = counted(round(turn.usual_points(deck)), "point")
            return f"draws {with_article(deck.title())} card, which should be worth about {points} to you"
        case "hand" | "cards_in_hand", Play() | Recycle() if draws := turn.reward(move).draws:
            drawn = [counted(count, f"{deck.title()} card") for deck, count in Counter(draws).items()]
            return f"draws {listed(drawn)}"
        case "food", Play() | Recycle():
            return f"brings you {turn.reward(move).food} food"
        case "goods", Play() | Recycle():
            return f"brings you {counted(turn.reward(move).goods, 'good')}"
        case "defence", Play(card) | Pick(card):
            return f"raises your defence to {realm.defence(cards) + cards.designs[card].value}"
        case "open_decks", Play(card) | Pick(card):
            opened = Realm((*realm.tableau, card)).open_decks(cards)
            decks = [f"the {deck.title()} deck" for deck in opened if deck not in realm.open_decks(cards)]
            return f"opens {listed(decks)}"
    return ""


def _harm(view: AutumnView, features: Features) -> str:
    """What an attack or a demand with these features should cost the rival."""
    rivals = sum(not realm.fallen for realm in view.realms) - 1
    points = counted(round(features["rival_points"] * rivals), "point")
    if rivals == 1:
        return f"should cost your rival {points}"
    return f"should cost {'your strongest rival' if features['leader_points'] else 'a rival'} {points}"


def sensible(view: AutumnView, legal: Sequence[AutumnMove]) -> list[AutumnMove]:
    """The moves, without attacks that cannot win, or recycling for no reward or of the only card."""
    cards, realm, forecast = view.cards, view.realms[view.turn], forecast_for(view.cards)
    army, moves = forecast.summary(realm.tableau).counts["army"], []
    for move in legal:
        if type(move) is Recycle:
            if not cards.effects["recycle"][move.card] or realm.tableau == (move.card,):
                continue
        elif (
            type(move) is Attack
            and army <= forecast.summary(view.realms[move.rival].tableau).counts["defence"]
        ):
            continue
        moves.append(move)
    return moves
