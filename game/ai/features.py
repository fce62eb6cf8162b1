"""Named features, and the weights that say what each is worth.

A game describes its positions and its moves as features, in words that a player would use. It never says what
a feature is worth: `python -m tools.train ID` learns that, and writes it to the game's `ai/weights.toml`.
"""

from collections.abc import Mapping
from typing import NamedTuple

import msgspec

# How much of each feature there is, by name. A feature that is left out counts as 0.
Features = dict[str, float]

ByStage = tuple[float, float, float]  # early in the game, midway, and at its end


class Reason(NamedTuple):
    """How a hint puts a feature of moves into words. Each phrase goes on from "This move".

    `more` is said when the move has more of the feature than the next best move, and `less` when it has less.
    Either may use `{own}` for the move's amount, `{other}` for the other move's, and `{gap}` for the
    difference. Leave a phrase empty if it could never be a reason that a player would accept.

        Reason(more="takes {gap} more from the pot", less="")
    """

    more: str
    less: str = ""


class Training(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """How one table of weights was made."""

    seed: int
    games: int  # of self-play, spread over every player count
    settings: str  # the trainer's other flags
    test_games: int  # on other seeds
    result: str  # of the test
    cards: str  # a digest of the cards that it played with
    started_from: str  # a digest of the weights that it began with
    digest: str  # of the weights that it made, so that a change by hand shows


class TrainedWeights(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The contents of a game's `ai/weights.toml`."""

    moves: dict[str, float] = {}
    positions: dict[str, ByStage] = {}
    training: dict[str, Training] = {}  # by the name of the table


def weighted_sum(features: Features, weights: Mapping[str, float]) -> float:
    total = 0.0
    for name, amount in features.items():
        total += weights[name] * amount
    return total


def stage_shares(progress: float) -> ByStage:
    """Return how much the early, midway and late weights each count. `progress` runs from 0 to 1."""
    lateness = 2 * max(0.0, min(1.0, progress)) - 1
    return max(0.0, -lateness), 1 - abs(lateness), max(0.0, lateness)
