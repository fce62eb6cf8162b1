"""`game.playouts`, in which `min_standard_errors` was called `doubt`."""

from collections.abc import Callable
from typing import Any

from game.ai import playouts
from game.chance import Chance
from game.ruleset import Rules
from game.state import M, S, V


class Playouts(playouts.Playouts[S, V, M]):
    def __init__(
        self,
        rules: Rules[S, V, M, Any],
        play_on: Callable[[S, Chance], float],
        steps: float = 1,
        doubt: float = 0.5,
    ) -> None:
        super().__init__(rules, play_on, steps, min_standard_errors=doubt)

    @property
    def doubt(self) -> float:
        return self.min_standard_errors
