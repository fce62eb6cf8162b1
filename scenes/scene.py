"""One screen of the app. Positions that it is given are in the window's pixels."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from sprites.compositor import Blit
from sprites.units import Point, Rect

NOWHERE = (-1e4, -1e4)  # where the pointer is when it is not in the window


class Scene(ABC):
    # An overlay is drawn over the scene below, which stands still meanwhile.
    overlay = False

    @abstractmethod
    def draw(self) -> list[Blit]:
        """Every picture on the screen, bottom first."""

    @property
    def busy(self) -> bool:
        """Whether it will change with no input. A scene that is not busy is not drawn again."""
        return False

    @property
    def pointing(self) -> bool:
        """Whether the pointer is over something that can be used."""
        return False

    def poll(self) -> bool:
        """Look for changes outside the app, even while idle. True if it must be drawn again."""
        return False

    def update(self, seconds: float) -> None:
        return

    def resized(self) -> None:
        return

    def uncovered(self) -> None:
        """The scene above it has closed."""
        return

    def asks_before_leaving(self, leave: Callable[[], object]) -> bool:
        """If closing it would lose something, ask the player and return True. `leave` is called on a yes."""
        return False

    def closed(self) -> None:
        """It has left the stack for good."""
        return

    def interrupted(self) -> None:
        """No release will follow the last press: focus was lost, or another scene opened."""
        return

    def lost_focus(self) -> None:
        """Another window has the keyboard, so the player may have walked away."""
        return

    def moved(self, pixel: Point) -> None:
        return

    def target_at(self, pixel: Point) -> object:
        """Return a value that stands for what a click here would work.

        If the first click of a double click changes this value, or the scene, the second is ignored.
        """
        return None

    def pressed(self, pixel: Point, button: int) -> None:
        return

    def pressed_again(self, pixel: Point, button: int) -> None:
        """The second or later press of a double click, on the same target as the first."""
        self.pressed(pixel, button)

    def long_pressed(self, pixel: Point) -> bool:
        """A finger has rested here. Return True to be told, by `released`, when it lifts."""
        return False

    def released(self, pixel: Point, button: int) -> None:
        return

    def scrolled(self, notches: float) -> None:
        return

    def pinched(self, notches: float, pixel: Point) -> None:
        """Two fingers round `pixel` have spread (above 0) or closed, by this many notches of a wheel."""
        return

    def key(self, key: int, mods: int) -> None:
        return

    def typing_area(self) -> Rect | None:
        """Return where text is being typed, if it is. Only then do `typed` and `composed` get any."""
        return None

    def typed(self, text: str) -> None:
        return

    def composed(self, text: str) -> None:
        """An input method, as for Japanese, is offering this text. It is `typed` once it is settled."""
        return
