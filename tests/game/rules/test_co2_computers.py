"""What CO₂'s computer players see in set positions, and the chances that a review shows."""

import pytest

from game.ai import reasons
from game.ai.effort import Effort
from game.ai.levels import Decision
from game.chance import Chance
from game.lab.simulation import series
from game.rules.co2 import control, forecast, moves
from game.rules.co2.ai.estimates import Estimates
from game.rules.co2.constants import SOURCES, TRACK_LENGTH
from game.rules.co2.world import Duty, Green, Project, Site
from tests.game.rules.test_co2 import CARDS, COINS, END, RULES, table

EUROPE, AFRICA = Site("Europe", "coins"), Site("Africa", "coins")


def decide(state, level, steps=300):
    view = state.view(state.to_act())
    return Decision("co2", view, tuple(state.legal_moves()), 1).made_by(level, Effort(steps=steps))


def late_in(decade, players, turns, **stock):
    """Seat 0 has so many turns left in the decade, and nobody has a card."""
    state, me = table(players, **stock)
    state.decade, state.round = decade, state.schedule.rounds - turns + 1
    state.hands = [()] * players
    me.expertise = dict.fromkeys(SOURCES, 3)
    return state, me


def play_the_decade(state, level):
    """Rivals do nothing."""
    decade = state.decade
    while not state.ending and (state.decade == decade or state.due[0].kind != "turn"):
        idle = state.to_act() and state.due[0].kind == "turn"
        state.apply(END if idle else decide(state, level))


def on_the_brink(players):
    """At 480 ppm, with only Asia still to burn fuel. There is money for one plant, and two actions."""
    state, me = late_in(2, players, turns=2, coins=13, cubes=3, permits=1)
    for region in state.regions.values():
        region.plants = ("oil", "oil", "oil")
    state.regions["Europe"].plants = ("gas", "gas", "gas")
    state.regions["Asia"].plants = ("oil", "oil")
    for rival in state.companies[1:]:
        rival.coins = rival.permits = 0  # so that nobody else can be counted on to install
    state.been_in_danger, state.price = True, 1
    state.projects = [Project(EUROPE, "forestation", True), Project(COINS, "solar")]
    assert state.pollution == 480
    return state, me


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize("players", [1, 2, 4])
def test_a_ready_plant_is_given_up_to_avert_the_shared_loss(players, level):
    state, _ = on_the_brink(players)
    greedy = state.copy()
    greedy.play(moves.Build(EUROPE))
    play_the_decade(greedy, "normal")
    assert greedy.ending == "lost"
    play_the_decade(state, level)
    assert (state.ending, state.decade, state.pollution) == (None, 3, 480)


@pytest.mark.parametrize("steps", [0, 60, 3000])
@pytest.mark.parametrize("players", [3, 4])
def test_hard_starts_the_rescue_itself_however_long_it_thinks(players, steps):
    state, _ = on_the_brink(players)
    assert decide(state, "hard", steps) == moves.Install(COINS)


def test_hard_does_not_install_what_its_rival_would_win_by_building_on():
    state, me = late_in(5, 2, turns=1, coins=0, permits=1)
    rival = state.companies[1]
    me.ledger["Green plants"], rival.ledger["Green plants"] = 112, 100
    rival.coins, rival.cubes, rival.permits, rival.expertise["recycling"] = 17, 3, 0, 3
    state.built["recycling"] = 4  # so that the next plant scores 25
    state.cubes, state.projects = 0, [Project(COINS, "recycling")]
    for region in state.regions.values():
        region.permits = 0  # so that no grant tempts
    assert isinstance(decide(state, "hard"), moves.Propose)
    rival.cubes = 0
    assert decide(state, "normal") == moves.Install(COINS)


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(("players", "points", "ending"), [(2, 160, "safe"), (2, 40, None), (1, 100, None)])
def test_the_game_is_ended_early_only_to_win_it(level, players, points, ending):
    state, me = late_in(3, players, turns=1, coins=10, cubes=2)
    for region in state.regions.values():
        region.plants = ("gas", "gas", "gas")
    for name in ("Europe", "Oceania"):
        state.regions[name].plants += (Green("fusion", 0, players - 1),)
    state.been_in_danger = True
    state.companies[-1].ledger["Green plants"] = 100
    me.ledger["Green plants"] = points
    state.projects = [Project(AFRICA, "solar", True), Project(COINS, "solar", True)]
    play_the_decade(state, level)
    assert state.ending == ending


def test_normal_usually_saves_the_planet_with_a_beginners_help():
    games = series("co2", ["normal", "easy"], 5, 2, {})
    assert sum(bool(match.outcome().winners) for match in games) >= 3


@pytest.mark.parametrize("players", [1, 2])
def test_nobody_has_a_chance_on_a_doomed_planet(players):
    state, me = on_the_brink(players)
    me.ledger["Green plants"] = 400
    state.round, state.seat, state.turn.acted = state.schedule.rounds, players - 1, True
    state.due = [Duty("turn", state.seat)]
    state.play(END)
    assert sum(RULES.chances(state, players, 0.4)) < 0.05
    while legal := state.legal_moves():
        state.play(legal[0])
    assert RULES.chances(state, players, 1) == [0] * players


