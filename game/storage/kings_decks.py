"""The decks that players keep between games, one file each."""

import secrets
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.errors import BadInput
from game.parsing import typed
from game.rules.kings.pieces import Cards, Empire
from game.storage.files import home, read_versioned, write_atomically

FORMAT = 1


class _Contents(msgspec.Struct, forbid_unknown_fields=True):
    ninefold_kings_deck: int
    empire: Empire


class KeptDecks(NamedTuple):
    decks: dict[Path, Empire]  # in the order of their names
    problems: list[str]  # a sentence for each file that cannot be used


def folder() -> Path:
    return home() / "kings-decks"


def read_all(cards: Cards) -> KeptDecks:
    decks, problems = {}, []
    try:
        paths = sorted(folder().glob("*.json"))
    except OSError as error:
        return KeptDecks({}, [f"{folder()}: cannot be read: {error.strerror}"])
    for path in paths:
        try:
            decks[path] = _read(path, cards)
        except BadInput as error:
            problems.append(f"{str(error).rstrip('.')}. The file is left as it is.")
    return KeptDecks(dict(sorted(decks.items(), key=lambda item: item[1].name.casefold())), problems)


def keep(empire: Empire, cards: Cards, replacing: Path | None = None) -> Path:
    """Write a legal deck to a new file, or over one that still holds a sound deck."""
    if flaw := cards.flaw(empire.copies):
        raise BadInput(flaw)
    if replacing is None or replacing not in read_all(cards).decks:
        replacing = folder() / f"{secrets.token_hex(8)}.json"
    write_atomically(replacing, msgspec.json.format(msgspec.json.encode(_Contents(FORMAT, empire))) + b"\n")
    return replacing


def _read(path: Path, cards: Cards) -> Empire:
    empire = typed(read_versioned(path, "kings_deck", FORMAT), _Contents, path).empire
    if unknown := [card for card in empire.copies if card not in cards.kinds]:
        raise BadInput(f"{path}: there is no card called {unknown[0]!r}")
    return empire
