"""Fits the weights of positions to how games went on, by multinomial logistic regression."""

from collections.abc import Sequence

import numpy as np

from tools.train.self_play import Array, Course

# Each weight is pulled towards zero, and towards its value at the neighbouring stage.
_PULL_TO_ZERO, _PULL_TOGETHER = 2.0, 20.0
_BETWEEN_STAGES = ((1, -1, 0), (-1, 2, -1), (0, -1, 1))
_STEPS = 5  # with each reckoning of the curvature, which is the slow part

# Who won is mostly luck, so it teaches slowly. A position is fitted instead to a blend of the chances at the
# later ones, in which each counts this much less than the one before. This is known as temporal-difference
# learning. The first pass goes by the winner alone, since the chances mean nothing yet.
_FADINGS = (1.0, 0.7, 0.7, 0.7)


class Courses:
    """The courses of many games, padded to the same number of results."""

    def __init__(self, courses: Sequence[Course]) -> None:
        positions, _, count = courses[0].features.shape
        most_results = max(len(course.happened) for course in courses)
        self._features = np.zeros((len(courses), positions, most_results, count))
        self._possible = np.zeros(self._features.shape[:3])
        self._happened = np.zeros((len(courses), 1, most_results))
        self._stages = np.array([course.stages for course in courses])
        for game, course in enumerate(courses):
            results = len(course.happened)
            self._features[game, :, :results] = course.features
            self._possible[game, :, :results] = course.possible
            self._happened[game, 0, :results] = course.happened

    def brier_score(self, weights: Array) -> float:
        """The mean squared error of the chances that these weights give. Lower is better."""
        errors = (self._chances(self._features, weights) - self._happened) * self._possible
        return float((errors**2).sum() / self._possible.sum())

    def fitted(self) -> Array:
        """The weights, by feature and stage."""
        # Scaling the pull by a feature's spread makes the fit the same in whatever unit it is counted.
        variance = (self._features**2).sum(axis=(0, 1, 2)) / self._possible.sum() + 1e-9
        pull = np.kron(
            np.diag(variance), _PULL_TO_ZERO * np.eye(3) + _PULL_TOGETHER * np.array(_BETWEEN_STAGES)
        )
        weights = np.zeros((len(variance), 3))
        for fading in _FADINGS:
            weights = self._stepped(self._features, weights, pull, fading)
        # The blend can leave the chances too bold or too timid, so each stage is scaled to fit who won.
        by_stage = self._features @ weights
        only_its_own = np.diag([1e-6 if own else 1e12 for own in np.eye(3).ravel()])
        return weights * np.diag(self._stepped(by_stage, np.eye(3), only_its_own, fading=1.0))

    def _chances(self, features: Array, weights: Array) -> Array:
        log_odds = (features @ (self._stages @ weights.T)[..., None])[..., 0]
        odds = np.exp(log_odds - log_odds.max(axis=2, keepdims=True)) * self._possible
        return odds / odds.sum(axis=2, keepdims=True)

    def _targets(self, chances: Array, fading: float) -> Array:
        targets = np.repeat(self._happened, chances.shape[1], axis=1)
        for position in reversed(range(chances.shape[1] - 1)):
            targets[:, position] = (1 - fading) * chances[:, position + 1] + fading * targets[:, position + 1]
        return targets * self._possible

    def _stepped(self, features: Array, weights: Array, pull: Array, fading: float) -> Array:
        """The weights after a few steps of Newton's method."""
        chances = self._chances(features, weights)
        centred = features - chances[:, :, None] @ features
        rows = (centred[..., None] * self._stages[:, :, None, None])[self._possible > 0].reshape(
            -1, weights.size
        )
        curvature = (rows.T * chances[self._possible > 0]) @ rows + pull
        for _ in range(_STEPS):
            targets = self._targets(chances, fading)
            surprise = targets - chances * targets.sum(axis=2, keepdims=True)
            slope = (surprise[:, :, None] @ features).reshape(-1, len(weights)).T @ self._stages.reshape(
                -1, 3
            )
            weights = weights + np.linalg.solve(curvature, slope.ravel() - pull @ weights.ravel()).reshape(
                -1, 3
            )
            chances = self._chances(features, weights)
        return weights
