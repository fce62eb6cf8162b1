"""Notices when a player's own map, anything that it uses, or one of their pictures is saved."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from game.storage import variants
from game.storage.files import fingerprint
from maps import Board
from maps.board import OwnPictures
from scenes import own_files
from scenes.board import own_pictures
from sprites.frame_pacer import FRAME_PACER

_EVERY = 0.5  # seconds
_READER = ThreadPoolExecutor(1)  # a changed drawing may take seconds to try, and play goes on meanwhile


class MapWatch:
    def __init__(self, game_id: str, board: Board) -> None:
        self._game_id = game_id
        self._path = own_files.board_path(game_id)
        self._files = board.files if board.path == self._path else ()
        self._seen = self._look()
        self._next_look = 0.0
        self._reading: Future[tuple[Board, list[str]]] | None = None

    def changed_board(self) -> Board | None:
        """The new board, once for each change. Raises BadInput if it cannot be used."""
        if self._path and self._reading is None and time.monotonic() >= self._next_look:
            self._next_look = time.monotonic() + _EVERY
            if (now := self._look()) != self._seen:
                self._seen = now
                self._reading = _READER.submit(own_files.read_with_pictures, self._path)
        if self._reading is None or (FRAME_PACER.on and not self._reading.done()):
            return None
        reading, self._reading = self._reading, None
        board, mistakes = reading.result()
        if board.files != self._files:
            self._files = board.files
            # A file that was saved again during the reading keeps its old date here, and so is read again.
            self._seen = {file: self._seen.get(file, date) for file, date in self._look().items()}
        return own_files.accepted(board, mistakes, self._game_id)

    def _look(self) -> dict[Path, tuple[int, int]]:
        # The whole folder too, since a broken map may be mended by a file that it does not have yet.
        seen = {}
        for file in (*self._files, *self._path.parent.glob("[!.]*.*")) if self._path else ():
            try:
                seen[file] = (file.stat().st_mtime_ns, file.stat().st_size)
            except OSError:  # caught between an editor's delete and its rename
                continue
        return seen


class PictureWatch:
    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._seen = self._look()
        self._next_look = 0.0
        self._reading: Future[OwnPictures] | None = None

    def changed_pictures(self) -> OwnPictures | None:
        """The folder's pictures, once for each change."""
        if self._folder and self._reading is None and time.monotonic() >= self._next_look:
            self._next_look = time.monotonic() + _EVERY
            if (now := self._look()) != self._seen:
                self._seen = now
                self._reading = _READER.submit(own_pictures.read, self._folder)
        if self._reading is None or (FRAME_PACER.on and not self._reading.done()):
            return None
        reading, self._reading = self._reading, None
        return reading.result()

    def _look(self) -> dict[Path, object]:
        return (
            {file: fingerprint(file) for file in variants.pictures_in(self._folder)} if self._folder else {}
        )
