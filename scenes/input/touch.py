"""Translates touches into mouse actions, once each is known to be a tap, a drag or a long press."""

from math import dist

import pygame

from scenes.scene import NOWHERE, Scene
from sprites.units import Point

_LONG_PRESS = 0.35  # seconds


class Finger:
    def __init__(self) -> None:
        self._landed: Point | None = None  # while it is not yet known what the touch means
        self._held_for = 0.0
        self._dragging = False

    def down(self, pixel: Point) -> None:
        self._landed, self._held_for, self._dragging = pixel, 0.0, False

    def moved(self, scene: Scene, pixel: Point, drag_threshold: float) -> None:
        if self._landed and dist(self._landed, pixel) > drag_threshold:
            scene.pressed(self._landed, pygame.BUTTON_LEFT)
            self._landed, self._dragging = None, True
        if self._landed is None:
            scene.moved(pixel)

    def up(self, scene: Scene, pixel: Point) -> None:
        """After a long press the pointer stays where it was, so that the tip can be read."""
        if self._landed:
            scene.pressed(self._landed, pygame.BUTTON_LEFT)
        if self._landed or self._dragging:
            scene.released(self._landed or pixel, pygame.BUTTON_LEFT)
            scene.moved(NOWHERE)
        self.lift()

    def wait(self, scene: Scene, seconds: float) -> bool:
        """Let time pass. Returns True if the touch has just become a long press."""
        self._held_for += seconds
        if self._landed is None or self._held_for < _LONG_PRESS:
            return False
        scene.moved(self._landed)
        self._dragging = scene.long_pressed(self._landed)
        self._landed = None
        return True

    def give_up(self, scene: Scene) -> None:
        """The touch has turned out to be part of a pinch, so whatever it was dragging is put back."""
        if self._dragging:
            scene.interrupted()
        self.lift()

    def lift(self) -> None:
        self._landed, self._dragging = None, False
