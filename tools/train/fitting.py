"""The arithmetic that turns experience into weights."""

from collections.abc import Sequence
from math import sqrt

import numpy as np

from tools.train.self_play import Array, Experience, Position

# Each weight of the positions is pulled towards zero, and towards its value at the neighbouring stage.
_PULL_TO_ZERO, _PULL_TOGETHER = 6.0, 60.0
_NEWTON_STEPS = 8

_PRIOR_DECISIONS = 100  # a feature of moves must be tried about this often before its weight moves freely


class Positions:
    """Positions from finished games, laid out for fitting a multinomial logistic regression."""

    def __init__(self, positions: Sequence[Position]) -> None:
        most_results = max(len(each.features) for each in positions)
        features = np.zeros((len(positions), most_results, positions[0].features.shape[1]))
        self._possible, self._happened = np.zeros(features.shape[:2]), np.zeros(features.shape[:2])
        for row, each in enumerate(positions):
            results = len(each.features)
            features[row, :results] = each.features - each.features.mean(axis=0)
            self._possible[row, :results], self._happened[row, :results] = 1, each.happened
        self._features, self._stages = features, np.array([each.stages for each in positions])

    def _chances(self, weights: Array) -> Array:
        log_odds = np.einsum("prf,pf->pr", self._features, self._stages @ weights.T)
        odds = np.exp(log_odds - log_odds.max(axis=1, keepdims=True)) * self._possible
        return odds / odds.sum(axis=1, keepdims=True)

    def brier_score(self, weights: Array) -> float:
        """The mean squared error of the chances that these weights give. Lower is better."""
        return float(((self._chances(weights) - self._happened) ** 2).sum() / self._possible.sum())

    def fitted(self) -> Array:
        """The weights, by feature and stage, under which what happened is likeliest."""
        count = self._features.shape[2]
        # Scaling the pull by a feature's spread makes the fit the same in whatever unit it is counted.
        variance = (self._features**2).sum(axis=(0, 1)) / self._possible.sum() + 1e-9
        between_stages = np.array([[1, -1, 0], [-1, 2, -1], [0, -1, 1]])
        pull = np.kron(np.diag(variance), _PULL_TO_ZERO * np.eye(3) + _PULL_TOGETHER * between_stages)
        weights = np.zeros((count, 3))
        for _ in range(_NEWTON_STEPS):
            chances = self._chances(weights)
            centred = self._features - np.einsum("pr,prf->pf", chances, self._features)[:, None]
            staged = np.einsum("prf,ps->prfs", centred, self._stages)[self._possible > 0].reshape(
                -1, 3 * count
            )
            slope = self._happened[self._possible > 0] @ staged - pull @ weights.ravel()
            curvature = (staged.T * chances[self._possible > 0]) @ staged + pull
            step = np.linalg.solve(curvature, slope)
            weights += step.reshape(count, 3)
            if step @ slope < 0.5:  # no more is to be gained
                break
        return weights


def improved(
    weights: Array, close_call: float, games: Sequence[Experience], stride: float
) -> tuple[Array, float]:
    """Move the weights of moves one step towards the choices that did better than expected.

    The step follows the natural policy gradient, which is the regression of each choice's advantage on its
    features. `stride` bounds how much it changes the choices, as a Kullback-Leibler divergence. Also returned
    is how much the games had to say, as a multiple of what noise alone would seem to say.
    """
    choices = np.concatenate([game.choices for game in games])
    advantages = np.concatenate([game.advantages for game in games])
    varied = sum(game.varied for game in games)
    variance = sum(game.spread for game in games) / np.maximum(1, varied) + 1e-9
    information = choices.T @ choices
    damped = information + _PRIOR_DECISIONS * np.diag(variance)
    slope = choices.T @ (advantages - advantages.mean())
    # Making every weight larger would only stop the exploring, so the step is kept from doing that.
    along = information @ weights
    step, scaling = np.linalg.solve(damped, slope), np.linalg.solve(damped, along)
    if along @ scaling > 0:
        step -= scaling * (along @ step) / (along @ scaling)
    noise = advantages.var() * np.trace(np.linalg.solve(damped, information))
    if noise <= 0 or step @ information @ step <= 0:
        return weights, 0.0
    signal = float(step @ slope / noise)
    divergence = step @ information @ step / (2 * len(choices))
    trust = max(0.2, 1 - 1 / signal)
    return weights + close_call * trust * sqrt(stride / divergence) * step, signal