def test_once_the_planet_is_safe_the_chances_follow_the_scores():
    state, me = late_in(5, 2, turns=1)
    me.ledger["Green plants"] = 60
    chances = RULES.chances(state, 2, 0.95)
    assert sum(chances) == pytest.approx(1)
    assert chances[0] > 0.9


@pytest.mark.parametrize(("over", "likely"), [(40, True), (-80, False)])
def test_a_solo_chance_is_that_of_beating_the_target(over, likely):
    state, me = late_in(5, 1, turns=1)
    me.ledger["Green plants"] = CARDS.solo_target + over
    assert RULES.chances(state, 1, 0.95) == [pytest.approx(float(likely), abs=0.1)]


def hint(state):
    view, legal = state.view(state.to_act()), state.legal_moves()
    move = decide(state, "normal")
    return move, reasons.why(
        RULES.policy, view, legal, move, reasons.next_best(RULES.policy, view, legal, move)
    )


def test_a_hint_says_what_a_sale_pays_for():
    state, _ = late_in(5, 2, turns=1, coins=7, cubes=2, permits=1)
    state.projects = [Project(AFRICA, "solar", True)]
    assert hint(state) == (moves.Sell(), "helps you to build on the solar project in Africa in this turn")


def test_a_hint_names_the_plant_and_its_points():
    state, _ = late_in(5, 2, turns=1, coins=10, cubes=2, permits=0)
    state.projects = [Project(AFRICA, "solar", True)]
    assert hint(state) == (moves.Build(AFRICA), "builds a solar plant, for 14 points")


def test_a_hint_says_when_the_planet_is_at_stake():
    state, _ = on_the_brink(2)
    state.round, state.projects = state.schedule.rounds, [Project(COINS, "solar", True)]
    move, reason = hint(state)
    assert move == moves.Build(COINS)
    assert reason.startswith("may save the planet in the next Supply phase")


def test_a_hint_says_plainly_that_the_other_move_sells_the_company_goal():
    state = RULES.start(3, 1)
    view = state.view(state.to_act())
    proposal = next(move for move in state.legal_moves() if isinstance(move, moves.Propose))
    words = RULES.policy.phrase("goal_to_come", view, proposal, 0, -5)
    assert words == "can be made without selling your company goal"


def test_a_hint_says_what_coins_or_points_of_income_are_for():
    state, _ = late_in(3, 2, turns=1)
    state.do_next(Duty("income", 0, amount=5))
    said = [
        RULES.policy.phrase(name, state.view(0), moves.TakeIncome(3), 1, 0) for name in ("coins", "points")
    ]
    assert said == ["gives you 3 coins to spend in the turns to come", "scores 2 points from your income"]


def test_easy_does_not_stumble_into_selling_its_goal():
    state = RULES.start(3, 1)
    assert moves.SellGoal() in state.legal_moves()
    assert moves.SellGoal() not in RULES.moves_for_easy(state.view(state.to_act()), state.legal_moves())


@pytest.mark.parametrize("players", [2, 5])
def test_the_quick_estimates_agree_with_the_rules(players):
    state, chance, builds = RULES.start(players, 3), Chance.seeded(3), 0
    while legal := state.legal_moves():
        move, seat = RULES.policy.quick_move(state, legal, chance), state.to_act()
        if isinstance(move, moves.Build):
            builds += 1
            estimates, view = Estimates(state), state.view(None)
            scores = [RULES.score_so_far(view, each).total for each in range(players)]
            assert [score // 1 for score in estimates.scores(estimates.incomes()[0])] == scores
            project = state.project_at(move.site)
            takes = control.would_take(state, move.site.region, seat, project.source)
            assert takes == forecast.preview_build(state, seat, project).takes_control
        state.apply(move)
    assert builds > 5


@pytest.mark.parametrize(("rival_coins", "move"), [(30, moves.Raise()), (0, moves.Pass())])
def test_normal_bids_to_start_only_for_a_plant_that_a_rival_could_build_first(rival_coins, move):
    state, me = late_in(3, 2, turns=5, coins=60, cubes=3, permits=0)
    rival = state.companies[1]
    rival.coins, rival.cubes, rival.expertise = rival_coins, 3, dict(me.expertise)
    state.built["recycling"], state.projects = 4, [Project(COINS, "recycling", True)]
    state.first, state.due = 1, [Duty("bid", 0), Duty("close auction"), Duty("open decade")]
    assert decide(state, "normal") == move


def test_a_hint_names_the_track_only_when_the_step_is_taken_on_it():
    state, me = late_in(2, 2, turns=3)
    state.turn.acted, me.scientists = True, 1
    state.projects = [Project(COINS, "solar"), Project(AFRICA, "fusion", scientist=0)]

    def words():
        return RULES.policy.phrase("expertise", state.view(0), moves.Assign(COINS), 1, 0)

    me.expertise |= {"solar": 3, "fusion": TRACK_LENGTH}
    assert words() == "leads to more expertise in solar"
    me.expertise |= {"solar": TRACK_LENGTH, "fusion": 3}
    assert "solar" not in words()
