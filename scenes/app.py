"""The scene manager: a stack of scenes, fed with input, and drawn only when something changes."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import pygame
from msgspec.structs import replace

from game import preferences
from game.errors import BadInput
from game.preferences import Preferences
from scenes.scene import Scene
from sounds import Speaker
from sprites import cache
from sprites.compositor import Compositor
from sprites.units import SCREEN, Lens, Point

S = TypeVar("S", bound=Scene)

_FRAMES_A_SECOND = 60
_IDLE_POLL = 0.05  # polling costs far less than SDL's own wait for an event
_ALERT_FOR = 2.0  # seconds after any input, in which more is likely
_LONGEST_STEP = 0.05  # so that a hitch slows an animation instead of skipping it
_NOWHERE = (-1e4, -1e4)

# Holding one of these down must not play a move, and then the next person's too.
_ONCE_A_PRESS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_F11)


class App:
    def __init__(self, screen: pygame.Window | pygame.Surface) -> None:
        """Run in a window, or draw on a surface with no display at all."""
        self.window = screen if isinstance(screen, pygame.Window) else None
        self.screen = screen.get_surface() if isinstance(screen, pygame.Window) else screen
        self.size = self.screen.size
        self.speaker = Speaker()
        self.running = True
        self.preferences = Preferences()
        self.on_drop: Callable[[Path], None] = lambda path: None
        self._scenes: list[Scene] = []
        self._compositor = Compositor()
        self._stale = True
        self._pointing = False
        self._keys_down: set[int] = set()
        cache.allow_for(self.size)

    @property
    def scene(self) -> Scene:
        return self._scenes[-1]

    @property
    def lens(self) -> Lens:
        """Fits a 1280×720 layout into the middle of the window."""
        return Lens.fitting((0, 0, *SCREEN), (0, 0, *self.size))

    def push(self, scene: Scene) -> None:
        if self._scenes:
            self.scene.interrupted()
        self._scenes.append(scene)
        self._stale = True

    def pop(self) -> None:
        self._scenes.pop()
        self.scene.uncovered()

    def go_home(self) -> None:
        del self._scenes[1:]
        self._repaint()
        self.scene.uncovered()

    def switch_to(self, scene: Scene) -> None:
        """Put a scene in place of all but the first."""
        del self._scenes[1:]
        self.push(scene)

    def quit(self) -> None:
        self.running = False

    def adopt(self, wanted: Preferences) -> None:
        was_fullscreen, self.preferences = self.preferences.fullscreen, wanted
        self.speaker.volume = wanted.volume / 100
        if self.window and wanted.fullscreen and not was_fullscreen:
            self.window.set_fullscreen(desktop=True)
        elif self.window and was_fullscreen and not wanted.fullscreen:
            self.window.set_windowed()

    def prefer(self, **changes: object) -> str | None:
        """Change settings now and for later runs. Returns the reason if they cannot be kept."""
        self.adopt(replace(self.preferences, **changes))
        try:
            preferences.keep(**changes)
        except BadInput as error:
            return str(error)
        return None

    def find(self, kind: type[S]) -> S | None:
        return next((scene for scene in reversed(self._scenes) if isinstance(scene, kind)), None)

    def run(self) -> None:
        pygame.key.set_repeat(350, 70)
        clock, last_input = pygame.Clock(), time.monotonic()
        while self.running:
            if self.frame(clock.tick(_FRAMES_A_SECOND) / 1000):
                last_input = time.monotonic()
            elif not self.scene.busy and time.monotonic() > last_input + _ALERT_FOR:
                time.sleep(_IDLE_POLL)

    def frame(self, seconds: float) -> bool:
        """Take the input that is waiting, let time pass, and draw what changed. True if there was input."""
        events = pygame.event.get()
        self._follow_window()
        for event in events:
            self._dispatch(event)
        if self.scene.poll() or events or self._stale or self.scene.busy:
            self.scene.update(min(seconds, _LONGEST_STEP))
            self._follow_window()
            if self.paint() and self.window:
                self.window.flip()
            self._shape_pointer()
        return bool(events)

    def paint(self) -> bool:
        """Bring the screen up to date. True if any of it changed."""
        blits = next(scene for scene in reversed(self._scenes) if not scene.overlay).draw()
        if self.scene.overlay:
            blits = blits + self.scene.draw()
        self._stale = False
        return bool(self._compositor.paint(self.screen, blits))

    def _follow_window(self) -> None:
        if self.window is None:
            return
        self.screen = self.window.get_surface()
        if self.screen.size != self.size:
            self.size = self.screen.size
            cache.allow_for(self.size)
            self._repaint()
            self.scene.interrupted()
            for scene in self._scenes:
                scene.resized()

    def _repaint(self) -> None:
        self._compositor.forget()
        self._stale = True

    def _dispatch(self, event: pygame.Event) -> None:
        scene = self.scene
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._repaint()
            case pygame.WINDOWFOCUSLOST:
                self._keys_down.clear()
                scene.interrupted()
            case pygame.WINDOWLEAVE if not any(pygame.mouse.get_pressed()):
                scene.moved(_NOWHERE)
            case pygame.MOUSEMOTION:
                scene.moved(self._pixel(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
                press = scene.pressed_again if getattr(event, "clicks", 1) > 1 else scene.pressed
                press(self._pixel(event.pos), event.button)
            case pygame.MOUSEBUTTONUP if event.button <= pygame.BUTTON_RIGHT:
                scene.released(self._pixel(event.pos), event.button)
            case pygame.MOUSEWHEEL:
                scene.scrolled(event.precise_y)
            case pygame.DROPFILE:
                self.on_drop(Path(event.file))
            case pygame.TEXTINPUT:
                scene.typed(event.text)
            case pygame.KEYUP:
                self._keys_down.discard(event.key)
            case pygame.KEYDOWN if not (event.key in _ONCE_A_PRESS and event.key in self._keys_down):
                self._keys_down.add(event.key)
                if event.key == pygame.K_F11:
                    self.prefer(fullscreen=not self.preferences.fullscreen)
                else:
                    scene.key(pygame.K_RETURN if event.key == pygame.K_KP_ENTER else event.key, event.mod)

    def _pixel(self, position: Point) -> Point:
        """On a dense display the pointer is measured in larger steps than the pixels."""
        density = self.size[0] / self.window.size[0] if self.window else 1
        return position[0] * density, position[1] * density

    def _shape_pointer(self) -> None:
        if self._pointing != self.scene.pointing:
            self._pointing = self.scene.pointing
            with suppress(pygame.error):  # not every video driver has cursors
                pygame.mouse.set_cursor(
                    pygame.SYSTEM_CURSOR_HAND if self._pointing else pygame.SYSTEM_CURSOR_ARROW
                )
