"""Standard output and standard error, either of which may be full or closed."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, TextIO

from game.errors import BadInput


class OutputClosed(BadInput):
    """Raised when the program at the other end of a pipe has stopped reading."""


class CheckedOutput:
    """Stands in for `sys.stdout`, and raises `BadInput` for text that cannot be written."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        if self._stream is None:
            raise BadInput("standard output cannot be written: it is closed")
        try:
            self._stream.write(text)
            self._stream.flush()
        except OSError as error:
            _discard(self._stream)
            if isinstance(error, BrokenPipeError):
                raise OutputClosed("standard output cannot be written: its pipe is closed") from error
            raise BadInput(f"standard output cannot be written: {error.strerror}") from error
        return len(text)

    def flush(self) -> None:
        """Every write has been flushed already."""

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def to_stderr(text: str, end: str = "\n") -> None:
    """Write to standard error if that can be done. If not, there is nowhere left to say so."""
    if sys.stderr is None:
        return
    try:
        print(text, end=end, file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)


def _discard(stream: TextIO) -> None:
    """Drop what the stream still holds, or Python would fail to write it again as it exits."""
    with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
