"""What each file in a folder of saves holds, without reading again those that have not changed.

A label is remembered with its file's fingerprint, and is used only while the file still has that fingerprint.
The labels are kept between runs in an index file. If that is missing, damaged or old, only time is lost.
"""

import os
import time
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import msgspec

from game import catalogue
from game.errors import BadInput
from game.storage import saves
from game.storage.files import Fingerprint, fingerprint, write_atomically

_INDEX_FORMAT = 1
# A file that changes twice in one tick of its disk's clock can keep its fingerprint. FAT's tick is longest.
_CLOCK_TICK_NS = 2_000_000_000


class Entry(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """One file: its label, or else what is wrong with it."""

    fingerprint: Fingerprint | None  # None if the file must be read again next time
    label: saves.Label | None
    problem: str | None = None


class ListedGame(NamedTuple):
    folder: Path
    file_name: str
    label: saves.Label

    @property
    def path(self) -> Path:
        return self.folder / self.file_name

    @property
    def played(self) -> datetime:
        """When it was last played, in this computer's time zone."""
        return self.label.played.astimezone()


Entries = dict[str, Entry]  # by the file's name


def file_names(folder: Path) -> Iterator[str]:
    with suppress(OSError), os.scandir(folder) as found:  # with no folder to read there are no games
        yield from (each.name for each in found if each.name.endswith(".json"))


def scan(folder: Path, known: Mapping[str, Entry]) -> Entries:
    """Return an entry for every save in the folder, reading only the files that are new or have changed."""
    found = ((name, entry_for(folder, name, known.get(name))) for name in file_names(folder))
    return {name: entry for name, entry in found if entry}


def entry_for(folder: Path, name: str, known: Entry | None) -> Entry | None:
    """Return `known` if the file has not changed, a new entry if it has, or None if it has gone."""
    file = f"{folder}{os.sep}{name}"  # a Path takes longer to make than the file does to look at
    seen = fingerprint(file)
    if known and seen and known.fingerprint == seen:
        return known
    looked_at = time.time_ns()
    try:
        label = saves.read_label(Path(file))
    except BadInput as error:
        return Entry(None, None, str(error)) if os.path.lexists(file) else None
    settled = seen and all(abs(looked_at - changed) > _CLOCK_TICK_NS for changed in seen[2:])
    return Entry(seen if settled else None, label)


def read(index: Path) -> Entries:
    with suppress(OSError, msgspec.DecodeError):
        heading, _, body = index.read_bytes().partition(b"\n")
        if heading == _heading(body):
            return msgspec.msgpack.decode(body, type=Entries)
    return {}


def write(index: Path, entries: Entries) -> None:
    with suppress(BadInput, UnicodeError, OverflowError):  # the next run then reads every file
        # A name that is not valid Unicode cannot be stored, so that file is read each time.
        lasting = {name: entry for name, entry in entries.items() if entry.fingerprint and name.isprintable()}
        body = msgspec.msgpack.encode(lasting)
        write_atomically(index, _heading(body) + b"\n" + body)


def _heading(body: bytes) -> bytes:
    """A checksum, and everything besides a file's own bytes that decides what its label is."""
    shape = (_INDEX_FORMAT, saves.FORMAT, saves.Contents.__struct_fields__, saves.Label.__struct_fields__)
    return msgspec.json.encode([shape, list(catalogue.ids()), zlib.crc32(body)])
