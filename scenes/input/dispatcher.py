"""Sends what the mouse, a finger, the keyboard and gamepads do to the scene on top."""

from collections.abc import Callable
from typing import Literal

import pygame

from scenes.input.gamepad import Gamepads, Stroke
from scenes.input.touch import Finger
from scenes.scene import NOWHERE, Scene
from sprites.units import Point

# Holding one of these down must not play a move, and then the next person's too.
_ONCE_A_PRESS = (
    pygame.K_RETURN,
    pygame.K_KP_ENTER,
    pygame.K_SPACE,
    pygame.K_ESCAPE,
    pygame.K_F1,
    pygame.K_F11,
)
_DRAG_THRESHOLD = 12  # pixels that a resting finger may wander
_NOTCHES_A_PINCH = 25  # across the whole window


class InputDispatcher:
    def __init__(
        self,
        scene: Callable[[], Scene],
        pixel: Callable[[Point], Point],
        everywhere: dict[int, Callable[[], object]],
    ) -> None:
        """`everywhere` has the keys that do the same in every scene."""
        self._scene, self._pixel, self._everywhere = scene, pixel, everywhere
        self.gamepads = Gamepads()
        self.last_used: Literal["pointer", "keyboard", "gamepad"] = "pointer"
        self._finger = Finger()
        self._keys_down: set[int] = set()

    def dispatch(self, event: pygame.Event) -> None:
        scene = self._scene()
        match event.type:
            case pygame.WINDOWFOCUSLOST:
                self._keys_down.clear()
                self.gamepads.let_go()
                self._finger.lift()
                scene.interrupted()
            case pygame.WINDOWLEAVE if not any(pygame.mouse.get_pressed()):
                scene.moved(NOWHERE)
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                self.last_used = "pointer"
                if getattr(event, "touch", False):
                    self._touch(scene, event)
                else:
                    self._mouse(scene, event)
            case pygame.MOUSEWHEEL:
                scene.scrolled(event.precise_y)
            case pygame.MULTIGESTURE:
                self._finger.lift()
                scene.scrolled(event.pinched * _NOTCHES_A_PINCH)
            case pygame.TEXTINPUT:
                scene.typed(event.text)
            case pygame.KEYUP:
                self._keys_down.discard(event.key)
            case pygame.KEYDOWN if not (event.key in _ONCE_A_PRESS and event.key in self._keys_down):
                self._keys_down.add(event.key)
                self.last_used = "keyboard"
                self._press_key(pygame.K_RETURN if event.key == pygame.K_KP_ENTER else event.key, event.mod)
            case _:
                self._from_gamepad(self.gamepads.strokes(event))

    def advance(self, seconds: float) -> bool:
        """Let time pass. Returns True if a held button repeated, or a touch became a long press."""
        strokes = self.gamepads.repeats(seconds)
        self._from_gamepad(strokes)
        return self._finger.wait(self._scene(), seconds) or bool(strokes)

    def _mouse(self, scene: Scene, event: pygame.Event) -> None:
        pixel = self._pixel(event.pos)
        if event.type == pygame.MOUSEMOTION:
            scene.moved(pixel)
        elif event.button > pygame.BUTTON_RIGHT:
            return
        elif event.type == pygame.MOUSEBUTTONUP:
            scene.released(pixel, event.button)
        elif getattr(event, "clicks", 1) > 1:
            scene.pressed_again(pixel, event.button)
        else:
            scene.pressed(pixel, event.button)

    def _touch(self, scene: Scene, event: pygame.Event) -> None:
        pixel = self._pixel(event.pos)
        if event.type == pygame.MOUSEMOTION:
            self._finger.moved(scene, pixel, _DRAG_THRESHOLD)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._finger.up(scene, pixel)
        else:
            self._finger.down(pixel)

    def _from_gamepad(self, strokes: list[Stroke]) -> None:
        for stroke in strokes:
            self.last_used = "gamepad"
            self._press_key(*stroke)

    def _press_key(self, key: int, mods: int) -> None:
        if key in self._everywhere:
            self._everywhere[key]()
        else:
            self._scene().key(key, mods)
