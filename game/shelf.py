"""The folder of autosaves: one file for each game that has been started."""

import os
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game import saves
from game.errors import BadInput
from game.files import home
from game.match import Match


class Unfinished(NamedTuple):
    path: Path
    label: saves.Contents
    played: datetime


_A_DAY = 86_400


def folder() -> Path:
    return home() / "saves"


def new_save(match: Match) -> saves.Save:
    """A place on the shelf that no other game has."""
    name = f"{match.seating.game}-{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(3).hex()}.json"
    return saves.Save(match, folder() / name)


def delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"{path}: cannot be deleted: {error.strerror}") from error


def sweep() -> None:
    """Clear away drafts that a crash left half written. A fresh one may be another copy's."""
    with suppress(OSError):
        for draft in folder().glob(".*.part"):
            if draft.stat().st_mtime < time.time() - _A_DAY:
                draft.unlink()


def unfinished() -> tuple[list[Unfinished], list[str]]:
    """The games to continue, latest first, and what is wrong with each file that cannot be read."""
    games, problems = [], []
    with suppress(OSError):  # with no folder to read there is nothing to continue
        for path in sorted(folder().glob("*.json")):
            try:
                label = saves.read_contents(path)
            except BadInput as error:
                problems.append(str(error))
                continue
            if not label.finished:
                games.append(Unfinished(path, label, datetime.fromtimestamp(path.stat().st_mtime)))
    return sorted(games, key=lambda each: each.played, reverse=True), problems
