"""Writes a game's `weights.toml`."""

import hashlib
import json

import msgspec

from game.ai.features import TrainedWeights
from game.trained_rules import AnyTrainedRules


def digest(data: object) -> str:
    """A few letters that change whenever the data does."""
    return hashlib.sha256(msgspec.json.encode(data, order="sorted")).hexdigest()[:12]


def rounded(weight: float) -> float:
    return float(f"{weight:.3g}") if abs(weight) > 1e-6 else 0.0


def as_toml(rules: AnyTrainedRules, weights: TrainedWeights) -> str:
    lines = [
        f"# The weights of the computer players of {rules.title}.",
        f"# They are written by `python -m tools.train {rules.id}`, and are not for editing by hand.",
        "",
        "# What one unit of each feature adds to a move's score. normal.py says what the features are.",
        "[moves]",
        *(f"{name} = {weight}" for name, weight in weights.moves.items()),
        "",
        "# What one unit adds to the logarithm of the odds of winning: early, midway and at the end.",
        "# evaluation.py says what the features are. They overlap, so one weight means little by itself.",
        "[positions]",
        *(f"{name} = {list(by_stage)}" for name, by_stage in weights.positions.items()),
    ]
    for table, training in sorted(weights.training.items()):
        facts = msgspec.structs.asdict(training).items()
        lines += ["", f"[training.{table}]", *(f"{key} = {json.dumps(value)}" for key, value in facts)]
    return "\n".join(lines) + "\n"
