"""The rules of CO₂, in the order of its rulebook."""

from itertools import chain

import msgspec
import pytest

import game
from game.chance import Chance
from game.rules.co2 import control, expertise, forecast, goals, moves, scoring
from game.rules.co2.actions import SITES
from game.rules.co2.figures import DEMAND, PPM, REGIONS, SOURCES
from game.rules.co2.pieces import Cards
from game.rules.co2.world import Duty, Green, Meeting, Project, Site
from game.state import tell_nobody

RULES = game.load("co2")
CARDS = RULES.cards
COINS, CUBES, RESEARCH = (Site("Asia", grant) for grant in ("coins", "cubes", "research"))
END = moves.EndTurn()


def table(players=3, **stock):
    """Seat 0 is to act with this stock. Every region has one gas plant, and Asia accepts every source."""
    state = RULES.start(players, 1)
    for region in state.regions.values():
        region.plants = ("gas",)
    state.regions["Asia"].agenda = SOURCES
    state.warnings = ("Europe", "Africa")
    for company in state.companies:
        company.has_goal = False
    for name, value in stock.items():
        setattr(state.companies[0], name, value)
    return state, state.companies[0]


def play(state, *sequence):
    for move in sequence:
        state.play(move)


def refused(state, move, words):
    assert words in (state.why_not(move) or "it is legal")


def asked(state):
    return state.due[0].kind, state.to_act()


def ready_to_build(source="solar", site=COINS, scientist=None, players=3):
    state, me = table(players, coins=20, cubes=4)
    me.expertise[source] = state.top_plant(source).cubes
    state.projects.append(Project(site, source, True, scientist))
    return state, me


def close_decade(state):
    state.round = state.schedule.rounds
    state.seat = (state.first - 1) % len(state.companies)
    state.due, state.turn.acted = [Duty("turn", state.seat)], True
    state.play(END)


def convene(state, city, *speakers):
    index = [summit.city for summit in CARDS.summits].index(city)
    state.meetings[0] = Meeting(index, speakers)


def fill_with_green(state, *names, owner=0):
    for name in names:
        state.regions[name].plants = (Green("solar", 0, owner),) * DEMAND[name]


