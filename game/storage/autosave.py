"""Keeps a match on disk: after every move, again after a failure, and again if the file goes missing.

Files are written on another thread, and each write waits for the one before.
"""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from time import monotonic

from game.errors import BadInput
from game.storage import other_places, save_dates
from game.storage.saves import Save

_LOOK_EVERY = 1.0  # seconds between tries after a failure, and between looks at a file that was written


class Autosave:
    def __init__(self, save: Save | None, warn: Callable[[str], None]) -> None:
        self._save, self._warn = save, warn
        self._writing: Future[bool] | None = None
        self._writer = ThreadPoolExecutor(1)  # Python waits for its thread before exiting
        self._next_look = 0.0
        self._dated_at = self._progress()
        self.problem: str | None = None  # why the latest write failed, until one succeeds

    @property
    def working(self) -> bool:
        return self.problem is None

    @property
    def busy(self) -> bool:
        """Whether a write is under way. Retries do not count, since they may go on for hours."""
        return self._writing is not None and self.working

    @property
    def path(self) -> Path | None:
        """The file that holds every move so far, or None if none does. It calls `save_now` first."""
        return self._save.path if self.save_now() and self._save and self._save.last_seen else None

    @property
    def file_name(self) -> str | None:
        """Of the file that the game is being kept in, whether or not it has been written yet."""
        return self._save.path.name if self._save else None

    def keep(self) -> None:
        """Begin to write the match as it stands."""
        self.finish()
        if self._save:
            if self._progress() != self._dated_at:
                self._dated_at, self._save.played = self._progress(), save_dates.now()
            self._writing = self._writer.submit(self._save.write, self._save.encoded())

    def poll(self) -> None:
        """Take the result of a write that has ended, and begin another if one is due. It never waits."""
        if self._writing:
            if self._writing.done():
                self.finish()
        elif monotonic() >= self._next_look:
            self._next_look = monotonic() + _LOOK_EVERY
            if self._needs_writing():
                self.keep()

    def save_now(self) -> bool:
        """Write whatever is not on disk, and wait for it. Returns False if play is still unsaved."""
        self.finish()
        if self._needs_writing():
            self.keep()
            self.finish()
        return self.working

    def save_copy_in(self, folder: Path) -> Path:
        """Write the match to a new file in another folder. Raises `BadInput` if that fails."""
        assert self._save is not None
        self.finish()
        return self._save.write_copy_in(folder)

    def rescue(self) -> Path | None:
        """Save the match wherever it can be, when there is no chance to ask. Returns the file, if any."""
        with suppress(Exception):  # after an unexpected error, the match itself may be what is broken
            if self.save_now():
                return self.path
            for folder in other_places.suggested():
                with suppress(BadInput):
                    return self.save_copy_in(folder)
        return None

    def finish(self) -> None:
        """Wait for any write that is under way."""
        writing, self._writing = self._writing, None
        if writing is None:
            return
        self._next_look = monotonic() + _LOOK_EVERY
        try:
            moved = writing.result()
        except BadInput as error:
            was_working, self.problem = self.working, str(error)
            if was_working:
                self._warn(f"The game is not being saved. You can play on while it is tried again. {error}")
        else:
            self.problem = None
            if moved:
                self._warn("This game's file was changed elsewhere, so this game is now saved as a copy.")

    def _progress(self) -> tuple[int, bool]:
        """It changes with a move, an undo or an early end, but not with a name or a change of seats."""
        return (self._save.match.move_count, self._save.match.ended_early) if self._save else (0, False)

    def _needs_writing(self) -> bool:
        if self._save is None:
            return False
        if not self.working:
            return True
        if self._save.last_seen is None:  # a game has no file until it has a move
            return self._save.match.move_count > 0
        return not self._save.is_on_disk()
