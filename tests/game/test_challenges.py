"""Challenges: their files, how an attempt is judged, the stars that are kept, and the tools."""

import shutil

import pytest

from game import challenges
from game.ai.effort import USUAL
from game.ai.thinking import Thinking
from game.challenge_match import BARRED
from game.errors import BadInput, IllegalMove
from game.rules.oak.moves import Look
from game.storage import roster
from game.storage.challenge_stars import StarFiles
from tests.kit.games import ROOT, HastyWorker, every_game, new_match, play_on
from tests.kit.people import enrol
from tools.challenges import position, search, solutions

WORDS = """
title = "A trial"
twist = "None."
idea = "None."
rivals = ["normal"]
turns = 2
goals = [
    { text = "Score", measure = "turns", at_least = 1 },
    { text = "Hurry", measure = "turns", at_most = 1 },
    { text = "Win", measure = "won", at_least = 1 },
]
"""


@pytest.fixture
def written(tmp_path):
    def read(text, game_id="subastral"):
        (path := tmp_path / "1-trial.toml").write_text(text, encoding="utf-8")
        return challenges.read(game_id, path)

    return read


def played_out(challenge):
    return search.root_of(challenge).to_the_end(lambda node: node.legal[0]).match


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (WORDS.replace('"won"', '"wan"'), "unknown measure 'wan'; did you mean 'won'"),
        (WORDS.replace("at_most = 1", "at_most = 1, at_least = 0"), "either at_least or at_most"),
        (WORDS.replace("turns = 2", "turn = 2"), "'turn'"),
        (WORDS.replace('["normal"]', "[]"), "is for 2 to 5 players, not 1"),
        (WORDS + "seat = 2", "seat must be from 0 to 1, not 2"),
        (WORDS + "seat = 1", "must begin with a decision of the challenger's seat"),
        (WORDS + 'barred = ["tak"]', "unknown kind of move 'tak'; did you mean 'take'"),
        (WORDS + "options = { short = true }", "unknown option 'short'"),
        (WORDS + "[position]\ndeck = []", "pieces missing, or too many"),
        (WORDS + "[position]\nrond = 3", "'rond'"),
    ],
)
def test_a_mistake_is_named_with_its_file(written, text, message):
    with pytest.raises(BadInput, match=f"1-trial.toml: .*{message}"):
        written(text)


def test_it_ends_with_the_last_turn_or_with_the_reply_to_it(written):
    assert played_out(written(WORDS)).movers == [0, 0, 1, 1, 0, 0]
    assert played_out(written(WORDS + "replies = true")).movers[-1] == 1


def test_an_attempt_that_is_over_takes_no_more_moves(written):
    match = played_out(written(WORDS))
    assert (match.outcome().winners, match.legal_moves()) == ((0,), ())
    assert match.standing() == ((2, 2, 0), (True, False, False), (False,) * 3, "Turn 2 of 2", True)
    assert match.standing(0) == ((1, 1, 0), (True, True, False), (True, True, False), "Turn 1 of 2", False)
    with pytest.raises(IllegalMove, match="over"):
        match.play(match.moves[0])


def test_no_star_is_earned_without_the_first(written):
    challenge = written(
        WORDS.replace("at_least = 1", "at_least = 3", 1).replace("at_most = 1", "at_most = 2")
    )
    assert played_out(challenge).standing().stars == 0


def test_an_undone_move_no_longer_counts(written):
    match = solutions.begin(written(WORDS.replace('"won"', '"hand-cards"')))
    play_on(match, 1)
    assert match.standing().figures[2] == 2
    match.undo()
    assert match.standing().figures[2] == 3
    match.redo()
    assert match.standing().figures[2] == 2


def test_a_barred_move_is_refused_to_the_challenger_alone(written):
    match = play_on(solutions.begin(written(WORDS + 'replies = true\nbarred = ["look"]', "oak")), 2)
    assert Look() not in match.legal_moves()
    with pytest.raises(IllegalMove, match=BARRED):
        match.play(Look())
    match.play(match.legal_moves()[-1])
    assert Look() in match.legal_moves()


def test_a_hard_rival_thinks_by_steps_at_the_table_too(written):
    match = play_on(solutions.begin(written(WORDS.replace("normal", "hard"))), 2)
    worker, started = HastyWorker(), []
    worker.start = started.append
    Thinking(match, worker).begin()
    assert started[0].args == ("hard", USUAL)


@every_game
def test_a_position_from_a_game_comes_back_from_a_file_unchanged(written, rules):
    match = play_on(new_match(rules.id, "human,human"), 9)
    assert match.stands_at(written(WORDS + position.of_match(match), rules.id).position())


def test_the_search_finds_a_solution_that_normal_play_misses():
    challenge = challenges.load("subastral", "first-notes")
    ending = search.best_ending(search.root_of(challenge), tries=300)
    assert solutions.stars_for(challenge, ending.moves) == 3
    assert solutions.stars_for(challenge, ending.moves[:-1]) == 0


# Stars


def totals():
    ranking = StarFiles().value.ranking(roster.open_file().value, "subastral")
    return [(person.name, stars) for person, stars in ranking]


@pytest.fixture
def sample(home):
    enrol("Ann", "Bo")
    return shutil.copy(ROOT / "tests" / "samples" / "format-2" / "stars.json", home / "stars.json")


def test_the_sample_opens_and_only_a_better_result_replaces_one(sample):
    StarFiles().record("Ann", "subastral", "first-notes", 1)
    StarFiles().record("Bo", "subastral", "first-notes", 3)
    assert totals() == [("Bo", 5), ("Ann", 4)]
    stars, ann = StarFiles().value, roster.open_file().value.named("Ann")
    assert (stars.challenger, stars.of(ann, "hex"), stars.total(ann, "hex")) == (
        "Bo",
        {"one-that-has-gone": 2},
        0,
    )


def test_stars_follow_a_rename_and_a_merge_and_leave_with_their_person(sample):
    people = roster.open_file()
    people.change(lambda before: before.editing("Ann", "Annie", "red", "cat"))
    assert totals() == [("Annie", 4), ("Bo", 4)]
    people.change(lambda before: before.merging("Bo", "Ann"))
    assert totals() == [("Annie", 6)]
    people.change(lambda before: before.removing("Ann"))
    assert totals() == []


@pytest.mark.parametrize(("old", "new"), [("}\n}", ""), (": 3", ": 4"), ('stars": 1', 'stars": 2')])
def test_a_damaged_file_is_named_and_left_and_no_star_is_lost(sample, old, new):
    whole = sample.read_text()
    sample.write_text(damaged := whole.replace(old, new))
    files = StarFiles()
    files.record("Ann", "subastral", "last-light", 2)
    files.choose_challenger("Ann")
    assert str(sample) in files.problem
    assert (sample.read_text(), totals()) == (damaged, [("Ann", 2)])
    sample.write_text(whole)
    assert (StarFiles().problem, totals()) == (None, [("Ann", 6), ("Bo", 4)])
