import json
import random
from html.parser import HTMLParser

import pytest

import game
import ninefold
from game.lab import card_changes, differences, measures
from game.lab.experiment import Experiment, Result
from game.lab.measures import FIRST_TURN_WINS, ROUNDS, Measure, Reading
from tests.kit.games import every_game

OTHERS = [Measure(f"other:{number}", "Other") for number in range(10)]


def made_up(luck, games, first_wins_in_b=0.4):
    def one(first_wins):
        readings = {each: Reading(luck.random() < 0.3) for each in OTHERS}
        return readings | {
            FIRST_TURN_WINS: Reading(luck.random() < first_wins),
            ROUNDS: Reading(luck.gauss(9, 2)),
        }

    found = differences.between([(one(0.4), one(first_wins_in_b)) for _ in range(games)])
    return {each.measure: each for each in found}


@pytest.mark.parametrize("games", [4, 60])
def test_versions_that_are_alike_seldom_show_a_change_in_any_measure(games):
    luck = random.Random(1)
    runs = [made_up(luck, games).values() for _ in range(150)]
    assert sum(any(each.verdict == "changed" for each in run) for run in runs) <= 12
    covered = [each.low <= 0 <= each.high for run in runs for each in run]
    assert sum(covered) >= 0.93 * len(covered)


def test_the_advised_number_of_games_shows_the_change():
    luck = random.Random(2)
    first = made_up(luck, 30, 0.45)[FIRST_TURN_WINS]
    assert first.verdict == "unsure"
    truth = 0.4 + first.b - first.a
    verdicts = [made_up(luck, 30 + first.more_games, truth)[FIRST_TURN_WINS].verdict for _ in range(20)]
    assert 12 <= verdicts.count("changed") < 20


def test_the_luck_that_both_versions_share_cancels():
    pairs = [({ROUNDS: Reading(rounds)}, {ROUNDS: Reading(rounds + 1)}) for rounds in range(0, 400, 20)]
    rounds = next(each for each in differences.between(pairs) if each.measure == ROUNDS)
    assert (rounds.low, rounds.high, rounds.verdict) == (pytest.approx(1), pytest.approx(1), "changed")


def test_a_share_of_many_decisions_is_known_closely_from_few_games():
    share = Measure("forced_moves", "Forced")
    pairs = [({share: Reading(5, 100)}, {share: Reading(6 + game % 3, 100)}) for game in range(60)]
    found = next(each for each in differences.between(pairs) if each.measure == share)
    assert found.verdict == "changed"
    assert 0.015 < found.low < found.high < 0.025


def test_changed_cards_are_listed_by_name():
    old = {
        "hand": 5,
        "card": [{"name": "Ace", "cost": 1}, {"name": "Two", "does": [{"gain": 1}]}, {"name": "Old"}],
    }
    new = {"hand": 6, "card": [{"name": "Two", "does": [{"gain": 3}]}, {"name": "Ace", "cost": 2}]}
    assert card_changes.between(old, new) == [
        "Ace: cost is 2, and was 1.",
        "Two does: gain is 3, and was 1.",
        "Old is gone.",
        "hand is 6, and was 5.",
    ]
    assert "Old is new." in card_changes.between(new, old)
    assert card_changes.between(old, old | {"card": old["card"][::-1]}) == ["The order of card has changed."]


@every_game
def test_a_games_wins_add_up_however_they_are_counted(rules):
    match = Experiment(rules.id, ("random",) * max(2, rules.min_players), 1, seed=1).played_out(0)
    read = {each.key: reading for each, reading in measures.read(match, Result.of(match)).items()}
    assert read["rounds"].amount == match.outcome().rounds
    assert 0 <= read["forced_moves"].amount < read["forced_moves"].weight == match.move_count
    for kind in ("seat_wins", "side_wins")[: 1 + (rules.id in ("alliance", "kings"))]:
        assert (
            sum(each.amount for key, each in read.items() if key.startswith(kind)) == match.outcome().decided
        )


@pytest.fixture
def shorter(tmp_path):
    text = game.load("subastral").cards_path.read_text(encoding="utf-8")
    (path := tmp_path / "<b>.toml").write_text(
        text.replace("under_end = 8", "under_end = 20", 1), encoding="utf-8"
    )
    return str(path)


def compare(capsys, *arguments):
    usual = ["--seats", "random,random", "--games", "16", "--seed", "1", "--jobs", "1"]
    assert ninefold.main(["compare", "subastral", *usual, *arguments]) == 0
    return capsys.readouterr().out


def test_the_command_finds_that_a_game_got_shorter(capsys, shorter, tmp_path):
    report = tmp_path / "report.html"
    found = json.loads(compare(capsys, "built-in", shorter, "--json", "--report", str(report)))
    assert (found["games"], found["changes"]) == (16, ["deals 1: under_end is 20, and was 8."])
    rounds = found["measures"]["rounds"]
    assert rounds["low"] < rounds["b"] - rounds["a"] < rounds["high"] < 0
    assert (rounds["verdict"], found["measures"]["first_turn_wins"]["verdict"]) == ("changed", "unsure")
    assert found == json.loads(compare(capsys, "built-in", shorter, "--json", "--jobs", "2"))
    tags, parser = set(), HTMLParser()
    parser.handle_starttag = lambda tag, _: tags.add(tag)
    parser.feed(page := report.read_text(encoding="utf-8"))
    assert "Rounds in a game fell from" in page
    assert "b" not in tags


def test_the_command_says_so_when_nothing_changed(capsys, shorter):
    text = compare(capsys, shorter, shorter)
    assert "The two sets of cards are the same." in text
    assert text.endswith("Nothing changed: every deal gave the same figures in both versions.\n")
