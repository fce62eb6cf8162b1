"""CO₂'s auction, endings and scoring; its card files and computer players."""

import msgspec
import pytest

from game.chance import Chance
from game.rules.co2 import moves, scoring
from game.rules.co2.constants import SOURCES
from game.rules.co2.pieces import Cards
from game.rules.co2.world import Green, Project
from tests.game.rules.test_co2 import (
    CARDS,
    COINS,
    RULES,
    asked,
    close_decade,
    fill_with_green,
    play,
    pollute,
    start,
    table,
)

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
    me.expertise["solar"], state.regions["Africa"].controller = 8, 0
    state.company_goals, state.decade = (1, 2, 3), 5
    close_decade(state)
    sheets = [{label: points for label, points in score.items if points} for score in state.outcome().scores]
    assert sheets == [
        {"Income": 3, "Company goal": 12, "Coins": (5 + 4 * 3) // 2, "Most cubes": 3, "Most UN goals": 3},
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


@pytest.mark.parametrize(
    "damage",
    [
        {"un_goals": (99, 1, 2, 3, 4, 5, 6)},
        {"hands": [(0, 1, 2, 3, 99), (5, 6, 7, 8, 9)]},
        {"company_goals": (0, 99)},
        {
            "projects": [Project(COINS, "solar", scientist=2)],
            "tiles": dict.fromkeys(SOURCES, 6) | {"solar": 5},
        },
        {"round": 6},
        {"price": 9},
        {"first": 2},
    ],
    ids=lambda damage: next(iter(damage)),
)
def test_the_census_misses_a_piece_that_a_damaged_save_puts_nowhere(damage):
    state = start(2, 1)
    assert msgspec.structs.replace(state, **damage)._census() != state._census()


def test_the_lab_hears_of_lobbies_played_and_goals_scored_but_not_of_a_goal_sold():
    state, _ = table(cubes=1, permits=6, has_goal=True)
    state.companies[1].has_goal, state.company_goals = True, (1, 2, 3)
    state.hands[0], state.un_goals = (0,), (0,)
    state.regions["Asia"].plants = (Green("biomass", 0, 0), Green("recycling", 0, 0))
    told = state.copy().play(moves.PlayLobby(0, False)) + state.play(moves.Claim(0))
    scoring.settle(state, state.company_goals, told.append)
    used = [use for event in told if (use := RULES.card_used(event, CARDS))]
    assert used == [(0, "Prairie Caucus"), (0, "Zero Waste"), (0, "Carbon Bank")]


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
    assert any(state.past_summits for state in saved)
    assert any(company.un_goals for state in saved for company in state.companies)
