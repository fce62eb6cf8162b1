"""Says in sentences how one set of cards differs from another."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

_ABSENT = object()


def between(old: object, new: object) -> list[str]:
    """Both are one game's cards, such as `Rules.cards`."""
    return list(_changes(_as_data(old), _as_data(new), ()))


def _as_data(cards: object) -> Any:
    return json.loads(msgspec.json.encode(cards, order="deterministic"))


def _changes(old: Any, new: Any, path: tuple[str, ...]) -> Iterator[str]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        path = (old["name"],) if _name(old) else path  # a card's name says more than where it is kept
        for key in old | new:
            yield from _changes(old.get(key, _ABSENT), new.get(key, _ABSENT), (*path, key))
    elif _are_tables(old) and _are_tables(new):
        yield from _changes_in_a_list(old, new, path)
    elif old is _ABSENT:
        yield f"{_name(new)} is new." if _name(new) else f"{_place(path)} is new, and is {_written(new)}."
    elif new is _ABSENT:
        yield f"{_name(old) or _place(path)} is gone."
    else:
        yield f"{_place(path)} is {_written(new)}, and was {_written(old)}."


def _changes_in_a_list(old: list[Any], new: list[Any], path: tuple[str, ...]) -> Iterator[str]:
    """Entries are paired by name. Those that are left over are paired in order, as if they were renamed."""
    unpaired, pairs = list(new), []
    for entry in old:
        namesake = next((each for each in unpaired if _name(each) and _name(each) == _name(entry)), _ABSENT)
        if namesake is not _ABSENT:
            unpaired.remove(namesake)
        pairs.append((entry, namesake))
    pairs = [(was, unpaired.pop(0) if now is _ABSENT and unpaired else now) for was, now in pairs]
    pairs += [(_ABSENT, entry) for entry in unpaired]
    for number, (was, now) in enumerate(pairs, start=1):
        yield from _changes(was, now, (*path, str(number)) if len(pairs) > 1 else path)
    if all(was == now for was, now in pairs):
        yield f"The order of {_place(path)} has changed."


def _are_tables(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, dict) for each in value)


def _name(value: Any) -> str:
    return str(value.get("name") or "") if isinstance(value, dict) else ""


def _place(path: Sequence[str]) -> str:
    *table, key = path
    return f"{' '.join(table)}: {key}" if table else key


def _written(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
