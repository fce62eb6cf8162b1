"""Turns the seats' evaluations into their chances of winning."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple


class Odds(NamedTuple):
    """How large a lead in `Rules.evaluate` makes a seat e (about 2.7) times as likely to win as another.

    `early` is that lead at the deal and `late` is that lead at the end, when it is usually smaller. Both must
    be above zero. `python -m tools.fit_odds ID` fits them to simulated games.
    """

    early: float
    late: float

    def of(self, standings: Sequence[float], progress: float) -> list[float]:
        """Return each seat's chance of winning, given its evaluation. The chances add up to 1.

        `progress` runs from 0 at the deal to 1 at the end.
        """
        lead, top = self.early ** (1 - progress) * self.late**progress, max(standings)
        weights = [exp((standing - top) / lead) for standing in standings]
        return [weight / sum(weights) for weight in weights]
