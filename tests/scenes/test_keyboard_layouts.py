"""Shortcuts work whatever is printed on the keys, and the help names them as they are here."""

import sys

import pygame
import pytest

from scenes import sdl
from scenes.input import keyboard
from tests.kit.games import new_match
from tests.kit.sitting import Sitting

# The keys of a US keyboard, and what SDL reports for each of them under other layouts.
PLACES = {name: getattr(pygame, f"KSCAN_{name.upper()}") for name in "qwasdzyhrp6"} | {
    "-": pygame.KSCAN_MINUS
}
LAYOUTS = {
    "us": "qwasdzyhrp6-",
    "russian": "йцфывянркз6-",
    "greek": ";ςασδζυηρπ6-",
    "french": "azqsdwyhrp6)",
    "german": "qwasdyzhrp6ß",
    "colemak": "qwarszjhp;6-",
}


def layout(monkeypatch, name):
    """Switch to a layout, and return a function that makes the event for a key, given by its US name."""
    keys = dict(zip(PLACES.values(), map(ord, LAYOUTS[name]), strict=True))
    monkeypatch.setattr(sdl, "key_at", lambda place: keys.get(place, 0))
    return lambda us, mod=0: pygame.Event(pygame.KEYDOWN, key=keys[PLACES[us]], scancode=PLACES[us], mod=mod)


@pytest.mark.parametrize(
    ("name", "pressed", "meant"),
    [
        ("us", "wasdhrp-6", "wasdhrp-6"),
        ("russian", "wasdhrp-", "wasdhrp-"),
        ("greek", "wasdhrp-", "wasdhrp-"),
        ("french", "wasdhrp-6", "wasdhrp--"),
        ("german", "wasd-6", "wasd-6"),
        ("colemak", "wasdr", "warsp"),
    ],
)
def test_plain_shortcuts_reach_the_scene(monkeypatch, name, pressed, meant):
    press = layout(monkeypatch, name)
    assert "".join(chr(keyboard.key_of(press(each))) for each in pressed) == meant


@pytest.mark.parametrize(
    ("name", "place"), [("russian", "z"), ("greek", "z"), ("french", "w"), ("german", "y")]
)
def test_ctrl_z_undoes(monkeypatch, name, place):
    sitting = Sitting(match := new_match("subastral", "human,normal"))
    sitting.make()
    assert match.move_count == 1
    pygame.event.post(layout(monkeypatch, name)(place, pygame.KMOD_LCTRL))
    sitting.tick()
    assert match.move_count == 0


def help_text():
    sitting = Sitting()
    sitting.key(pygame.K_F1)
    return " | ".join(cell for row in sitting.scene.chart.rows for cell in row)


def test_the_help_names_the_keys_of_this_layout(monkeypatch):
    layout(monkeypatch, "french")
    assert "Z Q S D" in help_text()


@pytest.mark.parametrize("system", ["darwin", "win32"])
def test_the_help_names_the_keys_and_gestures_of_this_system(monkeypatch, system):
    monkeypatch.setattr(keyboard, "sys", type(sys)("sys"))
    monkeypatch.setattr(keyboard.sys, "platform", system, raising=False)
    text, mac = help_text(), system == "darwin"
    assert [words in text for words in ("Cmd + Z", "Fn + Up", "two fingers")] == [mac] * 3
    assert [words in text for words in ("Ctrl + Z", "Page Up", "pinch")] == [not mac] * 3
