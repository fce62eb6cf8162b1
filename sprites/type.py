"""Fonts, and fitting words into a width. Text is only ever drawn as it is; there is no markup."""

from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

from sprites import theme
from sprites.cache import cached_for_scene
from sprites.images import package_folder

Face = Literal["text", "bold", "title", "italic"]

FILES: dict[Face, tuple[str, str]] = {
    "text": ("fontpkg_fira_sans", "FiraSans-Regular.ttf"),
    "bold": ("fontpkg_fira_sans", "FiraSans-SemiBold.ttf"),
    "title": ("fontpkg_spectral", "Spectral-Bold.ttf"),
    "italic": ("fontpkg_spectral", "Spectral-MediumItalic.ttf"),
}
_SHORT_LAST_LINE = 3  # a last line of this many letters or fewer takes a word from the line above
_FALLBACK_FACES: dict[Face, Face] = {"title": "bold", "italic": "text"}


class Style(NamedTuple):
    """The size (in units), colour and typeface of some text, as in `Style(16, theme.INK, "bold")`.

    The "text" and "bold" faces are sans serif, and "title" and "italic" are serif. The default colour is
    light, for dark backgrounds.
    """

    size: float = 14  # never under 13, which is the least that is readable at 720p
    colour: str = theme.TEXT
    face: Face = "text"

    @property
    def line_height(self) -> float:
        """The distance in units from one line of a paragraph to the next."""
        return round(self.size * 1.28)


@cached_for_scene(48)
def font(face: Face, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    package, file = FILES[face]
    return pygame.font.Font(package_folder(package) / "files" / file, max(1, pixels))


def face_for(text: str, face: Face) -> Face:
    """Return the face to draw this text in: the one asked for, or a sans face if a serif lacks a letter."""
    if face in _FALLBACK_FACES and not text.isascii() and any(_lacks(face, letter) for letter in text):
        return _FALLBACK_FACES[face]
    return face


@lru_cache(maxsize=1024)
def _lacks(face: Face, letter: str) -> bool:
    # SDL_ttf gives metrics even for a missing letter, so it is compared with one that no font has.
    each = font(face, 20)
    drawn, missing = (
        pygame.image.tobytes(each.render(f"|{c}", True, "white"), "RGBA") for c in (letter, "\u0378")
    )
    return drawn == missing


def missing_letters(text: str) -> list[str]:
    """Return the letters of a text that the app's own fonts lack, each once."""
    letters = dict.fromkeys(drawable(text))
    return [letter for letter in letters if not letter.isascii() and _lacks("text", letter)]


def drawable(text: str) -> str:
    """Replace each unprintable character, including a line break, with a space."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


@lru_cache(maxsize=4096)
def width_of(text: str, style: Style) -> float:
    """Return the width of one line of text in units.

    It does not depend on the window's size, so lines break alike in every window. Hinting can widen small
    type, so the text is measured at two sizes and the wider result is used.
    """
    text = drawable(text)
    face = face_for(text, style.face)
    small, large = (font(face, round(style.size * zoom)).size(text)[0] / zoom for zoom in (1, 4))
    return max(small, large)


def shortened(text: str, style: Style, width: float) -> str:
    """Return the text unchanged if it fits `width`, and otherwise cut short with an ellipsis."""
    if width_of(text, style) <= width:
        return text
    while text and width_of(text + "…", style) > width:
        text = text[:-1]
    return text.rstrip() + "…"


@lru_cache(maxsize=1024)
def wrapped(text: str, style: Style, width: float) -> tuple[str, ...]:
    """Break text into lines that fit `width`.

    A newline always starts a new line, and a word that is too wide for a line of its own is split.
    """
    return tuple(line for paragraph in text.split("\n") for line in _lines(paragraph.split(), style, width))


def _lines(words: list[str], style: Style, width: float) -> list[str]:
    if _fits(whole := " ".join(words), style, width):
        return [whole]
    lines: list[str] = []
    line = ""
    for word in words:
        if line and _fits(f"{line} {word}", style, width):
            line += " " + word
            continue
        if line:
            lines.append(line)
        line = word
        while len(line) > 1 and width_of(line, style) > width:  # a word wider than a line, such as a path
            cut = next((n for n in range(len(line), 1, -1) if width_of(line[:n], style) <= width), 1)
            lines.append(line[:cut])
            line = line[cut:]
    kept, _, last = lines[-1].rpartition(" ") if lines else ("", "", "")
    if len(line) <= _SHORT_LAST_LINE and " " in kept and _fits(f"{last} {line}", style, width):
        return [*lines[:-1], kept, f"{last} {line}"]
    return [*lines, line]


def _fits(line: str, style: Style, width: float) -> bool:
    """Return whether a line fits `width`.

    Words recur, so their widths are usually cached. The whole line is measured only if their sum leaves
    doubt.
    """
    words = line.split(" ")
    guess = sum(width_of(word, style) for word in words) + (len(words) - 1) * width_of(" ", style)
    in_doubt = abs(guess - width) < 2 * len(words) or not line.isascii()
    return (width_of(line, style) if in_doubt else guess) <= width


def height_of(text: str, style: Style, width: float) -> float:
    """Return the height in units of the text as `Canvas.paragraph` wraps it. Empty text has a height of 0."""
    return len(wrapped(text, style, width)) * style.line_height if text else 0
