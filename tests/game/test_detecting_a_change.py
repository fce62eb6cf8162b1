"""The benchmark's way of finding how many games `compare` needs."""

import pytest

from game.lab.measures import FIRST_TURN_WINS, ROUNDS, Reading
from tools.benchmark import lab

PLAYED = [{FIRST_TURN_WINS: Reading(share), ROUNDS: Reading(9)} for share in (0, 0, 0, 0.5, 1, 1)]


def test_the_change_is_worth_ten_points_and_decides_no_more_games():
    *weights, undecided = lab.favouring_the_first([*PLAYED, {ROUNDS: Reading(9)}], 0.1)
    wins = sum(weight * each[FIRST_TURN_WINS].amount for weight, each in zip(weights, PLAYED, strict=True))
    assert wins / sum(weights) == pytest.approx(2.5 / 6 + 0.1)
    assert (sum(weights), undecided) == pytest.approx((6, 1))


def test_power_is_low_with_no_change_or_few_games_and_high_with_many():
    assert lab.power(PLAYED, 200, trials=40, change=0) <= 0.15
    assert lab.power(PLAYED, 50, trials=40) <= 0.4
    assert lab.power(PLAYED, 800, trials=20) >= 0.9
