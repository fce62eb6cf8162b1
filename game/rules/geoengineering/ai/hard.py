"""The `hard` player of Geoengineering. It expects rivals to aim their programs, and plans two at a time."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.ai.effort import Budget
from game.ai.evaluation import Evaluation
from game.ai.policy import Policy
from game.ai.search import Race, Search
from game.chance import Chance
from game.piles import without
from game.rules.geoengineering import sampling
from game.rules.geoengineering.ai.evaluation import Judge
from game.rules.geoengineering.ai.forecast import Forecast, Position, luck_for
from game.rules.geoengineering.moves import GeoMove, Queue
from game.rules.geoengineering.pieces import DIE_FACES
from game.rules.geoengineering.state import GeoState
from game.rules.geoengineering.view import GeoView

# The shared search, which the planner is measured against.
SEARCH = Search(candidates=4, widest_gap=20, rounds=0, steps=6, close_call_chance=0.004, policy_error=5)

_OPENINGS, _FOLLOW_UPS = 6, 4  # the policy's best, which are tried in every pairing
_LEAST_ERROR = 0.015  # in the policy's guess at a plan's chance of winning
_TURNS_A_STEP = 14  # that are forecast or judged
_FOLLOW_UP = 0.7  # the share of a plan's worth that is judged after its second program
_MOST_IDLE_WORLDS = 200  # in a row, in which the queue ends the game for this seat whatever it chooses

_Plan = tuple[Queue, Queue]


class Planner:
    """Runs the queue with guesses at its secrets, and then races pairs of the seat's own programs."""

    def __init__(
        self,
        policy: Policy[GeoState, GeoView, GeoMove],
        evaluation: Evaluation[GeoState],
        view: GeoView,
        chance: Chance,
    ) -> None:
        self._policy, self._view, self._chance = policy, view, chance
        self._forecast, self._unseen = Forecast(view), sampling.unseen(view)
        self._judge = Judge(evaluation, policy.imagine(view, 0))
        players = len(view.regions)
        after_us = ((view.to_act + turn) % players for turn in range(1, players))
        self._aims = {seat: self._aims_of(seat) for seat in after_us if view.regions[seat]}

    def choose(self, legal: Sequence[GeoMove], budget: Budget) -> GeoMove:
        """Return the best move that is found within the budget, which is at worst the policy's."""
        if len(legal) == 1:
            return legal[0]
        guesses = self._first_guesses(legal)
        # Where the policy sees a great difference, the stakes are high, and so are its mistakes.
        race = Race(guesses, _LEAST_ERROR + (max(guesses.values()) - min(guesses.values())) / 2)
        worlds = idle = 0
        while (openings := len({first for first, _ in race.moves})) > 1 and idle < _MOST_IDLE_WORLDS:
            if not budget.spend(len(self._view.queue) / _TURNS_A_STEP):
                break
            queue = sampling.fill_in_queue(self._view, self._guess, self._chance)
            position = self._forecast.after_queue(queue, lambda _: self._chance.bits())
            if self._forecast.is_still_playing(self._view.to_act, position):
                budget.spend((len(race.moves) + openings * (1 + len(self._aims))) / _TURNS_A_STEP)
                race.add_world(self._results(race.moves, position, worlds))
                worlds, idle = worlds + 1, 0
            else:
                idle += 1
        return race.moves[0][0]

    def _first_guesses(self, legal: Sequence[GeoMove]) -> dict[_Plan, float]:
        """What each plan is worth by the policy's scores, the best first."""
        scores = self._policy.scores(self._view, legal, self._chance)
        ranked = [move for move in self._chance.shuffled(scores) if isinstance(move, Queue)]
        ranked.sort(key=scores.__getitem__, reverse=True)
        unit = 1 / (100 * (3 + len(self._aims)))  # about the chance of winning that 1% more room brings
        guesses = {}
        for first in ranked[:_OPENINGS]:
            left = without(self._view.hand, first.program)
            for then in [move for move in ranked if move.program in left][:_FOLLOW_UPS] or [first]:
                guesses[first, then] = unit * (scores[first] + _FOLLOW_UP * scores[then])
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
        after, chance_of, seat = self._forecast.after, self._judge.chance_of, self._view.to_act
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
