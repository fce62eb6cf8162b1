"""Fits the window to the screen, and remembers where the player leaves it."""

from collections.abc import Sequence

import pygame
from msgspec.structs import replace
from pygame import Rect

from game.storage import window_place
from game.storage.window_place import WindowPlace
from scenes import sdl
from scenes.sdl import Borders

SMALLEST = (640, 360)
USUAL_SIZES = ((2560, 1440), (1920, 1080), (1600, 900), (1280, 720))

_LIKELY_BORDERS = Borders(top=38, left=4, bottom=4, right=4)  # until there is a window to measure


def first_place(screen: Rect) -> Rect:
    """Return where a window that has never been placed goes, in the middle of a screen's usable part."""
    room = _inside(screen, _LIKELY_BORDERS)
    widest, tallest = min(room.width, 0.9 * screen.width), min(room.height, 0.95 * screen.height)
    fitting = (size for size in USUAL_SIZES if size[0] <= widest and size[1] <= tallest)
    place = Rect((0, 0), next(fitting, (min(room.width, 1280), min(room.height, 720))))
    return place.move_to(center=screen.center).clamp(room)


def fitted(place: Rect, screens: Sequence[Rect], borders: Borders) -> Rect:
    """Return the place, shrunk and moved so that it and its frame lie on the screen that has most of it."""
    screen = max(screens, key=lambda each: each.clip(place).width * each.clip(place).height)
    room = _inside(screen, borders)
    width = min(max(place.width, SMALLEST[0]), room.width)
    height = min(max(place.height, SMALLEST[1]), room.height)
    resized = Rect(place.topleft, (width, height))
    return (resized if screen.colliderect(place) else resized.move_to(center=room.center)).clamp(room)


def _inside(screen: Rect, borders: Borders) -> Rect:
    width, height = screen.width - borders.left - borders.right, screen.height - borders.top - borders.bottom
    return Rect(screen.left + borders.left, screen.top + borders.top, width, height)


class WindowPlacement:
    """The window's place through one run. It is read at the start, and written once, at the end."""

    def __init__(self) -> None:
        self._remembered = self._latest = window_place.load()

    def open(self, title: str) -> pygame.Window:
        """Open the window where it was left, as far as today's screens allow."""
        screens, was = sdl.usable_screens(), self._remembered
        wanted = Rect(was.x, was.y, was.width, was.height) if was else first_place(screens[0])
        place = fitted(wanted, screens, Borders())
        window = pygame.Window(title, place.size, place.topleft, resizable=True, allow_high_dpi=True)
        # Only now can its frame be measured. A desktop may also have put the frame where the inside belongs.
        borders = sdl.borders(window)
        if borders.top == 0 and pygame.display.get_driver() in ("cocoa", "wayland"):  # which do not say
            borders = Borders(top=28)
        place = fitted(wanted, screens, borders)
        if window.size != place.size:
            window.size = place.size
        window.position = place.topleft
        self._latest = WindowPlace(place.x, place.y, place.width, place.height)
        if was and was.maximised:
            window.maximize()
        return window

    def follow(self, window: pygame.Window) -> None:
        """Note where the window is, after it has moved or changed size."""
        if sdl.is_minimised_or_full_screen(window):
            return
        if not sdl.is_maximised(window):
            self._latest = WindowPlace(*window.position, *window.size)
        elif self._latest:
            self._latest = replace(self._latest, maximised=True)

    def keep(self) -> None:
        if self._latest and self._latest != self._remembered:
            window_place.keep(self._latest)
