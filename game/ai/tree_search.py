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
    """A move, after the moves that lead to it."""

    worth: float = 0.0  # in all, to the seat that makes it
    tried: int = 0
    offered: int = 0  # how often it was legal, which depends on the world
    replies: dict[tuple[int, Any], "_Node"] = field(default_factory=dict)  # by seat and move


@dataclass(frozen=True)
class TreeSearch(Generic[S, V, M]):
    """Each seat seeks its own `evaluate`, so partners, rivals and several moves in a row need no care."""

    imagine: Callable[[V, int], S]
    evaluate: Callable[[S, int], float]
    exploration: float  # in the units of `evaluate`: about the gap between a good move and a poor one

    def choose(self, view: V, moves: Sequence[M], chance: Chance, budget: Budget) -> M:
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
