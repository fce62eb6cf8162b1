"""A cut-down model of the game, in which the computer players can look ahead quickly.

A whole turn is one move. Payments and retreats are not chosen, but follow fixed habits: pay from the mine
nearest to the enemy, and burn any loot if that can be afforded. Decay comes in the middle of the places where
it may be, since nobody knows better.
"""

from msgspec import Struct

from game.rules.hex.moves import Expand, Explore, Exterminate, Fly, HexMove, Place
from game.rules.hex.pieces import DECAY, MOST_TILES, Cell, House, distance, neighbours
from game.rules.hex.view import HexView

_SPAN = range(-MOST_TILES - 1, MOST_TILES + 2)
_ROW = 2 * len(_SPAN)
_MINES_TO_COME = 4  # how many more mines than now are usually drawing on the supply when it runs out


def cell_number(cell: Cell) -> int:
    """A cell as one integer. The difference between two such numbers says how far apart the cells are."""
    return cell[0] + _ROW * cell[1]


# The distance between two cells, by the difference between their numbers.
DISTANCES = {cell_number((q, r)): distance((q, r), (0, 0)) for q in _SPAN for r in _SPAN}
_AROUND = [cell_number(cell) for cell in neighbours((0, 0))]
_OUTWARDS = sorted([step for step in DISTANCES if DISTANCES[step] <= 4], key=DISTANCES.__getitem__)

Turn = tuple[int | None, int]  # where a tile is placed, if one is, and where the ship goes


class FastHouse(Struct, frozen=True, gc=False):
    ship: int
    mines: dict[int, int]  # the spice on each, oldest first
    spice: int  # in all, with the hold; -1 if the house could not pay the excise
    stock: int


class FastBoard(Struct, frozen=True, gc=False):
    tiles: frozenset[int]
    pile: int
    draws_to_decay: int  # 1 if it is the next tile, and 0 or less once it has been placed
    decay: int | None  # the cell of the Decay tile
    mines_return: bool
    explores_afar: bool


class FastState(Struct, frozen=True, gc=False):
    """A turn, just after its excise."""

    mover: FastHouse
    opponent: FastHouse
    board: FastBoard
    supply: int  # 0 once Decay has been drawn

    @classmethod
    def of(cls, view: HexView) -> "FastState":
        """The seat to act is the mover. A retreat or an excise that is due is made by habit."""
        mover, opponent = _fast_house(view.houses[view.active]), _fast_house(view.houses[1 - view.active])
        if view.step in ("excise", "over"):
            mines = mover.mines.copy()
            _pay(mines, opponent.ship)
            mover = FastHouse(mover.ship, mines, mover.spice - 1, mover.stock)
        position = cls(mover, opponent, _fast_board(view), 0 if view.decayed else view.supply)
        return position if view.to_act == view.active else after_turn(position, (None, mover.ship))

    def turns_of_mining(self) -> int:
        """About how many more turns the mines will yield for, counting those of both houses."""
        if not self.supply:
            return 0
        mines = len(self.mover.mines) + len(self.opponent.mines) + _MINES_TO_COME
        until_supply_ends, until_decay = 2 * self.supply // mines + 1, self.board.draws_to_decay
        return until_decay if until_decay < until_supply_ends else until_supply_ends

    def opponent_can_pay(self) -> bool:
        """Whether the opponent has spice for its next excise, as things stand."""
        return bool(self.opponent.spice or (self.supply and self.opponent.mines))


def candidate_turns(position: FastState) -> list[Turn]:
    """The turns worth searching, with raids first.

    If the ship will not move onto the new tile, only one place for that tile is offered.
    """
    mover, opponent, board = position.mover, position.opponent, position.board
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
    can_build = bool(unmined) and unmined != [board.decay]
    if board.pile and free:
        destinations = unmined if mover.stock and (can_build or board.draws_to_decay != 1) else reach
        return raids + [(cell, cell) for cell in free] + [(free[0], cell) for cell in destinations]
    destinations = unmined if mover.stock and can_build else reach
    far_place = _nearest_free_place(mover.ship, board.tiles) if board.pile and board.explores_afar else None
    return raids + [(far_place, cell) for cell in destinations or [mover.ship]]


