"""Challenges as a player meets them: from the library, at the table, and back."""

import pygame
import pytest

import game
from game import challenges
from game.storage import roster, save_folder
from game.storage.challenge_stars import StarFiles
from scenes.commands.check import check
from scenes.menus import challenges as menu
from scenes.menus.challenge_sheets import Briefing, Verdict
from scenes.menus.library import Library
from scenes.table.challenge_table import GoalCard
from tests.kit.people import enrol
from tests.kit.sitting import Sitting
from tools.challenges import solutions

SOLUTION = solutions.read("subastral")["first-notes"]


def keys_of(scene):
    return [control.key for control in scene.controls()]


def badge(sitting):
    return next(each.look for each in sitting.scene.controls() if each.key == "challenges-subastral")


def at_the_first_challenge(by="Ann"):
    sitting = Sitting()
    menu.start(sitting.app, "subastral", "first-notes", enrol(by).named(by), briefing=False)
    sitting.wait()
    return sitting


def play(sitting, moves, by_keys=False):
    for move in moves:
        sitting.until_a_decision()
        (sitting.by_keys if by_keys else sitting.by_mouse)(sitting.gestures()[move][0])


def test_a_newcomer_types_a_name_earns_three_stars_and_sees_them_in_the_library():
    sitting = Sitting()
    assert badge(sitting).counts == ()
    sitting.use("challenges-subastral")
    sitting.use("challenge-first-notes")
    assert (sitting.scene.notice, sitting.scene.focused) == ("Type your name first.", "new")
    sitting.type("Ann")
    sitting.use("challenge-first-notes")
    assert isinstance(sitting.scene, Briefing)
    sitting.use("play")
    play(sitting, SOLUTION)
    assert sitting.table.goal_card.look.standing.stars == 3
    sitting.wait_until(lambda: isinstance(sitting.scene, Verdict))
    assert sitting.scene.focused == "next"
    sitting.use("list")
    assert sitting.scene.focused == "challenge-round-the-sky"
    sitting.use("back")
    assert [count for _, count in badge(sitting).counts] == [3]
    assert save_folder.files() == []


def test_by_keys_a_miss_offers_another_try_from_the_same_position():
    sitting = at_the_first_challenge()
    first = sitting.table.match
    play(sitting, first.legal_moves()[-1:], by_keys=True)
    play(sitting, first.legal_moves()[:1], by_keys=True)
    sitting.wait_until(lambda: isinstance(sitting.scene, Verdict))
    assert (first.standing().stars, sitting.heard[-1], StarFiles().value.people) == (0, "toll", {})
    sitting.key(pygame.K_RETURN)
    assert sitting.scene is sitting.table
    assert sitting.table.match.stands_at(first.challenge.position())


def test_stars_are_kept_even_if_the_player_leaves_before_the_results():
    sitting = at_the_first_challenge()
    play(sitting, SOLUTION)
    sitting.key(pygame.K_ESCAPE)
    assert not {"players", "phones", "draw"} & set(keys_of(sitting.scene))
    sitting.use("library")
    assert [count for _, count in badge(sitting).counts] == [3]


def test_a_touch_on_the_goals_brings_back_the_terms():
    sitting = at_the_first_challenge()
    sitting.click_in_series(sitting.place_of("goals"), 1, touch=True)
    assert "hint" in keys_of(sitting.scene)


def test_the_list_opens_with_whoever_chose_last():
    enrol("Ann", "Bo")
    sitting = Sitting()
    for key in ("challenges-subastral", "person-Bo", "back", "challenges-subastral", "challenge-last-light"):
        sitting.use(key)
    assert sitting.table.match.challenger == roster.open_file().value.named("Bo").seat


def test_the_library_names_a_damaged_file_of_stars(home):
    home.mkdir()
    (home / "stars.json").write_text("{")
    library = Sitting().scene
    assert isinstance(library, Library)
    assert "stars.json: is damaged" in library.notice


def test_check_knows_a_challenge():
    verdict = check(challenges.files("subastral")["first-notes"], None)
    assert verdict.description == "a sound challenge for Subastral, of 1 turn"


@pytest.mark.parametrize("game_id", game.ids())
def test_each_game_has_five_and_their_goals_fit_on_the_card(game_id):
    every = [challenges.load(game_id, each) for each in challenges.files(game_id)]
    assert len(every) >= 5
    for challenge in every:
        for goal, now in zip(challenge.terms.goals, challenge.standing(challenge.start).figures, strict=True):
            assert " ".join(GoalCard.lines_of(goal, now)) == goal.text
