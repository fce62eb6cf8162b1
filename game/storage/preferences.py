"""Settings that are kept between runs."""

from pathlib import Path
from typing import Annotated

import msgspec

from game.errors import BadInput
from game.parsing import typed
from game.storage.files import home, read_versioned, write_atomically

FORMAT = 1


class Preferences(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    ninefold_settings: int = FORMAT
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 80
    animation_speed: Annotated[float, msgspec.Meta(ge=0.25, le=4)] = 1.0
    reduced_motion: bool = False
    interface_scale: Annotated[float, msgspec.Meta(ge=0.7, le=1.3)] = 1.0
    tv_text: bool = False  # whether small type is drawn large enough to read across a room
    fullscreen: bool = False
    obvious_moves: bool = True  # whether they make themselves
    wait_for_done: bool = True  # whether a card drawn as a turn ends is shown before the hand is put away


def path() -> Path:
    return home() / "settings.json"


def read(file: Path) -> Preferences:
    return typed(read_versioned(file, "settings", FORMAT), Preferences, file)


def load() -> tuple[Preferences, str | None]:
    """Return the settings and None, or the default settings and the reason if the file cannot be read."""
    try:
        return read(path()) if path().exists() else Preferences(), None
    except (BadInput, OSError) as error:
        return Preferences(), str(error)


def keep(**changes: object) -> None:
    """Write only these settings, since another copy of the app may have changed others.

    Raises `BadInput`, and leaves the file alone, if it cannot be read.
    """
    kept, problem = load()
    if problem:
        raise BadInput(problem)
    changed = msgspec.structs.replace(kept, **changes)
    write_atomically(path(), msgspec.json.format(msgspec.json.encode(changed)) + b"\n")
