"""The few things that SDL can do and pygame does not offer, called in the library that pygame has loaded.

Each function has a plain answer for a system on which that library cannot be reached.
"""

import ctypes
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pygame

_FULL_SCREEN, _MINIMISED, _MAXIMISED = 0x1, 0x40, 0x80
_DRIVERS_THAT_WAIT = ("x11", "wayland", "windows", "cocoa")


class Borders(NamedTuple):
    """The thickness of a window's frame. The top is its title bar."""

    top: int = 0
    left: int = 0
    bottom: int = 0
    right: int = 0


@cache
def _library() -> ctypes.CDLL | None:
    try:
        # Elsewhere than on Windows, a module also answers for the libraries that it is linked to.
        library = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        library.SDL_GetWindowFromID.restype = ctypes.c_void_p
    except (OSError, AttributeError):
        return None
    return library


def usable_screens() -> list[pygame.Rect]:
    """Return the part of each screen that is free of taskbars, docks and menu bars, the main screen first."""
    library, sizes, screens = _library(), pygame.display.get_desktop_sizes(), []
    for index in range(len(sizes)):
        bounds = (ctypes.c_int * 4)()
        if library and library.SDL_GetDisplayUsableBounds(index, bounds) == 0 and min(bounds[2:]) > 0:
            screens.append(pygame.Rect(*bounds))
    return screens or [pygame.Rect((0, 0), sizes[0])]


def borders(window: pygame.Window) -> Borders:
    """Return the size of a window's frame, or zeros if the desktop does not say."""
    sides = [ctypes.c_int() for _ in Borders._fields]
    if library := _library():
        library.SDL_GetWindowBordersSize(_pointer(library, window), *map(ctypes.byref, sides))
    return Borders(*(side.value for side in sides))


def is_maximised(window: pygame.Window) -> bool:
    return bool(_flags(window) & _MAXIMISED)


def is_minimised_or_full_screen(window: pygame.Window) -> bool:
    return bool(_flags(window) & (_MINIMISED | _FULL_SCREEN))


def show_parts(window: pygame.Window, parts: Sequence[pygame.Rect]) -> None:
    """Bring these parts of a window up to date. `Window.flip` copies all of it, however little changed."""
    if library := _library():
        rects = (ctypes.c_int * (4 * len(parts)))(*(number for part in parts for number in part))
        library.SDL_UpdateWindowSurfaceRects(_pointer(library, window), rects, len(parts))
    else:
        window.flip()


def _flags(window: pygame.Window) -> int:
    library = _library()
    return int(library.SDL_GetWindowFlags(_pointer(library, window))) if library else 0


def _pointer(library: ctypes.CDLL, window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(library.SDL_GetWindowFromID(window.id))


def key_at(scancode: int) -> int:
    """Return the keycode that the present keyboard layout gives to a physical key, or 0 if it is unknown."""
    library = _library()
    return int(library.SDL_GetKeyFromScancode(scancode)) if library else 0


def can_wait_for_events() -> bool:
    """Return whether `wait_for_event` truly sleeps. While there is a gamepad, SDL polls each millisecond."""
    has_gamepad = pygame.joystick.get_init() and pygame.joystick.get_count() > 0
    return _library() is not None and pygame.display.get_driver() in _DRIVERS_THAT_WAIT and not has_gamepad


def wait_for_event(seconds: float) -> None:
    """Sleep until there is an event, and leave it in the queue. `pygame.event.wait` polls instead."""
    if library := _library():
        library.SDL_WaitEventTimeout(None, max(1, round(1000 * seconds)))


def open_in_system(path: Path) -> bool:
    """Have the system open a folder or a file, as a double click would. Return whether it could try."""
    library = _library()
    return library is not None and library.SDL_OpenURL(path.absolute().as_uri().encode()) == 0
