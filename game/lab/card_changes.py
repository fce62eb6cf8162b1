"""Finds how one set of cards differs from another, and says so in the terms of the card file."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import msgspec

ABSENT = object()  # the old value of something that is new, and the new value of something that is gone


class Step(NamedTuple):
    """A key or a place in a list, with the data that is found there in each set of cards."""

    key: str | int  # places count from 1
    old: Any
    new: Any


class Change(NamedTuple):
    path: tuple[Step, ...]  # from the top of the file to the value that differs
    reordered: bool = False  # whether that is a list of the same entries in another order


def between(old: object, new: object) -> list[str]:
    """Return a sentence for each difference. Both are one game's cards, such as `Rules.cards`."""
    return [_sentence(change) for change in changes(old, new)]


def changes(old: object, new: object) -> list[Change]:
    """Return each difference as data, in the order of the card file's type."""
    return list(_changes(_as_data(old), _as_data(new), ()))


def name_of(value: Any) -> str:
    """Return a card's name, or nothing for any other data."""
    return str(value.get("name") or "") if isinstance(value, dict) else ""


def _as_data(value: Any) -> Any:
    """Unlike msgspec's own conversion, this keeps the defaults that a type leaves out of a save."""
    if isinstance(value, msgspec.Struct):
        config, skipped = value.__struct_config__, getattr(value, "chosen_in_play", ())
        fields = [field for field in msgspec.structs.fields(value) if field.name not in skipped]
        tag = {config.tag_field: config.tag} if config.tag_field else {}
        return tag | {field.encode_name: _as_data(getattr(value, field.name)) for field in fields}
    if isinstance(value, Mapping):
        entries = {str(msgspec.to_builtins(key)): _as_data(each) for key, each in value.items()}
        return dict(sorted(entries.items()))
    if isinstance(value, list | tuple):
        return [_as_data(each) for each in value]
    return msgspec.to_builtins(value, order="deterministic")


def _changes(old: Any, new: Any, path: tuple[Step, ...]) -> Iterator[Change]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        steps = [Step(key, old.get(key, ABSENT), new.get(key, ABSENT)) for key in old | new]
    elif _are_tables(old) and _are_tables(new):
        steps = [Step(number, *pair) for number, pair in enumerate(_paired(old, new), start=1)]
        if all(step.old == step.new for step in steps):
            yield Change(path, reordered=True)
    else:
        steps = []
        yield Change(path)
    for step in steps:
        yield from _changes(step.old, step.new, (*path, step))


def _paired(old: list[Any], new: list[Any]) -> list[tuple[Any, Any]]:
    """Entries are paired by name. Those that are left over are paired in order, as if they were renamed."""
    unpaired, pairs = list(new), []
    for entry in old:
        name = name_of(entry)
        namesake = next((each for each in unpaired if name and name_of(each) == name), ABSENT)
        if namesake is not ABSENT:
            unpaired.remove(namesake)
        pairs.append((entry, namesake))
    pairs = [(was, unpaired.pop(0) if now is ABSENT and unpaired else now) for was, now in pairs]
    return pairs + [(ABSENT, entry) for entry in unpaired]


def _are_tables(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, dict) for each in value)


def _sentence(change: Change) -> str:
    (_, old, new), place = change.path[-1], _place(change.path)
    if change.reordered:
        return f"The order of {place} has changed."
    if old is ABSENT:
        return f"{name_of(new)} is new." if name_of(new) else f"{place} is new, and is {_written(new)}."
    if new is ABSENT:
        return f"{name_of(old) or place} is gone."
    return f"{place} is {_written(new)}, and was {_written(old)}."


def _place(path: Sequence[Step]) -> str:
    words: list[str] = []
    for index, step in enumerate(path):
        is_only_entry = isinstance(step.key, int) and max(map(len, path[index - 1][1:])) == 1
        if name_of(step.old) and index < len(path) - 1:
            words = [name_of(step.old)]  # a card's name says more than where it is kept
        elif not is_only_entry:
            words.append(str(step.key))
    *table, key = words
    return f"{' '.join(table)}: {key}" if table else key


def _written(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
