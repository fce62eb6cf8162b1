"""Why a move is refused."""

from game.rules.hex.moves import Expand, Explore, Exterminate, Fly, HexMove, Pay, Place, SlashAndBurn, Stay
from game.rules.hex.pieces import DECAY, Cell, distance
from game.rules.hex.view import HexView

_DUE = {
    "excise": "Pay the excise first: 1 spice, from one of your mines or your hold.",
    "choose": "Either draw a tile to explore, or move your ship onto an enemy mine.",
    "explore": "Place the tile that you drew first.",
    "expand": "You explored this turn, so now your ship moves.",
    "retreat": "Choose your retreat first: run away, or slash and burn.",
    "slash-and-burn": "Slash and burn costs 1 spice from elsewhere. Pay that first.",
}


def objection(view: HexView, move: HexMove) -> str:
    match move, view.step:
        case Pay(mine), "excise" | "slash-and-burn":
            return _against_paying(view, mine)
        case Pay(), "choose" | "explore" | "expand":
            return "This turn's excise is already paid."
        case Explore(), "choose":
            return "There is no free place beside your ship." if view.pile else "The draw pile is empty."
        case Explore(), "explore" | "expand":
            return "You may draw only one tile a turn."
        case Place(cell), "explore":
            return _against_placing(view, cell)
        case Expand(cell) | Fly(cell) | Exterminate(cell), "choose" | "expand":
            return _against_going(view, cell) or _against_landing(view, move, cell)
        case Stay(), "choose" | "expand":
            return _explore_first(view) or "Your ship may stay only when it has nowhere to go."
        case SlashAndBurn(), "retreat":
            return "Slash and burn costs 1 spice from elsewhere, and you have none but on the attacked mine."
    return _DUE[view.step]


def _against_paying(view: HexView, source: Cell | None) -> str:
    if source is None:
        return "Your hold is empty."
    if view.houses[view.to_act].mine_at(source) is None:
        return "You can pay only from your own mines or your hold."
    if source == view.houses[1 - view.to_act].ship:
        return "Slash and burn cannot be paid from the attacked mine."
    return "That mine has no spice on it."


def _against_placing(view: HexView, cell: Cell) -> str:
    if cell in view.cells:
        return "A tile already lies there."
    if view.ringed:
        return "There is no room beside your ship, so the tile goes on one of the nearest free places."
    return "A new tile must touch your ship's tile."


def _against_going(view: HexView, cell: Cell) -> str | None:
    if cell not in view.cells:
        return "There is no tile there to move onto."
    if (steps := distance(cell, view.houses[view.active].ship)) != 1:
        if steps == 0:
            return "A ship moves one tile, and yours is there already."
        return f"A ship moves one tile, and that one is {steps} away."
    if cell == view.houses[1 - view.active].ship:
        return "A ship cannot move onto the enemy ship's tile."
    return None


def _against_landing(view: HexView, move: HexMove, cell: Cell) -> str:
    house = view.houses[view.active]
    if view.houses[1 - view.active].mine_at(cell):
        if view.step == "expand":
            return "You explored this turn, so you cannot also attack."
        return "An enemy mine is there: the only way in is to attack it."
    if isinstance(move, Exterminate):
        return "There is no enemy mine there to attack."
    if reason := _explore_first(view):
        return reason
    if isinstance(move, Fly):
        return "Your ship may fly without building only to Decay, or when there is nowhere to build."
    if house.mine_at(cell):
        return "You already have a mine there."
    if view.tiles[view.cells.index(cell)] == DECAY:
        return "The Decay tile cannot be mined."
    return "You have no mines left in stock."


def _explore_first(view: HexView) -> str | None:
    if view.step == "choose" and view.can_explore:
        return "Unless you attack, you must draw and place a tile before your ship moves."
    return None
