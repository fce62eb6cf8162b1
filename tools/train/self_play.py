"""Plays games in which the policy sometimes tries a move that is nearly its best, and notes the result."""

from collections.abc import Sequence
from math import exp
from typing import Any, NamedTuple

import numpy as np

from game.ai.effort import USUAL
from game.ai.evaluation import Evaluation, Result
from game.ai.features import Features, stage_shares, weighted_sum
from game.ai.levels import Decision
from game.ai.policy import Policy
from game.chance import Chance
from game.match import AnyState
from game.trained_rules import AnyTrainedRules

Array = Any  # numpy is not installed where types are checked
AnyPolicy = Policy[Any, Any, Any]

_POSITIONS_KEPT = 16  # of each game; more would say much the same
_ONE_BEGINNER_IN = 3  # games, so that the weights also suit a table at which people's skill varies


class Course(NamedTuple):
    """How one game went: some of its positions, in order, and its end."""

    features: Array  # by position, result and feature
    possible: Array  # by position and result: 1 if that result was still possible
    stages: Array  # by position: how much the early, midway and late weights count
    happened: Array  # by result: its share in what came about


class Experience(NamedTuple):
    """What one game has to teach. `choices` and `advantages` have a row for each real decision."""

    course: Course | None  # None if it ended in a way that the evaluation does not allow for, such as a draw
    choices: Array  # the chosen move's features, less those that the policy would choose on average
    advantages: Array  # how much the chooser's chance of winning rose, then and soon after
    spread: Array  # for each feature, the total over the decisions of its variance among the moves
    varied: Array  # for each feature, the number of decisions in which the moves differed in it
    strayed: int  # the decisions in which a move other than the best was made


def player_count(rules: AnyTrainedRules, number: int) -> int:
    """The players in game `number` of a series, which takes every count in turn."""
    return rules.min_players + number % (rules.max_players - rules.min_players + 1)


def explore(
    rules: AnyTrainedRules,
    policy: AnyPolicy,
    evaluation: Evaluation[Any],
    horizon: float,
    luck: Chance,
    players: int,
) -> Experience:
    """Play one game. A move is credited with what follows it for about `horizon` of the game's length."""
    state = rules.start(players, luck.bits())
    beginner = luck.below(players) if players > 1 and luck.below(_ONE_BEGINNER_IN) == 0 else None
    names = [*policy.features]
    watcher = _Watcher(evaluation)
    seats, choices, strayed = [], [], 0
    spread, varied = np.zeros(len(names)), np.zeros(len(names))
    while legal := state.legal_moves():
        seat = state.to_act()
        if seat == beginner:
            decision = Decision(rules.id, state.view(seat), tuple(legal), luck.bits())
            state.apply(decision.made_by("easy", USUAL))
            continue
        described = policy.describe(state.view(seat), legal, luck) if len(legal) > 1 else {legal[0]: {}}
        moves, index = [*described], 0
        if len(moves) > 1:
            scores = [weighted_sum(described[move], policy.weights) for move in moves]
            shares = _softened(scores, policy.close_call)
            index = _drawn(shares, luck)
            table = _table([*described.values()], names)
            choices.append(table[index] - np.array(shares) @ table)
            variance = table.var(axis=0)
            spread += variance
            varied += variance > 1e-12
            strayed += scores[index] < max(scores) - 1e-9
            seats.append(seat)
            watcher.note(state)
        state.apply(moves[index])
    outcome = state.outcome()
    assert outcome is not None
    advantages = _advantages(watcher.chances_by_seat(players), seats, outcome.winners, horizon)
    return Experience(
        watcher.course(outcome.winners),
        np.array(choices).reshape(-1, len(names)),
        advantages,
        spread,
        varied,
        strayed,
    )


class _Watcher:
    """Notes the positions of one game, as an evaluation describes them."""

    def __init__(self, evaluation: Evaluation[Any]) -> None:
        self._evaluation, self._names = evaluation, [*evaluation.features]
        self._noted: list[tuple[list[Result], Array, tuple[float, float, float]]] = []

    def note(self, state: AnyState) -> None:
        described = self._evaluation.describe(state)
        stages = stage_shares(self._evaluation.progress(state))
        self._noted.append(([*described], _table([*described.values()], self._names), stages))

    def chances_by_seat(self, players: int) -> Array:
        """A row for each position."""
        weights = np.array([self._evaluation.weights[name] for name in self._names])
        chances = np.zeros((len(self._noted), players))
        for row, (results, features, stages) in enumerate(self._noted):
            log_odds = features @ (weights @ stages)
            odds = np.exp(log_odds - log_odds.max())
            for result, chance in zip(results, odds / odds.sum(), strict=True):
                for seat in result:
                    chances[row, seat] += chance
        return chances

    def course(self, winners: Result) -> Course | None:
        """The game in positions that are spread evenly. In a short game, some come more than once."""
        if not self._noted:
            return None
        kept = [
            self._noted[int((part + 0.5) * len(self._noted) / _POSITIONS_KEPT)]
            for part in range(_POSITIONS_KEPT)
        ]
        every = sorted({result for results, _, _ in kept for result in results})
        happened = np.array(_came_about(every, winners), dtype=float)
        if not happened.any():
            return None
        features = np.zeros((len(kept), len(every), len(self._names)))
        possible = np.zeros(features.shape[:2])
        for row, (results, table, _) in enumerate(kept):
            places = [every.index(result) for result in results]
            features[row, places], possible[row, places] = table - table.mean(axis=0), 1
        return Course(
            features, possible, np.array([stages for _, _, stages in kept]), happened / happened.sum()
        )


def _came_about(results: Sequence[Result], winners: Result) -> list[bool]:
    """Which results describe the ending best. A shared win counts for its parts only if it is not listed."""
    true = [result for result in results if (set(result) <= set(winners) if result else not winners)]
    most_seats = max(map(len, true), default=0)
    return [result in true and len(result) == most_seats for result in results]


def _table(rows: Sequence[Features], names: Sequence[str]) -> Array:
    return np.array([[row.get(name, 0.0) for name in names] for row in rows], dtype=float)


def _softened(scores: Sequence[float], close_call: float) -> list[float]:
    """The chance of trying each move: one that is a close call behind is tried 1/e as often."""
    highest = max(scores)
    odds = [exp((score - highest) / close_call) for score in scores]
    total = sum(odds)
    return [each / total for each in odds]


def _drawn(shares: Sequence[float], luck: Chance) -> int:
    left = luck.bits() / 2**64
    for index, share in enumerate(shares):
        if (left := left - share) < 0:
            return index
    return shares.index(max(shares))


def _advantages(chances: Array, seats: Sequence[int], winners: Result, horizon: float) -> Array:
    """For each decision, the rises and falls in the chooser's chance from there on, fading with distance.

    This is known as generalised advantage estimation. The final result alone would be fair to every move,
    but is mostly noise.
    """
    fading = max(0.0, 1 - 1 / (horizon * max(1, len(seats))))
    later = np.array([float(seat in winners) for seat in range(chances.shape[1])])
    to_come, advantages = np.zeros(chances.shape[1]), np.zeros(len(seats))
    for index in reversed(range(len(seats))):
        to_come = later - chances[index] + fading * to_come
        advantages[index], later = to_come[seats[index]], chances[index]
    return advantages
