"""Builds cards from a sheet's rows. The cards' type says what each cell must be."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from msgspec import inspect

from game.card_mistakes import mistakes_in
from game.errors import BadInput, Mistakes, unknown
from game.parsing import DEEPEST
from game.ruleset import AnyRules
from game.storage.card_sheets import cells, rows
from game.storage.card_sheets.cells import Types, alternatives
from game.storage.card_sheets.rows import Row
from game.toml_mistakes import UNREADABLE

_RECORDS = (inspect.StructType, inspect.DictType)
_LISTS = (inspect.CollectionType, inspect.TupleType, inspect.NamedTupleType)

Step = str | int


class _Branch(dict[Step, Any]):
    """A record or a list that is being filled in, cell by cell. A list's keys are its items' numbers."""

    def __init__(self, types: Types) -> None:
        self.types = types


def read(rules: AnyRules, path: Path) -> object:
    """Raises `BadInput` with every mistake, each of which names its row and card."""
    sheet = _Sheet(rules.cards_type, rows.read(path))
    data, mistakes = _finished(sheet.root), list(sheet.mistakes.values())
    try:
        cards = rules.cards_from(data, path)
    except BadInput as error:
        if sheet.whole:  # or else all that was passed over would be reported again, as missing
            mistakes += map(sheet.by_row, mistakes_in(data, rules.cards_type))
        if not mistakes:
            raise Mistakes(*error.args) from error
    if mistakes:
        raise Mistakes(*(f"{path}: {mistake}" for mistake in mistakes))
    return cards


class _Sheet:
    def __init__(self, model: type, every_row: list[Row]) -> None:
        self.root = _Branch(alternatives(inspect.type_info(model)))
        self.mistakes: dict[object, str] = {}  # by cause, so that a wrong heading is told only once
        self.whole = True  # whether every row and column found its place
        self._rows: dict[str, str] = {}  # how `mistakes_in` names each card or setting, and how we do
        self._keys = [cells.text_of(key) for row in every_row if (key := _under(cells.KEY, row))]
        for row in every_row:
            try:
                self._add(row)
            except BadInput as error:
                self._pass_over(str(error), f"row {row.number}: {error}")

    def by_row(self, mistake: str) -> str:
        """Reword a mistake in the finished data, so that it names the row."""
        mistake = mistake.replace("add the missing key", "fill in")
        for place in sorted(filter(mistake.startswith, self._rows), key=len, reverse=True):
            if found := re.match(rf"{re.escape(place)}(?: \((['\"]).*?\1\))?(?=[,: ])", mistake):
                return self._rows[place] + mistake[found.end() :]
        return mistake

    def _add(self, row: Row) -> None:
        tables = _fields(self.root.types)
        if not row.headings:  # a title, unless sorting has put a card there
            if len(row.filled()) > 1 and cells.spelt_as(row.label, tables) in tables:
                raise BadInput("it is above the first headings; move it under those of its own table")
        elif not row.label:
            raise BadInput(f"say which {cells.TABLE} it is in, or put # there to make it a note")
        elif any(heading.casefold() == cells.SETTING for heading in row.headings):
            self._add_setting(row)
        else:
            self._add_card(row)

    def _add_setting(self, row: Row) -> None:
        steps, types = self._resolve(self.root.types, row.label, "setting")
        place = ", ".join(map(str, steps))
        where = self._rows[re.sub(r", (\d+)", r" \1", place)] = f"row {row.number} ({row.label!r})"
        for column, heading, cell in row.filled():
            if heading.casefold() != cells.VALUE:
                raise _stray(column, f"a setting has only a {cells.VALUE}, with | between a list's items")
            self._put(self.root, steps, types, cell, where)

    def _add_card(self, row: Row) -> None:
        steps, types = self._resolve(self.root.types, row.label, "table")
        keyed = any(isinstance(each, inspect.DictType) for each in types)
        if len(steps) > 1 or not (keyed or _any(types, _LISTS)):
            raise BadInput(f"{row.label!r} is a setting, so it belongs under the heading {cells.SETTING}")
        table = self.root.setdefault(steps[0], _Branch(types))
        key_cell = _under(cells.KEY, row)
        if keyed and not key_cell:
            raise BadInput(f"fill in its {cells.KEY}")
        if not isinstance(table, _Branch):
            raise BadInput(f"{row.label!r} is given as a setting too")
        key, card_types = self._step(types, cells.text_of(key_cell) if keyed else str(len(table) + 1), None)
        if key in table:
            raise BadInput(f"the {cells.KEY} {key!r} is used twice")
        card = table[key] = _Branch(card_types)
        name = cells.text_of(_under("name", row) or next((cell for *_, cell in row.filled()), ""))
        where = f"row {row.number}" + (f" ({name[:40]!r})" if name else "")
        self._rows[f"{steps[0]}, {key}" if keyed else f"{steps[0]} {key}"] = where
        for column, heading, cell in row.filled():
            if heading.casefold() == cells.KEY:
                continue
            try:
                if not heading:
                    raise _stray(column, "give it one, which starts with # if the column is for your notes")
                inner, cell_types = self._resolve(card_types, heading, "column")
            except BadInput as error:
                self._pass_over(str(error), f"{where}: {error}")
            else:
                self._put(card, inner, cell_types, cell, f"{where}, {heading}")

    def _pass_over(self, cause: str, mistake: str) -> None:
        self.mistakes.setdefault(cause, mistake)
        self.whole = False

    def _resolve(self, types: Types, name: str, what: str) -> tuple[list[Step], Types]:
        """Follow a name such as effects.2.amount. Return its steps, spelt properly, and the type there."""
        steps, words = list[Step](), cells.steps_of(name)
        if not 0 < len(words) <= DEEPEST:
            raise BadInput(f"unknown {what} {name[:40]!r}")
        for word in words:
            if not _any(types, (*_RECORDS, *_LISTS, inspect.AnyType)):
                raise BadInput(f"unknown {what} {name!r}; did you mean {cells.heading(steps)!r}?")
            step, types = self._step(types, word, what)
            steps.append(step)
        return steps, types

    def _step(self, types: Types, word: str, what: str | None) -> tuple[Step, Types]:
        """`what` is None for a row's own key, which is spelt as it stands."""
        for each in types:
            if isinstance(each, inspect.DictType):
                key = cells.value_of(cells.guarded(word), alternatives(each.key_type))
                if what and isinstance(each.key_type, inspect.StrType):  # it names a row of another table
                    key = cells.spelt_as(word, self._keys)
                return str(key), alternatives(each.value_type)
            if isinstance(each, _LISTS):
                if not re.fullmatch(r"[0-9]{1,6}", word.strip()) or not (item := _item(each, int(word))):
                    raise BadInput(f"in the name of a {what}, {word!r} should be the number of an item")
                return int(word), item
        fields = _fields(types)
        if (name := cells.spelt_as(word, fields)) not in fields:
            mistake = str(unknown(what or "key", word, fields))
            no_slip = what == "column" and not mistake.endswith("?")
            raise BadInput(
                f"{mistake}, or start its heading with # if it is for notes" if no_slip else mistake
            )
        return name, fields[name]

    def _put(self, branch: _Branch, steps: Sequence[Step], types: Types, cell: str, where: str) -> None:
        try:
            value = _value(cell, types)
        except BadInput as error:
            self.mistakes[where], value = f"{where}: {error}", UNREADABLE
        for step in steps[:-1]:
            inner = self._step(branch.types, str(step), None)[1]
            branch = branch.setdefault(step, _Branch(inner))
            if not isinstance(branch, _Branch):
                break
        if isinstance(branch, _Branch) and steps[-1] not in branch:
            branch[steps[-1]] = value
        else:
            self.mistakes[where] = f"{where}: it is given twice"


