"""What a realm has, and what it can expect from its cards, its rivals and the catastrophes."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from statistics import fmean
from typing import NamedTuple

from game.ai.features import Features
from game.rules.autumn.pieces import KINDS, TRAITS, Cards, Design, Kind, Pile, When
from game.rules.autumn.realm import Realm

_REMEMBERED = 4096  # results of each kind, which is more than one decision needs
_HALF_USED = 10  # of this much food, goods, army or defence, about half is ever needed
_MOST_VICTORIES = 4  # no more than this many are foreseen, since rivals will answer them
_TURNS_OF_INCOME = 2  # the army is expected to be fed from so many
_NEXT_IN_HAND = 0.7  # the chance of finding time to play a card, once the next better one is played

FALLEN = -1  # the score of a realm that has fallen, which is below that of any other

Counts = dict[str, float]

# What is counted in a tableau. An instruction counts under its trigger, and again under what it does then.
_COUNTED = (
    *KINDS,
    *TRAITS,
    *("value", "army", "defence", "eats", "explore", "score", "victory", "turn food", "turn goods"),
    *("catastrophe shelter", "beaten ambush"),
    *("victory breach", "victory glory", "victory annex", "victory raze"),
)
_NOTHING: Counts = dict.fromkeys(_COUNTED, 0)
_ONE_OF_EACH: Counts = dict.fromkeys(KINDS, 1)


class Summary(NamedTuple):
    """One tableau, apart from its stores and its rivals."""

    counts: Counts
    bonuses: list[tuple[str, int, int]]  # what each counts, and the points that it gives for every so many
    lasting: Features
    appetite: float
    takes: float  # the cards that a victory costs the rival
    cheapest: float  # the lowest value on a card
    dearest: float
    cheapest_soldier: float  # the lowest value on a Military card


class Rivals(NamedTuple):
    """What the other seats mean for one seat's wars."""

    weakest_defence: float
    targets: list[Summary]
    threats: list[tuple[Summary, float]]  # each army, and its victories over this seat if it is the stronger
    each: float  # one rival's share of them all


class Reward(NamedTuple):
    food: int
    goods: int
    draws: list[Kind]


