"""Keeps the import paths of the first release working, for games and programs that were written against it.

Importing an old path gives the module that has taken its place. Where an argument has been renamed as well,
that module is a small wrapper in this package. Nothing in the project itself uses an old path.
"""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "game.effort": "game.ai.effort",
    "game.lookahead": "game.ai.lookahead",
    "game.odds": "game.ai.win_chances",
    "game.players": "game.seats",
    "game.playouts": "game.first_release.playouts",
    "game.tree_search": "game.first_release.tree_search",
    "game.weighing": "game.first_release.weighing",
    "scenes.dialog": "scenes.ui.dialog",
    "scenes.focus": "scenes.input.focus",
    "scenes.menu": "scenes.ui.menu",
    "scenes.rulebook.exhibits": "scenes.kit.exhibits",
    "scenes.table.game_scene": "scenes.kit.game_scene",
    "scenes.table.gestures": "scenes.kit.gestures",
    "scenes.tutorial.script": "scenes.kit.tutorial",
}


class _Forwarder:
    """A finder and loader for Python's import system, which asks it only when no file has the name."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, placeholder: ModuleType) -> None:
        sys.modules[placeholder.__name__] = import_module(MOVED[placeholder.__name__])


def forward_old_paths() -> None:
    sys.meta_path.append(_Forwarder())