def pollute(state, level):
    """Two fossil plants a region or more, so that the second decade adds none."""
    plants = ["gas"] * 12
    for step in range((level - 240) // 10):
        if step < 24:
            plants[step // 2] = ("oil", "coal")[step % 2]
        elif step % 2:
            plants.append("gas")
    for index, region in enumerate(state.regions.values()):
        region.plants = tuple(plants[index::6])
    assert state.pollution == level


# Setup


def test_the_box():
    census = RULES.start(5, 0)._census()
    assert (census["cube"], census["permit"], census["scientist", 4]) == (25, 40, 4)
    assert [census[each] for each in (*SOURCES, *PPM)] == [6] * 5 + [10] * 3
    decks = (
        CARDS.agendas,
        CARDS.summits,
        CARDS.lobbies,
        CARDS.un_goals,
        CARDS.company_goals,
        CARDS.disasters,
    )
    assert [len(deck) for deck in decks] == [8, 18, 26, 13, 7, 6]
    assert CARDS.technologies["forestation"].plants[0].cubes == 3


@pytest.mark.parametrize(
    ("players", "un_goals", "left_out"),
    [(1, 7, {27, 30, 32, 33}), (2, 7, {28, 30, 33}), (3, 10, {30}), (4, 10, set()), (5, 10, set())],
)
def test_setup_by_player_count(players, un_goals, left_out):
    state = RULES.start(players, 4)
    assert [company.coins for company in state.companies] == [3, 4, 4, 5, 5][:players]
    assert {(c.permits, c.scientists, c.recruits, c.cubes, c.points) for c in state.companies} == {
        (2, 1, 3, 0, 0)
    }
    assert [len(hand) for hand in state.hands] == [5] * players
    assert len(state.un_goals) == un_goals
    dealt = {27 + goal for seed in range(40) for goal in RULES.start(players, seed).company_goals}
    assert dealt == set(range(27, 34)) - left_out


def test_the_world_at_the_start():
    state = RULES.start(4, 2)
    permits = {"Africa": 2, "Oceania": 3, "South America": 3, "Europe": 4, "North America": 4, "Asia": 5}
    assert {name: region.permits for name, region in state.regions.items()} == permits
    fuels = [fuel for region in state.regions.values() for fuel in region.plants]
    assert len(fuels) == len({region.agenda for region in state.regions.values()}) == 6
    assert state.pollution == 40 * fuels.count("coal") + 30 * fuels.count("oil") + 20 * fuels.count("gas")
    assert (state.market, state.price, len(state.warnings), asked(state)) == (2, 3, 2, ("turn", 0))
    assert [len(meeting.speakers) for meeting in state.meetings] == [2] * 4


def test_the_draft_passes_left_and_is_remembered():
    state = RULES.start(3, 1, draft=True)
    dealt = state.packets[:]
    play(state, *(moves.Keep(packet[0]) for packet in dealt))
    assert state.packets == [dealt[2][1:], dealt[0][1:], dealt[1][1:]]
    while asked(state)[0] == "draft":
        state.play(state.legal_moves()[0])
    assert [len(hand) for hand in state.hands] == [5, 5, 5]
    assert set(chain(*RULES.imagine(state.view(0), 9).hands)) >= set(dealt[0])


@pytest.mark.parametrize(
    ("players", "decades", "rounds"), [(1, 5, 10), (2, 5, 5), (3, 5, 4), (4, 5, 3), (5, 6, 2)]
)
def test_decades_and_rounds(players, decades, rounds):
    state, _ = table(players)
    for region in state.regions.values():
        region.plants = ("gas",) + (Green("solar", 0, 0),) * (DEMAND[region.name] - 1)
    order = []
    while not state.ending:
        order.append(state.to_act())
        state.turn.acted = True
        state.play(END)
    assert order == [
        (decade + turn) % players for decade in range(decades) for turn in range(rounds * players)
    ]
    assert state.ending == "time"


# The Supply phase


def test_income_of_4_and_2_is_6_to_split_freely():
    state, me = table(coins=0)
    me.expertise.update(biomass=8, recycling=3)
    state.companies[1].expertise["recycling"] = 5
    state.first = 2
    close_decade(state)
    assert state.legal_moves() == [moves.TakeIncome(coins) for coins in range(7)]
    state.play(moves.TakeIncome(3))
    assert (me.coins, me.points) == (3, 3)


@pytest.mark.parametrize(
    ("levels", "paid"),
    [
        ([5, 5, 3, 3, 3], [3, 3, 2, 2, 2]),
        ([5, 3, 1], [3, 2, 0]),
        ([5, 0, 0], [3, 0, 0]),
        ([5, 3], [3, 0]),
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


# Actions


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
    refused(state, moves.Install(COINS), "none in hand")
    refused(state, moves.Install(COINS, "Africa"), "controls Africa")
    state.regions["Africa"].controller = 0
    refused(state, moves.Sell(), "from your hand")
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
    assert (me.coins, me.cubes, me.points, me.expertise["solar"]) == (10, 2, 10, 3)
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


def test_building_needs_an_installed_project_and_a_plant():
    state, _ = ready_to_build()
    state.projects.append(Project(CUBES, "solar"))
    state.built["solar"] = 5
    refused(state, moves.Build(CUBES), "must be installed")
    refused(state, moves.Build(COINS), "All 5")


def test_building_sends_ones_own_scientist_away_for_nothing():
    state, me = ready_to_build(scientist=0)
    convene(state, "Nairobi", None, None)
    play(state, moves.Build(COINS), moves.Recall(COINS))
    assert (me.coins, me.expertise["solar"]) == (10, 4)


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
    assert forecast.of_building(state, 0, state.projects[0]) == (10, 2, 10, 30, True)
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


# Scientists and expertise


def test_a_scientist_moves_between_hand_vacant_projects_and_matching_topics():
    state, _ = table()
    state.projects = [
        Project(COINS, "solar", scientist=0),
        Project(CUBES, "fusion"),
        Project(RESEARCH, "solar", True, 1),
    ]
    state.meetings = [None] * 4
    convene(state, "Marrakesh", None, 0, None)
    assert {move for move in state.legal_moves() if isinstance(move, moves.ScientistMove)} == {
        moves.Assign(CUBES),
        moves.Assign(CUBES, COINS),
        moves.Recall(COINS),
        moves.Attend(COINS, 0, 0),
    }


def test_one_scientist_earns_expertise_at_the_end_of_a_turn():
    state, me = table()
    state.projects = [Project(COINS, "fusion", scientist=0)]
    play(state, moves.Propose("biomass", CUBES), moves.Assign(CUBES), END)
    assert state.legal_moves() == [moves.Study("fusion"), moves.Study("biomass")]
    state.play(moves.Study("biomass"))
    assert (list(me.expertise.values()), asked(state)) == ([0, 0, 0, 1, 0], ("turn", 1))


def test_a_summit_gives_a_step_a_topic_and_each_company_one_more():
    state, orange = table(scientists=0)
    purple, following = state.companies[1], state.summit_pile[-1]
    convene(state, "Kyoto", 1, 0, None)
    state.projects = [Project(COINS, "recycling", scientist=0)]
    play(state, moves.Attend(COINS, 0, 2), moves.Propose("solar", CUBES))
    assert not any(orange.expertise.values())
    state.play(END)
    refused(state, moves.Study("solar"), "forestation, fusion or recycling")
    play(state, moves.Study("forestation"), moves.Study("fusion"))
    assert list(orange.expertise.values()) == [1, 0, 1, 0, 1]
    assert list(purple.expertise.values()) == [1, 0, 1, 0, 0]
    assert (orange.scientists, purple.scientists, state.meetings[0].summit) == (2, 2, following)


@pytest.mark.parametrize(
    ("source", "level", "bonus"),
    [(source, *each) for source in SOURCES for each in CARDS.technologies[source].bonuses],
)
def test_every_bonus(source, level, bonus):
    state, me = table()
    me.expertise[source] = level - 1
    expertise.advance(state, 0, source, tell_nobody)
    if bonus == "cube":
        assert me.cubes == 1
    elif bonus == "permit":
        state.regions["Asia"].permits = 6
        refused(state, moves.Allot("Asia"), "limit of 6")
        state.play(moves.Allot("Africa"))
        assert (state.regions["Africa"].permits, state.market) == (3, 1)
    elif bonus == "any":
        assert {move.source for move in state.legal_moves()} == {s for s in SOURCES if me.expertise[s] < 12}
    else:
        assert me.expertise[bonus] == 1


def test_bonuses_chain_and_a_track_ends():
    state, me = table()
    me.expertise.update(recycling=3, solar=3, fusion=2, biomass=12)
    for source in ("recycling", "biomass"):
        expertise.advance(state, 0, source, tell_nobody)
    assert (list(me.expertise.values()), me.cubes) == ([0, 4, 3, 12, 4], 1)


# The market


@pytest.mark.parametrize(("price", "after"), [(3, 2), (1, 1)])
def test_a_sale_on_the_market_lowers_the_price(price, after):
    state, me = table(coins=0)
    state.price = price
    state.play(moves.Sell())
    assert (me.coins, me.permits, state.market, state.price) == (price, 1, 3, after)


@pytest.mark.parametrize(("market", "price", "after"), [(2, 3, (1, 3)), (1, 3, (2, 4)), (1, 8, (2, 8))])
def test_an_emptied_market_refills_and_rises(market, price, after):
    state, me = table(coins=price)
    state.market, state.price = market, price
    state.play(moves.Buy())
    assert (me.coins, me.permits, (state.market, state.price)) == (0, 3, after)


def test_nobody_sells_after_the_market_runs_out():
    state, _ = table()
    state.projects = [Project(COINS, "forestation")]
    state.play(moves.Install(COINS))
    refused(state, moves.Sell(), "ran out")
    play(state, END, moves.Sell())


def test_an_empty_market_refills_when_the_bank_can():
    state, _ = table()
    state.market, state.bank, state.projects = 1, 0, [Project(COINS, "solar")]
    state.play(moves.Buy())
    assert (state.market, state.price) == (0, 4)
    state.play(moves.Install(COINS))
    assert (state.market, state.bank, state.price) == (1, 0, 4)


# Cards


def holdings(company):
    return (
        company.coins,
        company.cubes,
        company.permits,
        company.points,
        sum(company.expertise.values()),
        company.scientists,
    )


@pytest.mark.parametrize("main", [True, False], ids=["main", "minor"])
@pytest.mark.parametrize("index", range(26), ids=[card.name for card in CARDS.lobbies])
def test_every_lobby_card(index, main):
    card = CARDS.lobbies[index]
    site, source = Site(card.region or "Asia", card.grant or "cubes"), card.source or "solar"
    state, me = ready_to_build(source, site)
    state.hands[0], state.regions[site.region].agenda = (index,), SOURCES
    refused(state, moves.PlayLobby(index, True), "For its main use")
    if main:
        convene(state, "Nairobi", None, None)
        project = Project(site, source, card.after == "build", 0 if card.after == "summit" else None)
        state.projects = [] if card.after == "propose" else [project]
        deeds = {
            "propose": moves.Propose(source, site),
            "install": moves.Install(site),
            "build": moves.Build(site),
            "summit": moves.Attend(site, 0, 1),
            "buy": moves.Buy(),
            "sell": moves.Sell(),
        }
        state.play(deeds[card.after])
        while asked(state)[0] != "turn":
            state.play(state.legal_moves()[0])
    me.expertise, state.cubes = dict.fromkeys(SOURCES, 0), 20
    before, gain = holdings(me), card.main if main else card.minor
    state.play(moves.PlayLobby(index, main))
    while asked(state)[0] != "turn":
        state.play(moves.Recruit() if gain.research else moves.Study("solar"))
    bonus_cube = card.source == "forestation" and gain.expertise == 2
    expected = [gain.coins, gain.cubes + bonus_cube, gain.permits, gain.points, gain.expertise, gain.research]
    assert [now - then for now, then in zip(holdings(me), before, strict=True)] == expected
    assert state.hands[0] == ()


def test_a_main_lobby_needs_the_very_deed_in_the_same_turn():
    state, _ = table(1)
    state.hands[0] = tuple(range(26))
    state.play(moves.Propose("solar", CUBES))
    open_ = [CARDS.lobbies[move.card].name for move in state.legal_moves() if getattr(move, "main", False)]
    assert open_ == ["Five-Year Plan", "Patent Pool"]
    state.play(END)
    assert not any(getattr(move, "main", False) for move in state.legal_moves())


@pytest.mark.parametrize("index", range(13))
def test_every_un_goal(index):
    state, me = table()
    goal, state.un_goals = CARDS.un_goals[index], (index,)
    state.regions["Asia"].plants = tuple(Green(source, 0, 0) for source in goal.sources[1:])
    refused(state, moves.Claim(index), f"You lack {goal.sources[0]}")
    state.regions["Europe"].plants += (Green(goal.sources[0], 0, 0),)
    refused(state, moves.Claim(index), "1 cube")
    me.cubes = 2
    state.play(moves.Claim(index))
    assert (me.cubes, me.points, goals.achieved(state, 0)) == (1, goal.points, [])
    refused(state, moves.PlayLobby(state.hands[0][0], False), "one lobby card or claim one UN goal")


def test_every_company_goal():
    state, me = table(un_goals=(0,), permits=1)
    me.expertise.update(solar=2, fusion=1, biomass=1)
    state.companies[1].expertise.update(solar=2, fusion=3)
    state.regions["Asia"].plants = (Green("solar", 0, 0), Green("solar", 1, 0), Green("fusion", 0, 0))
    state.regions["Africa"].plants = (Green("biomass", 0, 0), Green("recycling", 0, 1))
    state.regions["Africa"].controller = 0
    assert [goals.worth(state, 0, goal) for goal in CARDS.company_goals] == [8, 6, 9, 6, 4, 4, 8]
    me.permits = 9
    assert goals.worth(state, 0, CARDS.company_goals[1]) == 12


def test_the_company_goal_sells_unseen_for_8_coins():
    state, me = table(coins=0, has_goal=True)
    state.play(moves.SellGoal())
    assert (me.coins, state.turn.used_card, state.view(1).goal) == (8, False, state.company_goals[1])
    refused(state, moves.SellGoal(), "already sold")


# The auction


def test_the_auction_goes_once_round_and_is_paid_in_coins_or_permits():
    state, me = table(coins=1, permits=1)
    state.auctions = True
    pollute(state, 240)
    close_decade(state)
    assert asked(state) == ("bid", 1)
    play(state, moves.Raise(), moves.Raise(), moves.Pass(), moves.Pass(), moves.Raise(), moves.Raise())
    assert (state.first, me.coins, me.permits, asked(state)) == (0, 0, 0, ("turn", 0))
    assert state.companies[1].coins == 4


def test_an_auction_without_bids_passes_the_tile_left():
    state, _ = table()
    state.auctions = True
    close_decade(state)
    play(state, *[moves.Pass()] * 3)
    assert asked(state) == ("turn", 1)


# The end


@pytest.mark.parametrize(("names", "ending"), [(["Africa"], None), (["Africa", "Oceania"], "green")])
def test_the_ending_of_two_green_regions(names, ending):
    state, _ = table()
    fill_with_green(state, *names)
    close_decade(state)
    assert state.ending == ending


@pytest.mark.parametrize(
    ("danger", "level", "ending"), [(True, 340, "safe"), (True, 350, None), (False, 340, None)]
)
def test_the_ending_below_350_needs_a_fall(danger, level, ending):
    state, _ = table()
    pollute(state, level)
    state.been_in_danger = danger
    close_decade(state)
    assert state.ending == ending


@pytest.mark.parametrize(("last", "danger"), [("gas", False), ("oil", True)])
def test_the_supply_that_reaches_350_opens_that_ending(last, danger):
    state, _ = table()
    state.fossil_pile[-6:] = [last, *["coal"] * 5]
    close_decade(state)
    assert (state.pollution, state.been_in_danger) == (340 + 10 * danger, danger)


def test_final_scoring():
    state, me = table(coins=5, cubes=2, un_goals=(0, 1), has_goal=True)
    second, third = state.companies[1:]
    second.cubes, second.un_goals, second.has_goal = 2, (2,), True
    me.expertise["solar"], state.regions["Africa"].controller = 5, 0
    state.company_goals, state.decade = (1, 2, 3), 5
    close_decade(state)
    sheets = [{label: points for label, points in score.items if points} for score in state.outcome().scores]
    assert sheets == [
        {"Income": 3, "Company goal": 8, "Coins": (5 + 4 * 3) // 2, "Most cubes": 3, "Most UN goals": 3},
        {"Coins": (4 + 2 * 3 + 8) // 2, "Most cubes": 3},
        {"Coins": (4 + 2 * 3) // 2},
    ]
    assert (state.price, third.permits, state.outcome().winners) == (3, 0, (0,))


def test_final_ties():
    state, me = table(2)

    def winners():
        return scoring.outcome(state, "time").winners

    assert winners() == (0, 1)
    state.regions["Asia"].controller = 1
    assert winners() == (1,)
    me.expertise["recycling"] = 9
    assert winners() == (0,)
    state.companies[1].expertise["forestation"] = 1
    assert winners() == (1,)
    state.regions["Asia"].plants += (Green("solar", 0, 0),)
    assert winners() == (0,)


@pytest.mark.parametrize(("over", "winners"), [(0, ()), (1, (0,))])
def test_solo_has_a_score_to_beat(over, winners):
    state, me = table(1)
    me.ledger["Income"] = CARDS.solo_target + over
    assert scoring.outcome(state, "time").winners == winners


# Card files and computer players


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: data["technologies"].pop("solar"), "every source"),
        (lambda data: data["disasters"].pop("Asia"), "every region"),
        (lambda data: data.update(summits=data["summits"][6:]), "two topics"),
        (lambda data: data.update(company_goals=data["company_goals"][:4]), "too few"),
        (lambda data: data.update(agendas=[["solar"] * 3] * 6), "three different"),
        (lambda data: data["lobbies"][0].update(main={"permits": 1}), "only the minor"),
        (lambda data: data["lobbies"][0].update(after="buy"), "names a region"),
    ],
)
def test_a_card_file_that_could_not_be_played_is_refused(spoil, words):
    data = msgspec.to_builtins(CARDS)
    spoil(data)
    with pytest.raises(msgspec.ValidationError, match=words):
        msgspec.convert(data, Cards)


def play_out(players, seed, sensibly):
    state, chance = RULES.start(players, seed), Chance.seeded(seed)
    while legal := state.legal_moves():
        state.apply(
            RULES.choose(state.view(state.to_act()), legal, chance) if sensibly else chance.pick(legal)
        )
    return state


@pytest.mark.parametrize("players", range(1, 6))
def test_random_players_lose_the_planet_and_normal_ones_save_it(players):
    assert {play_out(players, seed, False).ending for seed in range(5)} == {"lost"}
    games = [play_out(players, seed, True) for seed in range(3)]
    saved = [state for state in games if state.ending != "lost"]
    assert len(saved) >= 2
    assert all(state.past_summits and any(c.un_goals for c in state.companies) for state in saved)
