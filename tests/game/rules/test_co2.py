"""CO₂'s setup, and the positions that its other tests start from."""

import pytest

import game
from game.chance import Chance
from game.options import settle
from game.rules.co2 import dealing, moves
from game.rules.co2.constants import DEMAND, PPM, SOURCES
from game.rules.co2.world import Duty, Green, Meeting, Project, Site
from game.state import tell_nobody

RULES = game.load("co2")
CARDS = RULES.cards
COINS, CUBES, RESEARCH = (Site("Asia", grant) for grant in ("coins", "cubes", "research"))
END = moves.EndTurn()


def start(players, seed, draft=False, **options):
    """A deal in which the lot has fallen on seat 0."""
    settings = settle(RULES.options, {"draft": draft, **options})
    return dealing.set_up(players, 0, Chance.seeded(seed), CARDS, settings, tell_nobody)


def table(players=3, **stock):
    """Seat 0 is to act with this stock. Every region has one gas plant, and Asia accepts every source."""
    state = start(players, 1)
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
    state = start(players, 4)
    assert [company.coins for company in state.companies] == [3, 4, 4, 5, 5][:players]
    assert {(c.permits, c.scientists, c.recruits, c.cubes, c.points) for c in state.companies} == {
        (2, 1, 3, 0, 0)
    }
    assert [len(hand) for hand in state.hands] == [5] * players
    assert len(state.un_goals) == un_goals
    dealt = {27 + goal for seed in range(40) for goal in RULES.start(players, seed).company_goals}
    assert dealt == set(range(27, 34)) - left_out


def test_the_start_player_is_drawn_by_lot_and_coins_go_round_from_there():
    states = [RULES.start(5, seed) for seed in range(30)]
    assert {state.to_act() for state in states} == set(range(5))
    for state in states:
        assert [state.companies[(state.to_act() + n) % 5].coins for n in range(5)] == [3, 4, 4, 5, 5]


def test_the_world_at_the_start():
    state = start(4, 2)
    permits = {"Africa": 2, "Oceania": 3, "South America": 3, "Europe": 4, "North America": 4, "Asia": 5}
    assert {name: region.permits for name, region in state.regions.items()} == permits
    fuels = [fuel for region in state.regions.values() for fuel in region.plants]
    assert len(fuels) == len({region.agenda for region in state.regions.values()}) == 6
    assert state.pollution == 40 * fuels.count("coal") + 30 * fuels.count("oil") + 20 * fuels.count("gas")
    assert (state.market, state.price, len(state.warnings), asked(state)) == (2, 3, 2, ("turn", 0))
    assert [len(meeting.speakers) for meeting in state.meetings] == [2] * 4


def test_the_draft_passes_left():
    state = start(3, 1, draft=True)
    dealt = state.packets[:]
    play(state, *(moves.Keep(packet[0]) for packet in dealt))
    assert state.packets == [dealt[2][1:], dealt[0][1:], dealt[1][1:]]
    while asked(state)[0] == "draft":
        state.play(state.legal_moves()[0])
    assert [len(hand) for hand in state.hands] == [5, 5, 5]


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
