"""One training of one game: rounds of self-play, and then a test that decides what is kept."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import sqrt
from statistics import fmean, stdev
from typing import TypeVar

import numpy as np

from game.ai.features import ByStage, TrainedWeights, Training
from game.chance import Chance
from game.lab.workers import in_order
from game.trained_rules import AnyTrainedRules
from tools.train import move_weights, self_play, trial
from tools.train.position_weights import Courses
from tools.train.self_play import Array, Course, Experience
from tools.train.weights_file import digest, rounded

T = TypeVar("T")

_TRAINING_SEEDS, _TEST_SEEDS = 0, 1  # streams of luck that share no deal
_MOST_COURSES = 5000  # the latest are fitted, which bounds the time and memory that it takes
_STANDARD_ERRORS_TO_WIN = 1


@dataclass(frozen=True)
class Plan:
    seed: int = 1
    games: int = 2400
    test_games: int = 1000
    rounds: int = 8  # the weights change after each; with 0, only those of positions are fitted
    stride: float = 0.04  # see `move_weights.improved`
    horizon: float = 0.15  # see `self_play.explore`
    jobs: int = 1


@dataclass(frozen=True)
class _Work:
    """Numbered games, as a record that can be sent to another process."""

    rules: AnyTrainedRules
    plan: Plan
    moves: dict[str, float]
    positions: dict[str, ByStage]
    seeds: int  # which stream of luck
    first: int = 0

    def explore(self, number: int) -> Experience:
        rules, number = self.rules, self.first + number
        return self_play.explore(
            rules,
            rules.policy_type(self.moves, rules.imagine),
            rules.evaluation_type(self.positions),
            self.plan.horizon,
            Chance.seeded(self.plan.seed, self.seeds, number),
            self_play.player_count(rules, number),
        )

    def courses_of_normal(self, games: int) -> list[Course]:
        """Play so many games by only those weights of moves that `normal` uses."""
        work = replace(self, moves=self.rules.weights_for_normal(self.moves))
        return [game.course for game in in_order(work.explore, games, self.plan.jobs) if game.course]

    def compare(self, number: int) -> float:
        rules, luck = self.rules, Chance.seeded(self.plan.seed, self.seeds, number)
        new = rules.policy_type(self.moves, rules.imagine)
        return trial.gain_in_one_deal(rules, new, luck, self_play.player_count(rules, number))


def train(rules: AnyTrainedRules, plan: Plan, say: Callable[[str], None]) -> TrainedWeights:
    """Return the weights to ship. Each table is new only if it beat the present one in the test."""
    moves, positions = rules.policy.weights, rules.evaluation.weights
    if plan.rounds:
        moves, positions = _learn(rules, plan, say)
    # What a position is worth depends on who plays it on, and a review is mostly of play like `normal`'s.
    # So if `normal` does not play as the rounds were played, the positions get games of their own.
    if not plan.rounds or rules.weights_for_normal(moves) != moves:
        work = _Work(rules, plan, moves, positions, _TRAINING_SEEDS)
        positions = _fitted(rules, work.courses_of_normal(plan.games))
    test = _Work(rules, plan, moves, positions, _TEST_SEEDS)
    kept = TrainedWeights(rules.policy.weights, rules.evaluation.weights, dict(rules.weights.training))

    def keep_if(
        better: bool, table: str, new: dict[str, T], present: dict[str, T], result: str
    ) -> dict[str, T]:
        say(f"The new weights of {table} are {'kept' if better else 'not kept'}: {result}.")
        if not better:
            return present
        kept.training[table] = Training(
            seed=plan.seed,
            games=plan.games,
            settings=f"--rounds {plan.rounds} --stride {plan.stride} --horizon {plan.horizon}",
            test_games=plan.test_games,
            result=result,
            cards=digest(rules.cards),
            started_from=digest(present),
            digest=digest(new),
        )
        return new

    if plan.rounds:
        gains = [*in_order(test.compare, plan.test_games // 2, plan.jobs)]
        gain, error = fmean(gains), stdev(gains) / sqrt(len(gains))
        result = f"a seat won {100 * gain:+.1f} points more often (standard error {100 * error:.1f})"
        moves = keep_if(gain > _STANDARD_ERRORS_TO_WIN * error, "moves", moves, kept.moves, result)

    unseen = Courses(test.courses_of_normal(plan.test_games // 4))
    new, present = (unseen.brier_score(np.array([*each.values()])) for each in (positions, kept.positions))
    equal = unseen.brier_score(np.zeros((len(positions), 3)))
    result = f"a Brier score of {new:.4f}, against {present:.4f} before and {equal:.4f} for equal chances"
    positions = keep_if(new < present, "positions", positions, kept.positions, result)
    return TrainedWeights(moves, positions, kept.training)


def _fitted(rules: AnyTrainedRules, courses: list[Course]) -> dict[str, ByStage]:
    fitted = Courses(courses[-_MOST_COURSES:]).fitted()
    return {
        name: (rounded(early), rounded(midway), rounded(late))
        for name, (early, midway, late) in zip(rules.evaluation.features, fitted, strict=True)
    }


def _learn(
    rules: AnyTrainedRules, plan: Plan, say: Callable[[str], None]
) -> tuple[dict[str, float], dict[str, ByStage]]:
    moves, positions = rules.policy.weights, rules.evaluation.weights
    steps: list[Array] = [np.array([*moves.values()])]
    seen: list[Course] = []
    each_round = plan.games // plan.rounds
    for number in range(plan.rounds):
        work = _Work(rules, plan, moves, positions, _TRAINING_SEEDS, number * each_round)
        games = [*in_order(work.explore, each_round, plan.jobs)]
        seen = [*seen, *(game.course for game in games if game.course)][-_MOST_COURSES:]
        positions = _fitted(rules, seen)
        step, signal = move_weights.improved(steps[-1], rules.policy.close_call, games, plan.stride)
        steps.append(step)
        moves = dict(zip(moves, map(rounded, step), strict=True))
        strayed = sum(game.strayed for game in games) / sum(len(game.choices) for game in games)
        say(f"Round {number + 1}: {strayed:.0%} of moves explored; signal {signal:.1f} times the noise.")
    # Each step is partly noise, which the mean of the last few evens out.
    settled = np.mean(steps[-1 - plan.rounds // 3 :], axis=0)
    return dict(zip(moves, map(rounded, settled), strict=True)), positions
