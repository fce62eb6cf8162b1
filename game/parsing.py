"""Reads JSON and TOML files into typed records. A file is only ever parsed, so no code in it can run."""

import codecs
import json
import re
import unicodedata
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game import toml_mistakes
from game.errors import BadInput, Mistakes
from game.parsing_errors import diagnose

T = TypeVar("T")

LARGEST_JSON = 2_000_000
LARGEST_TOML = 250_000
DEEPEST = 32


def read_text(path: Path, largest: int = LARGEST_JSON) -> str:
    """Read a UTF-8 or UTF-16 file. Raises `BadInput` if that fails, or if it has over `largest` bytes."""
    try:
        if path.exists() and not path.is_file():
            raise BadInput(f"{path}: cannot be read: it is not a file")
        with path.open("rb") as file:
            raw = file.read(largest + 1)
    except OSError as error:
        raise BadInput(f"{path}: cannot be read: {error.strerror}") from error
    if len(raw) > largest:
        raise BadInput(f"{path}: is over the limit of {largest // 1000:,} kB")
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return raw.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{path}: line {line} is not UTF-8 text; save the file as UTF-8") from error


def read_toml(path: Path) -> dict[str, Any]:
    """Parse a TOML file. Raises `BadInput` if it is unreadable, invalid, too large or too deeply nested."""
    data, mistakes = read_toml_past_mistakes(path)
    if mistakes:
        raise Mistakes(*mistakes)
    return data


def read_toml_past_mistakes(path: Path) -> tuple[dict[str, Any], list[str]]:
    """Like `read_toml`, but if reading can go on past the invalid lines, their messages are returned."""
    # Accents are joined to their letters, as the fonts expect. A Mac may write them apart.
    text = unicodedata.normalize("NFC", read_text(path, LARGEST_TOML))
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise BadInput(f"{path}: is empty")
    if text.startswith("{\\rtf"):
        raise BadInput(f"{path}: is rich text (RTF); save it as plain text")
    # The parser's time and memory grow with the square of a dotted key's length.
    if any(part.count(".") > DEEPEST for part in re.split("[,=\n]", toml_mistakes.without_text(text))):
        raise _too_deep(path)
    try:
        data, mistakes = toml_mistakes.parse(text)
    except RecursionError as error:
        raise _too_deep(path) from error
    mistakes = [f"{path}: {mistake}" for mistake in mistakes]
    if data is None:
        raise Mistakes(*mistakes)
    return _shallow(data, path), mistakes


def read_json(path: Path) -> Any:
    """Parse a JSON file. Raises `BadInput` if it is unreadable, invalid, too large or too deeply nested."""
    text = read_text(path)
    try:
        return _shallow(json.loads(text, object_pairs_hook=_each_key_once), path)
    except RecursionError as error:
        raise _too_deep(path) from error
    except BadInput:
        raise
    except ValueError as error:
        if not text.strip():
            raise BadInput(f"{path}: is damaged: it is empty") from error
        if text.lstrip().startswith("{") and text.count("{") > text.count("}"):
            raise BadInput(f"{path}: is damaged: it ends too soon, as if it had been cut off") from error
        raise BadInput(f"{path}: is damaged, or is not JSON: {error}") from error


def in_key_order(data: Any) -> Any:
    """Return the data with every table sorted by key.

    A deck is built in the order of its tables, and a seed must deal the same cards however the file is laid
    out.
    """
    if isinstance(data, dict):
        return {key: in_key_order(data[key]) for key in sorted(data)}
    return [in_key_order(each) for each in data] if isinstance(data, list) else data


def with_whole_numbers(data: Any) -> Any:
    """Return the data with each number such as 7.0, which is how spreadsheets write 7, made whole."""
    if isinstance(data, dict):
        return {key: with_whole_numbers(value) for key, value in data.items()}
    if isinstance(data, list):
        return [with_whole_numbers(each) for each in data]
    return int(data) if isinstance(data, float) and data.is_integer() else data


def typed(data: object, model: type[T], where: object) -> T:
    """Convert parsed data to the type `model`. Raises `BadInput`, with a message that starts with `where`."""
    try:
        return msgspec.convert(data, model, str_keys=True)
    except msgspec.ValidationError as error:
        raise BadInput(f"{where}: {diagnose(error, data, model)}") from error
    except UnicodeError as error:
        raise BadInput(f"{where}: holds half of a Unicode character") from error


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if table.setdefault(key, value) is not value:
            raise ValueError(f"the key {key!r} is given twice")
    return table


def _shallow(data: T, path: Path) -> T:
    level: list[Any] = [data]
    for _ in range(DEEPEST + 1):
        level = [each for each in level if isinstance(each, dict | list)]
        if not level:
            return data
        level = [child for each in level for child in (each.values() if isinstance(each, dict) else each)]
    raise _too_deep(path)


def _too_deep(path: Path) -> BadInput:
    return BadInput(f"{path}: is nested deeper than the limit of {DEEPEST}")
