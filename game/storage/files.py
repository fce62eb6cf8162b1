"""Where a player's files are kept, and how to write one safely."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import platformdirs

from game.errors import BadInput
from game.parsing import read_json


def home() -> Path:
    """The folder that holds everything a player keeps."""
    if chosen := os.environ.get("NINEFOLD_HOME"):
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("ninefold", appauthor=False)


def read_versioned(path: Path, kind: str, newest: int) -> dict[str, Any]:
    """Read a JSON file that gives its format's number under the key `ninefold_KIND`.

    Raises `BadInput` if the number is missing, or is above `newest`.
    """
    data = read_json(path)
    version = data.get(f"ninefold_{kind}") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise BadInput(f"{path}: is not a Ninefold {kind} file: it has no 'ninefold_{kind}' number")
    if version > newest:
        raise BadInput(f"{path}: was saved by a newer Ninefold (format {version}); update to open it")
    return dict(data)


def write_atomically(path: Path, content: bytes) -> None:
    """Write a file so that a crash or power cut leaves either the whole old file or the whole new one.

    Raises `BadInput` if it cannot be written.
    """
    draft = path.parent / f".{os.urandom(6).hex()}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        cause = (
            "a file stands where its folder should be"
            if isinstance(error, FileExistsError)
            else error.strerror
        )
        raise BadInput(f"{path}: cannot be written: {cause}") from error
    finally:
        with suppress(OSError):
            draft.unlink()
