"""Measures speed, each figure beside its baseline in the same run. See docs/measurements.md."""

from collections.abc import Sequence
from typing import NamedTuple


class Row(NamedTuple):
    what: str
    figure: float
    target: float
    detail: str
    at_most: bool = True

    @property
    def holds(self) -> bool:
        return self.figure <= self.target if self.at_most else self.figure >= self.target

    def __str__(self) -> str:
        target = f"{'≤' if self.at_most else '≥'} {self.target:g}"
        verdict = "ok" if self.holds else "MISSED"
        return f"{self.what:<44}{self.figure:8.2f}  {target:<7}{verdict:<8}{self.detail}"


def middle_pair(pairs: Sequence[tuple[float, float]]) -> tuple[float, float]:
    """Of several times, each with its own baseline as a machine drifts, the one with the median ratio."""
    return sorted(pairs, key=lambda pair: pair[0] / pair[1])[len(pairs) // 2]
