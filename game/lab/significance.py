"""The tests that tell a finding from chance."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist

NORMAL = NormalDist()
RISK = 0.05  # of any finding when there is nothing to find, over all the measures together


def beyond_chance(chances: Sequence[float]) -> list[int]:
    """The places of the findings that stand, given the chance of each if there were nothing to find.

    This is Holm's method: the more measures there are, the stronger the evidence that each needs.
    """
    surest_first = sorted(range(len(chances)), key=chances.__getitem__)
    for rank, place in enumerate(surest_first):
        if chances[place] > RISK / (len(chances) - rank):
            return surest_first[:rank]
    return surest_first


def students_95(freedom: float) -> float:
    """Student's t for a 95% interval, from the start of its series, which is close from four degrees up."""
    z = NORMAL.inv_cdf(0.975)
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)


def students_chance(errors: float, freedom: float) -> float:
    """The chance of being so many standard errors from zero, by a close and cautious approximation."""
    return 2 * NORMAL.cdf(-abs(errors) * (1 - 1 / (4 * freedom)) / sqrt(1 + errors**2 / (2 * freedom)))
