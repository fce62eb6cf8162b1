"""Finds a game's rules by its id."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from game import rules
from game.errors import unknown
from game.ruleset import AnyRules

if TYPE_CHECKING:
    from game.guide import Guide

_WINNING = ("goal", "aim", "win", "end")  # words that head the part of a summary about it


def ids() -> tuple[str, ...]:
    """Return the id of every game, in the order of the library."""
    return rules.REGISTRY


def load(game_id: str) -> AnyRules:
    """Return a game's rules, importing them on first use. Raises `BadInput` for an unknown id."""
    if game_id not in ids():
        raise unknown("game", game_id, ids())
    found: AnyRules = import_module(f"game.rules.{game_id}").RULES
    return found


@cache
def guide(game_id: str) -> "Guide":
    """Return a game's guide. One that has no `guide.py` gets what its summary says, and no more."""
    from game.guide import Guide  # here, since the library's first frame does not need it

    summary, module = load(game_id).summary, f"game.rules.{game_id}.guide"
    if find_spec(module):
        found: Guide = import_module(module).GUIDE
        return found
    headed = [(heading.lower(), text) for heading, text in summary] or [("", "See the rulebook.")]
    about_winning = (text for heading, text in headed if any(word in heading for word in _WINNING))
    turn = next((text for heading, text in headed if "turn" in heading), headed[0][1])
    return Guide(turn, to_win=next(about_winning, headed[-1][1]))
