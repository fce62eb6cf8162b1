"""CO₂'s three actions, and control of a region."""

import pytest

from game.rules.co2 import control, forecast, moves
from game.rules.co2.actions import SITES
from game.rules.co2.constants import SOURCES
from game.rules.co2.world import Green, Project, Site
from game.state import tell_nobody
from tests.game.rules.test_co2 import (
    CARDS,
    COINS,
    CUBES,
    END,
    RESEARCH,
    asked,
    convene,
    fill_with_green,
    play,
    ready_to_build,
    refused,
    start,
    table,
)


def test_a_turn_is_one_action_with_each_free_move_once_on_either_side():
    state, _ = table(coins=9)
    refused(state, END, "must take an action")
    play(state, moves.Buy(), moves.Propose("solar", CUBES), moves.Assign(CUBES))
    refused(state, moves.Propose("solar", COINS), "one action")
    refused(state, moves.Sell(), "one permit a turn")
    refused(state, moves.Recall(CUBES), "one scientist a turn")


def test_a_player_with_no_legal_action_passes():
    state, _ = table(permits=0)
    state.projects = [Project(site, "solar") for site in SITES]
    state.play(END)
    assert asked(state) == ("turn", 1)


@pytest.mark.parametrize(("permits", "coins"), [(5, 5), (1, 1), (0, 1)])
def test_the_coin_grant_is_the_regions_permits_and_at_least_1(permits, coins):
    state, me = table(coins=0)
    state.regions["Asia"].permits = permits
    state.play(moves.Propose("solar", COINS))
    assert (me.coins, state.tiles["solar"]) == (coins, 5)


@pytest.mark.parametrize(("supply", "cubes"), [(25, 2), (1, 1)])
def test_the_cube_grant_is_2_or_what_there_is(supply, cubes):
    state, me = table()
    state.cubes = supply
    state.play(moves.Propose("solar", CUBES))
    assert me.cubes == cubes


def test_the_research_grant_recruits_up_to_4_or_moves_without_using_the_free_move():
    state, me = table()
    play(state, moves.Propose("solar", RESEARCH), moves.Recruit())
    assert (me.scientists, me.recruits) == (2, 2)
    state, me = table(recruits=0)
    state.play(moves.Propose("solar", RESEARCH))
    refused(state, moves.Recruit(), "at most 4")
    play(state, moves.Assign(RESEARCH), moves.Recall(RESEARCH))


def test_a_proposal_needs_the_agenda_a_space_and_a_tile():
    state, _ = table()
    state.regions["Asia"].agenda = ("solar", "fusion", "biomass")
    state.projects, state.tiles["fusion"] = [Project(CUBES, "solar")], 0
    refused(state, moves.Propose("recycling", COINS), "only solar, fusion and biomass")
    refused(state, moves.Propose("solar", CUBES), "already holds")
    refused(state, moves.Propose("fusion", COINS), "All 6")


@pytest.mark.parametrize(
    ("source", "gain"),
    [
        ("forestation", (0, 0, 2)),
        ("solar", (0, 3, 0)),
        ("fusion", (5, 1, 0)),
        ("biomass", (3, 1, 1)),
        ("recycling", (5, 0, 1)),
    ],
)
def test_installing_costs_a_permit_and_keeps_ones_own_scientist(source, gain):
    state, me = table(coins=0, permits=1)
    state.projects = [Project(COINS, source, scientist=0)]
    state.play(moves.Install(COINS))
    assert (me.coins, me.cubes, me.permits) == gain
    assert state.projects == [Project(COINS, source, True, 0)]


def test_installing_is_paid_first_from_hand_or_a_controlled_region():
    state, _ = table(permits=0)
    state.projects = [Project(COINS, "forestation")]
    refused(state, moves.Install(COINS), "none in your stock")
    refused(state, moves.Install(COINS, "Africa"), "controls Africa")
    state.regions["Africa"].controller = 0
    refused(state, moves.Sell(), "from your stock")
    state.play(moves.Install(COINS, "Africa"))
    assert state.regions["Africa"].permits == 1


@pytest.mark.parametrize(("way", "learned"), [(moves.Recall(COINS), 1), (moves.Attend(COINS, 0, 1), 0)])
def test_a_rivals_scientist_costs_a_coin_and_goes_home_or_to_a_summit(way, learned):
    state, me = table(coins=0)
    state.projects, rival = [Project(COINS, "solar", scientist=2)], state.companies[2]
    convene(state, "Nairobi", None, None)
    refused(state, moves.Install(COINS), "1 coin")
    me.coins = 1
    state.play(moves.Install(COINS))
    assert (me.coins, rival.coins, asked(state)) == (0, 5, ("leave", 2))
    refused(state, moves.Attend(COINS, 0, 0), "free solar topic")
    state.play(way)
    assert (rival.expertise["solar"], me.cubes, asked(state)) == (learned, 3, ("turn", 0))


