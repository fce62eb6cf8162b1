"""Where a player's files are kept, and how to write one safely."""

import os
import stat
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import platformdirs

from game.errors import BadInput
from game.parsing import read_json

Fingerprint = tuple[int, int, int, int]

# Seconds to wait before each further try. On Windows an antivirus holds a new file for a moment.
_WAITS_FOR_A_LOCK = (0.01, 0.02, 0.04, 0.08)


def home() -> Path:
    """The folder that holds everything a player keeps."""
    if chosen := os.environ.get("NINEFOLD_HOME"):
        return expanded(chosen)
    return platformdirs.user_data_path("ninefold", appauthor=False)


def expanded(typed: str) -> Path:
    """Return a path with any leading ~ replaced by that user's home folder, if there is such a user."""
    try:
        return Path(typed).expanduser()
    except RuntimeError:
        return Path(typed)


def check_home() -> None:
    """Raise `BadInput` if NINEFOLD_HOME names something that can never be a folder."""
    if not (chosen := os.environ.get("NINEFOLD_HOME")):
        return
    if chosen.startswith("~") and not home().is_absolute():
        raise BadInput(f"NINEFOLD_HOME is {chosen!r}, but there is no such user's home folder")
    try:
        if not stat.S_ISDIR(home().stat().st_mode):
            raise BadInput(f"NINEFOLD_HOME is {chosen!r}, which is a file; it must name a folder")
    except FileNotFoundError:  # it is made when it is first needed
        return
    except OSError as error:
        raise BadInput(f"NINEFOLD_HOME is {chosen!r}, which cannot be used: {error.strerror}") from error


def fingerprint(path: Path | str) -> Fingerprint | None:
    """Return a file's number, size and two times of change, or None if it cannot be found.

    If they are as they were, so are its contents. If they differ, it may only have been touched or copied.
    """
    try:
        status = os.stat(path)  # noqa: PTH116  (making a Path would take longer than this call)
    except OSError:
        return None
    return status.st_ino % 2**63, status.st_size, status.st_mtime_ns, status.st_ctime_ns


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


def write_atomically(path: Path, content: bytes, modified: float | None = None) -> None:
    """Write a file so that a crash or power cut leaves either the whole old file or the whole new one.

    `modified` is the timestamp to give it, if not the present. Raises `BadInput` if it cannot be written.
    """
    draft = path.parent / f".{os.urandom(6).hex()}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if modified is not None:
            os.utime(draft, (modified, modified))
        _replace(draft, path)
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


def _replace(draft: Path, path: Path) -> None:
    for seconds in _WAITS_FOR_A_LOCK:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(seconds)
    draft.replace(path)
