"""The phones that have taken seats, so that they get them back after the app is restarted."""

from pathlib import Path

import msgspec

from game.errors import BadInput
from game.parsing import typed
from game.storage.files import home, read_versioned, write_atomically

FORMAT = 1
_MOST_KEPT = 40


class KnownPhones(msgspec.Struct, forbid_unknown_fields=True):
    ninefold_phones: int = FORMAT
    names: dict[str, str] = {}  # of each phone's person, by a digest of its secret; oldest first
    # For each save that was played with phones, by its file's name: the seat of each digest.
    saves: dict[str, dict[str, int]] = {}
    people: dict[str, str] = {}  # the id of each phone's person, which outlasts a change of name


def path() -> Path:
    return home() / "phones.json"


def read() -> KnownPhones:
    """Raises `BadInput` if the file is there and cannot be used."""
    if not path().is_file():
        return KnownPhones()
    return typed(read_versioned(path(), "phones", FORMAT), KnownPhones, path())


def was_played_with(save: Path) -> bool:
    try:
        return save.name in read().saves
    except BadInput:  # it is reported if phones are chosen
        return False


def write(known: KnownPhones) -> None:
    names = dict(list(known.names.items())[-_MOST_KEPT:])
    saves = dict(list(known.saves.items())[-_MOST_KEPT:])
    people = {digest: person for digest, person in known.people.items() if digest in names}
    latest = KnownPhones(FORMAT, names, saves, people)
    write_atomically(path(), msgspec.json.format(msgspec.json.encode(latest)) + b"\n")
