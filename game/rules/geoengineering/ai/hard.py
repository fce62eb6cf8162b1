"""The `hard` player of Geoengineering. It expects rivals to aim their programs, and plans two at a time.

Nothing that a seat chooses can alter what is already queued, so the queue is run once in each imagined world,
and every plan goes on from there. That lets it try far more worlds than the shared search can.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from statistics import fmean

from msgspec.structs import replace

from game.ai.effort import Budget
from game.ai.evaluation import Evaluation
from game.ai.policy import Policy
from game.ai.search import Race, Search
from game.chance import Chance
from game.piles import without
from game.rules.geoengineering import sampling
from game.rules.geoengineering.ai.evaluation import QuickEvaluation
from game.rules.geoengineering.ai.forecast import Forecast, Position, luck_for
from game.rules.geoengineering.moves import GeoMove, Queue
from game.rules.geoengineering.pieces import DIE_FACES
from game.rules.geoengineering.state import GeoState
from game.rules.geoengineering.view import GeoView

# The shared search, which the planner is measured against.
SEARCH = Search(candidates=4, widest_gap=20, rounds=0, steps=3, close_call_chance=0.004, policy_error=5)

_FIRST_WORLDS = 3 * DIE_FACES  # in which every move is tried by itself
_OPENINGS, _FOLLOW_UPS = 5, 5  # so many of the best moves are then tried, each with so many to follow it
_GUESS_ERROR = 0.05  # how far the first guess at a plan's chance of winning is usually out
_FOLLOW_UP = 0.7  # the share of a plan's worth that is judged after its second program
_TURNS_A_STEP = 14  # that are forecast or judged
_MOST_IDLE_WORLDS = 100  # in a row, in which the queue ends the game for this seat whatever it chooses

_Plan = tuple[Queue, Queue]


class Planner:
    """Makes one decision: it tries every move by itself, and then races pairs of the best ones."""

    def __init__(
        self,
        policy: Policy[GeoState, GeoView, GeoMove],
        evaluation: Evaluation[GeoState],
        view: GeoView,
        chance: Chance,
    ) -> None:
        self._policy, self._view, self._chance = policy, view, chance
        self._forecast, self._unseen = Forecast(view), sampling.unseen(view)
        self._evaluation = QuickEvaluation(evaluation, policy.imagine(view, 0))
        players = len(view.regions)
        after_us = ((view.to_act + turn) % players for turn in range(1, players))
        self._aims = {seat: self._aims_of(seat) for seat in after_us if view.regions[seat]}

    def choose(self, legal: Sequence[GeoMove], budget: Budget) -> GeoMove:
        """Return the best move that is found within the budget, or the policy's if there is no time."""
        moves = [move for move in legal if isinstance(move, Queue)]
        worlds = self._worlds(budget)
        first_worlds = list(islice(worlds, _FIRST_WORLDS)) if len(moves) > 1 else []
        if len(first_worlds) < DIE_FACES:
            return self._policy.choose(self._view, legal, self._chance)
        budget.spend(len(moves) * len(first_worlds) / _TURNS_A_STEP)
        race = Race(self._plans(self._worth_alone(moves, first_worlds)), _GUESS_ERROR)
        for number, position in enumerate(chain(first_worlds, worlds)):
            openings = len({first for first, _ in race.moves})
            turns = len(race.moves) + openings * (1 + len(self._aims))
            if openings == 1 or not budget.spend(turns / _TURNS_A_STEP):
                break
            race.add_world(self._results(race.moves, position, number))
        return race.moves[0][0]

    def _worlds(self, budget: Budget) -> Iterator[Position]:
        """Positions that the queue may lead to with this seat still playing, until the budget runs out."""
        idle = 0
        while idle < _MOST_IDLE_WORLDS and budget.spend(len(self._view.queue) / _TURNS_A_STEP):
            queue = sampling.fill_in_queue(self._view, self._guess, self._chance)
            position = self._forecast.after_queue(queue, lambda _: self._chance.bits())
            idle += 1
            if self._forecast.is_still_playing(self._view.to_act, position):
                idle = 0
                yield position

    def _worth_alone(self, moves: Sequence[Queue], worlds: Sequence[Position]) -> dict[Queue, float]:
        """Each move's mean chance of winning just after it has run. The policy's scores settle ties."""
        after, chance_of, seat = self._forecast.after, self._evaluation.chance_of, self._view.to_act
        scores = self._policy.scores(self._view, moves, self._chance)
        lucky = [(position, luck_for(number, self._chance)) for number, position in enumerate(worlds)]
        return {
            move: fmean([chance_of(seat, after(each, move.program, move.zone, luck)) for each, luck in lucky])
            for move in sorted(moves, key=scores.__getitem__, reverse=True)
        }

    def _plans(self, worth: dict[Queue, float]) -> dict[_Plan, float]:
        """The pairs of moves that are worth trying, best first, each with a guess at what it is worth."""
        ranked = sorted(worth, key=worth.__getitem__, reverse=True)
        guesses = {}
        for first in ranked[:_OPENINGS]:
            left = without(self._view.hand, first.program)
            for then in [move for move in ranked if move.program in left][:_FOLLOW_UPS]:
                guesses[first, then] = worth[first] + _FOLLOW_UP * worth[then]
        return dict(sorted(guesses.items(), key=lambda each: -each[1]))

    def _aims_of(self, seat: int) -> dict[int, tuple[float, Queue]]:
        """For each program that a rival may hold, its score to that rival, and where it would go."""
        view, ways = self._view, self._view.cards.moves
        secrets = tuple([queued._replace(program=None, zone=None) for queued in view.queue])
        theirs = replace(view, seat=seat, to_act=seat, hand=(), queue=secrets)
        programs = dict.fromkeys(self._unseen)
        scores = self._policy.scores(theirs, [move for each in programs for move in ways[each]], self._chance)
        aims = {program: max(ways[program], key=scores.__getitem__) for program in programs}
        return {program: (scores[move], move) for program, move in aims.items()}

    def _guess(self, seat: int) -> Queue:
        """A hand fills up with unwanted cards, so a rival's choice is about the better of two at random."""
        program, other = self._chance.pick(self._unseen), self._chance.pick(self._unseen)
        if seat not in self._aims:  # the seat is out, so its regions no longer show what it was aiming at
            return sampling.with_random_zone(self._view, program, self._chance)
        return max(self._aims[seat][program], self._aims[seat][other], key=lambda aim: aim[0])[1]

    def _results(self, plans: Sequence[_Plan], position: Position, world: int) -> list[float]:
        """Each plan's chance of winning in one world. Every plan meets the same replies and dice."""
        after, chance_of, seat = self._forecast.after, self._evaluation.chance_of, self._view.to_act
        luck, later_luck = luck_for(world, self._chance), luck_for(world + world // DIE_FACES, self._chance)
        replies = [(self._guess(rival), self._chance.bits()) for rival in self._aims]
        opened: dict[Queue, tuple[float, Position]] = {}
        results = []
        for first, then in plans:
            if first not in opened:
                later = after(position, first.program, first.zone, luck)
                at_once = chance_of(seat, later)
                for reply, its_luck in replies:
                    later = after(later, reply.program, reply.zone, its_luck)
                opened[first] = at_once, later
            at_once, later = opened[first]
            in_the_end = chance_of(seat, after(later, then.program, then.zone, later_luck))
            results.append((1 - _FOLLOW_UP) * at_once + _FOLLOW_UP * in_the_end)
        return results
