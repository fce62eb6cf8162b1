"""A cut-down model of the game, which is fast enough for the deep search of `hard`.

A whole turn is one move. Payments and retreats are not chosen, but follow fixed habits: pay from the mine
nearest to the enemy, and burn any loot if that can be paid for.
"""

from typing import NamedTuple

from game.rules.hex.pieces import DECAY, MOST_TILES, Cell, House, distance, neighbours
from game.rules.hex.state import HexState

_SPAN = range(-MOST_TILES - 1, MOST_TILES + 2)
_ROW = 2 * len(_SPAN)


def cell_number(cell: Cell) -> int:
    """A cell as one integer. The difference between two such numbers says how far apart the cells are."""
    return cell[0] + _ROW * cell[1]


# The distance between two cells, by the difference between their numbers.
DISTANCES = {cell_number((q, r)): distance((q, r), (0, 0)) for q in _SPAN for r in _SPAN}
_AROUND = [cell_number(cell) for cell in neighbours((0, 0))]
_OUTWARDS = sorted([step for step in DISTANCES if DISTANCES[step] <= 4], key=DISTANCES.__getitem__)


class FastHouse(NamedTuple):
    ship: int
    mines: dict[int, int]  # the spice on each, oldest first
    spice: int  # in all, with the hold
    stock: int


class FastBoard(NamedTuple):
    tiles: frozenset[int]
    pile: int
    under_decay: int  # decay is drawn when the pile is down to this many tiles
    decay: int | None  # the cell of the Decay tile, once it has been placed
    mines_return: bool
    explores_afar: bool
    bottom: int  # how many tiles at the bottom of the pile may be decay, as far as a player knows


class FastState(NamedTuple):
    """A turn's start, after Exploit and before the excise. The game is over if the mover has no spice."""

    mover: FastHouse
    opponent: FastHouse
    board: FastBoard
    supply: int  # 0 once Decay has been drawn

    @classmethod
    def of(cls, state: HexState) -> "FastState":
        decay = cell_number(state.cells[state.tiles.index(DECAY)]) if state.decayed else None
        under_decay = -1 if state.decayed else state.pile.index(DECAY)
        tiles = frozenset(map(cell_number, state.cells))
        bottom = state.cards.tiles_that_may_be_decay
        board = FastBoard(
            tiles, len(state.pile), under_decay, decay, state.mines_return, state.explores_afar, bottom
        )
        mover, opponent = _fast_house(state.houses[state.active]), _fast_house(state.houses[1 - state.active])
        return cls(mover, opponent, board, 0 if state.decayed else state.supply)


Turn = tuple[int | None, int]  # where a tile is placed, if one is, and where the ship goes


def candidate_turns(position: FastState) -> list[Turn]:
    """The turns worth searching, with raids first.

    If the ship will not move onto the new tile, only one place for that tile is offered.
    """
    mover, opponent, board, _ = position
    raids: list[Turn] = []
    free, reach = [], []
    for step in _AROUND:
        if (cell := mover.ship + step) not in board.tiles:
            free.append(cell)
        elif cell != opponent.ship:
            if cell in opponent.mines:
                raids.append((None, cell))
            else:
                reach.append(cell)
    unmined = [cell for cell in reach if cell not in mover.mines]
    if board.pile and free:
        builds = mover.stock and (
            board.pile - 1 != board.under_decay or _any_can_be_mined(unmined, board.decay)
        )
        destinations = unmined if builds else reach
        return raids + [(cell, cell) for cell in free] + [(free[0], cell) for cell in destinations]
    builds = mover.stock and _any_can_be_mined(unmined, board.decay)
    destinations = unmined if builds else reach
    far_place = _nearest_free_place(mover.ship, board.tiles) if board.pile and board.explores_afar else None
    return raids + [(far_place, cell) for cell in destinations or [mover.ship]]


def after_turn(position: FastState, turn: Turn) -> FastState:
    """The position at the start of the next turn. The mover must have paid already, by `after_paying`."""
    (_, mines, spice, stock), opponent, board, supply = position
    placed, ship = turn
    if placed is not None:
        tiles, pile, under_decay, decay, mines_return, explores_afar, bottom = board
        if pile - 1 == under_decay:
            decay, supply = placed, 0
        board = FastBoard(tiles | {placed}, pile - 1, under_decay, decay, mines_return, explores_afar, bottom)
    if ship in opponent.mines:
        left = opponent.mines.copy()
        loot = left.pop(ship)
        stock_left = opponent.stock + 1 if board.mines_return else opponent.stock
        opponent = FastHouse(opponent.ship, left, opponent.spice - loot, stock_left)
        if loot and opponent.spice:
            opponent = after_paying(opponent, ship)
        else:
            spice += loot
    elif stock and ship not in mines and ship not in (board.decay, position.mover.ship):
        mines, stock = {**mines, ship: 0}, stock - 1
    mover = FastHouse(ship, mines, spice, stock)
    if supply:
        opponent, supply = _after_exploit(opponent, supply)
    if not opponent.spice:
        mover, supply = _after_exploit(mover, supply)
    return FastState(opponent, mover, board, supply)


def after_paying(house: FastHouse, raider: int) -> FastHouse:
    """The house with one spice less, taken from its mine nearest to the raider, or else from its hold."""
    ship, mines, spice, stock = house
    source, nearest = None, _ROW
    for cell, held in mines.items():
        if held and DISTANCES[cell - raider] < nearest:
            source, nearest = cell, DISTANCES[cell - raider]
    return FastHouse(
        ship, mines if source is None else {**mines, source: mines[source] - 1}, spice - 1, stock
    )


def _after_exploit(house: FastHouse, supply: int) -> tuple[FastHouse, int]:
    """The house and the supply after each mine has yielded one spice, the oldest mines first."""
    fed = min(len(house.mines), supply)
    mines = {cell: held + 1 if age < fed else held for age, (cell, held) in enumerate(house.mines.items())}
    return FastHouse(house.ship, mines, house.spice + fed, house.stock), supply - fed


def _nearest_free_place(ship: int, tiles: frozenset[int]) -> int:
    """There is always one within four steps, which take in more places than there are tiles."""
    return next(ship + step for step in _OUTWARDS if ship + step not in tiles)


def _any_can_be_mined(cells: list[int], decay: int | None) -> bool:
    return bool(cells) and cells != [decay]


def _fast_house(house: House) -> FastHouse:
    mines = {cell_number(mine.cell): mine.spice for mine in house.mines}
    return FastHouse(cell_number(house.ship), mines, house.spice, house.stock)