class Forecast:
    """Works out features with one set of cards, and remembers the realms that it has met."""

    def __init__(self, cards: Cards) -> None:
        self.cards = cards
        self._counts = [*map(_counts, cards.kind_of, cards.designs)]
        self._bonuses = [
            [(str(effect.per), effect.amount, effect.every) for effect in effects]
            for effects in cards.effects["score"]
        ]
        self.play_rewards = [self.reward("play", (card,), _ONE_OF_EACH) for card in cards.empire_cards]
        self._blows = dict(zip(cards.catastrophe_cards, cards.catastrophe, strict=True))
        self.summary = lru_cache(_REMEMBERED)(self._summary)
        self.stakes = lru_cache(_REMEMBERED)(self._stakes)
        self.tolls = lru_cache(_REMEMBERED)(self._tolls)
        self.scores_after = lru_cache(_REMEMBERED)(self._scores_after)
        self.usual_card = lru_cache(_REMEMBERED)(self._usual_card)
        self.reach = cache(self._reach)

    def _summary(self, tableau: Pile) -> Summary:
        counts, bonuses = _NOTHING.copy(), []
        for card in tableau:
            bonuses += self._bonuses[card]
            for name, amount in self._counts[card].items():
                counts[name] += amount
        lasting = {
            "food_income": counts["turn food"],
            "goods_income": counts["turn goods"],
            "exploring": counts["explore"],
            "bonuses": counts["score"],
            "traits": counts["water"] + counts["height"] + counts["lore"],
            "shelter": counts["catastrophe shelter"],
            "ambush": counts["beaten ambush"],
            "victory_rewards": counts["victory"],
            "army": useful(counts["army"]),
            "defence": useful(counts["defence"]),
            "open_decks": len(Realm(tableau).open_decks(self.cards)),
            "small_tableau": smallness(len(tableau)),
        }
        values = [self._counts[card].get("value", 0) for card in tableau] or [0]
        soldiers = [self._counts[card]["army"] for card in tableau if "army" in self._counts[card]] or [0]
        appetite, takes = counts["eats"] or 1, 1 + counts["victory breach"]
        return Summary(counts, bonuses, lasting, appetite, takes, min(values), max(values), min(soldiers))

    def usual_spoils(self) -> float:
        """What one Military card wins by a victory, on average, where an ordinary card is worth 1."""
        soldiers = self.cards.of_kind["military"]
        counts = self.summary(tuple(soldiers)).counts
        usual_value = max(1, fmean(design.value for design in self.cards.designs))
        in_cards = counts["victory breach"] + counts["victory annex"] + counts["victory raze"]
        return 1 + (in_cards + counts["victory glory"] / usual_value) / len(soldiers)

    def score(self, realm: Realm) -> float:
        """The same as `Realm.score`, but quicker."""
        summary = self.summary(realm.tableau)
        points = summary.counts["value"] + realm.glory
        for per, amount, every in summary.bonuses:
            count = realm.food if per == "food" else realm.goods if per == "goods" else summary.counts[per]
            points += amount * (count // every)
        return points

    def standing(self, realm: Realm, rivals: Rivals) -> Features:
        """The features of a realm that both moves and positions are judged by."""
        summary = self.summary(realm.tableau)
        army, defence = summary.counts["army"], summary.counts["defence"]
        victories = spoils = defeats = losses = 0.0
        if army > rivals.weakest_defence:
            for target in rivals.targets:
                if army > target.counts["defence"]:
                    gained, taken = _victory(summary, target)
                    spoils = max(spoils, gained + taken * rivals.each)
            victories = _meals(summary, realm.food) if spoils else 0
        for attacker, attacks in rivals.threats:
            if attacker.counts["army"] > defence:
                gained, taken = _victory(attacker, summary)
                if (loss := taken + gained * rivals.each) > 0:
                    defeats += attacks * attacker.takes
                    losses += attacks * loss
        return {
            **summary.lasting,
            "points": self.score(realm),
            "food": useful(realm.food),
            "goods": useful(realm.goods),
            "victories_ahead": victories * summary.takes * rivals.each,
            "spoils_ahead": victories * spoils,
            "defeats_ahead": defeats,
            "losses_ahead": losses,
        }

    def rivals(self, realms: Sequence[Realm], seat: int) -> Rivals:
        """An army is expected to share its attacks among all the seats that it can beat."""
        others = [
            (self.summary(realm.tableau), realm.food)
            for other, realm in enumerate(realms)
            if other != seat and not realm.fallen
        ]
        defences = [summary.counts["defence"] for summary, _ in others]
        threats = []
        for summary, food in others:
            if army := summary.counts["army"]:
                prey = 1 + sum([defence < army for defence in defences]) - (summary.counts["defence"] < army)
                threats.append((summary, _meals(summary, food) / prey))
        return Rivals(min(defences), [summary for summary, _ in others], threats, 1 / len(others))

    def _stakes(self, realm: Realm) -> list[float]:
        """The points that each card in the box scores for a realm, or would if it were in its tableau."""
        summary = self.summary(realm.tableau)
        counts = summary.counts | {"food": realm.food, "goods": realm.goods}
        stakes = [own["value"] for own in self._counts]
        for per, amount, every in summary.bonuses:
            for card, own in enumerate(self._counts):
                if per in own:
                    stakes[card] += amount * own[per] / every
        for card, bonuses in enumerate(self._bonuses):
            for per, amount, every in bonuses:
                # A card counts itself. If it is in the tableau, the loop above has done that already.
                itself = self._counts[card].get(per, 0)
                count = counts[per] - itself if card in realm.tableau else counts[per] + itself
                stakes[card] += amount * count / every
        return stakes

    def _usual_card(self, pile: Pile) -> tuple[float, float, float, float]:
        """The food and goods that one of these cards gives, and the chances that it defends and fights."""
        food, goods, _ = self.reward("play", pile, _ONE_OF_EACH)
        defenders = sum(["defence" in self._counts[card] for card in pile])
        fighters = sum(["army" in self._counts[card] for card in pile])
        return food / len(pile), goods / len(pile), defenders / len(pile), fighters / len(pile)

    def _reach(self, goods: int, worlds: float) -> list[float]:
        """How near each card is to being playable, where 1 means that it can be played now."""
        return [
            3 / (3 + max(0, design.cost - goods) + 2 * max(0, design.needs_worlds - worlds))
            for design in self.cards.designs
        ]

    def reward(self, when: When, pile: Pile, counts: Counts) -> Reward:
        """The stores and draws that some cards give for a trigger, in a tableau with these counts."""
        food = goods = 0
        draws: list[Kind] = []
        for card in pile:
            for effect in self.cards.effects[when][card]:
                amount = effect.amount * int(counts[effect.per]) if effect.per else effect.amount
                if effect.do == "food":
                    food += amount
                elif effect.do == "goods":
                    goods += amount
                elif effect.deck:
                    draws += [effect.deck] * amount
        return Reward(food, goods, draws)

    def _tolls(self, tableau: Pile, food: int, goods: int, catastrophes: Pile, earlier: int) -> list[int]:
        """How many cards each catastrophe would take from a tableau, after `earlier` others have hit."""
        counts = self.summary(tableau).counts | {"food": food, "goods": goods}
        extra, tolls = self.cards.worsening[earlier] - counts["catastrophe shelter"], []
        for card in catastrophes:
            blow = self._blows[card]
            exposed = 0.0 if blow.kinds else len(tableau)
            for kind in blow.kinds:
                exposed += counts[kind]
            threatened = exposed // blow.one_in if blow.one_in else blow.takes
            toll = threatened + extra - counts[blow.softened_by] // blow.every
            tolls.append(int(min(toll, exposed)) if toll > 0 else 0)
        return tolls

    def _scores_after(self, realm: Realm, catastrophes: Pile, earlier: int) -> list[float]:
        """The score that each catastrophe would leave a realm with, if it paid from its tableau alone."""
        cards, score, stakes = self.cards, self.score(realm), self.stakes(realm)
        cheapest_first, scores = sorted(realm.tableau, key=stakes.__getitem__), []
        tolls = self.tolls(realm.tableau, realm.food, realm.goods, catastrophes, earlier)
        for catastrophe, toll in zip(catastrophes, tolls, strict=True):
            blow, exposed = self._blows[catastrophe], cheapest_first
            if toll and blow.kinds:
                exposed = [card for card in exposed if cards.kind_of[card] in blow.kinds]
            if toll and blow.dearest:
                exposed = sorted(exposed, key=lambda card: -cards.designs[card].value)
            left = max(0, score - sum([stakes[card] for card in exposed[:toll]]))
            scores.append(FALLEN if toll == len(realm.tableau) else left)
        return scores


forecast_for = lru_cache(maxsize=2)(Forecast)


def _counts(kind: Kind, design: Design) -> Counts:
    """What one card adds to the counts of a tableau."""
    counts = (
        _NOTHING | dict.fromkeys((kind, *design.traits), 1) | {"value": design.value, "eats": design.eats}
    )
    if kind == "military":
        counts["army"] = design.value
    if design.defensive:
        counts["defence"] = design.value
    for effect in design.effects:
        for name in (effect.when, f"{effect.when} {effect.do}"):
            if name in counts:
                counts[name] += effect.amount / effect.every
    return {name: amount for name, amount in counts.items() if amount}


def _victory(attacker: Summary, beaten: Summary) -> tuple[float, float]:
    """The points that a victory brings the attacker after any ambush, and those that it costs the beaten."""
    taken = attacker.takes * (beaten.dearest if attacker.counts["victory raze"] else beaten.cheapest)
    gained = attacker.counts["victory glory"] - beaten.counts["beaten ambush"] * attacker.cheapest_soldier
    return gained + taken if attacker.counts["victory annex"] else gained, taken


def _meals(summary: Summary, food: int) -> float:
    """How many victories an army can be fed for."""
    return min(_MOST_VICTORIES, (food + _TURNS_OF_INCOME * summary.counts["turn food"]) / summary.appetite)


def useful(amount: float) -> float:
    """How much of a store or a force is likely to be needed. The first few count most."""
    return _HALF_USED * amount / (amount + _HALF_USED)


def smallness(size: int) -> float:
    """How near a tableau of so many cards is to being wiped out, where 1 means that it is empty."""
    return 1 / (1 + size) ** 2


def hand_total(worths: Iterable[float]) -> float:
    """Add up the cards of a hand. Each counts for less than the better ones, which will be played first."""
    total = 0.0
    for worth in sorted(worths):
        total = worth + _NEXT_IN_HAND * total
    return total


def draws_left(cards: Cards, hiding: Mapping[Kind, int], shuffled: Sequence[Kind]) -> float:
    """How many draws it should take to turn up every catastrophe, given the sizes of the decks with one."""
    under = cards.cards_under_a_catastrophe
    return sum([(size + 1) / 2 if kind in shuffled else size - under for kind, size in hiding.items()])
