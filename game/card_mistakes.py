"""Finds every mistake in parsed card data. msgspec stops at the first, so each part is tried by itself."""

from collections.abc import Iterator
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import msgspec

from game.parsing_errors import diagnose, unknown_key
from game.toml_mistakes import UNREADABLE

Place = tuple[str, ...]


def mistakes_in(data: object, model: Any, place: Place = ()) -> Iterator[str]:
    """Yield a message for each way in which the data does not fit the type `model`.

    A record's `__post_init__` can run only once its fields fit, so its complaint comes only then.
    """
    if data == UNREADABLE:
        return
    try:
        msgspec.convert(data, model, str_keys=True)
    except msgspec.ValidationError as error:
        inner = list(_mistakes_within(data, _bare(model, data), place))
        if (not inner and not _holds_unreadable(data)) or _is_about_length(error):
            key = place[-1].split(" ")[0] if place else "value"
            yield _at(place, diagnose(error, data, model, key))
        yield from inner


def _mistakes_within(data: object, model: Any, place: Place) -> Iterator[str]:
    container, parts = get_origin(model), get_args(model)
    if isinstance(data, dict) and _is_record(model):
        yield from _mistakes_in_record(data, model, place)
    elif isinstance(data, dict) and container is dict:
        for key, value in data.items():
            yield from _mistakes_in_key(key, parts[0], place)
            yield from mistakes_in(value, parts[1], (*place, key + _name_of(value)))
    elif isinstance(data, list) and container in (tuple, list, frozenset):
        fixed = container is tuple and parts[-1] is not ...
        models = parts if fixed else parts[:1] * len(data)
        for number, (item, its_model) in enumerate(zip(data, models, strict=False), 1):
            yield from mistakes_in(item, its_model, (*place[:-1], f"{place[-1]} {number}{_name_of(item)}"))


def _mistakes_in_key(key: str, model: Any, place: Place) -> Iterator[str]:
    table = dict[model, None]
    try:
        msgspec.convert({key: None}, table, str_keys=True)
    except msgspec.ValidationError as error:
        cure = diagnose(error, {key: None}, table)
        yield _at(place, cure if repr(key) in cure else f"the key {key!r}: {cure}")


def _mistakes_in_record(data: dict[str, Any], model: Any, place: Place) -> Iterator[str]:
    fields = {field.encode_name: field for field in msgspec.structs.fields(model)}
    strays = []
    for key, value in data.items():
        if key in fields:
            yield from mistakes_in(value, fields[key].type, (*place, key))
        elif key != model.__struct_config__.tag_field:
            strays.append(unknown_key(key, fields))
    yield from (_at(place, stray) for stray in strays)
    for key, field in fields.items():
        misspelt = any(stray.endswith(f"did you mean {key!r}?") for stray in strays)
        if field.required and key not in data and not misspelt:
            yield _at(place, f"add the missing key {key!r}")


def _bare(model: Any, data: object) -> Any:
    """Strip a type of its limits. Of a union, return the one member that the data is for, or None."""
    if get_origin(model) is Annotated:
        return _bare(get_args(model)[0], data)
    if get_origin(model) in (Union, UnionType):
        members = [_bare(member, data) for member in get_args(model) if member is not NoneType]
        return next((member for member in members if _is_for(member, data)), None)
    return model if _is_for(model, data) else None


def _is_for(model: Any, data: object) -> bool:
    if isinstance(data, dict) and _is_record(model):
        config = model.__struct_config__
        return config.tag_field is None or bool(data.get(config.tag_field) == config.tag)
    return get_origin(model) in ((dict,) if isinstance(data, dict) else (tuple, list, frozenset))


def _is_record(model: Any) -> bool:
    return isinstance(model, type) and issubclass(model, msgspec.Struct)


def _is_about_length(error: msgspec.ValidationError) -> bool:
    return str(error).startswith(("Expected `array` of", "Expected `object` of")) and " - at " not in str(
        error
    )


def _holds_unreadable(data: object) -> bool:
    if isinstance(data, dict | list):
        return any(map(_holds_unreadable, data.values() if isinstance(data, dict) else data))
    return data == UNREADABLE


def _name_of(data: object) -> str:
    name = data.get("name") if isinstance(data, dict) else None
    return f" ({name[:40]!r})" if isinstance(name, str) and name != UNREADABLE else ""


def _at(place: Place, message: str) -> str:
    return f"{', '.join(place)}: {message}" if place else message
