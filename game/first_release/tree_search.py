"""`game.tree_search`, in which `exploration` was called `curiosity`."""

from collections.abc import Callable

from game.ai import tree_search
from game.state import M, S, V


class TreeSearch(tree_search.TreeSearch[S, V, M]):
    def __init__(
        self, imagine: Callable[[V, int], S], evaluate: Callable[[S, int], float], curiosity: float
    ) -> None:
        super().__init__(imagine, evaluate, exploration=curiosity)

    @property
    def curiosity(self) -> float:
        return self.exploration
