"""Looks for a challenge's solution, and counts how often a computer player finds one."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property

from game.ai.effort import USUAL
from game.challenge_match import ChallengeMatch
from game.challenges import STARS, Challenge
from game.chance import Chance
from game.state import Move
from tools.challenges import solutions

_TRIES_BEFORE_A_RESTART = 150


class Node:
    """A decision of the challenger's, or an ending. What follows each move is kept, as rivals are slow."""

    def __init__(self, match: ChallengeMatch, moves: tuple[Move, ...] = ()) -> None:
        self.match, self.moves, self.legal = match, moves, solutions.choices(match)
        self._children: dict[Move, Node] = {}

    def after(self, move: Move) -> "Node":
        if move not in self._children:
            match = self.match.rewound(self.match.move_count)
            solutions.play(match, move)
            self._children[move] = Node(match, (*self.moves, move))
        return self._children[move]

    def to_the_end(self, choose: Callable[["Node"], Move]) -> "Node":
        node = self
        while node.legal:
            node = node.after(choose(node))
        return node

    def chosen_by(self, level: str, chance: Chance) -> Move:
        """A computer player knows nothing of barred or obvious moves, so it may have to be overruled."""
        move = self.match.decision()._replace(luck=chance.bits()).made_by(level, USUAL)
        return move if move in self.legal else chance.pick(self.legal)

    @cached_property
    def sensible_move(self) -> Move:
        return self.chosen_by("normal", Chance.seeded(len(self.moves)))

    @cached_property
    def merit(self) -> tuple[int, int]:
        """Of an ending: its stars, and then how near it comes to the goals that it misses."""
        standing, goals = self.match.standing(), self.match.challenge.terms.goals
        shortfalls = (goal.shortfall(figure) for goal, figure in zip(goals, standing.figures, strict=True))
        return standing.stars, -sum(shortfalls)


def best_ending(root: Node, tries: int, old_solution: Sequence[Move] = (), seed: int = 0) -> Node:
    """Climb towards three stars, by changing one move of the best line so far and playing on from there."""
    chance = Chance.seeded(seed)
    best = current = _played_on(root, old_solution, chance, wildness=0)
    for done in range(1, tries):
        if best.merit[0] == STARS:
            break
        if done % _TRIES_BEFORE_A_RESTART == 0:
            current = _played_on(root, (), chance, wildness=chance.pick((30, 100)))
        tried = _varied(root, current.moves, chance)
        if tried.merit >= current.merit:
            current = tried
        if tried.merit > best.merit:
            best = tried
    return best


def _varied(root: Node, line: Sequence[Move], chance: Chance) -> Node:
    path = [root]
    for move in line[:-1]:
        path.append(path[-1].after(move))
    node = chance.pick([each for each in path if len(each.legal) > 1] or path)
    rest = line[len(node.moves) + chance.below(2) :] if chance.below(3) else ()
    return _played_on(node.after(_any_move(node, chance)), rest, chance, chance.pick((0, 0, 20, 100)))


def _played_on(node: Node, plan: Sequence[Move], chance: Chance, wildness: int) -> Node:
    """Follow a plan wherever it is legal. Elsewhere `wildness` is the percentage of moves made at random."""
    left = list(plan)

    def choose(node: Node) -> Move:
        if planned := next((move for move in left[:3] if move in node.legal), None):
            del left[: left.index(planned) + 1]
            return planned
        return _any_move(node, chance) if chance.below(100) < wildness else node.sensible_move

    return node.to_the_end(choose)


def _any_move(node: Node, chance: Chance) -> Move:
    """The kind is picked first, or a kind with a thousand targets would crowd out the rest."""
    kind = chance.pick(list(dict.fromkeys(map(type, node.legal))))
    return chance.pick([move for move in node.legal if type(move) is kind])


def stars_of(root: Node, level: str, attempts: int) -> Counter[int]:
    """Count the stars of so many attempts by a computer player, which does not know the goals."""
    chance = Chance.seeded(0)
    endings = (root.to_the_end(lambda node: node.chosen_by(level, chance)) for _ in range(attempts))
    return Counter(ending.merit[0] for ending in endings)


def root_of(challenge: Challenge) -> Node:
    return Node(solutions.begin(challenge))
