"""What appears under the pointer ignores the rest of the click that caused it."""

import pygame
import pytest

import game
from scenes.kit.gestures import Drag
from scenes.menus.seating import SeatingMenu
from scenes.ui.dialog import Dialog
from tests.kit.games import all_of, every_game, new_match
from tests.kit.sitting import Sitting

by_mouse_and_finger = pytest.mark.parametrize("touch", [False, True], ids=["mouse", "finger"])


@every_game
def test_the_rest_of_the_click_that_makes_a_move_does_nothing(rules):
    sitting = Sitting(match := new_match(rules.id, all_of("human", rules.min_players)))
    for number in range(10):
        sitting.until_a_decision()
        if match.outcome():
            break
        choices = list(sitting.gestures().values())
        gesture, touch = choices[-number % len(choices)][0], number % 2 == 1
        made, hand = match.move_count, sitting.table.gesture_input
        pixel = sitting.on(gesture.piece)
        if not hand.offer.sole_tap(gesture.piece):
            end = sitting.over(gesture) if isinstance(gesture, Drag) else pixel
            sitting.click(pixel)
            pixel = end
        sitting.click_in_series(pixel, 1, touch)
        if match.move_count == made:  # the game asks a question first
            break
        after = match.move_count, sitting.scene, sitting.policy.viewer
        for clicks in (2, 3):
            sitting.click_in_series(pixel, clicks, touch)
        assert (match.move_count, sitting.scene, sitting.policy.viewer, hand.held) == (*after, None)
    assert match.move_count


@by_mouse_and_finger
def test_a_dialog_is_not_answered_by_the_click_that_opened_it(touch):
    sitting, answers = Sitting(), []
    app = sitting.app
    second = Dialog(app, "Really?", "Does everyone agree?", [("Yes", lambda: answers.append("yes"))])
    app.push(Dialog(app, "A draw?", "Shall it be offered?", [("Yes", lambda: app.push(second))]))
    pixel = sitting.place_of("Yes")
    sitting.double_click(pixel, 3, touch)
    assert (sitting.scene, answers) == (second, [])
    sitting.click_in_series(pixel, 1, touch)
    assert answers == ["yes"]


@by_mouse_and_finger
def test_what_a_closed_dialog_uncovers_is_not_clicked(touch):
    sitting = Sitting()
    library = sitting.scene
    sitting.app.push(Dialog(sitting.app, "News", "Nothing has happened.", [("A long way to say so", None)]))
    pixel = sitting.place_of("A long way to say so")
    sitting.double_click(pixel, touch=touch)
    assert sitting.scene is library
    sitting.click(pixel)
    assert isinstance(sitting.scene, SeatingMenu)


@by_mouse_and_finger
def test_offering_a_draw_does_not_agree_to_it(touch):
    game_id = next(each for each in game.ids() if new_match(each, "human,human").may_agree_draw)
    sitting = Sitting(match := new_match(game_id, "human,human"))
    sitting.key(pygame.K_ESCAPE)
    sitting.double_click(sitting.place_of("draw"), touch=touch)
    assert match.outcome() is None
    sitting.use("draw")
    assert match.outcome()


def test_a_finger_does_not_answer_a_dialog_that_opened_while_it_was_down():
    sitting = Sitting()
    sitting.app.push(dialog := Dialog(sitting.app, "News", "Nothing has happened."))
    pixel = sitting.place_of("Close")
    sitting.app.pop()
    sitting.send(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1, touch=True)
    sitting.tick()
    sitting.app.push(dialog)
    sitting.send(pygame.MOUSEBUTTONUP, pos=pixel, button=1, touch=True)
    sitting.tick()
    assert sitting.scene is dialog


@by_mouse_and_finger
def test_arrows_and_letters_take_every_quick_click(touch):
    sitting = Sitting()
    sitting.use("settings")
    sitting.double_click(sitting.place_of("volume"), 3, touch)
    assert sitting.app.preferences.volume == 20
    for control in ("close", "hex"):
        sitting.use(control)
    field = next(control.field for control in sitting.scene.controls() if control.field)
    sitting.app.write_in(field)
    sitting.double_click(sitting.place_of("letter-0"), 3, touch)
    assert field.text == "Aaa"


def test_a_quick_second_click_reaches_the_piece_that_the_first_one_chose():
    sitting = Sitting(new_match("subastral", "human,normal"))
    hand = sitting.table.gesture_input
    pixel = sitting.on(card := hand.offer.ready[0])
    sitting.click_in_series(pixel, 1)
    assert hand.held == card
    sitting.click_in_series(pixel, 2)
    assert hand.held is None


def test_undo_takes_every_quick_click():
    sitting = Sitting(match := new_match("hex", "human,human", free_take_backs=True))
    for _ in range(2):
        sitting.until_a_decision()
        sitting.make()
    sitting.double_click(sitting.place_of("undo"))
    assert match.move_count == 0
