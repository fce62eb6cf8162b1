"""Where the shared tests keep what they have recorded of a game."""

from pathlib import Path

from game import catalogue

_TESTS = Path(__file__).resolve().parents[1] / "tests"


def folder(game_id: str, kind: str) -> Path:
    """`kind` is the folder's path under tests/. A game in a package of its own keeps its recordings there."""
    package = catalogue.package_of(game_id)
    return package.folder / "recordings" / Path(kind).name if package else _TESTS / kind
