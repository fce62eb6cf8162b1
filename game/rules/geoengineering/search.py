"""The `hard` player. It expects rivals to aim their secret programs, and plans two of its own at a time."""

from collections import defaultdict
from collections.abc import Sequence
from math import sqrt

from game.ai.effort import Budget
from game.chance import Chance
from game.rules.geoengineering import guesswork
from game.rules.geoengineering.forecast import Forecast, Outlook, luck_for
from game.rules.geoengineering.health import FITTED, Appraisal
from game.rules.geoengineering.moves import Queue
from game.rules.geoengineering.pieces import DIE_FACES
from game.rules.geoengineering.view import GeoView

_WORK_A_STEP = 110  # to forecast or appraise a turn is 2, and 1 more for each player
_FIRST_LOOK = 48  # worlds in which every move is tried alone
_OPENINGS = 5  # the best of those, which are then tried with every follow-up
_BATCH = 12  # worlds between one weeding of the plans and the next
_HOPELESS = 0.6  # behind the leader; divided by the players, and by the root of the worlds tried
_FOLLOW_UP = 0.7  # the part of a plan's worth that is judged after its second program
_RIVALS_CHOICE = 2  # a hand fills with cast-offs, so a rival's program is like the better of two at random

_Plans = dict[Queue, dict[Queue, float]]  # their worth in all the worlds so far, by opening and follow-up


class Search:
    def __init__(self, view: GeoView, chance: Chance, budget: Budget) -> None:
        self._view, self._chance, self._budget = view, chance, budget
        self._forecast, self._unseen = Forecast(view), guesswork.unseen(view)
        self._appraisal = Appraisal(view, self._forecast, FITTED)
        players = len(view.regions)
        after_us = ((view.to_act + turn) % players for turn in range(1, players))
        self._rivals = [seat for seat in after_us if view.regions[seat]]
        self._aims: dict[int, dict[int, tuple[float, Queue]]] = defaultdict(dict)  # by seat and program

    def choose(self, legal: Sequence[Queue]) -> Queue | None:
        """None if there was no time to tell, or if the queue looks sure to settle the game first."""
        if not (self._take_the_rivals_aim() and (openings := self._openings(legal))):
            return None
        plans = {first: dict.fromkeys(self._follow_ups(first, legal), 0.0) for first in openings}
        choice, worlds = openings[0], 0
        while len(plans) > 1 and (outlook := self._imagine(self._turns_to_try(plans))):
            self._try(plans, outlook, worlds)
            worlds += 1
            if worlds % _BATCH == 0:
                plans = self._weeded(plans, worlds)
                choice = max(plans, key=lambda first: max(plans[first].values()))
        return choice

    def _take_the_rivals_aim(self) -> bool:
        """Where each seat would send each program that it might hold, and how much it would like to."""
        forecast, view = self._forecast, self._view
        for program in dict.fromkeys(self._unseen):
            zones = view.cards.programs[program].zones
            if not self._spend(len(zones) * DIE_FACES):
                return False
            lucks = [luck_for(world, self._chance) for world in range(DIE_FACES)]
            for zone in zones:
                pushes = [forecast.push(forecast.now, program, zone, luck) for luck in lucks]
                chances = {
                    push: self._appraisal.chances(forecast.now, push) for push in dict.fromkeys(pushes)
                }
                for seat in self._rivals:
                    worth = sum([chances[push][seat] for push in pushes])
                    if program not in self._aims[seat] or worth > self._aims[seat][program][0]:
                        self._aims[seat][program] = worth, Queue(program, zone)
        return True

    def _guess(self, seat: int) -> Queue:
        if seat not in self._aims:  # it is out, and what it was protecting is gone
            return guesswork.aimed_anywhere(self._view, self._chance.pick(self._unseen), self._chance)
        aims = [self._aims[seat][self._chance.pick(self._unseen)] for _ in range(_RIVALS_CHOICE)]
        return max(aims, key=lambda aim: aim[0])[1]

    def _imagine(self, turns: int) -> Outlook | None:
        """A way that the queue may run and leave the choice to matter, with so many more turns paid for."""
        for _ in range(_FIRST_LOOK):
            if not self._spend(3 * len(self._view.queue)):
                break
            queue = guesswork.queue(self._view, self._guess, self._chance)
            outlook = self._forecast.after_queue(queue, self._chance)
            if self._forecast.is_open_to(self._view.to_act, outlook):
                return outlook if self._spend(turns) else None
        return None

    def _openings(self, legal: Sequence[Queue]) -> list[Queue]:
        worth, worlds = dict.fromkeys(legal, 0.0), 0
        while worlds < _FIRST_LOOK and (outlook := self._imagine(len(legal))):
            luck = luck_for(worlds, self._chance)
            for move in legal:
                worth[move] += self._appraisal.chance_after(outlook, move, luck)
            worlds += 1
        return sorted(legal, key=lambda move: -worth[move])[:_OPENINGS] if worlds >= _BATCH else []

    def _follow_ups(self, first: Queue, legal: Sequence[Queue]) -> Sequence[Queue]:
        spare = self._view.hand.count(first.program) > 1
        return [move for move in legal if spare or move.program != first.program] or legal

    def _turns_to_try(self, plans: _Plans) -> int:
        return sum(len(follow_ups) + 3 + 2 * len(self._rivals) for follow_ups in plans.values())

    def _try(self, plans: _Plans, outlook: Outlook, world: int) -> None:
        """Every plan meets the same replies and the same dice."""
        chance_after, chance = self._appraisal.chance_after, self._chance
        luck, later_luck = luck_for(world, chance), luck_for(world + world // DIE_FACES, chance)
        replies = [(self._guess(seat), chance.bits()) for seat in self._rivals]
        for first, follow_ups in plans.items():
            at_once, later = (1 - _FOLLOW_UP) * chance_after(outlook, first, luck), outlook
            for move, its_luck in ((first, luck), *replies):
                later = self._forecast.after(later, move.program, move.zone, its_luck)
            for then in follow_ups:
                follow_ups[then] += at_once + _FOLLOW_UP * chance_after(later, then, later_luck)

    def _weeded(self, plans: _Plans, worlds: int) -> _Plans:
        leader = max(max(follow_ups.values()) for follow_ups in plans.values())
        floor = leader - _HOPELESS * sqrt(worlds) / (1 + len(self._rivals))
        kept = {
            first: {then: worth for then, worth in follow_ups.items() if worth >= floor}
            for first, follow_ups in plans.items()
        }
        return {first: follow_ups for first, follow_ups in kept.items() if follow_ups}

    def _spend(self, turns: int) -> bool:
        return self._budget.spend(turns * (2 + len(self._view.regions)) / _WORK_A_STEP)
