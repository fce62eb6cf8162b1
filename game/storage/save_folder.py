"""The folder of autosaves: one file for each game that has been started."""

import os
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.errors import BadInput
from game.match import Match
from game.storage import saves
from game.storage.files import home


class Unfinished(NamedTuple):
    path: Path
    label: saves.Contents
    played: datetime


_A_DAY = 86_400


def folder() -> Path:
    return home() / "saves"


def files() -> list[Path]:
    try:
        return sorted(folder().glob("*.json"))
    except OSError:  # with no folder to read there are no games
        return []


def new_save(match: Match) -> saves.Save:
    """Return a save for this match under a new file name. Nothing is written yet."""
    name = f"{match.seating.game}-{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(3).hex()}.json"
    return saves.Save(match, folder() / name)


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


def unfinished() -> tuple[list[Unfinished], list[str]]:
    """The games to continue, latest first, and what is wrong with each file that cannot be read."""
    games, problems = [], []
    for path in files():
        try:
            if not saves.read_label(path).finished:
                played = datetime.fromtimestamp(path.stat().st_mtime)
                games.append(Unfinished(path, saves.read_contents(path), played))
        except BadInput as error:
            problems.append(str(error))
        except OSError:  # it has just been deleted
            continue
    return sorted(games, key=lambda each: each.played, reverse=True), problems
