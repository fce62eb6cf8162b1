"""The computer players. Each is given a decision and nothing else, so none can cheat."""

from collections.abc import Callable
from typing import NamedTuple

from game import catalogue
from game.ai.effort import Budget, Effort
from game.chance import Chance
from game.ruleset import AnyRules
from game.state import Move, View

_NOTICED = 3  # moves that `easy` weighs when its attention wanders


class Decision(NamedTuple):
    game: str
    view: View
    legal: tuple[Move, ...]
    luck: int  # for the player's own lots, which have nothing to do with the game's

    def made_by(self, level: str, effort: Effort, called_off: Callable[[], bool] = lambda: False) -> Move:
        if len(self.legal) == 1:
            return self.legal[0]
        rules, budget = catalogue.load(self.game), Budget(effort, called_off)
        return _PLAYERS[level](rules, self, Chance(self.luck), budget)


def _random(rules: AnyRules, decision: Decision, chance: Chance, budget: Budget) -> Move:
    return chance.pick(decision.legal)


def _easy(rules: AnyRules, decision: Decision, chance: Chance, budget: Budget) -> Move:
    """Plays as a beginner does: now and then well, and otherwise the best-looking of a few moves."""
    if chance.below(100) < 100 * rules.attention:
        return _normal(rules, decision, chance, budget)
    world = rules.imagine(decision.view, chance.bits())

    def looks(move: Move) -> float:
        state = world.copy()
        state.apply(move)
        return rules.evaluate(state, decision.view.to_act)

    return max((chance.pick(decision.legal) for _ in range(_NOTICED)), key=looks)


def _normal(rules: AnyRules, decision: Decision, chance: Chance, budget: Budget) -> Move:
    move: Move = rules.choose(decision.view, decision.legal, chance)
    return move


def _hard(rules: AnyRules, decision: Decision, chance: Chance, budget: Budget) -> Move:
    move: Move = rules.ponder(decision.view, decision.legal, chance, budget)
    return move


_PLAYERS = {"easy": _easy, "normal": _normal, "hard": _hard, "random": _random}
LEVELS = tuple(_PLAYERS)
