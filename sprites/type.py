"""Fonts, and fitting words into a width. Text is only ever drawn as it is; there is no markup."""

from contextlib import suppress
from functools import cache, lru_cache, partial
from typing import Literal, NamedTuple

import pygame

from sprites import system_fonts, text_runs, theme
from sprites.cache import cached_for_scene
from sprites.images import package_folder
from sprites.text_runs import Run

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


@cache
def file_of(face: Face) -> str:
    package, file = FILES[face]
    return str(package_folder(package) / "files" / file)


@cached_for_scene(64)
def _open_font(file: str, pixels: int, script: str, right_to_left: bool) -> pygame.font.Font:
    pygame.font.init()
    opened = pygame.font.Font(file, max(1, pixels))
    if script:
        with suppress(pygame.error):  # this SDL_ttf was built without shaping
            opened.set_script(script)
            opened.set_direction(pygame.DIRECTION_RTL if right_to_left else pygame.DIRECTION_LTR)
    return opened


def font_for(run: Run, pixels: int) -> pygame.font.Font:
    """Return the font that draws a run."""
    file = run.file or file_of("text")
    return _open_font(file, pixels, run.script, run.right_to_left and bool(run.script))


def runs_of(text: str, face: Face) -> tuple[Run, ...]:
    """Return a line's runs from left to right. Letters that the app's fonts lack get a font of the system."""
    return (Run(0, text, file_of(face)),) if text.isascii() else _mixed_runs(text, face)


@lru_cache(maxsize=1024)
def _mixed_runs(text: str, face: Face) -> tuple[Run, ...]:
    return text_runs.split(text, partial(_file_with, face_for(text, face)))


def face_for(text: str, face: Face) -> Face:
    """Return the face to draw this text in: the one asked for, or a sans face if a serif lacks a letter."""
    if face in _FALLBACK_FACES and not all(_has(file_of(face), each) for each in text if not each.isascii()):
        return _FALLBACK_FACES[face]
    return face


def undrawable_letters(text: str) -> str:
    """Return the letters of a text that no font on this computer has, each once."""
    letters = dict.fromkeys(drawable(text))
    return "".join(each for each in letters if not (_file_with("text", each) or text_runs.is_mark(each)))


def _file_with(face: Face, letter: str) -> str | None:
    if letter.isascii() or _has(file_of(face), letter):
        return file_of(face)
    candidates = system_fonts.candidates(system_fonts.script_of(letter))
    return next((file for file in candidates if _has(file, letter)), None)


@lru_cache(maxsize=4096)
def _has(file: str, letter: str) -> bool:
    # SDL_ttf gives metrics even for a missing letter, so it is compared with one that no font has.
    try:
        each = _open_font(file, 20, "", False)
        drawn, missing = (each.render(f"|{c}", True, "white") for c in (letter, "\u0378"))
    except (OSError, pygame.error):  # a font of the system is damaged, or cannot be scaled
        return False
    return pygame.image.tobytes(drawn, "RGBA") != pygame.image.tobytes(missing, "RGBA")


def missing_letters(text: str) -> list[str]:
    """Return the letters of a text that the app's own fonts lack, each once."""
    letters = dict.fromkeys(drawable(text))
    return [letter for letter in letters if not letter.isascii() and not _has(file_of("text"), letter)]


def drawable(text: str) -> str:
    """Replace each unprintable character, including a line break, with a space."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


@lru_cache(maxsize=4096)
def width_of(text: str, style: Style) -> float:
    """Return the width of one line of text in units.

    It does not depend on the window's size, so lines break alike in every window. Hinting can widen small
    type, so the text is measured at two sizes and the wider result is used.
    """
    runs = runs_of(drawable(text), style.face)
    return max(sum(_width(run, style, zoom) for run in runs) for zoom in (1, 4))


def _width(run: Run, style: Style, zoom: int) -> float:
    return font_for(run, round(style.size * zoom)).size(run.shown())[0] / zoom


def pixel_size(style: Style, scale: float) -> int:
    """Return the size of font for a style at this scale. Rounded up, a line would outgrow its measure."""
    return int(style.size * scale + 0.05)


@lru_cache(maxsize=512)
def spans_of(text: str, style: Style, scale: float, first: int, last: int) -> tuple[tuple[float, float], ...]:
    """Return where `text[first:last]` begins and ends in each run, in units from the left of the drawn line.

    Letters that are written from right to left begin on their right.
    """
    spans, left = [], 0
    for run in runs_of(drawable(text), style.face):
        font = font_for(run, pixel_size(style, scale))
        whole, counts = font.size(run.shown())[0], (max(0, first - run.start), last - run.start)
        if counts[0] < min(counts[1], len(run.letters)):
            widths = (font.size(run.shown(count))[0] for count in counts)
            begins, ends = (left + (whole - width if run.right_to_left else width) for width in widths)
            spans.append((begins / scale, ends / scale))
        left += whole
    return tuple(spans)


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


def first_lines(text: str, style: Style, width: float, most: int) -> list[str]:
    """Break text into no more than so many lines. The last is cut short if there would be more."""
    lines = wrapped(text, style, width)
    if len(lines) <= most:
        return list(lines)
    return [*lines[: most - 1], shortened(" ".join(lines[most - 1 :]), style, width)]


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
