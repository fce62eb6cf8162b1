"""What a tutorial does when the learner strays. Each game's own is played through in tests/every_game."""

import json

import pygame
import pytest
from msgspec.structs import replace

from game import catalogue
from game.match import Match
from game.options import as_saved
from game.rules.subastral.moves import Play, Take
from game.storage import save_folder, saves
from scenes import games
from scenes.tutorial.coach import Coach
from tests.kit.games import ROOT
from tests.kit.people import enrol, finished_game, keep
from tests.kit.sitting import Sitting


def follow(sitting, until):
    while sitting.wait() or not until(sitting.table):
        hint = sitting.table.gesture_input.hint
        sitting.by_mouse(hint) if hint else sitting.use("next")


@pytest.fixture
def sitting():
    """At a step where the rules allow other moves than the one that is taught."""
    each = Sitting()
    each.use("hex")
    each.use("learn")
    follow(each, lambda table: table.gesture_input.hint and len(table.match.legal_moves()) > 1)
    return each


def stray_move(table):
    return next(move for move in table.match.legal_moves() if move != table.screen.coach.move)


def test_another_legal_move_is_put_back_with_a_kind_word(sitting):
    table = sitting.table
    made = table.match.move_count
    sitting.make(stray_move(table))
    assert (table.match.move_count, table.notifications.notice[:21]) == (made, "The rules allow that,")


def test_undo_goes_back_a_step(sitting):
    step, hint = sitting.table.screen.coach.step, sitting.table.gesture_input.hint
    sitting.by_mouse(hint)
    sitting.key(pygame.K_z, pygame.KMOD_CTRL)
    sitting.wait()
    assert (sitting.table.screen.coach.step, sitting.table.gesture_input.hint.move) == (step, hint.move)


def test_a_lesson_that_is_left_goes_on_where_it_stood(sitting):
    step, again = sitting.table.screen.coach.step, Sitting()
    again.use("continue-0")
    assert again.table.screen.coach.step == step


@pytest.mark.parametrize("controls", [("end-lesson",), ("menu", "end-lesson")])
def test_ending_the_lesson_frees_every_move_for_good(sitting, controls):
    table = sitting.table
    move = stray_move(table)
    for control in controls:
        sitting.use(control)
    again = Sitting()
    again.use("continue-0")
    again.make(move)
    assert (again.table.match.moves[-1], again.table.screen.coach.step) == (move, None)


def test_a_saved_lesson_that_no_longer_fits_its_script_is_a_normal_game(sitting):
    sitting.table.match.play(stray_move(sitting.table))
    sitting.table.host.autosave.keep()
    sitting.table.host.autosave.finish()
    assert json.loads(save_folder.files()[0].read_text())["guided"]
    again = Sitting()
    again.use("continue-0")
    assert again.table.screen.coach.step is None


def test_stepping_back_goes_through_every_note_to_the_first_and_the_lesson_plays_again(sitting):
    table, tutorial = sitting.table, games.scene_for("hex").tutorial
    follow(sitting, lambda table: table.screen.coach.step is tutorial.steps[-1])
    notes = [table.screen.coach.step]
    while table.screen.coach.can_step_back:
        sitting.use("step-back")
        sitting.wait()
        notes.append(table.screen.coach.step)
    assert notes == [step for step in reversed(tutorial.steps) if step.text]
    follow(sitting, lambda table: table.screen.coach.step is tutorial.steps[-1])
    assert table.match.moves == tutorial.moves


def test_a_lesson_is_played_under_the_name_entered_and_ends_by_offering_the_group_a_game():
    enrol("Ann", "Bo")
    sitting = Sitting()
    for control in ("hex", "person-Bo", "person-Ann", "three_mines", "learn"):
        sitting.use(control)
    assert sitting.table.match.seats[0].name == "Bo"
    follow(sitting, lambda table: table.screen.coach.step is None)
    for control in ("Play with your group", "start"):
        sitting.use(control)
    seating = sitting.table.match.seating
    assert ([seat.name for seat in seating.seats], seating.options["three_mines"]) == (["Bo", "Ann"], True)


def first_game_for_bo(*controls):
    keep(finished_game("subastral", "Ann,easy"))
    enrol("Bo")
    sitting = Sitting()
    for control in ("subastral", "person-Ann", "person-Bo", *controls, "start"):
        sitting.use(control)
    return sitting


def notes_in(sitting, moves):
    """Who was shown which note, while making the first move on offer each time."""
    seen = []
    for _ in range(moves):
        sitting.until_a_decision()
        sitting.wait()
        if sitting.table.lesson.blits:
            seen.append((sitting.table.match.to_act(), sitting.table.screen.coach.note.text))
        sitting.table.screen.play(sitting.table.match.legal_moves()[0])
    return seen


def test_only_a_newcomer_gets_a_note_and_only_the_first_time_for_each_kind_of_decision(monkeypatch):
    # In this deal Bo's first turn ends with a take, and is then played out for Ann.
    monkeypatch.setattr("scenes.menus.seating.fresh_seed", lambda: 246730358544062)
    notes = catalogue.guide("subastral").notes
    assert notes_in(first_game_for_bo(), 8) == [(1, notes[Play]), (1, notes[Take])]


def test_who_gets_notes_can_be_changed_at_the_seating_and_stopped_for_good_at_the_table():
    sitting = first_game_for_bo("notes-0", "notes-1")
    assert [seat.newcomer for seat in sitting.table.match.seats] == [True, False]
    sitting.wait()
    assert not sitting.table.lesson.blits  # the curtain is down
    sitting.until_a_decision()
    sitting.wait()
    sitting.use("end-lesson")
    assert notes_in(sitting, 2) == []
    assert not saves.read(sitting.table.host.autosave.path).match.seats[0].newcomer


@pytest.mark.parametrize("game_id", ["kings", "geoengineering", "hex", "oak"])
def test_a_lesson_saved_by_the_first_release_is_still_guided_to_its_end(game_id):
    tutorial = games.scene_for(game_id).tutorial
    old = saves.read(ROOT / f"tests/samples/format-1/saves/{game_id}.json").match
    options = as_saved(old.rules.options, tutorial.options)
    match = Match(replace(tutorial.seating(game_id), options=options).checked(), old.cards)
    for move in (move for step in tutorial.in_old_saves for move in step.moves):
        coach = Coach(match, tutorial)
        while coach.talking:
            coach.read_on()
        assert coach.move == move
        match.play(move)
    assert Coach(match, tutorial).step is not None
