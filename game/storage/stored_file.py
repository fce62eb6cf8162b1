"""A small JSON file in the player's folder that holds one record, such as the list of people."""

from collections.abc import Callable
from os.path import lexists
from pathlib import Path
from typing import ClassVar, Generic, TypeVar

import msgspec

from game.errors import BadInput
from game.parsing import typed
from game.storage.files import home, read_versioned, write_atomically


class Stored(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What such a file holds. Every field needs a default, for when there is no file yet."""

    KIND: ClassVar[str]  # the file is KIND.json, and its format's number is under the key `ninefold_KIND`
    FORMAT: ClassVar[int] = 1


S = TypeVar("S", bound=Stored)


def read(path: Path, model: type[S]) -> S:
    """Raises `BadInput` if the file is damaged, or was written by a newer release."""
    data = read_versioned(path, model.KIND, model.FORMAT)
    del data[f"ninefold_{model.KIND}"]
    return typed(data, model, path)


class StoredFile(Generic[S]):
    """A record and its file, which is read at once.

    A file that cannot be read is never written over. `problem` then says so, and changes are made to `value`
    alone, so that play can go on.
    """

    def __init__(self, model: type[S]) -> None:
        self._model, self.path = model, home() / f"{model.KIND}.json"
        self.value = model()
        self.problem: str | None = None
        self.read_again()

    def read_again(self) -> bool:
        """Bring `value` up to date with the file. Returns False if that cannot be read."""
        try:
            if lexists(self.path):
                self.value = read(self.path, self._model)
        except BadInput as error:
            self.problem = f"{error}. It has been left as it is, and nothing is added to it."
            return False
        self.problem = None
        return True

    def change(self, edit: Callable[[S], S]) -> None:
        """Apply `edit` to what the file holds now, since another copy of the app may have changed it."""
        readable, before = self.read_again(), self.value
        self.value = edit(before)
        if readable and self.value != before:
            record = {f"ninefold_{self._model.KIND}": self._model.FORMAT, **msgspec.to_builtins(self.value)}
            try:
                write_atomically(self.path, msgspec.json.format(msgspec.json.encode(record)) + b"\n")
            except BadInput as error:
                self.problem = f"{error}."
