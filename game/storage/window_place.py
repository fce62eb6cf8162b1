"""Where the window was when the app last closed.

It has a file of its own, since it belongs to one computer's screens and losing it costs nothing.
"""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

from game.errors import BadInput
from game.storage.files import home, write_atomically

_Coordinate = Annotated[int, msgspec.Meta(ge=-100_000, le=100_000)]
_Length = Annotated[int, msgspec.Meta(ge=1, le=100_000)]


class WindowPlace(msgspec.Struct, frozen=True):
    """The window's inside, as it is when it is not maximised."""

    x: _Coordinate
    y: _Coordinate
    width: _Length
    height: _Length
    maximised: bool = False


def path() -> Path:
    return home() / "window.json"


def load() -> WindowPlace | None:
    """Return the remembered place, or None if there is none or it is damaged."""
    try:
        return msgspec.json.decode(path().read_bytes(), type=WindowPlace)
    except (OSError, BadInput, ValueError, RecursionError, msgspec.MsgspecError):
        return None


def keep(place: WindowPlace) -> None:
    """Remember a place. If it cannot be written, the window just opens where it did before."""
    with suppress(BadInput):
        write_atomically(path(), msgspec.json.encode(place) + b"\n")
