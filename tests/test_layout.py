"""A newcomer who knows one game's folder knows them all."""

import pytest

import game
from game import catalogue
from game.lab.simulation import play_out
from tests.kit.games import all_of, every_game, new_match


@pytest.mark.parametrize("game_id", game.ids())
def test_every_game_keeps_its_computer_players_under_the_same_names(game_id):
    files = {file.name for file in (catalogue.rules_folder(game_id) / "ai").glob("*.*")}
    assert files >= {"__init__.py", "evaluation.py", "normal.py", "hard.py", "weights.toml"}


@every_game
def test_every_game_gives_its_ending_a_code(rules):
    outcome = play_out(new_match(rules.id, all_of("random", rules.max_players))).outcome()
    assert outcome.ending.code
    assert outcome.reason.startswith(outcome.ending.sentence.removesuffix("."))
