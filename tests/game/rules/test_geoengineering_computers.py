import pytest

from game.ai.effort import Budget, Effort
from game.chance import Chance
from game.rules.geoengineering.ai.rollout import Forecast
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


def choices(state, seeds=4):
    """What `normal` and `hard` choose, with different luck."""
    view, legal = state.view(0), state.legal_moves()
    return (
        {RULES.choose(view, legal, Chance(seed)) for seed in range(seeds)},
        {RULES.ponder(view, legal, Chance(seed), Budget(Effort())) for seed in range(seeds)},
    )


def test_hard_expects_its_rival_to_aim_rain_at_its_last_region_and_drains_it_first():
    hand = ["Carbon Capture", "Cirrus Thinning", "Cloud Seeding"]
    normal, hard = choices(choosing(hand, (["Mekong Delta"], ["Prairies"]), tropical=(2, 7, 5)))
    assert Queue(PROGRAM["Carbon Capture"], "tropical") in normal
    assert hard == {Queue(PROGRAM["Cirrus Thinning"], "tropical")}


def test_hard_starts_a_flood_that_takes_both_its_spray_ships_where_normal_wavers():
    hand, regions = ["Spray Ships", "Spray Ships", "Carbon Capture"], (["Andes"], ["Low Countries"])
    normal, hard = choices(choosing(hand, regions, tropical=(1, 6, 5), temperate=(0, 4, 0)))
    assert hard == {Queue(PROGRAM["Spray Ships"], "temperate")} != normal


def test_hard_counts_on_a_second_program_to_finish_what_the_first_begins():
    hand, regions = ["Inland Sea", "Cloud Seeding", "Carbon Capture"], (["Outback"], ["Indonesia"])
    _, hard = choices(choosing(hand, regions, subtropical=(-4, 6, 5), tropical=(-2, 4, 5)))
    assert hard == {Queue(PROGRAM["Cloud Seeding"], "tropical")}


def test_a_seat_that_is_out_has_no_chance_and_one_that_the_queue_dooms_has_little():
    state = position("Funding Cut", "temperate", (["Andes"], ["Eastern US"], []), temperate=(4, 6, 5))
    state.queue = state.queue[:1]
    safe, doomed, out = RULES.chances(state, 3, 0.5)
    assert (safe + doomed, out) == (pytest.approx(1), 0)
    assert 0 < doomed < 0.1
