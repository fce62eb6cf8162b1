"""The chapter that opens a rulebook when the cards in use are not the built-in ones.

It is for players, so it has one line for each setting or card, and none of the card file's notation.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from game.lab import card_changes
from game.lab.card_changes import ABSENT, Step, name_of
from game.prose import figure, listed
from scenes.rulebook.markdown import Block, Chapter, Heading, Paragraph, plain

TITLE = "What is different"

_INTRODUCTION = (
    "These are not the built-in cards: they are a variant's, a challenge's, or those of an older saved game. "
    "Where the rest of this book disagrees, follow this list and the cards themselves."
)
# A paragraph is never split between pages, so these keep each one short.
_MOST_IN_A_LINE, _LONGEST_QUOTED = 12, 24

_Path = Sequence[Step]


def chapters(built_in: object, cards: object) -> list[Chapter]:
    """Return the one chapter, or none if the cards play as the built-in ones do."""
    paths = [change.path for change in card_changes.changes(built_in, cards) if not change.reordered]
    if not paths:
        return []
    settings = [_line(_label(path), _comparison(path[-1])) for path in paths if _is_a_setting(path)]
    others = list(_card_lines([path for path in paths if not _is_a_setting(path)]))
    blocks: list[Block] = [Paragraph(plain(_INTRODUCTION, "italic"))]
    for heading, lines in (("Settings", settings), ("Cards and pieces", others)):
        if lines:
            blocks += [Heading(heading), *lines]
    return [Chapter(TITLE, blocks)]


def _line(subject: str, words: str) -> Paragraph:
    return Paragraph(plain(f"{subject[:1].upper()}{subject[1:]}: ", "bold") + plain(f"{words}."))


def _is_a_setting(path: _Path) -> bool:
    """A setting is at the top of the file, in a table there, or in a table for some number of players."""
    if any(_card_name(step) for step in path) or _holds_pieces(path[-1].old) or _holds_pieces(path[-1].new):
        return False
    return len(path) <= 2 or bool(_players(path[1]))


def _holds_pieces(value: Any) -> bool:
    return isinstance(value, dict | list) and not _is_short(value)


def _card_lines(paths: Sequence[_Path]) -> Iterator[Paragraph]:
    come_and_gone: dict[str, list[str]] = defaultdict(list)
    altered: dict[str, list[str]] = defaultdict(list)
    for path in paths:
        last = path[-1]
        depth = next((depth for depth, step in enumerate(path, start=1) if _card_name(step)), None)
        if depth == len(path):
            what = "new" if name_of(last.new) else "left out"
            come_and_gone[f"{_label(path[:-1] or path)}, {what}"].append(_card_name(last))
        elif depth:
            altered[_card_name(path[depth - 1])].append(_detail(path[depth:]))
        elif len(path) == 1 or last.old is ABSENT or last.new is ABSENT:
            altered[_label(path)].append(_comparison(last))
        else:
            altered[_label(path[:-1])].append(_detail(path[-1:]))
    for subject, names in come_and_gone.items():
        yield _line(subject, listed(_first_few(names)))
    for subject, details in altered.items():
        yield _line(subject, "; ".join(_first_few([*dict.fromkeys(details)])))


def _first_few(items: list[str]) -> list[str]:
    spare = len(items) - _MOST_IN_A_LINE
    return [*items[:_MOST_IN_A_LINE], f"{spare} more"] if spare > 1 else items


def _detail(path: _Path) -> str:
    """How part of a card differs. A list of effects is only mentioned, since the card's face puts it best."""
    first, last = path[0], path[-1]
    if first.key == "name":
        return f"replaces {first.old}"
    if any(isinstance(step.key, int) for step in path) or not (_is_short(last.old) and _is_short(last.new)):
        return "different wording" if isinstance(first.new, str) else f"different {_label(path[:1])}"
    part = " ".join(_words(str(step.key)) for step in path)
    if isinstance(last.new, bool):
        return f"{'now' if last.new else 'no longer'} {part}"
    return f"{part} {_comparison(last)}"


def _comparison(step: Step) -> str:
    _, old, new = step
    if isinstance(new, dict):
        parts = [f"{_words(key)} {_value(each)}" for key, each in new.items() if each and _is_short(each)]
        return f"new, with {'; '.join(parts)}" if parts else "new"
    if isinstance(old, dict):
        return "left out"
    if _is_short(old) and _is_short(new):
        return f"{_value(new)} instead of {_value(old)}"
    if isinstance(old, list) and isinstance(new, list) and len(old) != len(new):
        return f"{len(new)} of them instead of {len(old)}"
    return "different"


def _is_short(value: Any) -> bool:
    if isinstance(value, list):
        return all(_is_short(each) and not isinstance(each, list) for each in value)
    return len(value) <= _LONGEST_QUOTED if isinstance(value, str) else not isinstance(value, dict)


def _value(value: Any) -> str:
    if value is ABSENT or value in (None, "", []):
        return "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(_value, value))
    return figure(value) if isinstance(value, int) else str(value)


def _label(path: _Path) -> str:
    """A place in words, such as 'hand size' or 'deals for 3 players, under end'."""
    label = ""
    for step in path:
        if players := _players(step):
            label += f" for {players} players"
        elif isinstance(step.key, int):
            label += f" {step.key}"
        else:
            label += f", {_words(step.key)}"
    return label.removeprefix(", ")


def _words(key: str) -> str:
    return key.replace("_", " ")


def _card_name(step: Step) -> str:
    return name_of(step.new) or name_of(step.old)


def _players(step: Step) -> object:
    return step.new.get("players") if isinstance(step.new, dict) else None
