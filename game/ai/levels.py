"""The levels of computer player. Each sees only a view and the legal moves, so none can cheat."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game import catalogue
from game.ai.effort import Budget, Effort
from game.chance import Chance
from game.ruleset import AnyRules
from game.state import Move, View

_NOTICED = 3  # how many random moves `easy` compares when it does not play as `normal`


# What a program can put in a seat: it is given that seat's view and the legal moves, and returns one of them.
Player = Callable[[View, Sequence[Move]], Move]


class Decision(NamedTuple):
    """All that a computer player is told. It can be pickled and sent to another process."""

    game: str
    view: View
    legal: tuple[Move, ...]
    luck: int  # seeds the player's own random choices, and is unrelated to the game's luck

    def made_by(self, level: str, effort: Effort, called_off: Callable[[], bool] = lambda: False) -> Move:
        """Return the move that a player of this level chooses. A forced move is returned at once."""
        if len(self.legal) == 1:
            return self.legal[0]
        rules, budget = catalogue.load(self.game), Budget(effort, called_off)
        return _PLAYERS[level](rules, self, Chance(self.luck), budget)


def _random(rules: AnyRules, decision: Decision, chance: Chance, budget: Budget) -> Move:
    return chance.pick(decision.legal)


def _easy(rules: AnyRules, decision: Decision, chance: Chance, budget: Budget) -> Move:
    """Play as a beginner does: sometimes as `normal` would, and otherwise the best of a few random moves."""
    if chance.below(100) < 100 * rules.attention:
        return _normal(rules, decision, chance, budget)
    world = rules.imagine(decision.view, chance.bits())

    def looks(move: Move) -> float:
        state = world.copy()
        state.apply(move)
        return rules.evaluate(state, decision.view.to_act)

    moves: Sequence[Move] = rules.moves_for_easy(decision.view, decision.legal)
    return max((chance.pick(moves) for _ in range(_NOTICED)), key=looks)


def _normal(rules: AnyRules, decision: Decision, chance: Chance, budget: Budget) -> Move:
    move: Move = rules.choose(decision.view, decision.legal, chance)
    return move


def _hard(rules: AnyRules, decision: Decision, chance: Chance, budget: Budget) -> Move:
    move: Move = rules.ponder(decision.view, decision.legal, chance, budget)
    return move


_PLAYERS = {"easy": _easy, "normal": _normal, "hard": _hard, "random": _random}
LEVELS = tuple(_PLAYERS)
