"""The search that the games' `hard` players share."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Any, Generic, TypeVar

from game.ai.effort import Budget
from game.ai.evaluation import Evaluation
from game.ai.policy import Policy
from game.chance import Chance
from game.state import M, S, V

_Entrant = TypeVar("_Entrant")  # in a race: a move, or a plan of several

_LONGEST_PLAYOUT = 400  # moves, in case a game's turn need never end
_HOPELESS = 2.5  # standard errors behind the leader
_WORLDS_BEFORE_DROPPING, _WORLDS_TO_MATCH = 4, 12
_TOO_WILD_FOR_LUCK = 3  # times the variance that luck explains
_USUAL_NOISE = 3  # how many times the policy's error a playout's luck is taken to be, until it is measured


@dataclass(frozen=True)
class Search:
    """Plays the policy's best few moves on in imagined worlds, and judges where each leads by the evaluation.

    Every move meets the same worlds and the same luck. The policy's scores are the first guess, which gives
    way to the playouts as they become clearer, so a little time is never worse than none. A game sets the
    search up in its `ai/hard.py`.
    """

    candidates: int = 4
    widest_gap: float = 6  # in close calls; a move that is further behind the policy's best is not played on
    rounds: int = 1  # how many more times the seat's turn comes round; with 0, a playout ends with this turn
    searches_from: float = 0  # before this `progress`, the policy's best move is made without playouts
    to_the_end_from: float = 1.1  # from this `progress` on, playouts finish the game
    steps: float = 1  # what a playout costs from the budget
    close_call_chance: float = 0.01  # the chance of winning that a close call is usually worth
    policy_error: float = 2  # in close calls: how far the policy's score for a move is usually out

    def choose(
        self,
        policy: Policy[S, V, M],
        evaluation: Evaluation[S],
        view: V,
        legal: Sequence[M],
        chance: Chance,
        budget: Budget,
    ) -> M:
        """Return the best move that is found within the budget, which is at worst the policy's."""
        scores = policy.scores(view, legal, chance)
        moves = self.shortlist(scores, policy.close_call, chance)
        guesses = {move: scores[move] / policy.close_call * self.close_call_chance for move in moves}
        race = Race(guesses, self.policy_error * self.close_call_chance)
        while len(race.moves) > 1:
            world, luck = policy.imagine(view, chance.bits()), chance.bits()
            if (progress := evaluation.progress(world)) < self.searches_from:
                break
            rounds = None if progress >= self.to_the_end_from else self.rounds
            results = []
            for move in race.moves:
                if not budget.spend(self.steps):
                    return race.moves[0]
                state = world.copy()
                state.apply(move)
                play_on(state, policy, Chance(luck), world.whose_turn(), rounds)
                results.append(evaluation.value_to(view.to_act, state))
            race.add_world(results)
        return race.moves[0]

    def shortlist(self, scores: dict[M, float], close_call: float, chance: Chance) -> list[M]:
        """Return the moves that are worth playing on, best first."""
        ranked = sorted(chance.shuffled(scores), key=scores.__getitem__, reverse=True)
        lowest = scores[ranked[0]] - self.widest_gap * close_call
        return [move for move in ranked[: self.candidates] if scores[move] >= lowest]


class Race(Generic[_Entrant]):
    """Weighs noisy results against a first guess at what each move is worth, and drops the hopeless moves.

    `moves` holds those that are left, best first. `guess_error` is how far a guess is usually out.
    """

    def __init__(self, guesses: dict[_Entrant, float], guess_error: float) -> None:
        self.moves = [*guesses]
        self._guesses, self._guess_variance = guesses, guess_error**2
        self._results: dict[_Entrant, list[float]] = {move: [] for move in guesses}

    def add_world(self, results: Sequence[float]) -> None:
        """Take one more result for each of `moves`, in that order, all from the same world."""
        for move, result in zip(self.moves, results, strict=True):
            self._results[move].append(result)
        rows = [self._results[move] for move in self.moves]
        worlds = len(rows[0])
        means = [sum(row) / worlds for row in rows]
        if worlds > _WORLDS_TO_MATCH and worlds % (worlds // 6):
            return  # one more world now changes little, and weighing them all takes time
        variance = self._luck_variance(rows, means) / worlds
        # Now and then the guesses are far out, as when they miss a win. Results too wild for luck show that.
        surprise = _variance(
            [mean - self._guesses[move] for move, mean in zip(self.moves, means, strict=True)]
        )
        guess_variance = max(self._guess_variance, surprise - _TOO_WILD_FOR_LUCK * variance)
        trust = guess_variance / (guess_variance + variance)
        worth = {
            move: (1 - trust) * self._guesses[move] + trust * mean
            for move, mean in zip(self.moves, means, strict=True)
        }
        self.moves.sort(key=worth.__getitem__, reverse=True)
        if worlds < _WORLDS_BEFORE_DROPPING:
            return
        lowest = worth[self.moves[0]] - _HOPELESS * sqrt(2 * trust * variance)
        # A move that has only ever done exactly as the leader did is not worth telling apart from it.
        leader = self._results[self.moves[0]]
        self.moves[1:] = [
            move
            for move in self.moves[1:]
            if worth[move] >= lowest and (worlds < _WORLDS_TO_MATCH or self._results[move] != leader)
        ]

    def _luck_variance(self, rows: list[list[float]], means: list[float]) -> float:
        """The variance of a result that neither its move nor its world explains."""
        worlds, overall = len(rows[0]), sum(means) / len(means)
        world_effects = [sum(column) / len(rows) - overall for column in zip(*rows, strict=True)]
        squares = sum(
            (result - mean - effect) ** 2
            for row, mean in zip(rows, means, strict=True)
            for result, effect in zip(row, world_effects, strict=True)
        )
        # Until there are several worlds, the differences between the moves might all be luck.
        at_first = _USUAL_NOISE**2 * self._guess_variance + _variance(means)
        return (squares + at_first) / ((worlds - 1) * (len(rows) - 1) + 1)


def _variance(values: Sequence[float]) -> float:
    """As `statistics.variance`, which is many times slower."""
    mean = sum(values) / len(values)
    return sum([(value - mean) ** 2 for value in values]) / (len(values) - 1)


def play_on(state: S, policy: Policy[S, Any, Any], luck: Chance, turn_of: int, rounds: int | None) -> None:
    """Make the policy's moves for every seat, from just after a move in the turn of the seat `turn_of`.

    It stops when that seat's turn has come round so many more times, or when the game ends. With 0 `rounds`
    it stops when the present turn ends, and with None it goes on to the end of the game.
    """
    turn, rounds_played = turn_of, 0
    others: set[int] = set()  # the seats that have had a turn in this round
    for _ in range(_LONGEST_PLAYOUT):
        if not (legal := state.legal_moves()):
            return
        if (now := state.whose_turn()) != turn and not legal[0].out_of_turn:
            turn = now
            # A seat that is out gets no turn, so a round is also over when any other seat's comes again.
            if turn == turn_of or turn in others:
                rounds_played += 1
                others.clear()
            others.add(turn)
            if rounds is not None and rounds_played >= rounds:
                return
        for move in legal if len(legal) == 1 else policy.quick_moves(state, legal, luck):
            state.apply(move)
