"""What an empire is heading for, and what each card would bring it in the turns that are left."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, sqrt, tanh
from operator import sub

from msgspec.structs import astuple

from game.rules.kings import scoring
from game.rules.kings.pieces import Card, Cards, Deed, Kind, Pile
from game.rules.kings.realm import Realm

LOST_A_TURN = 2.8  # cards that the smallest empire loses in a usual turn
_POWERS_USED = 0.4  # the share of plays in which a power is paid for, in a usual empire
_WORKS_A_TURN = 0.45
_MOST_PLAYS = 2  # a card is taken or removed before it is played more often than this
_REMEMBERED = 300
_DEEDS_A_TURN: dict[Deed, float] = {
    "territory": 1.5, "family": 0.9, "figure": 1.4, "building": 1, "power": 0.9, "ancestor": 0.5, "work": 0.5,
    "take": 1.2,
}  # fmt: skip

# What a card can bring, each with the words for it. The first twelve are in the order of an `Effect`.
TRAITS = {
    "grain": "grain", "stone": "stone", "coal": "coal", "steam": "steam", "gold": "gold",
    "steps": "technology", "lore": "lore", "draws": "extra cards", "summons": "summons",
    "records": "Records", "keeps": "Keeps", "free_takes": "free takes", "guards": "guards",
    "family": "Family Members to record", "high_steps": "technology", "building": "resources",
}  # fmt: skip
_STEPS, _RECORDS, _FAMILY = ([*TRAITS].index(name) for name in ("steps", "records", "family"))

Amounts = Sequence[float]  # in the order of `TRAITS`
Sizes = tuple[int, ...]  # of the empires, by seat


def losses_left(sizes: Sequence[int], hand: int) -> int:
    """How many more cards the smallest empire must lose before it cannot draw a `hand` of so many."""
    return max(0, min(sizes) - hand + 1)


def last_to_move(sizes: Sizes, hand: int, seat: int) -> list[int]:
    """The seats that have a turn after this one's, once some empire is too small to draw."""
    seats = [(seat + step) % len(sizes) for step in range(1, len(sizes) + 1)]
    return seats[: [sizes[each] < hand for each in seats].index(True)]


@lru_cache(maxsize=10 * _REMEMBERED)
def card_points(sizes: Sizes, hand: int, seat: int) -> list[float]:
    """What each empire's remaining cards are likely to score, if these are the sizes after a seat's turn."""
    if losses := losses_left(sizes, hand):
        ends, turns = [float(size - losses) for size in sizes], losses / LOST_A_TURN
    elif movers := last_to_move(sizes, hand, seat):
        ends, turns = [size - LOST_A_TURN * (each in movers) for each, size in enumerate(sizes)], 0
    else:
        return [scoring.card_points(sizes, each) for each in range(len(sizes))]
    *_, second, most = sorted(ends)
    doubt = 2 + 0.8 * turns  # the gap between two empires that could still close
    sureness = 0.5 + 0.5 / (1 + turns)
    return [-sureness * end * tanh((end - (second if end == most else most) + 0.5) / doubt) for end in ends]


def _one_play(kind: Kind, power_used: float) -> list[float]:
    amounts = [*astuple(kind.gain), kind.guard, kind.group == "family"]
    if extra := kind.power or kind.bonus:
        times = _DEEDS_A_TURN[kind.bonus.each] if kind.bonus else power_used
        for place, amount in enumerate(astuple(extra.gain)):
            amounts[place] += times * amount
    return amounts


@lru_cache(maxsize=_REMEMBERED)
def _usual_play(kind: Kind) -> Amounts:
    return _one_play(kind, _POWERS_USED)


@lru_cache(maxsize=_REMEMBERED)
def _usual_card(kinds: tuple[Kind, ...]) -> Amounts:
    return [sum(column) / len(kinds) for column in zip(*map(_usual_play, kinds), strict=True)] or [0] * 14


