"""CO₂'s Supply phase."""

import pytest

from game.rules.co2 import expertise, forecast, moves
from game.rules.co2.constants import REGIONS
from game.rules.co2.world import Green
from tests.game.rules.test_co2 import (
    close_decade,
    play,
    pollute,
    table,
)


def test_income_of_4_and_2_is_6_to_split_freely():
    state, me = table(coins=0)
    me.expertise.update(biomass=11, recycling=3)
    state.companies[1].expertise["recycling"] = 5
    state.first = 2
    close_decade(state)
    assert state.legal_moves() == [moves.TakeIncome(coins) for coins in range(7)]
    state.play(moves.TakeIncome(3))
    assert (me.coins, me.points) == (3, 3)


@pytest.mark.parametrize(
    ("levels", "paid"),
    [
        ([8, 8, 3, 3, 3], [3, 3, 2, 2, 2]),
        ([8, 3, 1], [3, 2, 0]),
        ([8, 0, 0], [3, 0, 0]),
        ([8, 3], [3, 0]),
        ([3, 3], [2, 2]),
    ],
)
def test_income_goes_to_first_and_second_place_or_to_first_of_two(levels, paid):
    state, _ = table(len(levels))
    for company, level in zip(state.companies, levels, strict=True):
        company.expertise["solar"] = level
    assert expertise.incomes(state) == paid


def test_each_region_consumes_a_cube():
    state, _ = table(cubes=0)
    state.regions["Asia"].cubes, state.cubes = 2, 23
    close_decade(state)
    assert (state.regions["Asia"].cubes, state.cubes) == (1, 24)


def test_a_fossil_plant_fills_each_empty_space_of_the_decade_and_its_region_pays():
    state, _ = table()
    state.regions["Europe"].plants += (Green("solar", 0, 1),)
    state.regions["Africa"].permits = 0
    state.fossil_pile[-5:] = ["gas", "gas", "gas", "oil", "coal"]
    assert forecast.next_supply(state)[2:] == (100, 200)
    close_decade(state)
    assert state.pollution == 120 + 130
    assert state.regions["North America"].plants == ("gas", "coal")
    assert [state.regions[name].permits for name in REGIONS] == [3, 4, 4, 2, 0, 2]


def test_no_fossil_plant_comes_to_a_region_that_has_run_out_of_spaces():
    state, _ = table()
    for region in state.regions.values():
        region.plants = ("gas",) * 3
    state.decade = 3
    close_decade(state)
    assert [len(state.regions[name].plants) for name in REGIONS] == [4, 4, 4, 4, 3, 4]


def test_a_controller_owing_a_permit_pays_from_hand_or_any_region_they_control():
    state, me = table()
    state.regions["Africa"].controller = state.regions["Asia"].controller = 0
    close_decade(state)
    assert state.legal_moves() == [moves.PayPermit(each) for each in (None, "Asia", "Africa")]
    play(state, moves.PayPermit("Africa"), moves.PayPermit(None))
    assert (me.permits, state.regions["Africa"].permits, state.regions["Asia"].permits) == (1, 1, 5)


@pytest.mark.parametrize(("coins", "market", "left", "points"), [(5, 2, 2, 0), (1, 2, 0, -2), (0, 0, 0, -3)])
def test_owing_a_permit_with_none_buys_one_and_sells_points_below_zero(coins, market, left, points):
    state, me = table(coins=coins, permits=0)
    state.regions["North America"].controller, state.regions["North America"].permits = 0, 0
    state.market = market
    close_decade(state)
    assert (me.coins, me.points, me.permits) == (left, points, 0)


def test_owing_a_permit_the_company_goal_may_be_sold_instead_of_points():
    state, me = table(coins=0, permits=0, has_goal=True)
    state.regions["Asia"].controller, state.regions["Asia"].permits = 0, 0
    close_decade(state)
    state.play(moves.SellGoal())
    assert (me.coins, me.points) == (5, 0)


@pytest.mark.parametrize("name", REGIONS)
@pytest.mark.parametrize(("level", "aid", "points"), [(350, 1, [0, -2, 0]), (340, 0, [0, 0, 0])])
def test_a_disaster_takes_a_cube_or_2_points_from_350(name, level, aid, points):
    state, me = table(cubes=2)
    pollute(state, level)
    state.regions[name].plants += (Green("solar", 0, 2),)
    state.warnings, following = (name, "Africa"), state.event_deck[-1]
    close_decade(state)
    assert (me.cubes, state.regions[name].cubes) == (2 - aid, aid)
    assert [company.points for company in state.companies] == points
    assert state.warnings == ("Africa", following)


@pytest.mark.parametrize(("level", "lost"), [(480, False), (500, True)])
def test_everyone_loses_at_500(level, lost):
    state, _ = table()
    pollute(state, level)
    close_decade(state)
    assert (state.outcome() is not None and state.outcome().winners == ()) == lost
