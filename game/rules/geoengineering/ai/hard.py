"""The `hard` player of Geoengineering. It expects rivals to aim their programs, and looks two programs ahead.

Nothing that a seat chooses can alter what is already queued, so the queue is run once in each imagined world,
and every plan goes on from there. That lets it try far more worlds than the shared search can.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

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
from game.rules.geoengineering.pieces import DIE_FACES, Queued
from game.rules.geoengineering.state import GeoState
from game.rules.geoengineering.view import GeoView

# The shared search, which the planner is measured against.
SEARCH = Search(candidates=4, widest_gap=20, rounds=0, steps=3, close_call_chance=0.004, policy_error=5)

_CANDIDATES = 10  # of the policy's best moves; the search often prefers one that is far down its list
_CLOSE_CALL_CHANCE = 0.0005  # the chance of winning that a close call is usually worth
_GUESS_ERROR = 0.02  # how far the policy's guess at a move's chance of winning is usually out
_FOLLOW_UP = 0.55  # the share of a plan's worth that is judged after its second program
_TURNS_A_STEP = 28  # that are forecast or judged
_MOST_IDLE_WORLDS = 100  # in a row, in which the queue ends the game for this seat whatever it chooses


class _Plan(NamedTuple):
    first: Queue
    then: Queue  # what the policy would queue next


class Planner:
    """Makes one decision, by racing the policy's best moves, each with the program that would follow it."""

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
        rivals = [(view.to_act + turn) % players for turn in range(1, players)]
        self._aims = {seat: self._aims_of(seat) for seat in rivals}
        self._still_in = [seat for seat in rivals if view.regions[seat]]

    def choose(self, legal: Sequence[GeoMove], budget: Budget) -> GeoMove:
        """Return the best move that is found within the budget, or the policy's if there is no time."""
        moves = [move for move in legal if isinstance(move, Queue)]
        if len(moves) < 2:
            return legal[0]
        scores = self._policy.scores(self._view, moves, self._chance)
        guesses = {
            self._plan(move): scores[move] / self._policy.close_call * _CLOSE_CALL_CHANCE
            for move in sorted(moves, key=scores.__getitem__, reverse=True)[:_CANDIDATES]
        }
        race = Race(guesses, _GUESS_ERROR)
        turns_a_plan = 4 + len(self._still_in)  # two programs are run and judged, with the replies between
        for number, position in enumerate(self._worlds(budget)):
            if len(race.moves) == 1 or not budget.spend(len(race.moves) * turns_a_plan / _TURNS_A_STEP):
                break
            race.add_world(self._results(race.moves, position, number))
        return race.moves[0].first

    def _plan(self, first: Queue) -> _Plan:
        view = self._view
        hand = without(view.hand, first.program) or view.hand  # a challenge may deal only one card
        later = replace(view, hand=hand, queue=(*view.queue, Queued(view.to_act, first.program, first.zone)))
        moves = [move for program in dict.fromkeys(hand) for move in view.cards.moves[program]]
        scores = self._policy.scores(later, moves, self._chance)
        return _Plan(first, max(moves, key=scores.__getitem__))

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
        return max(self._aims[seat][program], self._aims[seat][other], key=lambda aim: aim[0])[1]

    def _results(self, plans: Sequence[_Plan], position: Position, world: int) -> list[float]:
        """Each plan's chance of winning in one world. Every plan meets the same replies and dice."""
        after, chance_of, seat = self._forecast.after, self._evaluation.chance_of, self._view.to_act
        luck, later_luck = luck_for(world, self._chance), luck_for(world + world // DIE_FACES, self._chance)
        replies = [(self._guess(rival), self._chance.bits()) for rival in self._still_in]
        results = []
        for first, then in plans:
            later = after(position, first.program, first.zone, luck)
            at_once = chance_of(seat, later)
            for reply, its_luck in replies:
                later = after(later, reply.program, reply.zone, its_luck)
            in_the_end = chance_of(seat, after(later, then.program, then.zone, later_luck))
            results.append((1 - _FOLLOW_UP) * at_once + _FOLLOW_UP * in_the_end)
        return results