def turns_with(move: HexMove, position: FastState, candidates: list[Turn]) -> list[Turn]:
    """The ways to finish a turn that go with a move of the ship or of a tile."""
    match move:
        case Explore():
            return [turn for turn in candidates if turn[0] is not None]
        case Place(cell):
            place, tiles = cell_number(cell), position.board.tiles
            return [
                (place, ship)
                for placed, ship in candidates
                if placed is not None and (ship == place or ship in tiles)
            ]
        case Expand(cell) | Fly(cell) | Exterminate(cell):
            return [(None, cell_number(cell))]
        case _:
            return [(None, position.mover.ship)]


def after_turn(position: FastState, turn: Turn) -> FastState:
    """The position after this turn, and after the opponent's harvest and excise."""
    mover, opponent, board, supply = position.mover, position.opponent, position.board, position.supply
    placed, ship = turn
    if placed is not None:
        draws, decay = board.draws_to_decay - 1, board.decay
        if not draws:
            decay, supply = placed, 0
        tiles = board.tiles | {placed}
        board = FastBoard(tiles, board.pile - 1, draws, decay, board.mines_return, board.explores_afar)

    mines, spice, stock = mover.mines, mover.spice, mover.stock
    their_mines, their_spice, their_stock = opponent.mines.copy(), opponent.spice, opponent.stock
    if ship in their_mines:
        loot = their_mines.pop(ship)
        their_spice -= loot
        if board.mines_return:
            their_stock += 1
        kept_for_the_excise = 0 if supply and their_mines else 1
        if loot and their_spice > kept_for_the_excise:
            _pay(their_mines, ship)
            their_spice -= 1
        else:
            spice += loot
    elif stock and ship not in mines and ship != board.decay and ship != mover.ship:
        mines, stock = {**mines, ship: 0}, stock - 1

    for cell in their_mines:
        if not supply:
            break
        their_mines[cell] += 1
        their_spice += 1
        supply -= 1
    _pay(their_mines, ship)
    them = FastHouse(opponent.ship, their_mines, their_spice - 1, their_stock)
    return FastState(them, FastHouse(ship, mines, spice, stock), board, supply)


def _pay(mines: dict[int, int], raider: int) -> None:
    """Take one spice off the mine nearest to the raider. If no mine has any, it is the hold that pays."""
    source, nearest = None, _ROW
    for cell, spice in mines.items():
        if spice and DISTANCES[cell - raider] < nearest:
            source, nearest = cell, DISTANCES[cell - raider]
    if source is not None:
        mines[source] -= 1


def _nearest_free_place(ship: int, tiles: frozenset[int]) -> int:
    """There is always one within four steps, which take in more places than there are tiles."""
    return next(ship + step for step in _OUTWARDS if ship + step not in tiles)


def _fast_house(house: House) -> FastHouse:
    mines = {cell_number(mine.cell): mine.spice for mine in house.mines}
    return FastHouse(cell_number(house.ship), mines, house.spice, house.stock)


def _fast_board(view: HexView) -> FastBoard:
    """A tile that has been drawn but not placed counts as the top of the pile."""
    pile = view.pile
    draws = 0 if view.decayed else pile - (min(pile, view.cards.tiles_that_may_be_decay) - 1) // 2
    if view.drawn is not None:
        pile += 1
        if view.drawn == DECAY or not view.decayed:
            draws += 1
    decay = cell_number(view.cells[view.tiles.index(DECAY)]) if DECAY in view.tiles else None
    tiles = frozenset([q + _ROW * r for q, r in view.cells])
    return FastBoard(tiles, pile, draws, decay, view.mines_return, view.explores_afar)
