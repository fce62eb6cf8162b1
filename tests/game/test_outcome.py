import pytest

from game.outcome import Decider, leaders


@pytest.mark.parametrize(
    ("seats", "coins", "winners", "decider"),
    [
        ((0, 1, 2), (1, 2, 9), (1,), Decider("coins", 2, 1)),
        ((0, 1, 2), (2, 2, 9), (0, 1), Decider("points", 5, 4)),
        ((0, 2), (1, 2, 9), (0,), Decider("points", 5, 4)),
        ((0, 1), (2, 2, 9), (0, 1), None),
    ],
)
def test_each_measure_parts_only_the_seats_that_are_still_level(seats, coins, winners, decider):
    assert leaders(seats, {"points": (5, 5, 4), "coins": coins}) == (winners, decider)
