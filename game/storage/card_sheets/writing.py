"""Lays cards out as a sheet: a block for each kind of card, with a row for each, and then the settings."""

import csv
import io
from collections.abc import Iterator, Mapping
from enum import Enum
from itertools import groupby
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import FieldInfo, fields

from game.storage.card_sheets import cells

Path = tuple[str | int, ...]
Row = dict[Path, str]

_LISTS = (list, tuple, set, frozenset)
_MOST_NUMBERED_COLUMNS = 8  # a longer list of figures shares one cell


def as_csv(cards: Any) -> bytes:
    """Return the file. It starts with a byte-order mark, without which Excel misreads accents."""
    tables = [field for field in fields(cards) if _is_table(getattr(cards, field.name))]
    blocks = [_block(cards, list(alike)) for _, alike in groupby(tables, lambda field: _kind(cards, field))]
    settings = [
        [cells.guarded(cells.heading(path)), cell]
        for field in fields(cards)
        if field not in tables
        for path, cell in _setting(field, getattr(cards, field.name))
    ]
    if settings:
        blocks.append([[cells.SETTING, cells.VALUE], *settings])
    rows = [row for block in blocks for row in ([], *block)][1:]
    width, text = max(map(len, rows), default=0), io.StringIO()
    csv.writer(text).writerows(row + [""] * (width - len(row)) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _entries(table: Any) -> list[tuple[object, Any]]:
    return list(table.items()) if isinstance(table, Mapping) else [(None, entry) for entry in table]


def _is_table(value: object) -> bool:
    entries = _entries(value) if isinstance(value, (Mapping, *_LISTS)) else []
    return bool(entries) and all(isinstance(entry, Struct) for _, entry in entries)


def _kind(cards: Any, field: FieldInfo) -> object:
    """Tables of one kind, such as four decks of the same sort of card, share their headings."""
    return {(key is None, type(entry)) for key, entry in _entries(getattr(cards, field.name))}


def _block(cards: Any, tables: list[FieldInfo]) -> list[list[str]]:
    entries = [(table, *entry) for table in tables for entry in _entries(getattr(cards, table.name))]
    records = [record for *_, record in entries]
    spread = _lists_to_spread(records)
    rows: list[Row] = [dict(_cells(record, (), spread)) for record in records]
    # A column that every card leaves empty is still shown, so that a designer can see that it is there.
    used = {path for row in rows for path in row}
    unused = {
        (field.encode_name,)
        for record in records
        for field in fields(record)
        if isinstance(getattr(record, field.name), int | float | str)
    }
    order = {path: place for record in records for path, place in _places(record, (), ())}
    columns = sorted(used | unused, key=lambda path: order[path])
    keyed = entries[0][1] is not None
    headings = [cells.TABLE, *([cells.KEY] if keyed else []), *map(cells.heading, columns)]
    return [headings] + [
        [
            table.encode_name,
            *([cells.written(msgspec.to_builtins(key))] if keyed else []),
            *(row.get(path, "") for path in columns),
        ]
        for (table, key, _), row in zip(entries, rows, strict=True)
    ]


def _lists_to_spread(records: list[Struct]) -> set[Path]:
    """A short list of figures that is as long on every card gets a column for each figure."""
    spread: set[Path] = set()
    for field in fields(records[0]):
        values: list[Any] = [getattr(record, field.name, None) for record in records]
        if all(isinstance(value, _LISTS) and all(type(item) is int for item in value) for value in values):
            lengths = set(map(len, values))
            if len(lengths) == 1 and lengths.pop() <= _MOST_NUMBERED_COLUMNS:
                spread.add((field.encode_name,))
    return spread


def _setting(field: FieldInfo, value: object) -> Iterator[tuple[Path, str]]:
    if not _goes_without_saying(field, value) or isinstance(value, int | float):
        yield from _cells(value, (field.encode_name,), set())


def _cells(value: Any, path: Path, spread: set[Path]) -> Iterator[tuple[Path, str]]:
    if not isinstance(value, (Struct, Mapping, *_LISTS)):
        yield path, cells.written(msgspec.to_builtins(value))
        return
    parts = [(step, part) for step, part, implied in _parts(value) if not implied]
    if not parts:
        if path:
            yield path, cells.EMPTY
    elif path not in spread and (cell := _in_one_cell(value)):
        yield path, cell
    else:
        for step, part in parts:
            yield from _cells(part, (*path, step), spread)


def _in_one_cell(value: object) -> str | None:
    if isinstance(value, _LISTS) and all(isinstance(item, int | float | str | Enum) for item in value):
        return cells.joined([msgspec.to_builtins(item) for _, item, _ in _parts(value)])
    return None


def _parts(value: Any) -> Iterator[tuple[str | int, Any, bool]]:
    """Yield each part's name or number, its value, and whether an empty cell stands for that value."""
    if isinstance(value, Struct):
        if (config := value.__struct_config__).tag_field:
            yield config.tag_field, config.tag, False
        for field in fields(value):
            part = getattr(value, field.name)
            yield field.encode_name, part, _goes_without_saying(field, part)
    elif isinstance(value, Mapping):
        yield from ((str(msgspec.to_builtins(key)), part, False) for key, part in value.items())
    elif isinstance(value, _LISTS):
        items = sorted(value, key=repr) if isinstance(value, set | frozenset) else value
        yield from ((number, item, False) for number, item in enumerate(items, start=1))


def _goes_without_saying(field: FieldInfo, value: object) -> bool:
    """An empty cell means the default. A default such as 1 is still written, since it is a figure to tune."""
    default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
    if isinstance(value, Struct) and value == default:
        return all(implied for *_, implied in _parts(value))
    return value is None or (not value and value == default)


def _places(value: Any, path: Path, place: tuple[Any, ...]) -> Iterator[tuple[Path, tuple[Any, ...]]]:
    """Yield every path within a value, with a key that sorts the columns as the game declares them."""
    yield path, place
    for number, (step, part, _) in enumerate(_parts(value)):
        rank = (0 if isinstance(value, Mapping) else number, str(step))
        yield from _places(part, (*path, step), (*place, rank))
