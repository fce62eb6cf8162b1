"""Information-set tree search: one tree of moves, grown in a freshly imagined world each time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import log, sqrt
from typing import Any, Generic

from game.ai.effort import Budget
from game.chance import Chance
from game.state import M, S, V


@dataclass(slots=True)
class _Node:
    """The statistics for one move, made after the moves on the path from the root."""

    worth: float = 0.0  # the total over all tries, to the seat that makes the move
    tried: int = 0
    offered: int = 0  # how often it was legal, which depends on the world
    replies: dict[tuple[int, Any], "_Node"] = field(default_factory=dict)  # by seat and move


@dataclass(frozen=True)
class TreeSearch(Generic[S, V, M]):
    """A Monte Carlo tree search that scores its leaves with `evaluate`, and makes no random playouts.

    Each seat tries to raise its own `evaluate`, so partners, several rivals and several moves in a row need
    no special handling. A larger `exploration` spreads the search over more moves.

        search = TreeSearch(rules.imagine, rules.evaluate, exploration=2.0)
        move = search.choose(view, legal, chance, budget)
    """

    imagine: Callable[[V, int], S]
    evaluate: Callable[[S, int], float]
    exploration: float  # in the units of `evaluate`: about the gap between a good move and a poor one

    def choose(self, view: V, moves: Sequence[M], chance: Chance, budget: Budget) -> M:
        """Search until the budget runs out, and return the move that was tried most often.

        Each imagined world costs one step. `moves` must not be empty, and may be just some of the legal
        moves. The first is returned if the budget allows no work.
        """
        root = _Node()
        while len(moves) > 1 and budget.spend():
            self._descend(root, self.imagine(view, chance.bits()), moves)
        nodes = {move: node for (_, move), node in root.replies.items()}
        return max(nodes, key=lambda move: (nodes[move].tried, nodes[move].worth), default=moves[0])

    def _descend(self, node: _Node, state: S, moves: Sequence[M]) -> None:
        path: list[tuple[int, _Node]] = []
        while moves:
            seat = state.to_act()
            move, node = self._select(node, seat, moves)
            state.apply(move)
            path.append((seat, node))
            moves = state.legal_moves() if node.tried else ()
        worth = {seat: self.evaluate(state, seat) for seat in {seat for seat, _ in path}}
        for seat, node in path:
            node.tried += 1
            node.worth += worth[seat]

    def _select(self, parent: _Node, seat: int, moves: Sequence[M]) -> tuple[M, _Node]:
        known = []
        for move in moves:
            if (node := parent.replies.get((seat, move))) is None:
                return move, parent.replies.setdefault((seat, move), _Node(offered=1))
            node.offered += 1
            known.append((move, node))
        return max(known, key=lambda each: self._promise(each[1]))

    def _promise(self, node: _Node) -> float:
        return node.worth / node.tried + self.exploration * sqrt(log(node.offered) / node.tried)
