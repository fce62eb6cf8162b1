"""What the app does while nothing happens: it sleeps between frames, and lets the screen sleep too."""

import threading
from contextlib import suppress

import pygame

from scenes import sdl

WAKE_UP = pygame.event.custom_type()  # an event that means nothing, and only ends a wait

_LONGEST_SLEEP = 0.5  # seconds; a scene looks for changes outside the app this often
_POLL = 0.1  # seconds between looks for input, where SDL cannot wait for it
_SCREEN_STAYS_ON_FOR = 30 * 60  # seconds after a gamepad or a phone was last used


class WakeEvent(threading.Event):
    """An event that ends the app's sleep at once when any thread sets it."""

    def __init__(self) -> None:
        super().__init__()
        self._waiting_in_sdl = False

    def set(self) -> None:
        super().set()
        if self._waiting_in_sdl:
            with suppress(pygame.error):  # the window has just closed
                pygame.event.post(pygame.Event(WAKE_UP))

    def wait_for_input(self) -> None:
        """Sleep until this is set, or there may be input, or it is time to poll the scene."""
        if not sdl.can_wait_for_events():
            self.wait(_POLL)
            return
        self._waiting_in_sdl = True  # before looking at the flag, so that no `set` falls between the two
        if not self.is_set():
            sdl.wait_for_event(_LONGEST_SLEEP)
        self._waiting_in_sdl = False


class ScreenSaver:
    """Holds the screen saver off during play by gamepad or phones, which the system takes for idleness."""

    def __init__(self) -> None:
        self._unused_for = 0.0

    def advance(self, seconds: float, remote_play: bool, used: bool) -> None:
        """Let time pass. `used` says whether anybody did anything in it."""
        self._unused_for = 0.0 if used or not remote_play else self._unused_for + seconds
        allowed = not remote_play or self._unused_for > _SCREEN_STAYS_ON_FOR
        if allowed != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(allowed)
