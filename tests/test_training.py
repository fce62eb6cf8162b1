"""The trainer, and the weights that it wrote."""

import tomllib

import msgspec
import pytest

import game
from game.ai.features import TrainedWeights
from tools.train.self_play import _came_about
from tools.train.training import Plan, train
from tools.train.weights_file import as_toml, digest


@pytest.mark.parametrize("game_id", game.ids())
def test_every_shipped_weight_is_as_the_trainer_wrote_it(game_id):
    rules = game.load(game_id)
    weights = rules.weights
    assert weights.moves.keys() == rules.policy.features.keys()
    assert weights.positions.keys() == rules.evaluation.features.keys()
    assert weights.training["moves"].digest == digest(weights.moves)
    assert weights.training["positions"].digest == digest(weights.positions)


def subastral_with(weights):
    rules = type(game.load("subastral"))()
    rules.weights = weights
    return rules


def test_training_from_nothing_learns_what_matters_and_writes_a_file_that_reads_back():
    rules = subastral_with(TrainedWeights())
    weights = train(rules, Plan(games=90, test_games=40, rounds=3, stride=0.2), say=lambda line: None)
    assert weights.training.keys() == {"moves", "positions"}
    assert weights.moves["cards_to_journal"] > 0
    assert msgspec.convert(tomllib.loads(as_toml(rules, weights)), TrainedWeights) == weights


def test_weights_that_do_not_win_their_test_are_not_kept():
    shipped = game.load("subastral").weights
    reckless = Plan(games=12, test_games=24, rounds=2, stride=500)
    weights = train(subastral_with(shipped), reckless, say=lambda line: None)
    assert (weights.moves, weights.training["moves"]) == (shipped.moves, shipped.training["moves"])


def test_the_same_seed_gives_the_same_weights_with_any_number_of_jobs():
    plans = [Plan(games=16, test_games=8, rounds=2, jobs=jobs) for jobs in (1, 2)]
    said = [], []
    for plan, lines in zip(plans, said, strict=True):
        train(subastral_with(TrainedWeights()), plan, lines.append)
    assert said[0] == said[1]


@pytest.mark.parametrize(("feature", "matters"), [("on_guard", False), ("rescues", True)])
def test_positions_are_fitted_and_tested_on_only_the_weights_that_normal_uses(feature, matters):
    shipped, said = game.load("oak").weights, []
    for moves in (shipped.moves, shipped.moves | {feature: -100}):
        rules = type(game.load("oak"))()
        rules.weights = msgspec.structs.replace(shipped, moves=moves)
        train(rules, Plan(games=4, test_games=8, rounds=0), said.append)
    assert (said[0] != said[1]) == matters


def test_a_shared_win_counts_for_its_parts_only_if_the_evaluation_does_not_list_it():
    assert _came_about([(0,), (0, 1), (1,), (2,)], winners=(0, 1)) == [False, True, False, False]
    assert _came_about([(0,), (1,), (2,)], winners=(0, 1)) == [True, True, False]
    assert _came_about([(), (0,)], winners=()) == [True, False]
