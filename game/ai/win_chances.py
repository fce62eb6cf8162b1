"""From how the seats stand to how likely each is to win."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple


class Odds(NamedTuple):
    """The lead in `evaluate` that makes a seat e times as likely to win as another. It shrinks in play."""

    early: float
    late: float

    def of(self, standings: Sequence[float], progress: float) -> list[float]:
        lead, top = self.early ** (1 - progress) * self.late**progress, max(standings)
        weights = [exp((standing - top) / lead) for standing in standings]
        return [weight / sum(weights) for weight in weights]