class Forecast:
    """One empire, with so many turns to come. Get it from `forecast_of`."""

    def __init__(self, cards: Cards, empire: Pile, realm: Realm, turns: float, demand: float) -> None:
        self._cards, self._lineage, self._technology = cards, realm.lineage, realm.technology
        self._demand = demand
        self._family = [card for card in cards.family if card in empire]
        self._usual = usual = _usual_card(tuple(map(cards.kinds.__getitem__, empire)))
        self.plays = cards.hand_size * turns
        self.plays_a_card = min(_MOST_PLAYS, self.plays / max(1, len(empire)))
        self._lineage_points = scoring.lineage_points(cards, realm.lineage)
        self.points = self._lineage_points + scoring.technology_points(cards, realm.technology)
        # One more step now is one more at the end, somewhere around where the empire is heading.
        steps = usual[_STEPS] * self.plays
        low, high = int(0.7 * steps), int(1.3 * steps) + 1
        self.step_points = (self.climbing(high) - self.climbing(low)) / (high - low)
        self.room_to_climb = realm.technology + low < len(cards.technology)
        self.technology_to_come = steps * self.climbing(high) / high
        # Records and Family Members are worth something only when they meet in a hand.
        self._finds_a_record = 1 - exp(-cards.hand_size * usual[_RECORDS] / 2)
        self._finds_family = 1 - exp(-cards.hand_size * usual[_FAMILY] / 2)
        self._records_to_come = usual[_RECORDS] * self.plays * self._finds_family
        self._ancestors: dict[Card, float] = {}
        self._recordings: dict[Pile, int] = {}
        self._usual_ancestor = sum(map(self.ancestor, self._family)) / max(1, len(self._family))
        self.usual_card = self._in_this_empire(usual, self._usual_ancestor)
        self._brings: dict[Card, Amounts] = {}

    def climbing(self, steps: int) -> int:
        """The points for so many more steps of technology, with the lore for any past the top."""
        track, step = self._cards.technology, self._technology
        reached = min(len(track), step + steps)
        return steps and track[reached - 1] - (track[step - 1] if step else 0) + step + steps - reached

    def recording(self, family: Pile) -> int:
        """The points that these Family Members would add to the Lineage at once."""
        if family not in self._recordings:
            points = scoring.lineage_points(self._cards, self._lineage + family)
            self._recordings[family] = points - self._lineage_points
        return self._recordings[family]

    def ancestor(self, card: Card) -> float:
        """What recording a Family Member would add to its set, once that has grown as far as is likely."""
        if card not in self._ancestors:
            lineage, sets = self._lineage, (0, *self._cards.sets)
            copies = lineage.count(card)
            in_its_set = [each for each in self._cards.family if lineage.count(each) > copies]
            missing = [each for each in self._family if each != card and each not in in_its_set]
            size = len(in_its_set) + round(min(len(missing), self._records_to_come) / (1.3 + copies))
            self._ancestors[card] = sets[size + 1] - sets[size]
        return self._ancestors[card]

    def brings(self, card: Card) -> Amounts:
        """What one play of a card is likely to bring this empire, over what its usual card does."""
        if card not in self._brings:
            kind = self._cards.kinds[card]
            amounts = _one_play(kind, self._chance_to_pay(kind)) if kind.power else _usual_play(kind)
            own = self._in_this_empire(amounts, self.ancestor(card) if kind.group == "family" else 0)
            self._brings[card] = [*map(sub, own, self.usual_card)]
        return self._brings[card]

    def _chance_to_pay(self, kind: Kind) -> float:
        assert kind.power is not None
        others, gold = self._cards.hand_size - 1, self._usual[4]
        costs = zip(astuple(kind.power.pay), self._usual, strict=False)
        return min([1 - exp(-others * (supply + gold / 2) / (cost + 1)) for cost, supply in costs if cost])

    def _in_this_empire(self, amounts: Amounts, ancestor: float) -> Amounts:
        """Add the traits that depend on the other cards. Resources go further among more of them."""
        goods = [self._demand * amount for amount in amounts[:5]]
        building = sum(goods) * sqrt(sum(self._usual[:5]))
        traits = [*goods, *amounts[5:], amounts[_STEPS] * self.step_points, building]
        traits[_STEPS] *= self.room_to_climb
        traits[_RECORDS] *= self._finds_family * self._usual_ancestor
        traits[_FAMILY] *= self._finds_a_record * ancestor
        return traits


_forecasts: dict[object, Forecast] = {}


def demand_for_goods(works_left: int, players: int, losses: int) -> float:
    """From 1 down to the little that powers need, as the great works come to run out before the game does."""
    wanted = 1 + _WORKS_A_TURN * players * losses / LOST_A_TURN
    return round(0.3 + 0.7 * min(1, works_left / wanted), 1)


def forecast_of(cards: Cards, empire: Pile, realm: Realm, losses: int, demand: float) -> Forecast:
    """Forecasts are remembered, since most moves change none of them."""
    # Cards cannot be hashed. A forecast holds on to its own, so no others can come to have their id.
    key = (id(cards), empire := tuple(sorted(empire)), realm.technology, realm.lineage, losses, demand)
    if (found := _forecasts.get(key)) is None:
        if len(_forecasts) > _REMEMBERED:
            _forecasts.clear()
        found = _forecasts[key] = Forecast(cards, empire, realm, losses / LOST_A_TURN, demand)
    return found
