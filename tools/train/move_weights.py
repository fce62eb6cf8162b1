"""Improves the weights of moves, by how the moves that were tried turned out."""

from collections.abc import Sequence
from math import sqrt

import numpy as np

from tools.train.self_play import Array, Experience

_PRIOR_DECISIONS = 100  # a feature of moves must be tried about this often before its weight moves freely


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
