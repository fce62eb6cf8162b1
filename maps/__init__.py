"""Boards, drawn in Tiled. A map decides where things are; the rules decide what exists."""

from functools import cache
from pathlib import Path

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
    "of",
]


@cache
def of(game_id: str) -> Board:
    """The board that comes with a game."""
    return load(BUILT_IN / game_id / "board.tmx")
