"""What cards and removals are worth to the seat whose turn it is, by the weights of moves."""

from collections.abc import Mapping
from functools import cached_property
from math import inf, tanh
from operator import add, mul
from typing import NamedTuple

from game.ai.features import Features
from game.piles import without
from game.rules.kings import scoring
from game.rules.kings.ai import forecast
from game.rules.kings.ai.forecast import LOST_A_TURN, TRAITS, Forecast
from game.rules.kings.moves import Take
from game.rules.kings.pieces import Card, Work
from game.rules.kings.view import KingsView

LATER = [f"later_{trait}" for trait in TRAITS]  # the features for what the cards gained and lost would bring
_CLEAR_LEAD = 8  # points
_LAST_TURN = 1.5  # usual turns; nothing is held back in it
_ENDGAME = 16  # the losses left from which it matters who is ahead

Market = tuple[tuple[str, Work], ...]


class Standings(NamedTuple):
    """Each list is by seat."""

    forecasts: list[Forecast]
    points: list[int]
    incomes: list[float]  # a turn
    lead: list[float]  # multiplied by a figure for each seat, these add up to the lead in it
    income_lead: float
    card_points_lead: float
    ahead: float  # from -1 to 1


class Appraisal:
    def __init__(self, view: KingsView, weights: Mapping[str, float]) -> None:
        self.view, self.weights, self.cards, self.realm = view, weights, view.cards, view.realms[view.to_act]
        self._empires = [*map(view.empire, range(len(view.realms)))]
        self._sizes = tuple(map(len, self._empires))
        self.losses = forecast.losses_left(self._sizes, self.cards.hand_size)
        self.market: Market = tuple([(work, view.cards.works[work]) for work in view.market if work])
        works_left = view.works_to_come + len(self.market)
        self._demand = forecast.demand_for_goods(works_left, len(view.realms), self.losses)
        self.own = self._forecast(view.to_act)
        self.future = min(1, self.losses / (2 * LOST_A_TURN))  # fades over the last two turns
        self._later = [*map(weights.__getitem__, LATER)]
        self._usual = self._points(self.own.usual_card)
        self._owning: dict[Card, float] = {}
        self._endings: dict[tuple[int, int | None], tuple[Features, float | None]] = {}

    def _forecast(self, seat: int) -> Forecast:
        empire, realm = self._empires[seat], self.view.realms[seat]
        return forecast.forecast_of(self.cards, empire, realm, self.losses, self._demand)

    def _points(self, traits: forecast.Amounts) -> float:
        points: float = sum(map(mul, self._later, traits))
        return points

    def playing(self, card: Card) -> float:
        """What a play of this card is usually worth."""
        return self._usual + self._points(self.own.brings(card))

    def owning(self, card: Card) -> float:
        """It is negative for a poor card, which takes the place of a better one in the hand."""
        if card not in self._owning:
            self._owning[card] = self.own.plays_a_card * self._points(self.own.brings(card))
        return self._owning[card]

    def rival_loss(self, take: Take) -> float:
        rival = self.standings.forecasts[take.rival]
        return -self.standings.lead[take.rival] * rival.plays_a_card * self._points(rival.brings(take.card))

    @cached_property
    def targets(self) -> dict[Take, float]:
        """Roughly what each card that is open to a take would be worth, if it cost nothing."""
        return {
            take: self._taking(take) + self._uncovering(take)
            for rival, realm in enumerate(self.view.realms)
            if rival != self.view.to_act
            for take in [Take(rival, card) for card in realm.exposed(self.cards)]
        }

    def _taking(self, take: Take) -> float:
        harm = self.weights["rival_loss"] * self.rival_loss(take)
        growth = self.future * self.weights["cards_lost"]
        return self.playing(take.card) + self.owning(take.card) + harm - growth

    def _uncovering(self, take: Take) -> float:
        """What lies behind a lone guard, if there is a second free take to reach it with."""
        cards, view = self.cards, self.view
        if take.card not in cards.guards:
            return 0
        behind = without(view.realms[take.rival].table, take.card)
        free = view.turn.seizures + sum([cards.kinds[card].gain.seize for card in view.hand])
        if free < 2 or not cards.guards.isdisjoint(behind):
            return 0
        return max([0, *(self._taking(Take(take.rival, card)) for card in behind)])

    def free_takes(self, count: int) -> float:
        return sum(sorted([gain for gain in self.targets.values() if gain > 0])[-count:])

    @cached_property
    def standings(self) -> Standings:
        cards, seat, realms = self.cards, self.view.to_act, self.view.realms
        for_cards = forecast.card_points(self._sizes, cards.hand_size, seat)
        forecasts = [self.own if each == seat else self._forecast(each) for each in range(len(realms))]
        points, incomes, heading = [], [], []
        for realm, each, remaining in zip(realms, forecasts, for_cards, strict=True):
            points.append(each.points + realm.lore + scoring.work_points(cards, realm.works))
            incomes.append(cards.hand_size * self._points(each.usual_card))
            heading.append(points[-1] + remaining + incomes[-1] * self.losses / LOST_A_TURN)
        own, heading[seat] = heading[seat] + incomes[seat] / 2, -inf
        lead = [-0.5 / (len(realms) - 1)] * len(realms)  # half is over all rivals, and half over the best
        lead[seat] = 1
        lead[heading.index(max(heading))] -= 0.5
        ahead = tanh((own - max(heading)) / _CLEAR_LEAD)
        income_lead, card_points_lead = sum(map(mul, lead, incomes)), sum(map(mul, lead, for_cards))
        return Standings(forecasts, points, incomes, lead, income_lead, card_points_lead, ahead)

    def ending(self, lost: int, robbed: int | None, points: float) -> Features:
        """The features of a turn that loses so many cards, perhaps takes one from a rival, and scores."""
        if (lost, robbed) not in self._endings:
            self._endings[lost, robbed] = self._new_sizes(lost, robbed)
        features, margin = self._endings[lost, robbed]
        features = dict(features)
        if margin is not None and "wins" in features:
            features["wins"] = max(-1, min(1, margin + points))
        elif margin is not None and self.losses:
            features["ends_ahead"] = tanh((margin + points) / _CLEAR_LEAD) - max(0, self.standings.ahead)
        return features

    def _new_sizes(self, lost: int, robbed: int | None) -> tuple[Features, float | None]:
        """If they end the game, the margin that the seat can expect without this turn's points comes too."""
        after, seat, hand, now = [*self._sizes], self.view.to_act, self.cards.hand_size, self.standings
        if robbed is not None:
            after[robbed] -= 1
            lost -= 1
        after[seat] -= lost
        sizes, losses = tuple(after), forecast.losses_left(after, hand)
        for_cards, sooner = forecast.card_points(sizes, hand, seat), self.losses - losses
        features = {
            "cards_lost": self.future * lost,
            "cards_lost_to_few_rivals": self.future * lost / (len(sizes) - 1),
            "card_points": sum(map(mul, now.lead, for_cards)) - now.card_points_lead,
            "hurry": now.ahead * sooner if losses < _ENDGAME else 0,
            "shorter_game": -sooner / LOST_A_TURN * now.income_lead,
        }
        if losses:
            return features, None
        finals = [*map(add, now.points, for_cards)]
        for mover in (movers := forecast.last_to_move(sizes, hand, seat)):
            finals[mover] += _LAST_TURN * now.incomes[mover]
        if not movers:
            features["wins"] = 0
        own = finals.pop(seat)
        return features, own - max(finals)
