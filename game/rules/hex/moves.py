"""The moves of A Hex on Both Your Houses."""

from game.rules.hex.pieces import Cell
from game.state import Move


class Pay(Move, frozen=True):
    """Give up one spice, as excise or to slash and burn."""

    mine: Cell | None  # None for the ship's hold


class Explore(Move, frozen=True):
    """Draw the top tile."""


class Place(Move, frozen=True):
    cell: Cell


class Expand(Move, frozen=True):
    """Move the ship and set a mine under it."""

    cell: Cell


class Fly(Move, frozen=True):
    """Move the ship and set no mine."""

    cell: Cell


class Stay(Move, frozen=True):
    """End the turn of a ship with nowhere to go."""


class Exterminate(Move, frozen=True):
    cell: Cell


class RunAway(Move, frozen=True):
    """Leave the attacked mine's spice to the attacker."""


class SlashAndBurn(Move, frozen=True):
    """Burn the attacked mine's spice. A payment follows."""


HexMove = Pay | Explore | Place | Expand | Fly | Stay | Exterminate | RunAway | SlashAndBurn
