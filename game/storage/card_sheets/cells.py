"""One value as the text of a cell, and back, in the spellings that spreadsheets use."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from msgspec import inspect

from game.errors import BadInput

# The brackets keep these apart from any key that a game's cards may have.
TABLE, KEY, SETTING, VALUE, EMPTY = "[table]", "[key]", "[setting]", "[value]", "[empty]"
BETWEEN_ITEMS = "|"  # a spreadsheet would take "1, 2" or "1 2" for a number or a date

Types = Sequence[inspect.Type]  # what a value may be: one type, or the members of a union

# A spreadsheet saves TRUE and FALSE in its own language.
_TRUE = "true yes y x 1 wahr vrai verdadero verdadeiro vero waar sant sand sann tosi prawda pravda истина"
_FALSE = "false no n 0 falsch faux falso onwaar falskt falsk usann epätosi fałsz nepravda ложь"
_TRUTHS = dict.fromkeys(_TRUE.split(), True) | dict.fromkeys(_FALSE.split(), False)

_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,18}(?:[.,][0-9]*)?|[.,][0-9]+)(?:[eE][-+]?[0-9]{1,2})?")
_PERHAPS_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}")
# What a spreadsheet would work out as a formula, or rewrite as a number or a date, and what reading trims.
_AT_RISK = re.compile(
    r"'*+(?:[-=+@\s].*|[$€£(.]?[0-9].*|[a-z]{3,9}[ -][0-9]+|true|false|\[.*\]|.*\s)", re.I | re.S
)


def alternatives(kind: inspect.Type) -> list[inspect.Type]:
    """Return the members of a union, or else the type alone. None is left out: it is an empty cell."""
    if isinstance(kind, inspect.Metadata):
        return alternatives(kind.type)
    if isinstance(kind, inspect.UnionType):
        return [each for member in kind.types for each in alternatives(member)]
    return [] if isinstance(kind, inspect.NoneType) else [kind]


def written(value: object) -> str:
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, str):
        return guarded(value) if value else EMPTY
    return repr(value)


def guarded(text: str) -> str:
    """Put an apostrophe, which is a spreadsheet's own mark for text, before any that it might alter."""
    return f"'{text}" if _AT_RISK.fullmatch(text) else text


def text_of(cell: str) -> str:
    """Undo `guarded`. Some spreadsheets drop the apostrophe themselves."""
    cell = cell.lstrip()
    return cell[1:] if cell.startswith("'") and _AT_RISK.fullmatch(cell[1:]) else cell.rstrip()


def joined(items: Sequence[object]) -> str | None:
    """Return a list of plain values as one cell, or None if it could not be read back from one."""
    if any(isinstance(item, str) and (BETWEEN_ITEMS in item or written(item) != item) for item in items):
        return None
    cell = f" {BETWEEN_ITEMS} ".join(map(written, items))
    return f"'{cell}" if len(items) > 1 and cell.startswith("-") else cell


def items_of(cell: str, types: Types) -> list[str]:
    """Split a list's cell. Choices from a fixed set may have commas or semicolons between them instead."""
    choices = _choices(types)
    loosely = choices and all(isinstance(each, str) and not re.search("[,;]", each) for each in choices)
    items = re.split("[|,;]" if loosely else "[|]", text_of(cell))
    return [item.strip() for item in items if item.strip()]


def value_of(cell: str, types: Types) -> object:
    """Read a cell as one of these types. Raises `BadInput` if it cannot be one.

    A word that is not among a type's choices is returned as it is, for the cards' own check to name.
    """
    text, choices = text_of(cell), _choices(types)
    words = [each for each in choices if isinstance(each, str)]
    if (word := spelt_as(text, words)) in words:
        return word
    wants_float = _has(types, inspect.FloatType)
    wants_number = wants_float or _has(types, inspect.IntType) or len(words) < len(choices)
    figure = text.replace("−", "-").replace("–", "-").strip()
    if wants_number and _NUMBER.fullmatch(figure):
        if _PERHAPS_THOUSANDS.fullmatch(figure) and not wants_float:
            raise BadInput(f"{text!r} could have a decimal mark or a thousands mark; write it with neither")
        number = float(figure.replace(",", "."))
        return int(number) if number.is_integer() else number
    if _has(types, inspect.BoolType) and text.casefold() in _TRUTHS:
        return _TRUTHS[text.casefold()]
    if words or not (wants_number or _has(types, inspect.BoolType)) or _has(types, inspect.StrType):
        return text
    wanted = "a number" if wants_float else "a whole number" if wants_number else "TRUE or FALSE"
    formula = "; a formula must be saved as its result" if text.startswith("=") else ""
    raise BadInput(f"expected {wanted}, got {text[:40]!r}{formula}")


def spelt_as(word: str, known: Iterable[str]) -> str:
    """Return the known word that this is, whatever its letter case and separators, or else the word."""
    alike = [each for each in known if _folded(each) == _folded(word)]
    return word if word in alike or not alike else alike[0]


def heading(path: Sequence[str | int]) -> str:
    """Return the name of a column or a setting, such as effects.2.amount. `steps_of` undoes it."""
    return ".".join(re.sub(r"([.\\])", r"\\\1", str(step)) for step in path)


def steps_of(name: str) -> list[str]:
    return [re.sub(r"\\(.)", r"\1", step) for step in re.findall(r"(?:\\.|[^.])+", name)]


@lru_cache(maxsize=4096)
def _folded(word: str) -> str:
    return re.sub(r"[\s_-]+", " ", word).strip().casefold()


def _choices(types: Types) -> list[Any]:
    literals = [value for each in types if isinstance(each, inspect.LiteralType) for value in each.values]
    return literals + [m.value for each in types if isinstance(each, inspect.EnumType) for m in each.cls]


def _has(types: Types, kind: type[inspect.Type]) -> bool:
    return any(isinstance(each, kind) for each in types)
