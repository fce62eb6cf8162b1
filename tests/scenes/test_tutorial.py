"""What a tutorial does when the learner strays. Each game's own is played through in tests/every_game."""

import json

import pygame
import pytest

from game.storage import save_folder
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