def _value(cell: str, types: Types) -> object:
    if cell.strip().casefold() == cells.EMPTY:
        return _finished(_Branch(types)) if _any(types, (*_RECORDS, *_LISTS)) else ""
    if all(isinstance(each, _RECORDS) for each in types):
        raise BadInput("it has several parts, and each needs a column or a setting of its own")
    if not all(isinstance(each, _LISTS) for each in types):
        return cells.value_of(cell, types)
    first = _item(types[0], 1)
    return [
        cells.value_of(item, _item(types[0], number) or first)
        for number, item in enumerate(cells.items_of(cell, first), start=1)
    ]


def _finished(value: object) -> Any:
    """Turn branches into plain data. Any text, list or record that must be there is at least empty."""
    if not isinstance(value, _Branch):
        return value
    if _any(value.types, _LISTS) and all(isinstance(step, int) for step in value):
        numbers = sorted(map(int, value))
        if not any(isinstance(item, _Branch | list) for item in value.values()):
            # Closing a gap between figures would silently move the later ones, so it is left to be refused.
            return [value.get(number) for number in range(1, min(max(numbers, default=0), 1000) + 1)]
        return [_finished(value[number]) for number in numbers]
    data = {str(key): _finished(part) for key, part in value.items()}
    if len(value.types) == 1 and isinstance(record := value.types[0], inspect.StructType):
        for field in record.fields:
            if field.required and field.encode_name not in data:
                if isinstance(field.type, inspect.StrType) and not field.type.min_length:
                    data[field.encode_name] = ""
                elif isinstance(field.type, (*_RECORDS, inspect.CollectionType)):
                    data[field.encode_name] = _finished(_Branch([field.type]))
    return data


def _fields(types: Types) -> dict[str, list[inspect.Type]]:
    """Return each key that a record of one of these types may have, with what its value may be."""
    found: dict[str, list[inspect.Type]] = {}
    for record in types:
        if isinstance(record, inspect.StructType):
            if record.tag_field and record.tag is not None:
                found.setdefault(record.tag_field, []).append(inspect.LiteralType((record.tag,)))
            for field in record.fields:
                found.setdefault(field.encode_name, []).extend(alternatives(field.type))
    return found


def _item(kind: inspect.Type, number: int) -> Types:
    """Return what a list's item may be, counting from 1. There is nothing past the end of a fixed one."""
    if isinstance(kind, inspect.CollectionType):
        return alternatives(kind.item_type) if number else []
    named = [field.type for field in kind.fields] if isinstance(kind, inspect.NamedTupleType) else []
    items = kind.item_types if isinstance(kind, inspect.TupleType) else named
    return alternatives(items[number - 1]) if 0 < number <= len(items) else []


def _any(types: Iterable[inspect.Type], kinds: tuple[type, ...]) -> bool:
    return any(isinstance(each, kinds) for each in types)


def _under(heading: str, row: Row) -> str:
    return next((cell for _, its, cell in row.filled() if its.casefold() == heading), "")


def _stray(column: int, cure: str) -> BadInput:
    return BadInput(f"column {rows.letters(column)} has no heading; {cure}")
