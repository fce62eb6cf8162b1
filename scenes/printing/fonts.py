"""The app's typefaces as a PDF uses them: one byte a letter, with no kerning."""

from contextlib import suppress
from functools import cache

from sprites.type import Face, Style, font_for, runs_of, width_of

EM = 1000
MINUS = 0x81  # a code that Windows-1252 leaves free

_CODES = {"−": MINUS}
for _code in (*range(0x20, 0x7F), *range(0x80, 0x100)):
    with suppress(UnicodeDecodeError):
        _CODES[bytes([_code]).decode("cp1252")] = _code


def encoded(text: str) -> bytes | None:
    """Return a text's codes, or None if it has a letter with no code, and so must be drawn as a picture."""
    return bytes(_CODES[letter] for letter in text) if set(text) <= _CODES.keys() else None


@cache
def widths(face: Face) -> list[int]:
    """Return the width of each of the 256 codes, in thousandths of the type's size."""
    font, found = font_for(runs_of("a", face)[0], EM), [0] * 256
    for letter, code in _CODES.items():
        if metrics := font.metrics(letter)[0]:
            found[code] = metrics[4]
    return found


def width(text: str, face: Face, size: float) -> float:
    """Return the width of a line, in the unit that `size` is in."""
    if (codes := encoded(text)) is None:
        return width_of(text, Style(100, face=face)) * size / 100
    return sum(widths(face)[code] for code in codes) * size / EM
