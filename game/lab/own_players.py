"""Programmers' own computer players, which are named on the command line as MODULE:FUNCTION.

Only the lab imports them. A seat or a save never names one, so opening a file cannot run anybody's code.
"""

import sys
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from pkgutil import resolve_name
from traceback import extract_tb

from game.ai.levels import Player
from game.errors import BadInput
from game.match import Match
from game.seats import LONGEST_NAME, Seat, default_name
from game.state import Move

_STAND_IN = "normal"  # what a kept game says that the seat was played by


def is_own(player: str) -> bool:
    return ":" in player


def seat_for(number: int, player: str) -> Seat:
    """A seat for a built-in level or for a programmer's player, which gives the seat its name."""
    if is_own(player):
        imported(player)
        return Seat(player[-LONGEST_NAME:], _STAND_IN)
    return Seat(default_name(number, player), player)


@cache
def imported(player: str) -> Player:
    """Find the function, looking in the current folder first. Raises `BadInput` with the cause."""
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, folder)
    try:
        with redirect_stdout(sys.stderr):
            function: Player = resolve_name(player)
    except (Exception, SystemExit) as error:
        raise BadInput(f"the player {player} cannot be imported: {_described(error)}") from error
    if not callable(function):
        raise BadInput(f"the player {player} must be a function of a view and the legal moves")
    return function


def move_of(player: str, match: Match, which_game: str) -> Move:
    """Ask for the acting seat's move. Raises `BadInput` if the player fails or breaks a rule."""
    legal, where = list(match.legal_moves()), f"at move {match.move_count + 1} of {which_game}"
    try:
        with redirect_stdout(sys.stderr):  # stdout is for the results, which may be JSON
            move = imported(player)(match.view(match.to_act()), legal[:])
    except (Exception, SystemExit) as error:
        raise BadInput(f"the player {player} failed {where}: {_described(error)}") from error
    if not isinstance(move, Move) or move not in legal:
        raise BadInput(f"the player {player} returned {move!r} {where}, which is not one of the legal moves")
    return move


def _described(error: BaseException) -> str:
    """The error, and the line that raised it unless that is in Python's own machinery for importing."""
    frame = extract_tb(error.__traceback__)[-1]
    is_machinery = frame.filename.startswith("<") or frame.name == "resolve_name"
    return f"{type(error).__name__}: {error}" + (
        "" if is_machinery else f" ({frame.filename}:{frame.lineno})"
    )
