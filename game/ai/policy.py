"""Judging moves at a glance, which is how the `normal` player chooses."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, Generic

from game.ai.features import Features, Reason, weighted_sum
from game.ai.weighing import best
from game.chance import Chance
from game.state import M, S, V


class Policy(ABC, Generic[S, V, M]):
    """Describes a seat's moves as named features. The move whose features are worth most is the one to make.

    Subclass it in the game's `ai/normal.py`. The `normal` player makes the best move, the `hard` player
    searches among the best few, and a hint names the features that set its move apart.

        class PotPolicy(Policy[PotState, PotView, PotMove]):
            features = {"coins": Reason("wins {gap} more in coins")}

            def describe(self, view, legal, chance):
                return {move: {"coins": view.pots[move.pot]} for move in legal}
    """

    features: ClassVar[dict[str, Reason]]

    # Two moves whose scores differ by this much are hard to tell apart. Training tries such moves in place of
    # the best, and the search passes over those that are many close calls behind.
    close_call: ClassVar[float] = 1.0

    def __init__(self, weights: Mapping[str, float], imagine: Callable[[V, int], S]) -> None:
        self.weights = {name: weights.get(name, 0.0) for name in self.features}
        self.imagine = imagine

    @abstractmethod
    def describe(self, view: V, legal: Sequence[M], chance: Chance) -> Mapping[M, Features]:
        """Return the features of at least one of the moves in `legal`, and of no other move.

        Leave out a move that is never worth making, or that is much the same as another. A hint puts features
        into words, so each must be something that the seat knows or can expect, and never a fact of one
        imagined world. This is most of the time that a simulated game takes, so keep it quick.
        """

    def scores(self, view: V, legal: Sequence[M], chance: Chance) -> dict[M, float]:
        """Return what each move that is worth considering is worth."""
        described = self.describe(view, legal, chance)
        return {move: weighted_sum(features, self.weights) for move, features in described.items()}

    def choose(self, view: V, legal: Sequence[M], chance: Chance) -> M:
        """Return the move that is worth most. Ties are broken at random."""
        if len(legal) == 1:
            return legal[0]
        scores = self.scores(view, legal, chance)
        return best([*scores], [*scores.values()], chance)

    def quick_move(self, state: S, legal: Sequence[M], chance: Chance) -> M:
        """Return the move to make in a playout. Override it if an imagined state gives a quicker way."""
        return self.choose(state.view(state.to_act()), legal, chance)

    def quick_moves(self, state: S, legal: Sequence[M], chance: Chance) -> Sequence[M]:
        """Return a playout's next moves. Override it if choosing one move settles more of the same turn."""
        return (self.quick_move(state, legal, chance),)

    def phrase(self, name: str, view: V, move: M, own: float, other: float) -> str:
        """Return how a feature favours `move`, in words that go on from "This move"; or "" to pass it over.

        `own` is its amount in this move, and `other` is its amount in the next best. Override it to name
        the cards and places that are meant.
        """
        reason = self.features[name]
        words = reason.more if own > other else reason.less
        return words.format(own=_spoken(own), other=_spoken(other), gap=_spoken(own - other))

    def purpose(self, view: V, move: M) -> str:
        """Return what a move is for, in words that go on from "This move"; or "".

        A hint says this when no feature sets its move apart. Override it if that is common, as when the next
        best move is only another step of the same plan.
        """
        return ""


def _spoken(amount: float) -> str:
    """An amount without its sign, as a person would say it."""
    size = abs(amount)
    if abs(size - round(size)) < 1e-6:
        return f"{size:.0f}"
    return f"about {size:.0f}" if size > 0.5 else "a little"
