"""Rewords msgspec's validation errors, so that they say where the mistake is and how to correct it."""

import re
from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import inspect

from game.errors import unknown
from game.prose import listed

_COMPLAINT = re.compile(r"(.*?)(?: - at (`key` in )?`\$(.*)`)?", re.S)
_STEP = re.compile(r"\.(\w+)|\[(\d+|\.\.\.)\]")
_PICTURE_FILE = re.compile(r"\.(png|jpe?g|svg|gif|webp|bmp|heic|tiff?)\s*$", re.I)
_PICTURE_KEYS = ("picture", "image", "art", "back", "mat")
_OWN_PICTURE = "name your own picture after the card, put it in a folder 'own-pictures' beside this file"
_PLAIN_WORDS = {
    " | null`": "`",
    "`int`": "a whole number",
    "`float`": "a number",
    "`str`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "a table",
    "`null`": "nothing",
    "`date`": "a date",
    "`datetime`": "a date",
    "`time`": "a time of day",
    "of length >=": "of length at least",
    "of length <=": "of length at most",
    ">=": "of at least",
    "<=": "of at most",
    "Object missing required field": "add the missing key",
}


def diagnose(error: msgspec.ValidationError, data: object, model: Any, key: str = "value") -> str:
    """Return a validation error in plain words. `key` is what the data itself is called.

    For example: programs 3 ('Volcano'), effect: unknown effect 'col'; did you mean 'cool'?
    """
    parts = _COMPLAINT.fullmatch(str(error))
    assert parts is not None
    complaint, of_a_key, path = parts[1], bool(parts[2]), parts[3] or ""
    types = _alternatives([inspect.type_info(model)], data)
    place: list[str] = []
    for field, index in _STEP.findall(path):
        key = field or key
        data = _within(data, field or index)
        parents, types = types, _alternatives(_types_within(types, field, index), data)
        if field:
            place.append(field)
            if tags := [t.tag for t in parents if isinstance(t, inspect.StructType) and t.tag_field == field]:
                types = [inspect.LiteralType(tuple(map(str, tags)))]
        elif index.isdigit() and place:
            name = data.get("name") if isinstance(data, dict) else None
            place[-1] += f" {int(index) + 1}" + (f" ({name!r})" if isinstance(name, str) else "")
    if of_a_key:
        types, key = [each.key_type for each in types if isinstance(each, inspect.DictType)], "key"
    cure = _cure(complaint, key, types)
    if isinstance(data, float):
        cure = cure.replace("got a number", f"got {data}")
    elif isinstance(data, str) and "got text" in cure and re.fullmatch(r"-?\d+|true|false", data.strip()):
        cure += "; take away the quotes"
    return f"{', '.join(place)}: {cure}" if place else cure


def unknown_key(key: str, known: Iterable[str]) -> str:
    if key.casefold() in _PICTURE_KEYS and key.casefold() not in (known := list(known)):
        return f"unknown key {key!r}; take it out, {_OWN_PICTURE}, and call a back 'back' or a mat 'mat'"
    return str(unknown("key", key, known))


def _cure(complaint: str, key: str, types: list[inspect.Type]) -> str:
    if stray := re.fullmatch(r"Object contains unknown field `(.*)`", complaint, re.S):
        fields = (
            f.encode_name for each in types if isinstance(each, inspect.StructType) for f in each.fields
        )
        return unknown_key(stray[1], fields)
    if stray := re.fullmatch(r"Invalid (?:enum )?value '?(.*?)'?", complaint, re.S):
        literals = [each.values for each in types if isinstance(each, inspect.LiteralType)]
        members = [[m.value for m in each.cls] for each in types if isinstance(each, inspect.EnumType)]
        if literals and all(isinstance(value, int) for value in literals[0]):
            return f"expected {listed(literals[0], 'or')}, got {stray[1]}"
        if known := [str(value) for values in (*literals, *members) for value in values]:
            if key == "picture" and _PICTURE_FILE.search(stray[1]):
                instead = f"here give a built-in picture, such as {known[0]!r}"
                return f"{stray[1]!r} is a file; {_OWN_PICTURE}, and {instead}"
            return str(unknown(key.replace("_", " "), stray[1], known))
    for jargon, plain in _PLAIN_WORDS.items():
        complaint = complaint.replace(jargon, plain)
    return re.sub(r"^Expected", "expected", complaint).replace("`", "'")


def _within(data: object, step: str) -> object:
    if isinstance(data, dict):
        return data.get(step)
    return data[int(step)] if isinstance(data, list) and step.isdigit() and int(step) < len(data) else None


def _types_within(types: list[inspect.Type], field: str, index: str) -> Iterable[inspect.Type]:
    for each in types:
        match each:
            case inspect.StructType() | inspect.NamedTupleType():
                yield from (
                    f.type for n, f in enumerate(each.fields) if f.encode_name == field or str(n) == index
                )
            case inspect.TupleType():
                yield from (item for n, item in enumerate(each.item_types) if str(n) == index)
            case inspect.CollectionType():
                yield each.item_type
            case inspect.DictType():
                yield each.value_type


def _alternatives(types: Iterable[inspect.Type], data: object) -> list[inspect.Type]:
    """Expand any unions into their members. If the data has a tag, keep only the member with that tag."""
    found: list[inspect.Type] = []
    for each in types:
        if isinstance(each, inspect.Metadata | inspect.UnionType):
            found += _alternatives([each.type] if isinstance(each, inspect.Metadata) else each.types, data)
        else:
            found.append(each)
    structs = [each for each in found if isinstance(each, inspect.StructType) and each.tag_field]
    tagged: list[inspect.Type] = [each for each in structs if _within(data, each.tag_field or "") == each.tag]
    return tagged or found
