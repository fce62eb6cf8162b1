"""Finds the computer's own fonts, for letters that the app's fonts lack.

Fonts are picked by the names of their files, which is far quicker than asking the system about them all.
Nothing is looked for until such a letter has to be drawn.
"""

import os
import sys
import unicodedata
from functools import cache
from pathlib import Path

# How the files of the usual fonts on Linux, Windows and macOS begin, in lower case and without punctuation.
_CHINESE = (
    *("notosanscjk", "sourcehansans", "wqy", "droidsansfallback", "notoserifcjk"),
    *("msyh", "msjh", "yugoth", "meiryo", "msgothic", "simsun"),
    *("pingfang", "hiraginosans", "stheiti", "ヒラキノ角コシック"),
)
_JAPANESE = ("notosanscjk", "notosansjp", "yugoth", "meiryo", "ipag", "takao", "vlgothic", *_CHINESE)
_INDIAN = ("nirmala", "kohinoor", "lohit")
_BY_SCRIPT = {
    "cjk": (*_CHINESE, "notosanssc", "notosanstc", *_JAPANESE),
    **dict.fromkeys(("hiragana", "katakana", "ideographic", "fullwidth", "halfwidth"), _JAPANESE),
    "hangul": ("notosanscjk", "notosanskr", "malgun", "applesdgothic", "nanum", *_CHINESE),
    "arabic": ("notonaskharabic", "sfarabic", "geezapro"),
    "hebrew": ("sfhebrew", "arialhb"),
    "thai": ("leelaw", "thonburi", "garuda"),
    **dict.fromkeys(("devanagari", "bengali", "gujarati", "gurmukhi", "kannada", "tamil", "telugu"), _INDIAN),
}
_FOR_ANY_SCRIPT = (
    *("segoeui", "arialunicode", "arial", "tahoma", "dejavusans", "notosansregular", "freesans", "freeserif"),
    *("notosanssymbols", "seguisym", "seguiemj", "applesymbols", "symbola", "notoemoji", "ebrima", "unifont"),
)
_MOST_OF_A_FAMILY = 3


def folders() -> list[Path]:
    if sys.platform == "win32":
        own = Path(os.environ.get("LOCALAPPDATA", ""), "Microsoft", "Windows", "Fonts")
        return [Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"), own]
    if sys.platform == "darwin":
        places = ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]
    else:
        places = ["/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"]
    return [Path(os.path.expanduser(place)) for place in places]  # noqa: PTH111  (it never raises)


def script_of(letter: str) -> str:
    """Return the first word of a letter's Unicode name, such as 'arabic' or 'cjk', which is its script."""
    return unicodedata.name(letter, "unknown").replace("-", " ").split()[0].lower()


@cache
def candidates(script: str) -> tuple[str, ...]:
    """Return the paths of the installed fonts that are likely to have a script, the best first."""
    found = []
    for family in (f"notosans{script}", *_BY_SCRIPT.get(script, ()), script, *_FOR_ANY_SCRIPT):
        found += [path for name, path in _installed() if name.startswith(family)][:_MOST_OF_A_FAMILY]
    return tuple(dict.fromkeys(found))


@cache
def _installed() -> list[tuple[str, str]]:
    """Return each font's simplified name and its path. The regular weight of a family comes first."""
    fonts = [
        ("".join(filter(str.isalnum, unicodedata.normalize("NFD", file[:-4].lower()))), f"{folder}/{file}")
        for top in folders()
        for folder, _, files in os.walk(top)
        for file in files
        if file.lower().endswith((".ttf", ".otf", ".ttc"))
    ]
    return sorted(fonts, key=lambda font: (len(font[0].removesuffix("regular")), font))
