import pytest

from game.ai.effort import Budget, Effort
from game.ai.reasons import why
from game.chance import Chance
from game.rules.geoengineering.ai.evaluation import GeoEvaluation, QuickEvaluation
from game.rules.geoengineering.ai.forecast import Forecast
from game.rules.geoengineering.ai.hard import Planner
from game.rules.geoengineering.ai.normal import GeoPolicy
from game.rules.geoengineering.moves import Queue, Reveal
from game.rules.geoengineering.pieces import Queued
from tests.game.rules.test_geoengineering import PROGRAM, RULES, position


@pytest.mark.parametrize("players", [2, 3, 6])
def test_the_forecast_of_every_turn_is_what_the_rules_then_do(players):
    for seed in range(25):
        state, chance = RULES.start(players, seed), Chance(seed)
        state.warming = 1 + seed % 2
        while state.step == "setup":
            state.apply(chance.pick(state.legal_moves()))
        while state.outcome() is None and state.deck:
            forecast = Forecast(state.view(None))
            state.apply(Reveal())
            if state.step == "queue":
                state.apply(chance.pick(state.legal_moves()))
            run, outcome = state.last, state.outcome()
            luck = sum((die - 1) * 6**place for place, die in enumerate(run.dice))
            position = forecast.after(forecast.now, run.program, run.zone, luck)
            if outcome:
                assert position.winners == outcome.winners
            else:
                assert position == Forecast(state.view(None)).now


def choosing(hand, regions, **markers):
    """The first seat is to queue a program. Two secret ones of its rival's, and a harmless one, run first."""
    state = position(regions=regions, **markers)
    secret = Queued(1, PROGRAM["White Roofs"], "tropical")
    state.queue = (secret, Queued(0, PROGRAM["Weather Satellites"], "subtropical"), secret)
    state.hands[0], state.step = tuple(sorted(PROGRAM[name] for name in hand)), "queue"
    return state


def choices_of_hard(state, seeds=4):
    view, legal = state.view(0), state.legal_moves()
    return {RULES.ponder(view, legal, Chance(seed), Budget(Effort())) for seed in range(seeds)}


def test_hard_expects_its_rival_to_aim_rain_at_its_last_region_and_cooling_at_its_own():
    state = choosing(["Carbon Capture", "Cloud Seeding"], (["Mekong Delta"], ["Outback"]), tropical=(2, 7, 5))
    planner = Planner(RULES.policy, RULES.evaluation, state.view(0), Chance(0))
    zones = {guess.program: guess.zone for guess in map(planner._guess, [1] * 500)}
    assert (zones[PROGRAM["Cloud Seeding"]], zones[PROGRAM["Carbon Capture"]]) == ("tropical", "subtropical")


def test_hard_expects_that_a_rival_who_is_out_also_aimed_its_programs():
    state = choosing(["Carbon Capture"], (["Mekong Delta"], [], ["Outback"]), tropical=(2, 7, 5))
    planner = Planner(RULES.policy, RULES.evaluation, state.view(0), Chance(0))
    guesses = map(planner._guess, [1] * 500)
    assert {guess.zone for guess in guesses if guess.program == PROGRAM["Cloud Seeding"]} == {"tropical"}


def test_hard_with_no_time_makes_the_move_of_normal():
    state = choosing(["Carbon Capture", "Cloud Seeding"], (["Outback"], ["Low Countries"]))
    view, legal = state.view(0), state.legal_moves()
    hurried = RULES.ponder(view, legal, Chance(0), Budget(Effort(steps=0)))
    assert hurried == RULES.choose(view, legal, Chance(0))


def test_hard_can_choose_a_zone_for_the_only_program_in_its_hand():
    state = choosing(["Carbon Capture"], (["Outback"], ["Low Countries"]))
    assert choices_of_hard(state) == {Queue(PROGRAM["Carbon Capture"], "subtropical")}


def test_hard_counts_on_a_second_program_to_finish_what_the_first_begins():
    hand, regions = ["Spray Ships", "Spray Ships", "Carbon Capture"], (["Andes"], ["Low Countries"])
    state = choosing(hand, regions, tropical=(-2, 6, 5), temperate=(0, 4, 0))
    state.queue = ()
    assert choices_of_hard(state) == {Queue(PROGRAM["Spray Ships"], "temperate")}


