"""Explains the lines of a TOML file that cannot be parsed, and reads on past them to find more."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any

# Stands for a value that could not be read. It has been reported, so checks of the data pass over it.
UNREADABLE = "\ufffc"

_MOST_MISTAKES = 50  # each costs another parse
_PLACE = re.compile(r"\(at line (\d+), column \d+\)$")
_TEXT_OR_COMMENT = re.compile(
    r'''"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*"?|#[^\n]*'''
    r"""|'''.*?(?:'{3,5}|\Z)|'[^'\n]*'?""",
    re.S,
)
_KEY = re.compile(r"\s*[\w-]+(?:\.[\w-]+)*")
_NAME = re.compile(r"""\bname\s*=\s*["“„”]([^"“”]{1,40})""")
_CURLY = re.compile(r"""["“”„«»](?<!\\")([^"“”„«»]*)["“”„«»]|[‘‚’]([^‘’]*)[‘’]""")
_ODD_SPACE = "[\u00a0\u2000-\u200d\u202f\u2060\u3000\ufeff]"

# What word processors and spreadsheets do to a line outside its quotes: the pattern, its repair and the cure.
_HABITS: tuple[tuple[str, str | Callable[[re.Match[str]], str], str], ...] = (
    (_ODD_SPACE, " ", "it has a non-breaking or invisible space; type its spaces again"),
    ("[–—−‑‐]", "-", "it has a dash (–) in place of a hyphen or minus sign; type a plain -"),
    (r"\b(?:TRUE|FALSE|True|False)\b", lambda word: word[0].lower(), "write true and false in small letters"),
    (r"(?<![\w.:-])(?<!\d[, ])0+(?=\d)", "", "write the number with no 0 in front"),
    (r"(?<=\d),0{1,2}(?=\s*$)", "", "it has a decimal comma; write a whole number, such as 7"),
    (r"^\s*```\w*\s*$", "", "it is a Markdown fence (```), copied along with the text; delete the line"),
    (";", ",", "it has a semicolon; put commas between the items of a list"),
)
# Mistakes that cannot be repaired without guessing, by what follows the equals sign.
_VALUES = (
    (r"", "it has no value after the ="),
    (r"[-+]?\d[\d,.' ]*", "write the number in plain digits, with no comma or space"),
    (r"[-+$€£(]*\s?\d[\d,.]*\s?[%$€£)]?", "write the number in plain digits, with no % or other sign"),
    (r"[^\W\d][^\"'=]*", 'put text between straight quotes, as in "Oak"'),
    (r'"[^"]*', 'its text has no closing quote (")'),
)


def without_text(toml: str) -> str:
    """Return TOML with its quoted text and its comments left out."""
    return _TEXT_OR_COMMENT.sub("", toml)


def parse(text: str) -> tuple[dict[str, Any] | None, list[str]]:
    """Return the data, and a message for each line that is not valid TOML.

    Such a line is read as it was probably meant, or else its value is `UNREADABLE`. The data is None if
    reading could not go on.
    """
    lines = text.split("\n")
    data, complaint, index = _attempt(lines)
    mistakes: list[str] = []
    while data is None and len(mistakes) < _MOST_MISTAKES:
        line, place = lines[index], f"line {index + 1}{_card_at(lines, index)}"
        mended, cures = _mended(line)
        tries = [(mended, cures)] if cures else []
        if key := _KEY.match(mended):
            tries.append((f'{key[0]} = "{UNREADABLE}"', [*cures, _cure(mended, complaint)]))
        for new_line, its_cures in tries:
            lines[index] = new_line
            data, next_complaint, next_index = _attempt(lines)
            if next_index > index:
                mistakes += [f"{place}: {cure}" for cure in its_cures]
                complaint, index = next_complaint, next_index
                break
        else:
            return None, mistakes + [f"{place}: {cure}" for cure in (*cures, _cure(mended, complaint))]
    return data, mistakes


def _attempt(lines: list[str]) -> tuple[dict[str, Any] | None, str, int]:
    """Return the data or the parser's complaint, and the index of the line that it stopped at."""
    import tomllib  # here, since the library opens without reading any TOML

    try:
        return tomllib.loads("\n".join(lines)), "", len(lines)
    except ValueError as error:
        place = _PLACE.search(str(error))
        return None, str(error), int(place[1]) - 1 if place else len(lines) - 1


def _mended(line: str) -> tuple[str, list[str]]:
    cures = []
    unclosed = any(
        found[0].count('"') == 1 and found[0][0] == '"' for found in _TEXT_OR_COMMENT.finditer(line)
    )
    if re.search("[“”„«»‘’‚]", line if unclosed else without_text(line)):
        line = _CURLY.sub(lambda found: f'"{found[1] or found[2] or ""}"', line)
        cures.append('it has curly quotes (“ ”), as word processors make; type straight ones (")')
    for pattern, repair, cure in _HABITS:
        texts = _TEXT_OR_COMMENT.findall(line)
        parts = [re.sub(pattern, repair, part) for part in _TEXT_OR_COMMENT.split(line)]
        if (new := "".join(part + text for part, text in zip(parts, [*texts, ""], strict=True))) != line:
            line = new
            cures.append(cure)
    return line, cures


def _cure(line: str, complaint: str) -> str:
    if complaint.endswith("(at end of document)"):
        return "the file ends too soon: a quote or a bracket is not closed, or the end has been cut off"
    if complaint.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        return "this key or heading is given twice; take one out, or add the heading that is missing above it"
    code = _TEXT_OR_COMMENT.sub(lambda found: "" if found[0][0] == "#" else found[0], line)
    _, equals, value = code.partition("=")
    for pattern, cure in _VALUES if equals else ():
        if re.fullmatch(pattern, unicodedata.normalize("NFKC", value).strip()[:100]):
            return cure
    return f"is not valid TOML: {complaint}"


def _card_at(lines: list[str], index: int) -> str:
    """Return the name of the card that a line belongs to, or else its heading, in brackets."""
    headings = [number for number, line in enumerate(lines) if re.match(r"\s*\[\[?[^\W\d]", line)]
    start = max((number for number in headings if number <= index), default=None)
    end = min((number for number in headings if number > index), default=len(lines))
    own = [line for line in lines[start:end] if line.lstrip().startswith("name")] if start is not None else []
    if name := next(filter(None, map(_NAME.search, [lines[index], *own])), None):
        return f" ({name[1]!r})"
    return "" if start is None else f" (under {lines[start].partition('#')[0].strip()[:40]})"
