"""Gamepads, touch, the letters on the screen, the help overlay and the interface scale."""

import ctypes
import re
import sys
from pathlib import Path

import pygame
import pytest
from pygame._sdl2 import controller

from game.storage import preferences, variants
from scenes.kit.gestures import Drag
from scenes.menus.controls_help import Help
from scenes.menus.library import Library
from scenes.menus.on_screen_keyboard import OnScreenKeyboard
from scenes.menus.pause import Pause
from scenes.menus.studio.comparison import ComparisonMenu
from scenes.menus.studio.file_picker import FilePicker
from tests.kit.games import new_match, play_on
from tests.kit.sitting import Sitting

A, B, X, Y, BACK, START, LB, RB = 0, 1, 2, 3, 4, 6, 9, 10
RIGHT = pygame.CONTROLLER_BUTTON_DPAD_RIGHT


class Gamepad:
    """One that SDL itself simulates, so that plugging in and mapping are real."""

    def __init__(self, sitting):
        loaded = re.search(r"/\S*libSDL2-\S*", Path("/proc/self/maps").read_text())[0]
        self._sdl, self._sitting = ctypes.CDLL(loaded), sitting
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._index = self._sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        self._stick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))
        sitting.tick(2)

    def hold(self, button, down=True):
        self._sdl.SDL_JoystickSetVirtualButton(self._stick, button, down)
        self._sitting.tick()

    def press(self, *buttons):
        for button in buttons:
            self.hold(button)
            self.hold(button, False)

    def push(self, axis, value):
        self._sdl.SDL_JoystickSetVirtualAxis(self._stick, axis, value)
        self._sitting.tick()

    def use(self, key):
        for _ in range(80):
            if self._sitting.scene.focused == key:
                return self.press(A)
            self.press(RB)
        raise AssertionError(f"{key} cannot be reached")

    def unplug(self):
        self._sdl.SDL_JoystickClose(self._stick)
        self._sdl.SDL_JoystickDetachVirtual(self._index)
        self._sitting.tick()


@pytest.fixture
def plugged(monkeypatch):
    if sys.platform != "linux":
        pytest.skip("it finds SDL through /proc")
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    controller.quit()  # so that SDL reads that again
    pygame.joystick.quit()
    sitting = Sitting()
    sitting.app.inputs.gamepads.switch_on()
    sitting.tick(3)
    pads = [Gamepad(sitting)]
    yield sitting, pads
    pads[-1].unplug()


def test_a_gamepad_alone_names_a_player_starts_a_game_moves_undoes_and_leaves(plugged):
    sitting, [pad] = plugged
    pad.use("subastral")
    pad.use("name-0")
    assert isinstance(sitting.scene, OnScreenKeyboard)
    pad.press(A, RIGHT, A, A, X, B)
    pad.use("take_backs")
    pad.use("start")
    match = sitting.table.match
    assert match.seats[0].name == "Ab"
    pad.press(Y)
    hint = sitting.table.gesture_input.hint
    while not match.move_count:
        pad.press(A)
    assert match.moves == [hint.move]
    pad.press(X)
    assert match.move_count == 0
    pad.hold(LB)
    pad.press(X)
    pad.hold(LB, False)
    assert match.move_count == 1
    pad.press(BACK)
    assert isinstance(sitting.scene, Help)
    pad.press(B, START)
    assert isinstance(sitting.scene, Pause)
    pad.use("library")
    assert isinstance(sitting.scene, Library)


def test_a_gamepad_alone_names_a_challenger_reads_the_hint_and_plays_to_the_stars(plugged):
    sitting, [pad] = plugged
    pad.use("challenges-subastral")
    pad.press(A, A, B)  # the letters on the screen, and the first of them
    pad.use("challenge-first-notes")
    pad.press(A, Y)
    assert "hint" not in [each.key for each in sitting.scene.controls()]  # since it is showing
    pad.press(B)
    match = sitting.table.match
    while not match.outcome():
        pad.press(A)
    sitting.wait_until(lambda: sitting.scene is not sitting.table)
    pad.use("next")
    assert (sitting.table.match.challenge.id, sitting.table.match.challenger.name) == ("round-the-sky", "A")


def test_a_gamepad_alone_makes_a_variant_and_reaches_each_of_its_buttons(plugged):
    sitting, [pad] = plugged
    for key in ("subastral", "own", "new", "done"):
        pad.use(key)
    assert variants.in_use("subastral").name == "My own"
    for key, opens in (("compare", ComparisonMenu), ("import", FilePicker)):
        pad.use(key)
        assert isinstance(sitting.scene, opens)
        pad.use("cancel")
    pad.use("back")
    pad.use("variant")
    assert variants.in_use("subastral") is None


def test_a_stick_repeats_while_it_is_held_and_stops_when_its_gamepad_is_pulled_out(plugged):
    sitting, pads = plugged
    keys = []
    sitting.scene.key = lambda key, mods: keys.append(key)
    for value in (25_000, 19_000, 24_000):
        pads[0].push(pygame.CONTROLLER_AXIS_LEFTX, value)
    assert keys == [pygame.K_RIGHT]
    sitting.tick(20)
    pads[0].unplug()
    repeated = len(keys)
    sitting.tick(20)
    assert len(keys) == repeated > 3
    pads.append(Gamepad(sitting))
    pads[1].press(A)
    assert keys[repeated:] == [pygame.K_RETURN]


