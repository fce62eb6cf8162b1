"""Translates gamepad buttons and sticks into key presses, so that scenes need to handle only the keyboard."""

import os
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame

if TYPE_CHECKING:  # it is imported where it is used, after the first frame
    from pygame._sdl2 import controller

Stroke = tuple[int, int]  # a key, and the modifiers held

_SHIFT = pygame.CONTROLLER_BUTTON_LEFTSHOULDER
_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: pygame.K_LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: pygame.K_RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: pygame.K_UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: pygame.K_DOWN,
    pygame.CONTROLLER_BUTTON_A: pygame.K_RETURN,
    pygame.CONTROLLER_BUTTON_B: pygame.K_ESCAPE,
    pygame.CONTROLLER_BUTTON_X: pygame.K_z,
    pygame.CONTROLLER_BUTTON_Y: pygame.K_h,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: pygame.K_TAB,
    pygame.CONTROLLER_BUTTON_START: pygame.K_ESCAPE,
    pygame.CONTROLLER_BUTTON_BACK: pygame.K_F1,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: pygame.K_r,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: pygame.K_p,
}
_AXES = {  # the key for each way that it can be pushed
    pygame.CONTROLLER_AXIS_LEFTX: (pygame.K_LEFT, pygame.K_RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (pygame.K_UP, pygame.K_DOWN),
    pygame.CONTROLLER_AXIS_RIGHTX: (pygame.K_a, pygame.K_d),
    pygame.CONTROLLER_AXIS_RIGHTY: (pygame.K_w, pygame.K_s),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (pygame.K_MINUS, pygame.K_MINUS),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (pygame.K_PLUS, pygame.K_PLUS),
}
_SHIFTED = {pygame.K_MINUS: pygame.K_PAGEUP, pygame.K_PLUS: pygame.K_PAGEDOWN, pygame.K_h: pygame.K_v}
_REPEATING = {pygame.K_TAB, *(key for keys in _AXES.values() for key in keys)}
_PUSHED, _LET_GO = 20_000, 12_000  # of 32,767; the gap makes a trembling stick count only once
_FIRST_REPEAT, _REPEAT = 0.4, 0.12  # seconds


class Gamepads:
    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}
        self._held: dict[tuple[str, int], int] = {}  # the key that each button or axis is holding down
        self._shifted = False
        self._repeat_in = 0.0

    def switch_on(self) -> None:
        """Start SDL's gamepad support. It then announces each gamepad, even one already plugged in."""
        from pygame._sdl2 import controller

        # Ignore the gamepad while another window has the focus, or playing there would make moves here.
        os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "0")
        with suppress(pygame.error):
            controller.init()

    def strokes(self, event: pygame.Event) -> list[Stroke]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                from pygame._sdl2 import controller

                with suppress(pygame.error, IndexError):  # it may be gone again already
                    pad = controller.Controller(event.device_index)
                    self._open[pad.as_joystick().get_instance_id()] = pad
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open.pop(event.instance_id, None)
                self.let_go()
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if event.button == _SHIFT:
                self._shifted = event.type == pygame.CONTROLLERBUTTONDOWN
            case pygame.CONTROLLERBUTTONDOWN if event.button in _BUTTONS:
                return self._hold(("button", event.button), _BUTTONS[event.button])
            case pygame.CONTROLLERBUTTONUP:
                self._held.pop(("button", event.button), None)
            case pygame.CONTROLLERAXISMOTION if abs(event.value) < _LET_GO:
                self._held.pop(("axis", event.axis), None)
            case pygame.CONTROLLERAXISMOTION if abs(event.value) > _PUSHED and event.axis in _AXES:
                negative, positive = _AXES[event.axis]
                return self._hold(("axis", event.axis), positive if event.value > 0 else negative)
        return []

    def repeats(self, seconds: float) -> list[Stroke]:
        self._repeat_in -= seconds
        last = next(reversed(self._held.values()), None)
        if last is None or last not in _REPEATING or self._repeat_in > 0:
            return []
        self._repeat_in = _REPEAT
        return [self._stroke(last)]

    def is_held(self, key: int) -> bool:
        return any(self._stroke(each)[0] == key for each in self._held.values())

    def let_go(self) -> None:
        self._held.clear()
        self._shifted = False

    def _hold(self, source: tuple[str, int], key: int) -> list[Stroke]:
        if self._held.get(source) == key:
            return []
        self._held[source], self._repeat_in = key, _FIRST_REPEAT
        return [self._stroke(key)]

    def _stroke(self, key: int) -> Stroke:
        control = pygame.KMOD_CTRL if key == pygame.K_z else pygame.KMOD_NONE
        return (_SHIFTED.get(key, key), control | pygame.KMOD_SHIFT) if self._shifted else (key, control)
