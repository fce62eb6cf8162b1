"""The benchmark's way of finding how true a review's chances could be."""

from itertools import cycle

import pytest

from tools.benchmark import chances


@pytest.mark.parametrize(
    ("results", "gain"),
    [
        ([[True, False]], 100),  # both replays always agree, so the winner could have been known
        ([[True, False], [True, False], [True, False], [False, True]], 0),  # they agree as often as two coins
    ],
)
def test_the_ceiling_follows_from_how_often_two_replays_agree(monkeypatch, results, gain):
    replays = cycle(results)
    monkeypatch.setattr(chances, "_wins", lambda match: next(replays))
    (row,) = chances.ceiling(["subastral"], games=1, jobs=1)
    assert row.figure == pytest.approx(gain)
