"""Fits the `[features]` of Autumn Empires' weights.toml to who won simulated games, and prints them.

python -m tools.fit_autumn [--games N] [--seed N]

It needs numpy, which comes with the `benchmark` extra. The model is a multinomial logistic regression.
"""

import argparse
from collections.abc import Iterator

import numpy as np

from game.chance import Chance
from game.rules.autumn import RULES
from game.rules.autumn.ai import normal
from game.rules.autumn.ai.evaluation import WEIGHTS, WinEstimator, stage_shares

_STRAY_MOVES = 0.1  # the share made at random, so that the fit meets positions that `normal` avoids
_RIDGE = 30.0  # how hard each weight is pulled towards zero; the positions of one game say much the same
_NEWTON_STEPS = 8

_Position = dict[int, list[float]]  # for each seat that stands, every feature at each stage in turn


def _positions(number: int, seed: int) -> Iterator[tuple[_Position, int]]:
    """The positions of one game, each with the seat that went on to win. A shared win yields nothing."""
    chance, estimator = Chance.seeded(seed, number), WinEstimator(RULES.cards)
    state = RULES.start((2, 2, 3, 4)[number % 4], chance.bits())
    positions = []
    while (outcome := state.outcome()) is None:
        if state.step == "act":
            shares = stage_shares(state)
            positions.append(
                {
                    seat: [features[name] * share for name in WEIGHTS.features for share in shares]
                    for seat, features in estimator.features(state).items()
                }
            )
        view, legal = state.view(state.to_act()), state.legal_moves()
        strays = chance.below(100) < 100 * _STRAY_MOVES
        state.apply(
            chance.pick(normal.sensible(view, legal)) if strays else RULES.choose(view, legal, chance)
        )
    if len(outcome.winners) == 1:
        yield from ((position, outcome.winners[0]) for position in positions)


def _fitted(samples: list[tuple[_Position, int]]) -> list[list[float]]:
    """The weights of each feature that make the winners likeliest, found by Newton's method."""
    width = 3 * len(WEIGHTS.features)
    features = np.zeros((len(samples), RULES.max_players, width))
    stands, won = np.zeros(features.shape[:2]), np.zeros(features.shape[:2])
    for row, (position, winner) in enumerate(samples):
        won[row, winner] = 1
        for seat, amounts in position.items():
            features[row, seat], stands[row, seat] = amounts, 1
    weights = np.zeros(width)
    for _ in range(_NEWTON_STEPS):
        odds = np.exp(features @ weights) * stands
        chances = odds / odds.sum(axis=1, keepdims=True)
        centred = (features - (chances[..., None] * features).sum(axis=1, keepdims=True)).reshape(-1, width)
        slope = won.ravel() @ centred - _RIDGE * weights
        curvature = (centred.T * chances.ravel()) @ centred + _RIDGE * np.eye(width)
        weights += np.linalg.solve(curvature, slope)
    return [[round(float(weight), 3) for weight in row] for row in weights.reshape(-1, 3)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=1200)
    parser.add_argument("--seed", type=int, default=7)
    args = parser.parse_args()
    samples = [sample for number in range(args.games) for sample in _positions(number, args.seed)]
    for name, weights in zip(WEIGHTS.features, _fitted(samples), strict=True):
        print(f"{name} = {weights}")


if __name__ == "__main__":
    main()