def test_building_solar_costs_10_coins_and_2_cubes():
    state, me = ready_to_build()
    state.play(moves.Build(COINS))
    assert (me.coins, me.cubes, me.points, me.expertise["solar"]) == (10, 2, 14, 3)
    assert state.regions["Asia"].plants == ("gas", Green("solar", 0, 0))
    assert (state.regions["Asia"].controller, state.projects, state.tiles["solar"]) == (0, [], 7)


@pytest.mark.parametrize("source", SOURCES)
@pytest.mark.parametrize("rank", range(5))
def test_building_each_plant_takes_exactly_its_cost_and_licence(source, rank):
    state, me = ready_to_build(source)
    plant, state.built[source], state.cubes = CARDS.technologies[source].plants[rank], rank, 0
    me.coins, me.cubes, me.expertise[source] = plant.coins - 1, plant.cubes - 1, plant.cubes - 1
    for words in (f"{plant.coins} coins", f"{plant.cubes} cube", f"{plant.cubes} expertise"):
        refused(state, moves.Build(COINS), words)
    me.coins, me.cubes, me.expertise[source] = plant.coins, plant.cubes, plant.cubes
    state.play(moves.Build(COINS))
    assert (me.coins, me.cubes + state.cubes, me.points) == (0, plant.cubes, plant.points)


@pytest.mark.parametrize(("players", "prices"), [(1, [10, 10, 13]), (2, [10, 13, 16]), (3, [10, 19, 22])])
def test_a_discount_never_takes_a_plant_below_the_price_of_the_first(players, prices):
    state, _ = table(players)
    for rank, price in zip((0, 1, 4), prices, strict=True):
        state.built["solar"] = rank
        assert state.top_plant("solar").coins == price


def test_building_needs_an_installed_project_and_a_plant():
    state, _ = ready_to_build()
    state.projects.append(Project(CUBES, "solar"))
    state.built["solar"] = 5
    refused(state, moves.Build(CUBES), "must be installed")
    refused(state, moves.Build(RESEARCH), "of its own source")
    refused(state, moves.Build(COINS), "All 5")


@pytest.mark.parametrize(("house_rule", "level"), [(False, 3), (True, 4)])
def test_ones_own_scientist_leaves_for_nothing_and_learns_only_by_the_house_rule(house_rule, level):
    state, me = ready_to_build(scientist=0)
    state.builders_learn = start(3, 1, builders_learn=house_rule).builders_learn
    convene(state, "Nairobi", None, None)
    play(state, moves.Build(COINS), moves.Recall(COINS))
    assert (me.coins, me.expertise["solar"]) == (10, level)


def test_a_regions_cube_pays_one_cube_of_the_cost():
    state, me = ready_to_build()
    me.cubes, state.regions["Asia"].cubes = 1, 3
    state.play(moves.Build(COINS))
    assert (me.cubes, state.regions["Asia"].cubes) == (0, 2)


@pytest.mark.parametrize(("permits", "after", "market"), [(1, 2, 1), (3, 3, 2)])
def test_in_a_full_region_the_leftmost_fossil_plant_is_replaced(permits, after, market):
    site = Site("Africa", "coins")
    state, _ = ready_to_build(site=site)
    africa, old = state.regions["Africa"], Green("fusion", 0, 1)
    africa.plants, africa.permits, africa.agenda = (
        (old, "oil", "coal"),
        permits,
        ("solar", "fusion", "biomass"),
    )
    level = state.pollution
    assert forecast.preview_build(state, 0, state.projects[0]) == (10, 2, 14, 30, True)
    state.play(moves.Build(site))
    assert africa.plants == (old, Green("solar", 0, 0), "coal")
    assert (state.pollution, africa.permits, state.market) == (level - 30, after, market)


def test_an_all_green_region_takes_projects_but_no_plant():
    state, _ = ready_to_build()
    fill_with_green(state, "Asia")
    refused(state, moves.Build(COINS), "never replaced")
    assert state.why_not(moves.Propose("solar", CUBES)) is None


@pytest.mark.parametrize(
    ("holder", "builder", "levels", "winner"),
    [
        ("s", "fb", {}, 0),
        ("fb", "sss", {}, 1),
        ("f", "s", {(1, "fusion"): 9}, 0),
        ("sf", "sb", {(0, "solar"): 9}, 1),
        ("sf", "sf", {(1, "solar"): 2, (0, "fusion"): 9}, 1),
        ("sf", "sf", {(1, "fusion"): 1}, 1),
        ("f", "f", {(1, "solar"): 9}, 0),
    ],
)
def test_control_goes_by_variety_then_agenda_then_expertise_then_to_the_builder(
    holder, builder, levels, winner
):
    state, _ = table()
    asia, names = state.regions["Asia"], {"s": "solar", "f": "fusion", "b": "biomass"}
    asia.agenda, asia.controller = tuple(names.values()), 1
    asia.plants = tuple(
        Green(names[each], 0, seat) for seat, own in enumerate((builder, holder)) for each in own
    )
    for (seat, source), level in levels.items():
        state.companies[seat].expertise[source] = level
    control.contest(state, "Asia", 0, tell_nobody)
    assert asia.controller == winner
