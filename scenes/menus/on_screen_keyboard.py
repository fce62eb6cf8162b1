"""A keyboard on the screen, for writing a name with a mouse, a finger or a gamepad."""

from collections.abc import Callable
from functools import partial

import pygame

from scenes.app import App
from scenes.input import focus
from scenes.ui.menu import Control, Menu, Placed, stepped, with_caret
from scenes.ui.text_field import Field
from sprites.units import Point, Rect, around
from sprites.widgets import ButtonLook, FieldLook, Panel

_ALPHABETS = {
    "abc": "abcdefghijklmnopqrstuvwxyz0123456789-'.&!?",
    "áçñ": "àáâãäåąæçćčďđèéêëęěğìíîïıłñńňòóôõöøőœřśşšßťþùúûüůűýźżž",
    "αβγ": "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ",
    "абв": "абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїўђјљњћџ",
}
_ACROSS, _PITCH = 14, 54
_LINE_AT, _LINE_SIZE = (640, 208), (750, 38)
_LEFT = 640 - _PITCH * (_ACROSS - 1) / 2


class OnScreenKeyboard(Menu):
    overlay = True

    def __init__(self, app: App, field: Field) -> None:
        super().__init__(app, focused="letter-0")
        self._written, self._alphabet, self._capital = field, "abc", not field.text

    def scenery(self) -> list[Placed]:
        line = with_caret(FieldLook(self._written.text, "", _LINE_SIZE[0], True), self._written)
        return [(Panel((810, 400)), (640, 360)), (line, _LINE_AT)]

    def typing_area(self) -> Rect | None:
        return self.lens.pixels(around(_LINE_AT, _LINE_SIZE))

    def controls(self) -> list[Control]:
        controls = []
        for index, small in enumerate(_ALPHABETS[self._alphabet]):
            letter = small.upper() if self._capital and len(small.upper()) == 1 else small
            at = (_LEFT + _PITCH * (index % _ACROSS), 272 + _PITCH * (index // _ACROSS))
            look = ButtonLook(letter, width=48, height=48)
            controls.append(Control(f"letter-{index}", look, at, partial(self.typed, letter)))
        following = stepped(list(_ALPHABETS), self._alphabet, 1)
        keys: tuple[tuple[str, ButtonLook, Callable[[], None]], ...] = (
            (
                "capital",
                ButtonLook("Capital", "arrow-fat-up", "strong" if self._capital else "plain", 140),
                self._shift,
            ),
            ("alphabet", ButtonLook(following, "globe", width=140), partial(self._switch, following)),
            ("space", ButtonLook("Space", width=140), partial(self.typed, " ")),
            ("erase", ButtonLook("Erase", "backspace", width=140), self._erase),
            ("done", ButtonLook("Done", "check-bold", "strong", 140), self.back),
        )
        return controls + [
            Control(key, look, (335 + 152.5 * n, 508), act) for n, (key, look, act) in enumerate(keys)
        ]

    def target_at(self, pixel: Point) -> object:
        """Every key may be pressed again at once, even though a capital has turned into a small letter."""
        return None

    def typed(self, text: str) -> None:
        self._written.add(text)
        self._capitalise_new_word()

    def composed(self, text: str) -> None:
        self._written.composing = text

    def _capitalise_new_word(self) -> None:
        self._capital = self._written.text[: self._written.caret][-1:] in ("", " ")

    def key(self, key: int, mods: int) -> None:
        if key == pygame.K_BACKSPACE or (key == pygame.K_z and mods & pygame.KMOD_CTRL):  # a gamepad's undo
            self._erase()
        elif key in focus.ARROWS or not self._written.key(key, mods):  # the arrows choose a letter here
            super().key(key, mods)

    def _shift(self) -> None:
        self._capital = not self._capital

    def _switch(self, alphabet: str) -> None:
        self._alphabet = alphabet

    def _erase(self) -> None:
        self._written.erase()
        self._capitalise_new_word()