def test_hard_gives_up_a_region_to_ruin_its_rivals_last():
    hand, regions = ["Funding Cut", "Carbon Capture"], (["Patagonia", "Japan"], ["Central Europe"])
    state = choosing(hand, regions, temperate=(4, 6, 0))
    state.queue = ()
    assert choices_of_hard(state) == {Queue(PROGRAM["Funding Cut"], "temperate")}


def test_the_quick_evaluation_agrees_with_the_full_one_where_hands_turn_and_ties_count_for_nothing():
    of_the_seat = ("queues_next", "cooling_in_hand", "harshness_in_hand")
    names = [name for name in GeoEvaluation.features if name not in of_the_seat]
    weights = {name: (1 - n / 5, 1 - n / 7, 1 - n / 9) for n, name in enumerate(names)}
    evaluation = GeoEvaluation(weights | {"shared_win": (-100, -100, -100)})
    regions = (["Andes", "Sahel", "Japan"], ["Amazon", "Outback"], ["Low Countries", "Caribbean"])
    state = position(regions=regions, tropical=(3, 5, 4))
    state.queue = ()
    quick, now = QuickEvaluation(evaluation, state), Forecast(state.view(None)).now
    for seat in range(3):  # they differ a little, since the evaluation allows for an upset
        assert quick.chance_of(seat, now) == pytest.approx(evaluation.chance_of(seat, state), abs=0.015)


def test_a_hint_names_the_region_that_a_program_protects_or_threatens():
    state = choosing(["Carbon Capture", "Cloud Seeding"], (["Outback"], ["Low Countries"]))
    view, legal = state.view(0), state.legal_moves()
    cooling = Queue(PROGRAM["Carbon Capture"], "subtropical")
    rain = Queue(PROGRAM["Cloud Seeding"], "temperate")
    policy = GeoPolicy({"protects_from_heat": 1, "threatens_with_flood": 1}, RULES.imagine)
    assert why(policy, view, legal, cooling, rain) == "protects Outback from heat"
    assert why(policy, view, legal, rain, cooling) == "threatens Low Countries with floods"


def test_a_hint_says_which_region_a_program_could_ruin():
    state = choosing(["Funding Cut", "White Roofs"], (["Outback"], ["Central Europe"]), temperate=(2, 6, 5))
    heat, cooling = Queue(PROGRAM["Funding Cut"], "temperate"), Queue(PROGRAM["White Roofs"], "tropical")
    policy = GeoPolicy({"ruins_rival_regions": 1}, RULES.imagine)
    assert why(policy, state.view(0), state.legal_moves(), heat, cooling) == "could ruin Central Europe"


@pytest.mark.parametrize(("storm", "protects"), [(0, False), (3, True)])
def test_calming_a_storm_protects_nobody_once_its_marker_is_at_the_end_of_the_track(storm, protects):
    state = choosing(["Deep-Sea Pumps"], (["Caribbean"], ["Outback"]), tropical=(2, 6, storm))
    state.queue, calming = (), Queue(PROGRAM["Deep-Sea Pumps"], "tropical")
    features = RULES.policy.describe(state.view(0), [calming], Chance(0))[calming]
    assert (features["protects_from_storm"] > 0) == protects


def test_a_review_gives_no_chance_to_a_seat_that_is_out_or_that_the_queue_dooms():
    state = position("Funding Cut", "temperate", (["Andes"], ["Eastern US"], []), temperate=(4, 6, 5))
    assert RULES.chances(state, 3, 0.5) == [1, 0, 0]


def test_a_review_expects_a_shared_win_of_seats_whose_last_regions_have_the_same_heat_limit():
    temperate = [region for region in RULES.cards.regions if region.zone == "temperate"]
    first, twin = [region.name for region in temperate if region.heat == 10]
    chances = {}
    for rival in (twin, "Outback"):
        state = position(regions=([first], [rival]))
        state.queue = ()
        chances[rival] = RULES.evaluation.chances(state)[0, 1]
    assert chances[twin] > 3 * chances["Outback"]
