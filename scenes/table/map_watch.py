"""Notices when a player's own map, or anything that it uses, is saved again."""

import time
from pathlib import Path

from maps import Board
from scenes import own_files

_EVERY = 0.5  # seconds


class MapWatch:
    def __init__(self, game_id: str, board: Board) -> None:
        self._game_id = game_id
        self._path = own_files.board_path(game_id)
        self._files = board.files if board.path == self._path else ()
        self._seen = self._look()
        self._next_look = 0.0

    def changed_board(self) -> Board | None:
        """The new board, once for each change. Raises BadInput if it cannot be used."""
        if self._path is None or time.monotonic() < self._next_look:
            return None
        self._next_look = time.monotonic() + _EVERY
        if (now := self._look()) == self._seen:
            return None
        self._seen = now
        board = own_files.read_board(self._path, self._game_id)
        if board.files != self._files:
            self._files = board.files
            self._seen = self._look()
        return board

    def _look(self) -> dict[Path, tuple[int, int]]:
        # The whole folder too, since a broken map may be mended by a file that it does not have yet.
        seen = {}
        for file in (*self._files, *self._path.parent.glob("[!.]*.*")) if self._path else ():
            try:
                seen[file] = (file.stat().st_mtime_ns, file.stat().st_size)
            except OSError:  # caught between an editor's delete and its rename
                continue
        return seen
