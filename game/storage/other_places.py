"""Folders to offer for a game that cannot be saved in its own."""

import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs

from game.errors import BadInput
from game.storage.files import expanded


def suggested() -> list[Path]:
    """Return the usual folders of this computer that exist, the likeliest to be kept first."""
    folders = [platformdirs.user_documents_path(), platformdirs.user_desktop_path(), expanded("~")]
    with suppress(OSError):  # there is none when every disk is full
        folders.append(Path(tempfile.gettempdir()))
    return list(filter(_is_a_folder, dict.fromkeys(folders)))


def from_typed(text: str) -> Path:
    """Return the folder that someone typed or pasted. Raises `BadInput` if it does not exist."""
    folder = expanded(text.strip().strip("\"'"))
    if not folder.is_absolute():
        raise BadInput("Give the folder's whole path, or choose one with the arrows")
    if not _is_a_folder(folder):
        raise BadInput(f"{folder}: there is no such folder")
    return folder


def _is_a_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False
