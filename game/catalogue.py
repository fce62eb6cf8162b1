"""Finds a game's rules by its id."""

from importlib import import_module

from game import rules
from game.errors import unknown
from game.ruleset import AnyRules


def ids() -> tuple[str, ...]:
    """Return the id of every game, in the order of the library."""
    return rules.REGISTRY


def load(game_id: str) -> AnyRules:
    """Return a game's rules, importing them on first use. Raises `BadInput` for an unknown id."""
    if game_id not in ids():
        raise unknown("game", game_id, ids())
    found: AnyRules = import_module(f"game.rules.{game_id}").RULES
    return found
