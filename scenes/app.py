"""The scene manager: a stack of scenes, fed with input, and drawn only when something changes."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol, TypeVar

import pygame
from msgspec.structs import replace

from game.ai.worker import Worker
from game.errors import BadInput
from game.storage import preferences, save_folder
from game.storage.preferences import Preferences
from game.storage.save_list import SaveList
from scenes import sdl
from scenes.idling import WAKE_UP, ScreenSaver, WakeEvent
from scenes.input.dispatcher import InputDispatcher
from scenes.scene import Scene
from sounds import Speaker
from sprites import cache, lettering
from sprites.compositor import Compositor
from sprites.frame_pacer import FRAME_PACER
from sprites.units import Point, window_scale

S = TypeVar("S", bound=Scene)

_FRAMES_A_SECOND = 60
_ALERT_FOR = 2.0  # seconds after any input, in which more is likely
_LONGEST_STEP = 0.05  # so that a hitch slows an animation instead of skipping it


class Service(Protocol):
    """Something that goes on whichever scene is on top, as the phones do."""

    takes_input: bool  # whether people play through it, unknown to the system, so the screen must stay on

    def poll(self) -> bool:
        """It is called once a frame, after the input. True if the scene must be drawn again."""

    def close(self) -> None: ...


class App:
    def __init__(self, screen: pygame.Window | pygame.Surface) -> None:
        """Run in a window, or draw on a surface with no display at all."""
        self.window = screen if isinstance(screen, pygame.Window) else None
        self.screen = screen.get_surface() if isinstance(screen, pygame.Window) else screen
        self.size = self.screen.size
        self.speaker = Speaker()
        self.worker = Worker()
        self.running = True
        self.services: list[Service] = []
        self.wake = WakeEvent()  # another thread sets it to have the next frame begin at once
        self.preferences = Preferences()
        self.open_file: Callable[[Path], None] = lambda path: None
        self.open_seating: Callable[[str], None] = lambda game_id: None
        self.open_games_night: Callable[[], None] = lambda: None
        self.show_help: Callable[[], None] = lambda: None
        self.write_in: Callable[[Any], None] = lambda field: None
        self.window_changed: Callable[[], None] = lambda: None  # it has moved, or changed size
        self._screen_saver = ScreenSaver()
        self._scenes: list[Scene] = []
        self._compositor = Compositor()
        self._stale = True
        self._litter = False  # whether a scene has closed, and left pictures behind
        self._pointing = False
        everywhere: dict[int, Callable[[], object]] = {
            pygame.K_F1: lambda: self.show_help(),
            pygame.K_F11: lambda: self.prefer(fullscreen=not self.preferences.fullscreen),
        }
        self.inputs = InputDispatcher(lambda: self.scene, self._pixel, lambda: self.size, everywhere)
        cache.allow_for(self.size)
        self._resize_scenes()

    @property
    def scene(self) -> Scene:
        return self._scenes[-1]

    @cached_property
    def saves(self) -> SaveList:
        """The saved games. Whichever scene is showing them polls the list."""
        return save_folder.new_list()

    def push(self, scene: Scene) -> None:
        if self._scenes:
            self.scene.interrupted()
        self._scenes.append(scene)
        self._stale = True

    def pop(self) -> None:
        self._litter |= not self.scene.overlay
        self._scenes.pop().closed()
        self.scene.uncovered()

    def go_home(self) -> None:
        self._close_all_but_the_first()
        self._repaint()
        self.scene.uncovered()

    def switch_to(self, scene: Scene) -> None:
        """Put a scene in place of all but the first."""
        self._close_all_but_the_first()
        self.push(scene)

    def _close_all_but_the_first(self) -> None:
        while len(self._scenes) > 1:
            self._scenes.pop().closed()
            self._litter = True

    def after_asking(self, leave: Callable[[], object]) -> None:
        """Do something that closes scenes: at once, or when the player has agreed to what would be lost."""
        if not any(scene.asks_before_leaving(leave) for scene in self.scenes):
            leave()

    def quit(self) -> None:
        self.after_asking(self._stop)

    def _stop(self) -> None:
        self.running = False

    def adopt(self, wanted: Preferences) -> None:
        was, self.preferences = self.preferences, wanted
        self.speaker.volume = wanted.volume / 100
        if self.window and wanted.fullscreen and not was.fullscreen:
            self.window.set_fullscreen(desktop=True)
        elif self.window and was.fullscreen and not wanted.fullscreen:
            self.window.set_windowed()
        if (wanted.interface_scale, wanted.tv_text) != (was.interface_scale, was.tv_text):
            self._resize_scenes()

    def _resize_scenes(self) -> None:
        scale = window_scale(self.size)
        lettering.set_least_size(round(lettering.TV_TYPE * scale) if self.preferences.tv_text else 0)
        for scene in self._scenes:
            scene.resized()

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

    @property
    def scenes(self) -> tuple[Scene, ...]:
        """The whole stack, bottom first."""
        return tuple(self._scenes)

    def close(self) -> None:
        self.worker.close()
        for service in self.services[:]:
            service.close()

    def run(self) -> None:
        pygame.key.set_repeat(350, 70)
        began = last_input = time.perf_counter()
        while self.running:
            self.wake.clear()
            last_began, began = began, time.perf_counter()
            if self.frame(began - last_began):
                last_input = began
            idle = (
                not (self.scene.busy or FRAME_PACER.needs_another_frame) and began > last_input + _ALERT_FOR
            )
            if idle:
                self.wake.wait_for_input()
            else:
                self.wake.wait(began + 1 / _FRAMES_A_SECOND - time.perf_counter())

    def frame(self, seconds: float) -> bool:
        """Take the input that is waiting, let time pass, and draw what changed. True if there was input."""
        if self._litter and not self._stale and FRAME_PACER.on:  # once what took its place has been drawn
            self._litter = False
            cache.clear_all()
        needs_another_frame = FRAME_PACER.needs_another_frame
        events = [event for event in pygame.event.get() if event.type != WAKE_UP]
        FRAME_PACER.begin_frame()
        self._follow_window()
        self.speaker.advance(seconds)
        stirred = self.inputs.advance(seconds) or bool(events)
        for event in events:
            self._dispatch(event)
        served = False
        for service in self.services[:]:
            served |= service.poll()
        self._stale |= served
        if self.window:
            by_service = any(service.takes_input for service in self.services)
            remote_play = by_service or self.inputs.last_used == "gamepad"
            self._screen_saver.advance(seconds, remote_play, used=stirred or served)
        if self.scene.poll() or stirred or self._stale or needs_another_frame or self.scene.busy:
            self.scene.update(min(seconds, _LONGEST_STEP))
            self.present()
            self._shape_pointer()
            self.inputs.follow_typing()
        return stirred

    def present(self) -> None:
        self._follow_window()
        if (changed := self.paint()) and self.window:
            sdl.show_parts(self.window, changed)

    def paint(self) -> list[pygame.Rect]:
        """Bring the screen up to date, and return the parts of it that changed."""
        blits = next(scene for scene in reversed(self._scenes) if not scene.overlay).draw()
        if self.scene.overlay:
            blits = blits + self.scene.draw()
        self._stale = False
        return self._compositor.paint(self.screen, blits)

    def _follow_window(self) -> None:
        if self.window is None:
            return
        self.screen = self.window.get_surface()
        if self.screen.size != self.size:
            self.size = self.screen.size
            cache.allow_for(self.size)
            self._repaint()
            self.scene.interrupted()
            self._resize_scenes()

    def _repaint(self) -> None:
        self._compositor.forget()
        FRAME_PACER.lift_deadline()
        self._stale = True

    def _dispatch(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._repaint()
            case pygame.WINDOWMOVED | pygame.WINDOWRESIZED | pygame.WINDOWMAXIMIZED | pygame.WINDOWRESTORED:
                self.window_changed()
            case pygame.DROPFILE:
                self.open_file(Path(event.file))
            case _:
                self.inputs.dispatch(event)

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
