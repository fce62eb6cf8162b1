"""The `hard` player of Hex. It searches whole turns by minimax, deeper each time, until it sees the end.

Nothing is hidden and little is left to luck, so this beats the shared search, whose playouts follow one line.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import count
from math import inf
from typing import NamedTuple

from game.ai.effort import Budget, OutOfTime
from game.ai.policy import Policy
from game.ai.search import Search
from game.chance import Chance
from game.rules.hex.ai.evaluation import HexEvaluation
from game.rules.hex.ai.fast_model import FastState, Turn, after_turn, candidate_turns, turns_with
from game.rules.hex.ai.normal import OPENING_TURNS
from game.rules.hex.moves import HexMove, Place
from game.rules.hex.state import HexState
from game.rules.hex.view import HexView

# The shared search still says how far a review plays on from a decision.
SEARCH = Search(candidates=4, widest_gap=12, rounds=2, to_the_end_from=0.8, steps=6, close_call_chance=0.02)

# Values are logarithms of the odds of winning.
_WIN = 1000.0
_OPENING_NOISE = 0.25
_BENEFIT_OF_THE_DOUBT = 0.08  # for the policy's payment or retreat, since a smaller gain is seldom real
_FAR_BEHIND = 0.4  # a turn that looks so much worse than the best so far gets the shortest trial
_HAIR = 1e-6

_POSITIONS_A_STEP = 10


class _Line(NamedTuple):
    """A move, and a position that it can lead to."""

    move: HexMove
    position: FastState
    own_turn: bool  # whether the searcher is the mover there
    bonus: float = 0.0


def ponder(
    policy: Policy[HexState, HexView, HexMove],
    evaluation: HexEvaluation,
    view: HexView,
    legal: Sequence[HexMove],
    chance: Chance,
    budget: Budget,
) -> HexMove:
    """Return the best move that is found within the budget, which is at worst the policy's."""
    scores = policy.scores(view, legal, chance)
    moves = sorted(chance.shuffled(scores), key=scores.__getitem__, reverse=True)
    if view.step in ("choose", "explore", "expand"):
        moves += [move for move in legal if move not in scores]  # it does not share the policy's habits
        lines = [*_ways_to_finish_the_turn(view, moves, chance)]
    else:
        lines = [_Line(move, _after_paying_or_retreating(policy, view, move), True) for move in moves]
        lines[0] = lines[0]._replace(bonus=_BENEFIT_OF_THE_DOUBT)
    minimax = _Minimax(evaluation.lead, budget)
    with suppress(OutOfTime):
        for depth in count(1):
            if len({line.move for line in lines}) == 1 or not minimax.deepen(lines, depth):
                break
    return lines[0].move


def _ways_to_finish_the_turn(view: HexView, moves: list[HexMove], chance: Chance) -> Iterator[_Line]:
    """One line for each cell on which the ship can end the turn."""
    position = FastState.of(view)
    candidates, seen = candidate_turns(position), set()
    for move in moves:
        for turn in turns_with(move, position, candidates):
            if turn[1] not in seen:
                seen.add(turn[1])
                noisy = isinstance(move, Place) and view.turn < OPENING_TURNS
                bonus = _OPENING_NOISE * chance.below(100) / 100 if noisy else 0.0
                yield _Line(move, after_turn(position, turn), False, bonus)


def _after_paying_or_retreating(
    policy: Policy[HexState, HexView, HexMove], view: HexView, move: HexMove
) -> FastState:
    world = policy.imagine(view, 0)
    world.apply(move)
    if world.step == "slash-and-burn":
        world.apply(policy.quick_move(world, world.legal_moves(), Chance(0)))
    return FastState.of(world.view(None))


class _Minimax:
    """Alpha-beta search. All but the likeliest turn must pass a shallow trial to be searched in full."""

    def __init__(self, lead: Callable[[FastState], float], budget: Budget) -> None:
        self._lead, self._budget = lead, budget
        self._positions = 0
        self._cut_off = False  # whether any line was cut off before the end
        self._best_turns: dict[tuple[int, int, int, int], Turn] = {}  # by each house's ship and spice

    def deepen(self, lines: list[_Line], depth: int) -> bool:
        """Search so many turns ahead, and put the best line first. Return whether to search deeper."""
        self._cut_off, best = False, -inf
        for line in lines[:]:
            floor = best - line.bonus
            if best > -inf and self._line_value(line, depth - 1, floor, floor + _HAIR) <= floor:
                continue
            if (value := self._line_value(line, depth, floor, inf)) > floor + _HAIR:
                best = value + line.bonus
                # If every move loses, keep the one that held out longest, since the enemy may yet slip.
                if value > -_WIN / 2:
                    lines.insert(0, lines.pop(lines.index(line)))
        return self._cut_off and abs(best) < _WIN / 2

    def _line_value(self, line: _Line, depth: int, floor: float, ceiling: float) -> float:
        if line.own_turn:
            return self._value(line.position, depth, floor, ceiling)
        return -self._value(line.position, depth, -ceiling, -floor)

    def _at_a_glance(self, position: FastState) -> float:
        if position.mover.spice < 0:
            return -_WIN - position.opponent.spice if position.opponent_can_pay() else 0.0
        return self._lead(position)

    def _value(self, position: FastState, depth: int, floor: float, ceiling: float) -> float:
        """The value of a position to its mover, or the nearer bound if it lies outside the two."""
        mover, opponent = position.mover, position.opponent
        if mover.spice < 0:
            return self._at_a_glance(position)
        if depth <= 1:
            self._cut_off = True
        if depth <= 0:
            return self._lead(position)
        if self._positions % _POSITIONS_A_STEP == 0:
            self._budget.spend_or_stop()
        self._positions += 1
        if depth == 1:
            return self._best_at_a_glance(position, floor, ceiling)

        key = (mover.ship, opponent.ship, mover.spice, opponent.spice)
        for rank, (glance, turn, after) in enumerate(
            self._likeliest_first(position, self._best_turns.get(key))
        ):
            if rank:
                trial = depth - 3 if glance < floor - _FAR_BEHIND else depth - 2
                if trial <= 0:
                    self._cut_off = True
                if (glance if trial <= 0 else -self._value(after, trial, -floor - _HAIR, -floor)) <= floor:
                    continue
            if (value := -self._value(after, depth - 1, -ceiling, -floor)) > floor:
                floor, self._best_turns[key] = value, turn
                if floor >= ceiling:
                    break
        return floor

    def _best_at_a_glance(self, position: FastState, floor: float, ceiling: float) -> float:
        for turn in candidate_turns(position):
            if (value := -self._at_a_glance(after_turn(position, turn))) > floor:
                floor = value
                if floor >= ceiling:
                    break
        return floor

    def _likeliest_first(
        self, position: FastState, best_before: Turn | None
    ) -> Iterator[tuple[float, Turn, FastState]]:
        """Each turn, with how it looks and where it leads. Often the first is all that is needed."""
        turns = candidate_turns(position)
        if best_before in turns:
            turns.remove(best_before)
            yield inf, best_before, after_turn(position, best_before)
        others = [(-self._at_a_glance(after := after_turn(position, turn)), turn, after) for turn in turns]
        yield from sorted(others, key=lambda each: each[0], reverse=True)
