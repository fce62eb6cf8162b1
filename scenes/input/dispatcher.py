"""Sends what the mouse, a finger, the keyboard and gamepads do to the scene on top."""

from collections.abc import Callable
from typing import Literal

import pygame

from scenes.input import keyboard
from scenes.input.double_click import DoubleClickGuard
from scenes.input.gamepad import Gamepads, Stroke
from scenes.input.touch import Finger
from scenes.scene import NOWHERE, Scene
from sprites.units import Point, Rect

# Holding one of these down must not play a move and then the next person's too, or work what it has opened.
_ONCE_A_PRESS = (
    pygame.K_RETURN,
    pygame.K_SPACE,
    pygame.K_ESCAPE,
    pygame.K_F1,
    pygame.K_F11,
    pygame.K_p,
    pygame.K_r,
    pygame.K_v,
)
_DRAG_THRESHOLD = 12  # pixels that a resting finger may wander
_MOUSE_SLOP, _FINGER_SLOP = 16, 48  # how far apart the two clicks of a double click may land
_NOTCHES_A_PINCH = 25  # across the whole window


class InputDispatcher:
    def __init__(
        self,
        scene: Callable[[], Scene],
        pixel: Callable[[Point], Point],
        size: Callable[[], tuple[int, int]],
        everywhere: dict[int, Callable[[], object]],
    ) -> None:
        """`everywhere` has the keys that do the same in every scene."""
        self._scene, self._pixel, self._size, self._everywhere = scene, pixel, size, everywhere
        self.gamepads = Gamepads()
        self.last_used: Literal["pointer", "keyboard", "gamepad"] = "pointer"
        self._finger = Finger()
        self._double_click = DoubleClickGuard()
        self._ignored_buttons: set[int] = set()  # their presses were ignored, so their releases must be too
        self._keys_down: dict[int, int] = {}  # each with the key that scenes know it by
        self._typing_area: Rect | None = (0, 0, 0, 0)  # SDL starts with text input on

    def dispatch(self, event: pygame.Event) -> None:
        scene = self._scene()
        match event.type:
            case pygame.WINDOWFOCUSLOST:
                self._keys_down.clear()
                self.gamepads.let_go()
                self._finger.lift()
                scene.interrupted()
                scene.lost_focus()
            case pygame.WINDOWLEAVE if not any(pygame.mouse.get_pressed()):
                scene.moved(NOWHERE)
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                self.last_used = "pointer"
                if getattr(event, "touch", False):
                    self._touch(scene, event)
                else:
                    self._mouse(scene, event)
            case pygame.MOUSEWHEEL:
                # pygame drops a trackpad's steps until they make a notch, so `precise_y` is only a sliver.
                scene.scrolled(event.y)
            case pygame.MULTIGESTURE:
                self._finger.give_up(scene)
                width, height = self._size()
                scene.pinched(event.pinched * _NOTCHES_A_PINCH, (event.x * width, event.y * height))
            case pygame.TEXTINPUT:
                scene.typed(event.text)
            case pygame.TEXTEDITING:
                scene.composed(event.text)
            case pygame.KEYUP:
                self._keys_down.pop(event.key, None)
            case pygame.KEYDOWN if self._keys_down.get(event.key) not in _ONCE_A_PRESS:
                self._keys_down[event.key] = keyboard.key_of(event)
                self.last_used = "keyboard"
                self._press_key(keyboard.key_of(event), event.mod)
            case _:
                self._from_gamepad(self.gamepads.strokes(event))

    def advance(self, seconds: float) -> bool:
        """Let time pass. Returns True if a held button repeated, or a touch became a long press."""
        strokes = self.gamepads.repeats(seconds)
        self._from_gamepad(strokes)
        return self._finger.wait(self._scene(), seconds) or bool(strokes)

    def is_held(self, key: int) -> bool:
        """Whether a key is down, or the gamepad's buttons that stand for it."""
        return key in self._keys_down.values() or self.gamepads.is_held(key)

    def follow_typing(self) -> None:
        """Take text only while a field has the focus, since an input method swallows the keys meanwhile."""
        area = self._scene().typing_area()
        if area == self._typing_area:
            return
        self._typing_area = area
        if area is None:
            pygame.key.stop_text_input()
        else:
            density, _ = self._pixel((1, 1))
            pygame.key.set_text_input_rect([side / density for side in area])  # where it lists its choices
            pygame.key.start_text_input()

    def _mouse(self, scene: Scene, event: pygame.Event) -> None:
        pixel = self._pixel(event.pos)
        if event.type == pygame.MOUSEMOTION:
            scene.moved(pixel)
        elif event.button > pygame.BUTTON_RIGHT:
            return
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._mouse_down(scene, event, pixel)
        elif event.button not in self._ignored_buttons:
            scene.released(pixel, event.button)

    def _mouse_down(self, scene: Scene, event: pygame.Event, pixel: Point) -> None:
        self._ignored_buttons.discard(event.button)
        if not self._allows(scene, event, _MOUSE_SLOP):
            self._ignored_buttons.add(event.button)
        elif getattr(event, "clicks", 1) > 1:
            scene.pressed_again(pixel, event.button)
        else:
            scene.pressed(pixel, event.button)

    def _touch(self, scene: Scene, event: pygame.Event) -> None:
        pixel = self._pixel(event.pos)
        if not self._double_click.is_same_scene(scene):  # it opened while the finger was down
            self._finger.lift()
        if event.type == pygame.MOUSEMOTION:
            self._finger.moved(scene, pixel, _DRAG_THRESHOLD)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._finger.up(scene, pixel)
        elif self._allows(scene, event, _FINGER_SLOP):
            self._finger.down(pixel)

    def _allows(self, scene: Scene, press: pygame.Event, slop: float) -> bool:
        slop_in_pixels, _ = self._pixel((slop, 0))
        clicks = getattr(press, "clicks", 1)
        return self._double_click.allows(scene, self._pixel(press.pos), clicks, slop_in_pixels)

    def _from_gamepad(self, strokes: list[Stroke]) -> None:
        for stroke in strokes:
            self.last_used = "gamepad"
            self._press_key(*stroke)

    def _press_key(self, key: int, mods: int) -> None:
        if key == pygame.K_f and mods & pygame.KMOD_CTRL and mods & pygame.KMOD_META:
            key = pygame.K_F11  # a Mac keeps F11 for itself, and has Ctrl + Cmd + F for full screen
        if key in self._everywhere:
            self._everywhere[key]()
        else:
            self._scene().key(key, mods)
