"""What CO₂ tells those who follow it: causes, headlines and the score so far."""

import pytest

from game.match import Match, Seating
from game.recap import recap
from game.rules.co2 import control, moves, supply
from game.rules.co2.world import Green
from game.seats import HUMAN, seats_for
from game.turns import latest_first
from tests.game.rules.test_co2 import CARDS, COINS, RULES, close_decade, pollute, ready_to_build, table

NAMES = ["Ada", "Ben", "Cy"]


def told(events):
    return [RULES.narrate(event, CARDS, NAMES) for event in events]


def test_a_turn_that_a_rivals_scientist_interrupts_is_one_turn_headed_by_its_action():
    state, _ = ready_to_build(scientist=1)
    match = Match(Seating("co2", seats_for([HUMAN] * 3), 1), origin=state)
    for move in (moves.Build(COINS), moves.Recall(COINS), moves.EndTurn()):
        match.play(move)
    (turn,) = latest_first(match.log(None))
    assert (match.movers, turn.mover) == ([0, 1, 0], 0)
    assert turn.headline.text == f"Player 1 builds solar in {COINS.region}"
    assert [stage.mover for stage in recap(match, None, 0)] == [None, 0]
    assert match.last_turn_ended(1) is None


def test_a_disaster_says_why_each_company_pays_or_does_not():
    state, _ = table(cubes=1)
    state.companies[2].cubes, region = 0, state.warnings[0]
    pollute(state, 350)
    state.regions[region].plants += (Green("solar", 0, 1),)
    events = []
    supply.resolve_event(state, [], events.append)
    assert set(told(events)[1:]) == {
        "Ada has no plant there, and sends a cube in aid.",
        f"Ben owes no aid, thanks to a solar plant in {region}.",
        "Cy has no plant there and no cube to send, and loses 2 points.",
    }


@pytest.mark.parametrize(
    ("places_on_the_agenda", "expertise", "cause"),
    [
        ((1, 2), 0, "more sources"),
        ((0,), 0, "higher on its agenda"),
        ((1,), 1, "more expertise"),
        ((1,), 0, "a tie"),
    ],
)
def test_a_change_of_control_gives_its_cause(places_on_the_agenda, expertise, cause):
    state, me = table()
    asia, events = state.regions["Asia"], []
    asia.plants = (Green(asia.agenda[1], 0, 1), *(Green(asia.agenda[n], 1, 0) for n in places_on_the_agenda))
    asia.controller, me.expertise[asia.agenda[1]] = 1, expertise
    control.contest(state, "Asia", 0, events.append)
    assert cause in told(events)[0]


def test_the_score_so_far_is_the_final_score_but_for_a_secret_goal():
    state, me = table(coins=5, cubes=2, un_goals=(0, 1), has_goal=True)
    me.expertise["solar"], state.regions["Africa"].controller = 8, 0
    state.company_goals, state.decade = (1, 2, 3), 5
    before = state.copy()
    so_far = [RULES.score_so_far(state.view(None), seat) for seat in range(3)]
    assert state == before
    close_decade(state)
    final = state.outcome().scores
    assert so_far[1:] == list(final[1:])
    assert dict(final[0].items) == dict(so_far[0].items) | {"Company goal": 12}
    assert dict(so_far[0].items)["Company goal"] == 4
