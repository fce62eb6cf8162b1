"""Finds the games that are installed as pip packages. See docs/adding-a-game.md.

It stands outside the layers, since the rules, the maps and the art each look here for their part of a game.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

GROUP = "ninefold.games"


class GamePackage(NamedTuple):
    game_id: str
    name: str  # as pip knows it
    module: str

    @property
    def folder(self) -> Path:
        spec = find_spec(self.module)
        if spec is None or not spec.submodule_search_locations:
            raise ModuleNotFoundError(f"no package is named {self.module!r}")
        return Path(next(iter(spec.submodule_search_locations)))


@cache
def installed() -> tuple[GamePackage, ...]:
    """Return every package that offers a game, whether or not it works, by id and then by name."""
    if not any(GROUP.encode() in text for text in _entry_point_files()):
        return ()
    from importlib.metadata import entry_points

    offers = entry_points(group=GROUP)
    return tuple(sorted(GamePackage(each.name, each.dist.name, each.value) for each in offers if each.dist))


def _entry_point_files() -> Iterator[bytes]:
    """Most people have no such package, and this look spares their launch the slow importlib.metadata."""
    for place in sys.path:
        with suppress(OSError):
            for entry in os.scandir(place or "."):
                if entry.name.endswith((".dist-info", ".egg-info")):
                    with suppress(OSError):
                        yield Path(entry, "entry_points.txt").read_bytes()


def offering(game_id: str) -> GamePackage | None:
    """Return the package that has this id. If several claim it, the first keeps it."""
    return next((each for each in installed() if each.game_id == game_id), None)


def find(game_id: str, built_in: Path, in_package: str) -> Path:
    """Return where one of a game's files or folders is. A package never replaces one that is built in."""
    package = None if built_in.exists() else offering(game_id)
    return package.folder / in_package if package else built_in
