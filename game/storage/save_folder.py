"""The folder of autosaves: one file for each game that has been started."""

import os
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.errors import BadInput
from game.match import Match
from game.storage import save_dates, save_index, saves
from game.storage.files import home
from game.storage.save_index import ListedGame
from game.storage.save_list import SaveList

_A_DAY = 86_400


def folder() -> Path:
    return home() / "saves"


def files() -> list[Path]:
    return [folder() / name for name in sorted(save_index.file_names(folder()))]


def new_save(match: Match) -> saves.Save:
    """Return a save for this match under a new file name. Nothing is written yet."""
    name = f"{match.seating.game}-{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(3).hex()}.json"
    now = save_dates.now()
    return saves.Save(match, folder() / name, started=now, played=now)


def delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"{path}: cannot be deleted: {error.strerror}") from error


def delete_stale_drafts() -> None:
    """Delete temporary files that a crash left behind.

    Only those over a day old are deleted, since another copy of the app may be writing a newer one.
    """
    with suppress(OSError):
        for draft in folder().glob(".*.part"):
            if draft.stat().st_mtime < time.time() - _A_DAY:
                draft.unlink()


def new_list() -> SaveList:
    """Return a list of the folder's games. A large folder may still be being scanned."""
    games = SaveList(folder(), home() / "cache" / "saves.index")
    games.refresh()
    return games


def unfinished() -> tuple[list[ListedGame], list[str]]:
    """The games to continue, latest first, and what is wrong with each file that cannot be read."""
    games = new_list()
    games.wait()
    return games.unfinished, games.problems
