"""Turns a key on any keyboard layout into the key that scenes know it by, and names keys for the help."""

import sys

import pygame

from scenes import sdl

COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META  # Ctrl, or Cmd on a Mac

_LETTERS = {pygame.KSCAN_A + number: pygame.K_a + number for number in range(26)}
_PAN_PLACES = (pygame.KSCAN_W, pygame.KSCAN_A, pygame.KSCAN_S, pygame.KSCAN_D)
_INITIALS = (pygame.K_b, pygame.K_h, pygame.K_p, pygame.K_r)  # shortcuts that are found by their letter
_SIGNS = {"+": pygame.K_PLUS, "-": pygame.K_MINUS, "=": pygame.K_EQUALS}
_SIGN_PLACES = {pygame.KSCAN_MINUS: pygame.K_MINUS, pygame.KSCAN_EQUALS: pygame.K_PLUS}


def key_of(event: pygame.Event) -> int:
    """Return the key that a press stands for.

    A letter is the one printed on the key, or in another alphabet the Latin one that shares the key. The four
    keys that pan go by their place. A key that types + or − is that, as are the two keys to the right of 0.
    """
    key: int = event.key
    place, typed = getattr(event, "scancode", 0), getattr(event, "unicode", "")
    if key == pygame.K_KP_ENTER:
        return pygame.K_RETURN
    if typed in _SIGNS:
        return _SIGNS[typed]
    if place in _LETTERS and not 0 < key < 128:
        return _LETTERS[place]
    if place in _PAN_PLACES and not event.mod & COMMAND and _pans_by_place():
        return _LETTERS[place]
    if place in _SIGN_PLACES and key not in _SIGNS.values():
        return _SIGN_PLACES[place]
    if place == pygame.KSCAN_6 and _is_french():
        return pygame.K_MINUS
    return key


def _pans_by_place() -> bool:
    """Colemak has R among those four keys, so there they go by their letters."""
    return not any(sdl.key_at(place) in _INITIALS for place in _PAN_PLACES)


def _is_french() -> bool:
    """AZERTY has − on the 6 key, and SDL reports only the digit."""
    return sdl.key_at(pygame.KSCAN_Q) == pygame.K_a


def pan_keys() -> str:
    """Name the keys that pan, as they are printed on this keyboard."""
    keys = [sdl.key_at(place) for place in _PAN_PLACES]
    if _pans_by_place() and all(32 < key < 127 for key in keys):
        return " ".join(chr(key).upper() for key in keys)
    return "W A S D"


def is_mac() -> bool:
    return sys.platform == "darwin"


def undo_keys() -> str:
    return "Cmd + Z" if is_mac() else "Ctrl + Z"


def redo_keys() -> str:
    return "Shift + Cmd + Z" if is_mac() else "Ctrl + Y"
