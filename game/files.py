"""Reading and writing players' files."""

import codecs
import os
import secrets
from contextlib import suppress
from pathlib import Path

import platformdirs

from game.errors import BadInput


def home() -> Path:
    """The folder that holds everything a player keeps."""
    if chosen := os.environ.get("NINEFOLD_HOME"):
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("ninefold", appauthor=False)


def read_text(path: Path) -> str:
    """A text file, in any of the Unicode forms that editors save."""
    try:
        raw = path.read_bytes()
    except OSError as error:
        raise BadInput(f"{path}: cannot be read: {error.strerror}") from error
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return raw.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise BadInput(f"{path}: is not UTF-8 text (at byte {error.start})") from error


def write_atomically(path: Path, content: bytes) -> None:
    """Leave the whole old file or the whole new one, whenever the power goes."""
    draft = path.parent / f".{secrets.token_hex(6)}.part"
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
