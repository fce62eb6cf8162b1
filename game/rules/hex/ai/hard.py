"""The `hard` player. It searches whole turns by minimax, a turn deeper each time, until it sees the end."""

from contextlib import suppress
from itertools import count
from math import inf

from game.ai.effort import Budget, OutOfTime
from game.chance import Chance
from game.rules.hex.ai.evaluation import WEIGHTS, evaluate_fast
from game.rules.hex.ai.normal import worth_trying
from game.rules.hex.ai.rollout import FastState, Turn, after_paying, after_turn, candidate_turns
from game.rules.hex.moves import HexMove, Place
from game.rules.hex.pieces import DECAY
from game.rules.hex.state import HexState

_WIN = WEIGHTS.win
_POSITIONS_A_STEP = 15
_PAYMENTS_TRIED = 2

# Luck plays no part before Decay, so a line that beat this player once would beat it every time. To vary its
# play, each placement of a tile in the opening gets a small random bonus.
_MAX_NOISE = 1.5  # in spice
_NOISY_TURNS = 10


def ponder(world: HexState, chance: Chance, budget: Budget) -> HexMove:
    """The best move found within the budget. `world` is an imagined state, which this changes."""
    _expect_decay(world)
    legal = chance.shuffled(world.legal_moves())  # so that a tie between moves is broken at random
    moves = [*worth_trying(world, legal, _PAYMENTS_TRIED)]
    noise: dict[HexMove, float] = {
        move: _MAX_NOISE * chance.below(100) / 100 for move in moves if isinstance(move, Place)
    }
    search = _Search(world.to_act(), budget, noise if world.turn < _NOISY_TURNS else {})
    with suppress(OutOfTime):
        for depth in count():
            if len(moves) == 1 or not search.deepen(world, moves, depth):
                break
    return moves[0]


class _Search:
    def __init__(self, seat: int, budget: Budget, noise: dict[HexMove, float]) -> None:
        self._seat, self._budget, self._noise = seat, budget, noise
        self._positions = 0
        self._cut_off = False  # whether any line was cut off before the end
        self._best_turns: dict[tuple[int, int], Turn] = {}  # by where the two ships stand

    def deepen(self, world: HexState, moves: list[HexMove], depth: int) -> bool:
        """Searches to this depth and puts the best move first. Returns whether to search deeper."""
        self._cut_off, best = False, -inf
        for move in moves[:]:
            bonus = self._noise.get(move, 0.0)
            if (worth := self._after_move(world, move, depth, best - bonus, inf)) > best - bonus:
                best = worth + bonus
                # If every move loses, keep the one that held out longest, since the enemy may yet slip.
                if worth > -_WIN / 2:
                    moves.insert(0, moves.pop(moves.index(move)))
        return self._cut_off and abs(best) < _WIN / 2

    def _after_move(self, before: HexState, move: HexMove, depth: int, floor: float, ceiling: float) -> float:
        """A move's value. The current turn is played by the full rules, and later ones in the fast model."""
        state = before.copy()
        state.apply(move)
        if state.turn > before.turn:
            if state.active == self._seat:
                return self._negamax(FastState.of(state), depth, floor, ceiling)
            return -self._negamax(FastState.of(state), depth, -ceiling, -floor)
        for reply in worth_trying(state, state.legal_moves()):
            worth = self._after_move(state, reply, depth, floor, ceiling)
            if state.to_act() == self._seat:
                floor = max(floor, worth)
            else:
                ceiling = min(ceiling, worth)
            if floor >= ceiling:
                break
        return floor if state.to_act() == self._seat else ceiling

    def _negamax(self, position: FastState, depth: int, floor: float, ceiling: float) -> float:
        """The value of a position to the house that is to move, searched `depth` turns ahead."""
        if self._positions % _POSITIONS_A_STEP == 0:
            self._budget.spend_or_stop()
        self._positions += 1
        mover, opponent, board, supply = position
        if not mover.spice:
            return -_WIN - opponent.spice if opponent.spice else 0.0
        position = FastState(after_paying(mover, opponent.ship), opponent, board, supply)
        if not depth:
            self._cut_off = True
            return evaluate_fast(position)
        ships, options = (mover.ship, opponent.ship), candidate_turns(position)
        if (tried := self._best_turns.get(ships)) in options:
            options.insert(0, options.pop(options.index(tried)))
        for turn in options:
            if (worth := -self._negamax(after_turn(position, turn), depth - 1, -ceiling, -floor)) > floor:
                floor, self._best_turns[ships] = worth, turn
                if floor >= ceiling:
                    break
        return floor


def _expect_decay(world: HexState) -> None:
    """Moves Decay to the middle of the places where it may be, since only one world is searched."""
    if not world.decayed:
        tiles = [tile for tile in world.pile if tile != DECAY]
        place = min(len(world.pile), world.cards.tiles_that_may_be_decay) // 2
        world.pile = (*tiles[:place], DECAY, *tiles[place:])
