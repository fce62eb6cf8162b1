"""The `hard` player: minimax over whole turns, a turn deeper each time, until it sees the end."""

from contextlib import suppress
from itertools import count
from math import inf

from game.ai.effort import Budget, OutOfTime
from game.chance import Chance
from game.rules.hex import judgement
from game.rules.hex.moves import HexMove, Place
from game.rules.hex.pieces import BOTTOM_PILE, DECAY
from game.rules.hex.sketch import APART, Side, Sketch, Turn, after, paid, turns
from game.rules.hex.state import HexState

_WIN = 1000.0
_POSITIONS_A_STEP = 15
_PAYMENTS_TRIED = 2

# Nothing is left to luck before decay, so without whims a line that won once would win every time.
_WHIM = 1.5  # spice, at most
_WHIMSICAL_TURNS = 10

# The share of a mine's worth that is as good as lost, by the enemy ship's distance. Tuned in trial games.
_LOST_BY_WAITER = {
    way: (0.53, 0.53, 0.27)[far] if far < 3 else 0.17 * 0.6 ** (far - 3) for way, far in APART.items()
}
_LOST_BY_MOVER = {
    way: (0.66, 0.66, 0.39)[far] if far < 3 else 0.32 * 0.6 ** (far - 3) for way, far in APART.items()
}
_BARE_MINE = 0.4
_HARVESTS_LOST = 0.56


def ponder(world: HexState, chance: Chance, budget: Budget) -> HexMove:
    _expect_decay(world)
    legal = chance.shuffled(world.legal_moves())  # so that equal moves are drawn by lot
    moves = [*judgement.worth_trying(world, legal, _PAYMENTS_TRIED)]
    whims: dict[HexMove, float] = {
        move: _WHIM * chance.below(100) / 100 for move in moves if isinstance(move, Place)
    }
    search = _Search(world.to_act(), budget, whims if world.turn < _WHIMSICAL_TURNS else {})
    with suppress(OutOfTime):
        for depth in count():
            if len(moves) == 1 or not search.deepen(world, moves, depth):
                break
    return moves[0]


class _Search:
    def __init__(self, seat: int, budget: Budget, whims: dict[HexMove, float]) -> None:
        self._seat, self._budget, self._whims = seat, budget, whims
        self._positions = 0
        self._guessed = False  # whether any line was cut off before the end
        self._best_before: dict[tuple[int, int], Turn] = {}  # by where the two ships stand

    def deepen(self, world: HexState, moves: list[HexMove], depth: int) -> bool:
        """Puts the best move first, and says whether a deeper search could change it."""
        self._guessed, best = False, -inf
        for move in moves[:]:
            whim = self._whims.get(move, 0.0)
            if (worth := self._after_move(world, move, depth, best - whim, inf)) > best - whim:
                best = worth + whim
                if worth > -_WIN / 2:  # a lost game keeps the move that held out, as the enemy may yet slip
                    moves.insert(0, moves.pop(moves.index(move)))
        return self._guessed and abs(best) < _WIN / 2

    def _after_move(self, before: HexState, move: HexMove, depth: int, floor: float, ceiling: float) -> float:
        """The turn in hand is played out by the full rules, and those after it in a sketch."""
        state = before.copy()
        state.apply(move)
        if state.turn > before.turn:
            if state.active == self._seat:
                return self._worth(Sketch.of(state), depth, floor, ceiling)
            return -self._worth(Sketch.of(state), depth, -ceiling, -floor)
        for reply in judgement.worth_trying(state, state.legal_moves()):
            worth = self._after_move(state, reply, depth, floor, ceiling)
            if state.to_act() == self._seat:
                floor = max(floor, worth)
            else:
                ceiling = min(ceiling, worth)
            if floor >= ceiling:
                break
        return floor if state.to_act() == self._seat else ceiling

    def _worth(self, sketch: Sketch, depth: int, floor: float, ceiling: float) -> float:
        """To the mover."""
        if not self._positions % _POSITIONS_A_STEP:
            self._budget.spend_or_stop()
        self._positions += 1
        mover, waiter, board, supply = sketch
        if not mover.spice:
            return -_WIN - waiter.spice if waiter.spice else 0.0
        sketch = Sketch(paid(mover, waiter.ship), waiter, board, supply)
        if not depth:
            self._guessed = True
            return _estimate(sketch)
        ships, options = (mover.ship, waiter.ship), turns(sketch)
        if (tried := self._best_before.get(ships)) in options:
            options.insert(0, options.pop(options.index(tried)))
        for turn in options:
            if (worth := -self._worth(after(sketch, turn), depth - 1, -ceiling, -floor)) > floor:
                floor, self._best_before[ships] = worth, turn
                if floor >= ceiling:
                    break
        return floor


def _estimate(sketch: Sketch) -> float:
    """The mover's lead in spice, with what is yet to be mined and raided."""
    mover, waiter, board, supply = sketch
    harvests = supply and judgement.harvests_left(board.pile, supply, len(mover.mines) + len(waiter.mines))
    wealth = mover.spice - waiter.spice + harvests * (len(mover.mines) - len(waiter.mines))
    mine = _BARE_MINE + _HARVESTS_LOST * harvests
    return (
        wealth
        + _at_risk(waiter, mover.ship, mine, _LOST_BY_WAITER)
        - _at_risk(mover, waiter.ship, mine, _LOST_BY_MOVER)
    )


def _at_risk(side: Side, raider: int, mine: float, shares: dict[int, float]) -> float:
    return sum([shares[cell - raider] * (spice + mine) for cell, spice in side.mines.items()])


def _expect_decay(world: HexState) -> None:
    """One world is searched, so decay goes in the middle of the places where it may be."""
    if not world.decayed:
        tiles, place = [tile for tile in world.pile if tile != DECAY], min(len(world.pile), BOTTOM_PILE) // 2
        world.pile = (*tiles[:place], DECAY, *tiles[place:])
