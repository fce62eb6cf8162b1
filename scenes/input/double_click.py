"""Keeps the rest of a double click from working whatever its first click brought up."""

from math import dist
from weakref import ref

from scenes.scene import Scene
from sprites.units import Point


class DoubleClickGuard:
    """Remembers what the first click of a quick series landed on, and judges the later ones against it."""

    def __init__(self) -> None:
        self._scene: ref[Scene] | None = None  # weak, so that a closed table can be freed
        self._pixel: Point = (0, 0)
        self._target: object = None

    def allows(self, scene: Scene, pixel: Point, clicks: int, slop: float) -> bool:
        """Return whether a press may reach the scene. `clicks` is its number in the series, as SDL counts.

        A press more than `slop` pixels from the first was aimed afresh, so it begins a new series.
        """
        if clicks > 1 and self._scene is not None and dist(pixel, self._pixel) <= slop:
            return self.is_same_scene(scene) and scene.target_at(self._pixel) == self._target
        self._scene, self._pixel, self._target = ref(scene), pixel, scene.target_at(pixel)
        return True

    def is_same_scene(self, scene: Scene) -> bool:
        """Return whether this is the scene that the latest series of clicks began on."""
        return self._scene is not None and self._scene() is scene
