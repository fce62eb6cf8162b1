"""Judging a position: who is likely to win from here."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from math import exp
from typing import ClassVar, Generic

from game.ai.features import ByStage, Features, stage_shares
from game.state import S

# One way in which a game can come out, as the seats that win. It is `(2,)` for a sole winner, `(0, 1)` for
# partners who win together, and `()` if everybody can lose.
Result = tuple[int, ...]


class Evaluation(ABC, Generic[S]):
    """Describes a game's positions as named features, from which each seat's chance of winning follows.

    Subclass it in the game's `ai/evaluation.py`. Each feature adds its amount times its weight to the
    logarithm of a result's odds. The weights change smoothly as the game goes on, so a point can count for
    more near the end. The `hard` player judges its playouts by this, and a review draws its graph from it.

        class PotEvaluation(Evaluation[PotState]):
            features = {"coins": "the coins that a seat has"}

            def describe(self, state):
                return {(seat,): {"coins": coins} for seat, coins in enumerate(state.coins)}

            def progress(self, state):
                return 1 - len(state.deck) / DECK
    """

    features: ClassVar[dict[str, str]]  # what each one means, by name
    near_the_end: ClassVar[float] = 0.9  # from this `progress` on, a review plays the game out
    rounds_ahead: ClassVar[int] = 0  # before then, a review plays on for so many rounds

    def __init__(self, weights: Mapping[str, ByStage]) -> None:
        self.weights = {name: weights.get(name, (0.0, 0.0, 0.0)) for name in self.features}

    @abstractmethod
    def describe(self, state: S) -> Mapping[Result, Features]:
        """Return the features of each result that is still possible, at any decision of an unfinished game.

        Leave out a seat that is out of the game. Only differences between results matter, so a feature that
        is the same for all of them says nothing. It may read every hand, since a player passes it only
        imagined worlds. It must not read luck that is still to come, such as the order of a deck.
        """

    @abstractmethod
    def progress(self, state: S) -> float:
        """Return how far the game has gone, from 0 at the deal to 1 when it is about to end."""

    def log_odds(self, state: S) -> dict[Result, float]:
        """Return the logarithm of each result's odds, in an unfinished game."""
        early, midway, late = stage_shares(self.progress(state))
        totals = {}
        for result, features in self.describe(state).items():
            total = 0.0
            for name, amount in features.items():
                weights = self.weights[name]
                total += amount * (early * weights[0] + midway * weights[1] + late * weights[2])
            totals[result] = total
        return totals

    def chances(self, state: S) -> dict[Result, float]:
        """Return the chance of each result. They add up to 1."""
        if outcome := state.outcome():
            return {outcome.winners: 1.0}
        log_odds = self.log_odds(state)
        highest = max(log_odds.values())
        odds = {result: exp(each - highest) for result, each in log_odds.items()}
        total = sum(odds.values())
        return {result: each / total for result, each in odds.items()}

    def chance_of(self, seat: int, state: S) -> float:
        """Return the chance that a seat is among the winners."""
        return chance_among(seat, self.chances(state))

    def value_to(self, seat: int, state: S) -> float:
        """Return what the end of a playout is worth to a seat. By default it is the chance of winning.

        If you override it, give the search's `close_call_chance` in the same unit.
        """
        return self.chance_of(seat, state)


def chance_among(seat: int, chances: Mapping[Result, float]) -> float:
    """Return the total chance of the results in which a seat wins."""
    return min(1.0, sum([chance for result, chance in chances.items() if seat in result], 0.0))
