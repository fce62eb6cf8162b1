"""Splits a line of text into runs of one font and one direction, in the order that they are drawn.

The app's sentences run from left to right. A name in Arabic or Hebrew runs the other way inside them.
"""

from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple
from unicodedata import bidirectional, category

from sprites.system_fonts import script_of

# The scripts whose letters join or change places, by the codes that the shaping library knows them by.
_SHAPED_SCRIPTS = {
    "arabic": "Arab",
    "hebrew": "Hebr",
    "syriac": "Syrc",
    "thaana": "Thaa",
    "thai": "Thai",
    "lao": "Laoo",
    "devanagari": "Deva",
    "bengali": "Beng",
    "gujarati": "Gujr",
    "gurmukhi": "Guru",
    "kannada": "Knda",
    "malayalam": "Mlym",
    "oriya": "Orya",
    "sinhala": "Sinh",
    "tamil": "Taml",
    "telugu": "Telu",
    "khmer": "Khmr",
    "myanmar": "Mymr",
    "tibetan": "Tibt",
}
_MIRRORED = str.maketrans("()[]{}<>", ")(][}{><")


class Run(NamedTuple):
    start: int  # where its letters begin in the line
    letters: str
    file: str | None  # the font to draw it in, or None if no font has its letters
    script: str = ""  # the code of its script, if it has to be shaped
    right_to_left: bool = False

    def shown(self, count: int | None = None) -> str:
        """Return what to give the font for the run's first `count` letters, or for all of them.

        A letter that no font has is written as its Unicode number, so that names can still be told apart.
        """
        letters = self.letters[:count]
        if self.file is None:
            return "".join(f"[{ord(each):X}]" for each in letters if not is_mark(each))
        if self.right_to_left and not self.script:
            return letters[::-1].translate(_MIRRORED)
        return letters


def is_mark(letter: str) -> bool:
    """Return whether this is an accent or the like, which belongs to the letter before it."""
    return category(letter).startswith("M")


def split(text: str, file_for: Callable[[str], str | None]) -> tuple[Run, ...]:
    """Return the runs of a line from left to right. `file_for` gives the font that has a letter."""
    backwards = _right_to_left_stretches(text)
    kinds: list[tuple[str | None, str, bool]] = []
    for letter, turned in zip(text, backwards, strict=True):
        file = file_for(letter)
        if kinds and file and kinds[-1][0] and is_mark(letter):
            kinds.append(kinds[-1])
        else:
            is_digit = bidirectional(letter) in ("EN", "AN")  # numbers read from the left in every script
            script = _SHAPED_SCRIPTS.get(script_of(letter), "") if file else ""
            kinds.append((file, script, turned and not is_digit))
    runs: list[Run] = []
    for turned, stretch in groupby(range(len(text)), backwards.__getitem__):
        pieces = []
        for kind, group in groupby(stretch, kinds.__getitem__):
            places = list(group)
            pieces.append(Run(places[0], text[places[0] : places[-1] + 1], *kind))
        runs += reversed(pieces) if turned else pieces
    return tuple(runs)


def _right_to_left_stretches(text: str) -> list[bool]:
    """Return for each letter whether it runs right to left, or lies between two that do."""
    backwards = [False] * len(text)
    previous = None  # the last right-to-left letter, unless a left-to-right one has come since
    for index, letter in enumerate(text):
        direction = bidirectional(letter)
        if direction in ("R", "AL") or (direction == "NSM" and previous == index - 1):
            first = index if previous is None else previous
            backwards[first : index + 1] = [True] * (index + 1 - first)
            previous = index
        elif direction == "L":
            previous = None
    return backwards
