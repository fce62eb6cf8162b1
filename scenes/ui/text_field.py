"""A line of text that is being edited: its caret, its selection, and the keys that work them."""

import re
from contextlib import suppress
from unicodedata import normalize

import pygame

from scenes.input import keyboard
from sprites.text_runs import is_mark


class Field:
    """Text that is being typed. What lies between `anchor` and `caret` is selected."""

    def __init__(self, longest: int, text: str = "") -> None:
        self.longest = longest
        self.text = text
        self.composing = ""  # what an input method, as for Japanese, has not yet settled on

    @property
    def text(self) -> str:
        """The text. Setting it puts the caret at its end."""
        return self._text

    @text.setter
    def text(self, text: str) -> None:
        self._text = text
        self.caret = self.anchor = len(text)

    @property
    def selected(self) -> str:
        return self._text[min(self.caret, self.anchor) : max(self.caret, self.anchor)]

    def move_to(self, index: int, selecting: bool = False) -> None:
        self.caret = max(0, min(index, len(self._text)))
        if not selecting:
            self.anchor = self.caret

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self._text)

    def add(self, typed: str) -> None:
        """Put text in place of the selection, as much of it as there is room for.

        Some keyboards send an accent after its letter, so the two are combined.
        """
        start, end = sorted((self.caret, self.anchor))
        typed = "".join(filter(str.isprintable, re.sub(r"\s+", " ", typed)))
        before, after = self._text[:start], self._text[end:]
        room = max(len(before), self.longest - len(after))
        before = normalize("NFC", before + typed).lstrip()[:room]
        self._text, self.composing = before + after, ""
        self.move_to(len(before))

    def erase(self, way: int = -1, whole_word: bool = False) -> None:
        """Remove the selection, or else what is just before the caret (-1) or after it (1)."""
        if not self.selected:
            self.move_to(self._next_stop(way, whole_word), selecting=True)
        self.add("")

    def key(self, key: int, mods: int) -> bool:
        """Act on a key. Returns False if it is not one that edits text."""
        shift = bool(mods & pygame.KMOD_SHIFT)
        # Windows reports AltGr, which types letters, as Ctrl and Alt together.
        command = bool(mods & keyboard.COMMAND) and not mods & pygame.KMOD_ALT
        by_word = bool(mods & pygame.KMOD_ALT) if keyboard.is_mac() else command
        way = -1 if key in (pygame.K_LEFT, pygame.K_HOME, pygame.K_BACKSPACE) else 1
        is_arrow = key in (pygame.K_LEFT, pygame.K_RIGHT)
        if key in (pygame.K_HOME, pygame.K_END) or (is_arrow and command and keyboard.is_mac()):
            self.move_to(0 if way < 0 else len(self._text), shift)
        elif is_arrow and self.selected and not shift:
            self.move_to(min(self.caret, self.anchor) if way < 0 else max(self.caret, self.anchor))
        elif is_arrow:
            self.move_to(self._next_stop(way, by_word), shift)
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self.erase(way, by_word)
        elif command and key == pygame.K_a:
            self.select_all()
        elif command and key in (pygame.K_c, pygame.K_x):
            self._copy(cut=key == pygame.K_x)
        elif (command and key == pygame.K_v) or (shift and key == pygame.K_INSERT):
            self._paste()
        else:
            return key == pygame.K_SPACE  # which arrives again as text
        return True

    def _next_stop(self, way: int, whole_word: bool) -> int:
        """Return where the caret goes in one step. It never parts a letter from its accents."""
        text = self._text
        if whole_word:
            stops = [word.start() if way < 0 else word.end() for word in re.finditer(r"\S+", text)]
        else:
            stops = [index for index, letter in enumerate(text) if not is_mark(letter)]
        if way < 0:
            return max((stop for stop in stops if stop < self.caret), default=0)
        return min((stop for stop in stops if stop > self.caret), default=len(text))

    def _copy(self, cut: bool) -> None:
        with suppress(pygame.error):  # another program has locked the clipboard
            if self.selected:
                pygame.scrap.put_text(self.selected)
                if cut:
                    self.erase()

    def _paste(self) -> None:
        with suppress(pygame.error, UnicodeError):  # the clipboard is locked, or what it holds is not text
            if pasted := pygame.scrap.get_text().strip():
                self.add(pasted[: 10 * self.longest])
