"""The `hard` player. It expects rivals to aim their secret programs, and plans two of its own at a time."""

from collections import defaultdict
from collections.abc import Sequence
from math import sqrt

from game.ai.effort import Budget
from game.chance import Chance
from game.rules.geoengineering import sampling
from game.rules.geoengineering.ai import normal
from game.rules.geoengineering.ai.evaluation import WEIGHTS, Evaluator
from game.rules.geoengineering.ai.rollout import FastState, Forecast, luck_for
from game.rules.geoengineering.moves import GeoMove, Queue
from game.rules.geoengineering.pieces import DIE_FACES
from game.rules.geoengineering.view import GeoView

# The work in one step of the budget. To forecast or evaluate a turn takes 2, and 1 more for each player.
_WORK_A_STEP = 110
_FIRST_PASS_WORLDS = 48  # the worlds in which every move is tried by itself
_OPENINGS = 5  # how many of the best moves are then tried with every follow-up
_BATCH = 12  # the worlds between one pruning of the plans and the next
# A plan is pruned when its mean chance is this far behind the leader's, divided by the number of players and
# by the square root of the worlds tried.
_HOPELESS = 0.6
_FOLLOW_UP = 0.7  # the share of a plan's value that is judged after its second program
# A hand fills up with unwanted cards, so a rival's choice is about as good as the better of two random ones.
_RIVALS_CHOICE = 2

_Plans = dict[Queue, dict[Queue, float]]  # each plan's total over the worlds so far, by opening and follow-up


def ponder(view: GeoView, legal: Sequence[GeoMove], chance: Chance, budget: Budget) -> GeoMove:
    """The best move found within the budget, or the `normal` player's if the search cannot tell."""
    choices = [move for move in legal if isinstance(move, Queue)]
    found = _Search(view, chance, budget).choose(choices) if len(choices) > 1 else None
    return found or normal.choose(view, legal, chance)


class _Search:
    def __init__(self, view: GeoView, chance: Chance, budget: Budget) -> None:
        self._view, self._chance, self._budget = view, chance, budget
        self._forecast, self._unseen = Forecast(view), sampling.unseen(view)
        self._evaluator = Evaluator(view, self._forecast, WEIGHTS.hard)
        players = len(view.regions)
        after_us = ((view.to_act + turn) % players for turn in range(1, players))
        self._rivals = [seat for seat in after_us if view.regions[seat]]
        self._aims: dict[int, dict[int, tuple[float, Queue]]] = defaultdict(dict)  # by seat and program

    def choose(self, legal: Sequence[Queue]) -> Queue | None:
        """The best move.

        It is None if there was no time to tell, or if the queue seems sure to end the game.
        """
        if not self._predict_rival_aims():
            return None
        openings = self._openings(legal)
        if not openings:
            return None
        plans = {first: dict.fromkeys(self._follow_ups(first, legal), 0.0) for first in openings}
        choice, worlds = openings[0], 0
        while len(plans) > 1 and (position := self._sample_queue_result(self._turns_to_try(plans))):
            self._try_plans(plans, position, worlds)
            worlds += 1
            if worlds % _BATCH == 0:
                plans = self._pruned(plans, worlds)
                choice = max(plans, key=lambda first: max(plans[first].values()))
        return choice

    def _predict_rival_aims(self) -> bool:
        """Works out each rival's best zone for each program that it might hold, and what that is worth to it.

        Returns False if the budget ran out.
        """
        forecast, view = self._forecast, self._view
        for program in dict.fromkeys(self._unseen):
            zones = view.cards.programs[program].zones
            if not self._spend(len(zones) * DIE_FACES):
                return False
            lucks = [luck_for(world, self._chance) for world in range(DIE_FACES)]
            for zone in zones:
                pushes = [forecast.push(forecast.now, program, zone, luck) for luck in lucks]
                chances = {
                    push: self._evaluator.chances(forecast.now, push) for push in dict.fromkeys(pushes)
                }
                for seat in self._rivals:
                    worth = sum([chances[push][seat] for push in pushes])
                    if program not in self._aims[seat] or worth > self._aims[seat][program][0]:
                        self._aims[seat][program] = worth, Queue(program, zone)
        return True

    def _guess(self, seat: int) -> Queue:
        if seat not in self._aims:  # the seat is out, so its regions no longer show what it was aiming at
            return sampling.with_random_zone(self._view, self._chance.pick(self._unseen), self._chance)
        aims = [self._aims[seat][self._chance.pick(self._unseen)] for _ in range(_RIVALS_CHOICE)]
        _, move = max(aims, key=lambda aim: aim[0])
        return move

    def _sample_queue_result(self, turns: int) -> FastState | None:
        """A position that the queue may lead to, in which this seat is still playing.

        It also charges the budget for so many more `turns`. Returns None if the budget ran out, or if no such
        position was found.
        """
        for _ in range(_FIRST_PASS_WORLDS):
            if not self._spend(3 * len(self._view.queue)):
                break
            queue = sampling.fill_in_queue(self._view, self._guess, self._chance)
            position = self._forecast.after_queue(queue, self._chance)
            if self._forecast.is_still_playing(self._view.to_act, position):
                return position if self._spend(turns) else None
        return None

    def _openings(self, legal: Sequence[Queue]) -> list[Queue]:
        worth, worlds = dict.fromkeys(legal, 0.0), 0
        while worlds < _FIRST_PASS_WORLDS and (position := self._sample_queue_result(len(legal))):
            luck = luck_for(worlds, self._chance)
            for move in legal:
                worth[move] += self._evaluator.chance_after(position, move, luck)
            worlds += 1
        return sorted(legal, key=lambda move: -worth[move])[:_OPENINGS] if worlds >= _BATCH else []

    def _follow_ups(self, first: Queue, legal: Sequence[Queue]) -> Sequence[Queue]:
        spare = self._view.hand.count(first.program) > 1
        return [move for move in legal if spare or move.program != first.program] or legal

    def _turns_to_try(self, plans: _Plans) -> int:
        return sum(len(follow_ups) + 3 + 2 * len(self._rivals) for follow_ups in plans.values())

    def _try_plans(self, plans: _Plans, position: FastState, world: int) -> None:
        """Adds each plan's value in one world to its total. Every plan meets the same replies and dice."""
        chance_after, chance = self._evaluator.chance_after, self._chance
        luck, later_luck = luck_for(world, chance), luck_for(world + world // DIE_FACES, chance)
        replies = [(self._guess(seat), chance.bits()) for seat in self._rivals]
        for first, follow_ups in plans.items():
            at_once = (1 - _FOLLOW_UP) * chance_after(position, first, luck)
            later = position
            for move, its_luck in ((first, luck), *replies):
                later = self._forecast.after(later, move.program, move.zone, its_luck)
            for then in follow_ups:
                follow_ups[then] += at_once + _FOLLOW_UP * chance_after(later, then, later_luck)

    def _pruned(self, plans: _Plans, worlds: int) -> _Plans:
        leader = max(max(follow_ups.values()) for follow_ups in plans.values())
        floor = leader - _HOPELESS * sqrt(worlds) / (1 + len(self._rivals))
        kept = {
            first: {then: worth for then, worth in follow_ups.items() if worth >= floor}
            for first, follow_ups in plans.items()
        }
        return {first: follow_ups for first, follow_ups in kept.items() if follow_ups}

    def _spend(self, turns: int) -> bool:
        return self._budget.spend(turns * (2 + len(self._view.regions)) / _WORK_A_STEP)
