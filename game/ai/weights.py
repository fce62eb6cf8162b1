"""Reads the weights of a game's computer players, which are data and not code."""

from pathlib import Path
from typing import TypeVar

from game.parsing import read_toml, typed

T = TypeVar("T")


def read_weights(module_file: str, model: type[T]) -> T:
    """The `weights.toml` that lies beside a module, as the record type `model`.

    `TrainedRules` reads a game's weights with this. A game with players of its own may too, as
    `WEIGHTS = read_weights(__file__, Weights)`.
    """
    path = Path(module_file).with_name("weights.toml")
    return typed(read_toml(path), model, path)
