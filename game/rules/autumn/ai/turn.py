"""Works out the features of one seat's moves: what each changes for its realm, its hand and its rivals."""

from collections.abc import Sequence
from itertools import chain
from math import exp
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.features import Features
from game.piles import adding, without
from game.rules.autumn.ai.forecast import FALLEN, Reward, forecast_for, hand_total, smallness
from game.rules.autumn.moves import Play, Recycle
from game.rules.autumn.pieces import KINDS, Card, Cards, Kind, Pile, Place
from game.rules.autumn.realm import Realm, battle
from game.rules.autumn.view import AutumnView

_DRAWS_FROM = {kind: f"draws_{kind}" for kind in KINDS}


class Outlook(NamedTuple):
    """What depends on how long the game has to run."""

    shares: dict[str, float]  # by feature: how much of it there is still time to use
    promise: list[float]  # by card: what playing it is worth, apart from its points
    actions: int  # how many the seat can still expect to take


def is_free(cards: Cards, move: Play | Recycle) -> bool:
    """Whether a move takes no action."""
    design = cards.designs[move.card]
    return design.swift if type(move) is Play else design.swift_recycle


class Turn:
    """One seat's decision. Each public method that is named for a move returns that move's features."""

    def __init__(self, view: AutumnView, outlook: Outlook) -> None:
        self._view, self._cards, self._forecast = view, view.cards, forecast_for(view.cards)
        self.shares, self._promise, self._actions = outlook
        self._realm = realm = view.realms[view.to_act]
        self._rivals = self._forecast.rivals(view.realms, view.to_act)
        self._others = [
            each for seat, each in enumerate(view.realms) if seat != view.to_act and not each.fallen
        ]
        self._now = self._forecast.standing(realm, self._rivals)
        self._counts = self._forecast.summary(realm.tableau).counts
        self._stakes = self._forecast.stakes(realm)
        self._held = self._worths(self._view.hand, realm)
        self._hand_now = hand_total(self._held)
        self._usable_now = self._usable(self._reach_of(view.hand, realm))
        self._possible = tuple(view.possible_catastrophes())
        self._danger_now = self._danger(realm) if self._possible else (0, 0)
        self._seen = {*view.hand, *view.gone, *chain(*[each.tableau for each in view.realms])}

    def picking(self, card: Card) -> Features:
        return self._changing(replace(self._realm, tableau=(card,)), self._view.hand)

    def drawing(self, deck: Kind) -> Features:
        features = self._changing(self._realm, self._view.hand, [deck])
        features[_DRAWS_FROM[deck]] = self.shares["hand"]
        self._add_digging(features, self._realm, [deck], self._view.actions - 1)
        return features

    def using(self, move: Play | Recycle) -> Features:
        realm, hand = self._realm, without(self._view.hand, move.card)
        food, goods, draws = self.reward(move)
        after = replace(
            realm, tableau=self._tableau_after(move), food=realm.food + food, goods=realm.goods + goods
        )
        if type(move) is Play:
            features = self._changing(after, hand, draws)
            actions_left = self._view.actions if is_free(self._cards, move) else self._view.actions - 1
            self._add_digging(features, after, draws, actions_left)
            return features
        return self._changing(after, hand, draws, self._cards.kind_of[move.card]) | {"recycles": 1}

    def reward(self, move: Play | Recycle) -> Reward:
        """What using a card brings, less what it costs."""
        forecast, card = self._forecast, move.card
        counts = forecast.summary(self._tableau_after(move)).counts
        if type(move) is Recycle:
            return forecast.reward("recycle", (card,), counts)
        food, goods, draws = forecast.reward("play", (card,), counts)
        if counts["explore"] and self._cards.kind_of[card] == "world":
            found = forecast.reward("explore", self._realm.tableau, counts)
            food, goods, draws = food + found.food, goods + found.goods, found.draws + draws
        return Reward(food, goods - self._cards.designs[card].cost, draws)

    def _tableau_after(self, move: Play | Recycle) -> Pile:
        tableau = self._realm.tableau
        return adding(tableau, move.card) if type(move) is Play else without(tableau, move.card)

    def discarding(self, card: Card) -> Features:
        after = replace(self._realm, tableau=without(self._realm.tableau, card))
        return self._changing(after, without(self._view.hand, card))

    def attacking(self, rival: int) -> Features:
        realm, beaten = self._realm, self._view.realms[rival]
        fight = battle(self._cards, realm, beaten)
        kept = [card for card in realm.tableau if card not in fight.deserters]
        if fight.losses:
            army = [card for card in kept if self._cards.kind_of[card] == "military"]
            for card in sorted(army, key=self._stakes.__getitem__)[: sum(count for _, count in fight.losses)]:
                kept.remove(card)
        after = replace(realm, tableau=tuple(kept), glory=realm.glory + fight.glory)
        if not fight.takes:
            return self._changing(after, self._view.hand)
        food, goods, _ = self._forecast.reward("victory", after.tableau, self._counts)
        food += min(beaten.food, after.total(self._cards, "victory", "plunder-food"))
        goods += min(beaten.goods, after.total(self._cards, "victory", "plunder-goods"))
        food -= realm.feed(self._cards).eaten
        after = replace(after, food=realm.food + food, goods=realm.goods + goods)
        features = self._changing(after, self._view.hand)
        place: Place = "tableau" if beaten.tableau else "hand"
        return features | self.taking(rival, place, fight.takes, fight.razes, fight.annexes)

    def taking(self, rival: int, place: Place, takes: int, razes: bool, annexes: bool) -> Features:
        """What a beaten rival gives up, if it chooses the cards that score least."""
        forecast, beaten, each = self._forecast, self._view.realms[rival], self._rivals.each
        if place == "hand":
            values = sorted([self.usual_points(kind) for kind in self._view.backs[rival]], reverse=razes)[
                :takes
            ]
            return {"rival_hand": len(values) * each * self.shares["hand"], "annexed": annexes * sum(values)}
        stakes = forecast.stakes(beaten)
        lost = sorted(beaten.tableau, key=stakes.__getitem__)
        if razes:
            lost.sort(key=lambda card: -self._cards.designs[card].value)
        del lost[takes:]
        points = sum([stakes[card] for card in lost])
        leads = forecast.score(beaten) == max(map(forecast.score, self._others))
        return {
            "rival_points": points * each,
            "leader_points": points if leads else 0,
            "rival_cards": len(lost) * each * self.shares["bonuses"],
            "empties_rival": each if 0 < len(beaten.tableau) <= takes else 0,
            "annexed": sum([self._stakes[card] for card in lost]) if annexes else 0,
        }

    def usual_points(self, kind: Kind) -> float:
        """What an unseen card of this kind would score in the seat's tableau, on average."""
        unseen = self._unseen(kind)
        return sum([self._stakes[card] for card in unseen]) / max(1, len(unseen))

    def _unseen(self, kind: Kind) -> list[Card]:
        return [card for card in self._cards.of_kind[kind] if card not in self._seen]

    def _worths(self, pile: Sequence[Card], realm: Realm) -> list[float]:
        """What each card would be worth in the hand."""
        reach = self._forecast.reach(realm.goods, self._counts["world"])
        stakes, promise = self._stakes, self._promise
        return [worth * reach[card] if (worth := stakes[card] + promise[card]) > 0 else 0 for card in pile]

    def _reach_of(self, pile: Sequence[Card], realm: Realm) -> float:
        """How many of these cards a realm has the means to play. One that is out of reach counts in part."""
        reach = self._forecast.reach(realm.goods, self._counts["world"])
        return sum([reach[card] for card in pile])

    def _usable(self, playable: float) -> float:
        """How many of so many playable cards there should be time to play."""
        return self._actions * (1 - exp(-playable / self._actions)) if self._actions else 0

    def _changing(
        self, after: Realm, hand: Pile, draws: Sequence[Kind] = (), returned: Kind | None = None
    ) -> Features:
        """The features of coming to this realm and hand, and then drawing. `returned` has gained a card."""
        features: Features = {}
        held, playable, shares = self._held, self._reach_of(hand, after), self.shares
        if after is not self._realm:
            now = self._now
            features = {
                name: (amount - now[name]) * shares[name]
                for name, amount in self._forecast.standing(after, self._rivals).items()
                if amount != now[name]
            }
            if self._possible:
                (at_risk, frailty), (at_risk_now, frailty_now) = self._danger(after), self._danger_now
                features["cards_at_risk"] = at_risk - at_risk_now
                features["small_tableau"] = frailty - frailty_now
            held = self._worths(hand, after)
        for deck in dict.fromkeys(draws):
            count = min(draws.count(deck), self._view.decks[deck] + (deck == returned))
            risk = self._risk(deck, count, deck == returned)
            if risk:
                self._add_catastrophe(features, after, risk)
            elif self._view.hiding == (deck,):
                rival = max(map(self._forecast.score, self._others))
                features["nears_the_end"] = count if self._forecast.score(after) > rival else -count
            if (unseen := self._unseen(deck)) and count > risk:
                worth = sum(self._worths(unseen, after)) / len(unseen) * (1 - risk / count)
                held = [*held, *[worth] * count]
                playable += (count - risk) * self._reach_of(unseen, after) / len(unseen)
                self._add_finds(features, after, unseen, count - risk)
        features["hand"] = (hand_total(held) - self._hand_now) * shares["hand"]
        features["cards_in_hand"] = (self._usable(playable) - self._usable_now) * shares["hand"]
        return features

    def _add_finds(self, features: Features, realm: Realm, unseen: list[Card], count: float) -> None:
        """How likely some draws are to bring what the seat lacks."""
        food, goods, defence, army = self._forecast.usual_card(tuple(unseen))
        counts, count = self._counts, count * self.shares["hand"]
        if self._now["defeats_ahead"]:
            features["finds_defence"] = count * defence * self._now["defeats_ahead"]
        if counts["army"] <= self._rivals.weakest_defence:
            if army and realm.food:
                features["finds_army"] = count * army
        elif food and realm.food < counts["eats"]:
            features["finds_food"] = count * food
        if goods and any(self._cards.designs[card].cost > realm.goods for card in self._view.hand):
            features["finds_goods"] = count * goods

    def _add_digging(self, features: Features, realm: Realm, draws: list[Kind], actions_left: int) -> None:
        """Whether some draws bring a winning last catastrophe within reach of the turn's other actions."""
        if len(self._view.hiding) != 1 or (deck := self._view.hiding[0]) not in draws:
            return
        above, count = self._view.cards_over_catastrophe(deck), draws.count(deck)
        if above is not None and 0 <= above - count < actions_left and deck in realm.open_decks(self._cards):
            ending: Features = {}
            self._add_catastrophe(ending, realm, risk=1)
            features["wins_this_turn"] = ending.get("wins", 0)

    def _risk(self, deck: Kind, count: int, returned: bool) -> float:
        """The chance that so many draws turn up the deck's catastrophe."""
        view = self._view
        if deck not in view.hiding:
            return 0
        above = None if returned else view.cards_over_catastrophe(deck)
        return count / (view.decks[deck] + returned) if above is None else float(count > above)

    def _tolls(self, realm: Realm) -> list[int]:
        return self._forecast.tolls(
            realm.tableau, realm.food, realm.goods, self._possible, len(self._view.struck)
        )

    def _danger(self, realm: Realm) -> tuple[float, float]:
        """The cards that the next catastrophe should take, and how small it should leave the tableau."""
        tolls, size = self._tolls(realm), len(realm.tableau)
        return sum(tolls) / len(tolls), sum([smallness(size - toll) for toll in tolls]) / len(tolls)

    def _add_catastrophe(self, features: Features, realm: Realm, risk: float) -> None:
        realms, possible, earlier = (realm, *self._others), self._possible, len(self._view.struck)
        tolls, last = [*map(self._tolls, realms)], len(self._view.hiding) == 1
        harder_on_rivals = sum(map(sum, tolls[1:])) * self._rivals.each - sum(tolls[0])
        features["catastrophe_on_rivals"] = risk * harder_on_rivals / len(possible)
        if not last and not any(len(each.tableau) in lost for each, lost in zip(realms, tolls, strict=True)):
            return
        wins = losses = 0
        every = [self._forecast.scores_after(each, possible, earlier) for each in realms]
        for own, *others in zip(*every, strict=True):
            if own == FALLEN or (last and own < max(others)):
                losses += 1
            elif (last and own > max(others)) or max(others) == FALLEN:
                wins += 1
        winning, losing = risk * wins / len(possible), risk * losses / len(possible)
        features["wins" if winning == 1 else "may_win"] = winning
        features["loses" if losing == 1 else "may_lose"] = losing
