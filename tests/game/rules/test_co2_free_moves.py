"""CO₂'s scientists, expertise, market and cards."""

import pytest

from game.rules.co2 import expertise, goals, moves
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
    play,
    ready_to_build,
    refused,
    table,
)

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
    assert [goals.worth(state, 0, goal) for goal in CARDS.company_goals] == [14, 9, 15, 10, 7, 7, 16]
    me.permits = 9
    assert goals.worth(state, 0, CARDS.company_goals[1]) == 20


def test_the_company_goal_sells_unseen_for_8_coins():
    state, me = table(coins=0, has_goal=True)
    state.play(moves.SellGoal())
    assert (me.coins, state.turn.used_card, state.view(1).goal) == (8, False, state.company_goals[1])
    refused(state, moves.SellGoal(), "already sold")
