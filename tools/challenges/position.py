"""Writes a position as the lines of a challenge's file."""

import json
import re
from collections.abc import Iterator
from typing import Any

import msgspec

from game.challenges import NONE
from game.match import Match, Stored

_WIDTH = 110


def of_match(match: Match) -> str:
    """Return the keys that make a challenge begin where this match stands."""
    seating, (_, position) = match.seating, match.stored()
    _, dealt = Match(seating).stored()
    defaults = {each.key: each.default for each in match.rules.options}
    chosen = {key: value for key, value in seating.options.items() if value != defaults[key]}
    head = {"seat": match.to_act(), "seed": seating.seed, **({"options": chosen} if chosen else {})}
    return "\n".join([*lines(head), "", "[position]", *lines(differences(position, dealt))]) + "\n"


def differences(position: Stored, dealt: Stored) -> dict[str, Any]:
    return {key: value for key, value in position.items() if value != dealt[key]}


def lines(table: dict[str, Any]) -> Iterator[str]:
    for key, value in json.loads(msgspec.json.encode(table)).items():
        if isinstance(value, dict) and len(_inline(value)) > _WIDTH - len(key) - 3:
            yield from (f"{_key(key)}.{line}" if line[0] not in " ]" else line for line in lines(value))
        elif isinstance(value, list) and len(_inline(value)) > _WIDTH - len(key) - 3:
            yield from (f"{_key(key)} = [", *_wrapped(value), "]")
        else:
            yield f"{_key(key)} = {_inline(value)}"


def _wrapped(items: list[Any]) -> Iterator[str]:
    line = "   "
    for item in (f" {_inline(each)}," for each in items):
        if line.strip() and len(line + item) > _WIDTH:
            yield line
            line = "   "
        line += item
    yield line


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(key)} = {_inline(each)}" for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return json.dumps(NONE if value is None else value, ensure_ascii=False)


def _key(key: str) -> str:
    return key if re.fullmatch(r"[\w-]+", key, re.ASCII) else json.dumps(key, ensure_ascii=False)
