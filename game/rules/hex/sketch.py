"""The game cut down for a deep search: a whole turn is one move, and payments and retreats go by habit."""

from typing import NamedTuple

from game.rules.hex.pieces import DECAY, SPACE_TILES, Cell, House, distance, neighbours
from game.rules.hex.state import HexState

_SPAN = range(-SPACE_TILES - 1, SPACE_TILES + 2)
_ROW = 2 * len(_SPAN)


def numbered(cell: Cell) -> int:
    """Cells are numbered so that the difference between two says how they lie."""
    return cell[0] + _ROW * cell[1]


APART = {numbered((q, r)): distance((q, r), (0, 0)) for q in _SPAN for r in _SPAN}
_AROUND = [numbered(cell) for cell in neighbours((0, 0))]


class Side(NamedTuple):
    ship: int
    mines: dict[int, int]  # the spice on each, oldest first
    spice: int  # in all, with the hold
    stock: int


class Board(NamedTuple):
    tiles: frozenset[int]
    pile: int
    under_decay: int  # decay is drawn when the pile is down to this many tiles
    decay: int | None  # where it lies
    mines_return: bool


class Sketch(NamedTuple):
    """A turn's start, after Exploit and before the excise. The game is over if the mover has no spice."""

    mover: Side
    waiter: Side
    board: Board
    supply: int  # none after decay

    @classmethod
    def of(cls, state: HexState) -> "Sketch":
        decay = numbered(state.cells[state.tiles.index(DECAY)]) if state.decayed else None
        under_decay = -1 if state.decayed else state.pile.index(DECAY)
        board = Board(
            frozenset(map(numbered, state.cells)), len(state.pile), under_decay, decay, state.mines_return
        )
        mover, waiter = _side(state.houses[state.active]), _side(state.houses[1 - state.active])
        return cls(mover, waiter, board, 0 if state.decayed else state.supply)


Turn = tuple[int | None, int]  # where a tile is placed, if one is, and where the ship goes


def turns(sketch: Sketch) -> list[Turn]:
    """Raids first. A ship that is not bound for the new tile is given only one place to put it."""
    mover, waiter, board, _ = sketch
    raids: list[Turn] = []
    free, reach = [], []
    for step in _AROUND:
        if (cell := mover.ship + step) not in board.tiles:
            free.append(cell)
        elif cell != waiter.ship:
            if cell in waiter.mines:
                raids.append((None, cell))
            else:
                reach.append(cell)
    unmined = [cell for cell in reach if cell not in mover.mines]
    if board.pile and free:
        builds = mover.stock and (board.pile - 1 != board.under_decay or _any_but(unmined, board.decay))
        return (
            raids
            + [(cell, cell) for cell in free]
            + [(free[0], cell) for cell in (unmined if builds else reach)]
        )
    builds = mover.stock and _any_but(unmined, board.decay)
    return raids + [(None, cell) for cell in (unmined if builds else reach or [mover.ship])]


def after(sketch: Sketch, turn: Turn) -> Sketch:
    """The mover has paid already: see `paid`."""
    (_, mines, spice, stock), waiter, board, supply = sketch
    placed, ship = turn
    if placed is not None:
        tiles, pile, under_decay, decay, mines_return = board
        if pile - 1 == under_decay:
            decay, supply = placed, 0
        board = Board(tiles | {placed}, pile - 1, under_decay, decay, mines_return)
    if ship in waiter.mines:
        left = waiter.mines.copy()
        loot = left.pop(ship)
        waiter = Side(waiter.ship, left, waiter.spice - loot, waiter.stock + board.mines_return)
        if loot and waiter.spice:
            waiter = paid(waiter, ship)
        else:
            spice += loot
    elif (
        stock
        and ship not in mines
        and ship != board.decay
        and (placed is not None or ship != sketch.mover.ship)
    ):
        mines, stock = {**mines, ship: 0}, stock - 1
    mover = Side(ship, mines, spice, stock)
    if supply:
        waiter, supply = _exploited(waiter, supply)
    if not waiter.spice:
        mover, supply = _exploited(mover, supply)
    return Sketch(waiter, mover, board, supply)


def paid(side: Side, raider: int) -> Side:
    """Less one spice: that nearest to the raider, or from the hold."""
    ship, mines, spice, stock = side
    source, nearest = None, _ROW
    for cell, held in mines.items():
        if held and APART[cell - raider] < nearest:
            source, nearest = cell, APART[cell - raider]
    return Side(ship, mines if source is None else {**mines, source: mines[source] - 1}, spice - 1, stock)


def _exploited(side: Side, supply: int) -> tuple[Side, int]:
    fed = min(len(side.mines), supply)
    mines = {cell: held + (age < fed) for age, (cell, held) in enumerate(side.mines.items())}
    return Side(side.ship, mines, side.spice + fed, side.stock), supply - fed


def _any_but(cells: list[int], decay: int | None) -> bool:
    return bool(cells) and cells != [decay]


def _side(house: House) -> Side:
    mines = {numbered(mine.cell): mine.spice for mine in house.mines}
    return Side(numbered(house.ship), mines, house.spice, house.stock)
