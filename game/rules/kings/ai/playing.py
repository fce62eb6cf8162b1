"""The most that some cards can do in this turn. A card that is still to be drawn is only counted."""

from functools import lru_cache
from math import inf
from operator import add
from typing import NamedTuple

from msgspec.structs import astuple

from game.ai.features import Features, weighted_sum
from game.piles import without
from game.rules.kings.ai.appraisal import Appraisal, Market
from game.rules.kings.moves import Build, KingsMove, Play, Record, StopPlaying, UsePower
from game.rules.kings.pieces import Card, Goods, Kind, Pile

_MOST_POWERS = 6  # any more are planned once some of these have been used
_REMEMBERED = 4000

_Powers = tuple[tuple[Card, Kind], ...]


class Spending(NamedTuple):
    left: Goods = Goods()
    powers: tuple[UsePower, ...] = ()  # in the order of their use
    gain: tuple[int, ...] = (0,) * 7  # from the powers: the fields of an `Effect` that are not resources
    works: tuple[Build, ...] = ()
    work_points: int = 0


class Yield(NamedTuple):
    score: float
    features: Features
    played: Pile
    recorded: Pile
    spending: Spending
    keeps: int


def best_yield(worth: Appraisal, hand: Pile, taking: bool, move: KingsMove | None = None) -> Yield:
    """Play these cards, but for the Family Members that are better recorded. Any `move` must be made."""
    recorded: Pile = ()
    if type(move) is Record:
        hand, recorded = without(hand, move.card), (move.card,)
    best, records = _playing(worth, hand, recorded, taking, move)
    while records > len(best.recorded):
        free = without(best.played, move.card) if type(move) is Play else best.played
        tried = [
            _playing(worth, without(best.played, card), (*best.recorded, card), taking, move)[0]
            for card in worth.cards.family
            if card in free
        ]
        if not tried or (better := max(tried, key=lambda each: each.score)).score <= best.score:
            break
        best = better
    return best


def _playing(
    worth: Appraisal, played: Pile, recorded: Pile, taking: bool, move: KingsMove | None
) -> tuple[Yield, int]:
    """The best way to spend what these cards give, and the most Records that they could give."""
    cards, kinds, view, turn = worth.cards, worth.cards.kinds, worth.view, worth.view.turn
    gains = [(*turn.goods, 0, 0, 0, 0, turn.records, turn.keeps, 0)]
    gains += [astuple(kinds[card].gain) for card in played]
    for_spending = []  # the bonuses that wait for a power or a work
    for place, card in enumerate(played + worth.realm.table):
        if bonus := kinds[card].bonus:
            deeds = [kinds[each].group for each in played] + ["ancestor"] * len(recorded) + ["take"] * taking
            earlier = turn.deeds.count(bonus.each) if place < len(played) else 0
            gains += [astuple(bonus.gain)] * (earlier + deeds.count(bonus.each))
            if bonus.each in ("power", "work"):
                for_spending.append(bonus)
    total = [*map(sum, zip(*gains, strict=True))]
    powers = tuple([(card, kinds[card]) for card in sorted(played + turn.powers) if kinds[card].power])
    ancestors = _ancestors(worth, recorded) if recorded else {}
    lost = sum(map(worth.owning, recorded))
    best, most_records = Yield(-inf, {}, played, recorded, _NOTHING, 0), 0
    for spending in spendings(Goods._make(total[:5]), powers[:_MOST_POWERS], worth.market, move):
        steps, lore, draws, summons, records, keeps, seizures = map(add, total[5:], spending.gain)
        if records < len(recorded):
            continue
        most_records = max(most_records, records)
        for bonus in for_spending:
            times = len(spending.powers if bonus.each == "power" else spending.works)
            steps, lore = steps + times * bonus.gain.advance, lore + times * bonus.gain.lore
        features: Features = {"work_points": spending.work_points, "lore": lore, **ancestors}
        if steps:
            features["technology_points"] = now = worth.own.climbing(steps)
            features["technology_later"] = worth.future * (steps * worth.own.step_points - now)
            features["steps"] = worth.future * steps if worth.own.room_to_climb else 0
        if draws or summons:
            to_draw = view.unseen[view.to_act] + worth.realm.discards
            features["draws"] = min(draws, len(to_draw))
            features["summons"] = summons = min(summons, sum(map(to_draw.count, cards.family)))
            features["summons_to_record"] = min(summons, records - len(recorded))
        if seizures:
            features["free_takes"] = worth.free_takes(seizures)
        if (score := weighted_sum(features, worth.weights) - lost) > best.score:
            best = Yield(score, features, played, recorded, spending, keeps)
    return best, most_records


def _ancestors(worth: Appraisal, recorded: Pile) -> Features:
    now = worth.own.recording(recorded)
    return {
        "lineage_points": now + len(recorded) * worth.cards.ancestor_lore[len(worth.view.realms) - 2],
        "lineage_later": max(0, sum(map(worth.own.ancestor, dict.fromkeys(recorded))) - now),
        "ancestors": worth.future * len(recorded),
    }


_NOTHING = Spending()


@lru_cache(maxsize=_REMEMBERED)
def spendings(goods: Goods, powers: _Powers, market: Market, move: KingsMove | None) -> list[Spending]:
    """For each total that the powers can give, the best works to go with it. Every way includes `move`."""
    best: dict[tuple[int, ...], Spending] = {}
    for (after_powers, gain), used in _chains(goods, powers).items():
        for points, works, left in _works(after_powers, market):
            if type(move) is StopPlaying or (type(move) in (UsePower, Build) and move not in used + works):
                continue
            if gain not in best or (points, -len(used)) > (best[gain].work_points, -len(best[gain].powers)):
                best[gain] = Spending(left, used, gain, works, points)
    return [*best.values()] or [_NOTHING]


@lru_cache(maxsize=_REMEMBERED)
def _chains(goods: Goods, powers: _Powers) -> dict[tuple[Goods, tuple[int, ...]], tuple[UsePower, ...]]:
    """The powers to use, by the resources that they leave and all else that they give."""
    chains = {(goods, _NOTHING.gain): _NOTHING.powers}
    for card, kind in dict.fromkeys(powers):
        if (power := kind.power) and goods.cover(power.pay):
            after, gain = goods.after_paying(power.pay).plus(power.gain.goods), astuple(power.gain)[5:]
            for (left, more), used in _chains(after, without(powers, (card, kind))).items():
                chains.setdefault((left, tuple(map(add, gain, more))), (UsePower(card), *used))
    return chains


@lru_cache(maxsize=_REMEMBERED)
def _works(goods: Goods, market: Market) -> list[tuple[int, tuple[Build, ...], Goods]]:
    """Every choice of works that can be paid for, with its points and the resources that it leaves."""
    choices = [(0, _NOTHING.works, goods)]
    for place, (name, work) in enumerate(market):
        if goods.cover(work.cost):
            others = _works(goods.after_paying(work.cost), market[place + 1 :])
            choices += [(work.points + points, (Build(name), *works), left) for points, works, left in others]
    return choices