def touch(sitting, *path, frames=1):
    sitting.send(pygame.MOUSEMOTION, pos=path[0], touch=True)
    sitting.send(pygame.MOUSEBUTTONDOWN, pos=path[0], button=1, touch=True)
    sitting.tick(frames)
    for pixel in path[1:]:
        sitting.send(pygame.MOUSEMOTION, pos=pixel, touch=True)
        sitting.tick()
    sitting.send(pygame.MOUSEBUTTONUP, pos=path[-1], button=1, touch=True)
    sitting.tick()


def test_a_finger_taps_and_drags_as_a_mouse_does():
    sitting = Sitting(match := new_match("hex", "human,human"))
    while not isinstance(gesture := next(iter(sitting.gestures().values()))[0], Drag):
        x, y = sitting.on(gesture.piece)
        touch(sitting, (x, y), (x + 3, y - 2))
        assert match.moves[-1] == gesture.move
        sitting.wait()
    touch(sitting, sitting.on(gesture.piece), sitting.over(gesture))
    assert match.moves[-1] == gesture.move


def test_a_long_press_explains_a_piece_and_does_not_use_it():
    sitting = Sitting(match := new_match("hex", "human,human"))
    touch(sitting, sitting.on(f"ship/{match.to_act()}"), frames=20)
    tip, _ = sitting.table.notifications._subject
    assert (match.move_count, tip.title.endswith("battleship")) == (0, True)


def test_a_mouse_alone_writes_a_name_in_any_alphabet():
    sitting = Sitting()
    sitting.use("hex")
    field = next(control for control in sitting.scene.controls() if control.key == "name-0")
    sitting.click((field.at[0] + 120, field.at[1]))
    for control in (
        "letter-25",
        "alphabet",
        "letter-15",
        "alphabet",
        "letter-0",
        "alphabet",
        "space",
        "letter-32",
    ):
        sitting.use(control)
    for control in ("letter-0", "erase", "done", "start"):
        sitting.use(control)
    assert sitting.table.match.seats[0].name == "Zêα Я"


def test_an_accent_typed_after_its_letter_joins_it():
    sitting = Sitting()
    for control in ("hex", "name-0"):
        sitting.use(control)
    for text in ("Zoe", "\u0308"):
        sitting.type(text)
    sitting.use("start")
    assert sitting.table.match.seats[0].name == "Zo\u00eb"


def test_f1_opens_and_closes_the_controls_anywhere():
    for sitting in (Sitting(), Sitting(new_match("hex", "human,human"))):
        before = sitting.scene
        sitting.key(pygame.K_F1)
        assert isinstance(sitting.scene, Help)
        sitting.key(pygame.K_F1)
        assert sitting.scene is before


def test_the_keyboard_reads_about_each_seat_in_turn():
    sitting = Sitting(new_match("hex", "human,hard"))
    sitting.key(pygame.K_p, times=2)
    assert "Computer player: hard" in sitting.table.notifications._subject[0].help


def test_the_interface_scale_enlarges_the_frame_at_once_is_kept_and_pushes_nothing_off_screen():
    sitting = Sitting(match := new_match("subastral", "human,normal,normal,normal,normal"))
    board = sitting.table.camera.viewport[2]
    for control in ("menu", "settings", "interface_scale", "interface_scale"):
        sitting.use(control)
    assert (sitting.scene.lens.scale, preferences.load()[0].interface_scale) == (1.3, 1.3)
    for control in ("close", "resume"):
        sitting.use(control)
    assert sitting.table.camera.viewport[2] == pytest.approx(board - 0.3 * 240)
    sitting.make()
    assert match.move_count == 1
    library = Sitting().scene
    assert all(library.lens.pixel(control.at)[0] < 1280 for control in library.controls())


def test_a_trackpads_small_steps_scroll_the_log_as_far_as_whole_notches_do():
    sitting = Sitting(play_on(new_match("hex", "human,human"), 80))
    sitting.point((1180, 600))
    for _ in range(4):  # pygame passes on only the step that completes each notch
        sitting.send(pygame.MOUSEWHEEL, y=1, precise_y=0.1)
    sitting.tick()
    assert sitting.table._frame.log.newer == 8


def test_a_pinch_puts_back_what_its_first_finger_had_lifted_and_zooms():
    sitting = Sitting(match := new_match("subastral", "human,normal"))
    hand = sitting.table.gesture_input
    x, y = sitting.on(hand.offer.ready[0])
    sitting.send(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1, touch=True)
    sitting.send(pygame.MOUSEMOTION, pos=(x, y - 60), touch=True)
    sitting.tick()
    assert hand.dragging
    sitting.send(pygame.MULTIGESTURE, pinched=0.05, x=0.4, y=0.5)
    sitting.send(pygame.MOUSEBUTTONUP, pos=(x, y - 60), button=1, touch=True)
    sitting.tick()
    assert (hand.dragging, hand.held, match.move_count, sitting.table.camera.zoomed) == (False, None, 0, True)
