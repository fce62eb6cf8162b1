"""Finds a game's rules by its id, among those that are built in and those installed as packages."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import game_packages
from game import rules
from game.errors import BadInput, unknown
from game.ruleset import AnyRules, Rules
from game_packages import GamePackage

if TYPE_CHECKING:
    from game.guide import Guide

_WINNING = ("goal", "aim", "win", "end")  # words that head the part of a summary about it
_NEEDED_FILES = ("board/board.tmx", "art/cover.svg")

_left_out: dict[GamePackage, str] = {}  # with the reason for each


def ids() -> tuple[str, ...]:
    """Return the id of every game, in the order of the library."""
    return (*rules.REGISTRY, *(each.game_id for each in packages()))


def load(game_id: str) -> AnyRules:
    """Return a game's rules, importing them on first use. Raises `BadInput` for an unknown id."""
    found: AnyRules = import_module(rules_module(game_id)).RULES
    return found


def rules_module(game_id: str) -> str:
    package = package_of(game_id)
    return f"{package.module}.rules" if package else f"game.rules.{game_id}"


def rules_folder(game_id: str) -> Path:
    """A built-in game's is found without loading the game."""
    package = package_of(game_id)
    return package.folder / "rules" if package else Path(__file__).with_name("rules") / game_id


def package_of(game_id: str) -> GamePackage | None:
    """Return a game's package, or None if it is built in. Raises `BadInput` if it is unknown or left out."""
    if game_id in rules.REGISTRY:
        return None
    package = game_packages.offering(game_id)
    if package is None:
        raise unknown("game", game_id, ids())
    if package not in packages():
        raise BadInput(_left_out[package])
    return package


def is_installed(game_id: str) -> bool:
    """Whether anything offers this game, even a package that does not work."""
    return game_id in rules.REGISTRY or game_packages.offering(game_id) is not None


def packages() -> list[GamePackage]:
    """Return the installed packages whose games can be played."""
    return [each for each in _tried_packages() if each not in _left_out]


def problems() -> list[str]:
    """Return a message for each installed package that is left out."""
    return [_left_out[each] for each in _tried_packages() if each in _left_out]


@contextmanager
def trying(package: GamePackage) -> Iterator[None]:
    """If the code inside fails in any way, leave the package out, and raise `BadInput` to say why."""
    try:
        yield
    except (Exception, SystemExit) as error:
        cause = str(error) if isinstance(error, BadInput) else f"{type(error).__name__}: {error}"
        _left_out[package] = f"the package {package.name} is left out: {cause.removesuffix('.')}"
        raise BadInput(_left_out[package]) from error


@cache
def _tried_packages() -> tuple[GamePackage, ...]:
    for package in game_packages.installed():
        with suppress(BadInput), trying(package):
            _check(package)
    return game_packages.installed()


def _check(package: GamePackage) -> None:
    game_id, module = package.game_id, f"{package.module}.rules"
    if not re.fullmatch("[a-z][a-z0-9_]*", game_id):
        raise BadInput(f"its id {game_id!r} is not a lower-case Python name")
    if game_id in rules.REGISTRY:
        raise BadInput(f"its id {game_id!r} belongs to a built-in game")
    if (first := game_packages.offering(game_id)) and first != package:
        raise BadInput(f"its id {game_id!r} belongs to the package {first.name}")
    offered = import_module(module).RULES
    if not isinstance(offered, Rules) or offered.id != game_id:
        raise BadInput(f"{module}.RULES must be a Rules whose id is {game_id!r}, as in its entry point")
    for optional in (f"{module}.guide", f"{module}.measures"):
        if find_spec(optional):
            import_module(optional)
    for file in _NEEDED_FILES:
        if not (package.folder / file).is_file():
            raise BadInput(f"it has no {file}")


@cache
def guide(game_id: str) -> "Guide":
    """Return a game's guide. One that has no `guide.py` gets what its summary says, and no more."""
    from game.guide import Guide  # here, since the library's first frame does not need it

    summary, module = load(game_id).summary, f"{rules_module(game_id)}.guide"
    if find_spec(module):
        found: Guide = import_module(module).GUIDE
        return found
    headed = [(heading.lower(), text) for heading, text in summary] or [("", "See the rulebook.")]
    about_winning = (text for heading, text in headed if any(word in heading for word in _WINNING))
    turn = next((text for heading, text in headed if "turn" in heading), headed[0][1])
    return Guide(turn, to_win=next(about_winning, headed[-1][1]))
