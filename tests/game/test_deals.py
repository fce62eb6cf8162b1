from datetime import date

import pytest

import game
from game import deals
from game.deals import Deal
from game.errors import BadInput
from game.options import settle
from tests.kit.games import every_game, setups


@every_game
def test_a_code_gives_back_its_game_players_options_and_seed(rules):
    for players, options in setups(rules):
        for seed in (0, 20270131, 2**48 - 1, 2**64 - 1):
            deal = Deal(rules.id, players, settle(rules.options, options), seed)
            assert deals.from_code(deal.code) == deal


@every_game
def test_the_deal_of_the_day_has_a_short_code_and_changes_daily(rules):
    today, tomorrow = (deals.seed_of_the_day(date(2027, 1, day)) for day in (30, 31))
    assert len(Deal(rules.id, rules.max_players, {}, today).code) <= len("ABC-12345-12345")
    assert rules.start(rules.max_players, today) != rules.start(rules.max_players, tomorrow)
    assert (deals.day_of(today), deals.day_of(20271340), deals.day_of(7)) == (date(2027, 1, 30), None, None)


@pytest.mark.parametrize("typed", ["SUB-30MZ-825J", " sub-30mz-825j\n", "SUB 3OMZ 825J", "SUB–30MZ–825J"])
def test_a_code_from_another_copy_of_the_app_is_read_however_it_is_typed(typed):
    assert deals.from_code(typed) == Deal("subastral", 4, {}, 20270131)


def test_a_nought_may_be_typed_for_the_o_of_a_games_name():
    deal = Deal("co2", 3, settle(game.load("co2").options, {}), 12345)
    assert deals.from_code(deal.code.replace("CO2", "c02")) == deal


def test_a_slip_in_one_letter_is_caught():
    code = Deal("oak", 4, {}, 20270131).code
    for at in (n for n in range(4, len(code)) if code[n] != "-"):
        for slip in ("", "7" if code[at] != "7" else "8", "U"):
            with pytest.raises(BadInput, match="has a mistake"):
                deals.from_code(code[:at] + slip + code[at + 1 :])


@pytest.mark.parametrize("typed", ["", "1234", "ша-12"])
def test_what_is_not_a_code_is_told_how_one_begins(typed):
    with pytest.raises(BadInput, match="three letters"):
        deals.from_code(typed)
