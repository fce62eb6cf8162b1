import json
import os
import signal
import subprocess
import sys
import time
from html.parser import HTMLParser

import pytest
from msgspec.structs import replace

import game
import ninefold
from game.ai.effort import Effort
from game.lab import progress, report
from game.lab.experiment import Experiment, Result
from game.lab.tally import Share, Tally
from game.match import Match
from game.outcome import Decider, Ending, Outcome
from tests.kit.games import ROOT


def result(winners, players=("normal", "random", "random"), used=()):
    scores = tuple(game.Score((("Sets", 10 * (seat in winners)),)) for seat in range(len(players)))
    return Result(players, game.Outcome(winners, "It ended.", scores, 5), frozenset(used))


def test_a_shared_win_is_split_and_an_undecided_game_counts_for_nobody():
    tally = Tally(["normal", "random", "random"])
    for each in (result((0,), used=[(0, "Ace"), (1, "Ace")]), result((1, 2)), result((0, 1, 2)), result(())):
        tally.add(each)
    data = tally.as_data()
    assert (data["no_winner"], data["wins_by_seat"]) == (2, [1, 0.5, 0.5])
    assert data["wins_by_player"] == {"normal": 1, "random": 1}
    assert tally.by_card["Ace"] == Share(1, 2)


def test_a_tie_break_is_one_ending_whatever_its_margin():
    tally, won = Tally(["normal", "random", "random"]), result((0,))
    ending = Ending("most-acorns", "Most acorns decides.")
    for best, next_best in ((3, 1), (2, 0)):
        outcome = Outcome.of(ending, (0,), won.outcome.scores, 5, Decider("acorns", best, next_best))
        assert outcome.reason == f"Most acorns decides, {best} to {next_best}."
        tally.add(won._replace(outcome=outcome))
    assert tally.as_data()["endings"] == {"Most acorns decides.": 2}
    assert tally.as_data()["ending_codes"] == {"most-acorns": 2}


@pytest.mark.parametrize(
    ("wins", "interval"), [(50, (0.4038, 0.5962)), (0, (0, 0.0370)), (90, (0.8256, 0.9448))]
)
def test_intervals_are_wilsons(wins, interval):
    assert Share(wins, 100).interval == pytest.approx(interval, abs=1e-4)


def test_the_players_are_rotated_and_any_number_of_jobs_gives_the_same_results():
    experiment = Experiment("subastral", ("normal", "random", "random"), 30, seed=1)
    alone = list(experiment.results(jobs=1))
    assert [each.players.index("normal") for each in alone[:6]] == [0, 2, 1, 0, 2, 1]
    assert list(experiment.results(jobs=3)) == alone


def test_a_hard_player_too_gives_the_same_results_with_any_number_of_jobs():
    experiment = Experiment("subastral", ("hard", "easy"), 4, seed=1, effort=Effort(steps=20))
    assert list(experiment.results(jobs=2)) == list(experiment.results(jobs=1))


def test_wins_are_counted_from_the_starter_too_and_a_card_that_nobody_used_is_listed():
    tally = Tally(["normal", "random", "random"], cards=["Ace", "Joker"])
    tally.add(result((0,), used=[(0, "Ace")])._replace(starter=2))
    data = tally.as_data()
    assert data["wins_by_turn"] == [0, 1, 0]
    assert data["cards"] == {
        "Ace": {"used": 1, "decided": 1, "wins": 1},
        "Joker": {"used": 0, "decided": 0, "wins": 0},
    }


@pytest.mark.parametrize("think", ["0", "-5", "fast", "1.5", "9" * 400])
def test_a_time_to_think_that_makes_no_sense_is_refused(think, capsys):
    assert ninefold.main(["simulate", "hex", "--seats", "hard,easy", "--games", "1", f"--think={think}"]) == 2
    assert "must be whole milliseconds" in capsys.readouterr().err


def test_the_report_stands_alone_and_a_cards_name_stays_text():
    cards = game.load("subastral").cards
    rude = replace(cards.biomes[0], name="<script>&amp;")
    experiment = Experiment(
        "subastral", ("random",) * 2, 4, 1, cards=replace(cards, biomes=(rude, *cards.biomes[1:]))
    )
    tags, texts, parser = set(), [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.update([tag, *dict(attributes)])
    parser.handle_data = texts.append
    tally = Tally(experiment.players, experiment.card_names())
    progress.follow(experiment.results(jobs=1), experiment.games, tally.add)
    parser.feed(report.page(experiment, tally))
    assert not tags & {"script", "link", "img", "src", "href"}
    assert {"Wins by seat", "Length", "Where points came from", "Sets", "<script>&amp; 1"} <= set(texts)


@pytest.mark.skipif(os.name != "posix", reason="it signals a process group")
def test_ctrl_c_reports_the_games_so_far_and_leaves_no_process(tmp_path):
    command = (
        "-m ninefold simulate subastral --seats random,random --games 1000000 --jobs 2 --json --save-dir"
    )
    lab = subprocess.Popen(
        [sys.executable, *command.split(), tmp_path],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background shell ignores it
    )
    while len(list(tmp_path.glob("*.json"))) < 40 and lab.poll() is None:
        time.sleep(0.05)
    os.killpg(lab.pid, signal.SIGINT)
    out, err = lab.communicate(timeout=60)
    assert (lab.returncode, "Traceback" in err) == (130, False)
    assert 0 < json.loads(out)["games"] < 1000000
    with pytest.raises(ProcessLookupError):
        os.killpg(lab.pid, 0)


def test_where_an_opening_pick_decides_who_starts_turns_are_counted_from_that_seat():
    experiment = Experiment("autumn", ("random",) * 4, 6, seed=1)
    for number in range(experiment.games):
        match = Match(experiment.seating(number))
        while match.view(None).step == "pick":
            match.play(match.computer_move())
        assert experiment.play(number).starter == match.to_act()
