"""Saves after every move. Files are written on another thread, and each write waits for the one before."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from game.errors import BadInput
from game.storage.saves import Save


class Autosave:
    def __init__(self, save: Save | None, warn: Callable[[str], None]) -> None:
        self._save, self._warn = save, warn
        self._writing: Future[bool] | None = None
        self._writer = ThreadPoolExecutor(1)  # Python waits for its thread before exiting
        self.working = True

    @property
    def busy(self) -> bool:
        return self._writing is not None

    @property
    def path(self) -> Path | None:
        """The path of the save, or None if no file exists yet. It waits for any write in progress."""
        self.finish()
        return self._save.path if self._save and self._save.last_seen else None

    @property
    def file_name(self) -> str | None:
        """Of the file that the game is being kept in, whether or not it has been written yet."""
        return self._save.path.name if self._save else None

    def keep(self) -> None:
        self.finish()
        if self._save:
            self._writing = self._writer.submit(self._save.write, self._save.encoded())

    def poll(self) -> None:
        if self._writing and self._writing.done():
            self.finish()

    def finish(self) -> None:
        writing, self._writing = self._writing, None
        if writing is None:
            return
        try:
            if writing.result():
                self._warn("This game was changed in another window, so this one is now saved as a copy.")
            self.working = True
        except BadInput as error:
            if self.working:
                self._warn(f"The game is not being saved, but you can play on. {error}")
            self.working = False
