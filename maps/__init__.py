"""Boards, drawn in Tiled. A map decides where things are; the rules decide what exists."""

from functools import cache
from pathlib import Path

import game_packages
from maps import fit
from maps.board import BadMap, Board, Stamp, Zone
from maps.geometry import Grid, HexGrid, Point, SquareGrid, Track
from maps.tiled import load

BUILT_IN = Path(__file__).resolve().parent / "boards"

__all__ = [
    "BUILT_IN",
    "BadMap",
    "Board",
    "Grid",
    "HexGrid",
    "Point",
    "SquareGrid",
    "Stamp",
    "Track",
    "Zone",
    "load",
    "model_for",
    "of",
]


def _folder(game_id: str) -> Path:
    return game_packages.find(game_id, BUILT_IN / game_id, "board")


@cache
def of(game_id: str) -> Board:
    """The board that comes with a game."""
    return load(_folder(game_id) / "board.tmx")


def model_for(game_id: str, edited: Board) -> Board:
    """The board that a player's map was copied from, going by the names of its zones.

    A game whose table has been laid out afresh keeps its earlier zones in `first-release.tmx`, and its scene
    can still draw on a map that has those.
    """
    earlier = _folder(game_id) / "first-release.tmx"
    models = [of(game_id), load(earlier)] if earlier.exists() else [of(game_id)]
    return max(models, key=lambda model: fit.likeness(edited, model))
