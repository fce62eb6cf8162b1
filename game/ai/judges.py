"""Compares a move that was made with those that might have been better, from what its maker knew."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from math import hypot
from typing import Any, ClassVar, NamedTuple

from game.ai.features import Features
from game.ai.hints import scores_with
from game.ai.levels import Decision
from game.ai.policy import Policy
from game.ai.search import play_on
from game.chance import Chance
from game.ruleset import AnyRules
from game.state import Move, State, View
from game.trained_rules import AnyTrainedRules, TrainedRules

_LEAST_AT_STAKE = 0.01  # so that a blunder is suspected even in a game that seems to be settled


class Doubt(NamedTuple):
    """What a glance says of a move that was made."""

    strength: float  # it only ranks one seat's moves in one game
    alternatives: tuple[Move, ...]  # the likeliest to be better comes first


class Judge(ABC):
    steps: float  # what a playout costs, in the steps of an `Effort`

    @abstractmethod
    def doubt(self, decision: Decision, made: Move) -> Doubt:
        """Say quickly how likely it is that a move cost much."""

    @abstractmethod
    def chance_after(self, world: State[Any, Any], move: Move, luck: int, progress: float) -> float:
        """Make a move in a copy of an imagined world, play on, and return its maker's chance of winning.

        `progress` is the share of the real game's moves that had been made.
        """


def judge_for(rules: AnyRules, players: int) -> Judge:
    return _TrainedJudge(rules) if isinstance(rules, TrainedRules) else _PlainJudge(rules, players)


class _TrainedJudge(Judge):
    """It plays on as far as the game's `hard` player does."""

    def __init__(self, rules: AnyTrainedRules) -> None:
        self._rules, self.steps = rules, rules.search.steps

    def doubt(self, decision: Decision, made: Move) -> Doubt:
        rules = self._rules
        scores = scores_with(rules.policy, decision, made)
        # Moves with the very same score are seldom really different.
        others = {score: move for move, score in scores.items() if score != scores[made]}
        if not others:
            return Doubt(0, ())
        shortfall = (max(others) - scores[made]) / rules.policy.close_call
        # The policy may be wrong, so a move that it only just prefers is a little suspect too.
        likely_shortfall = (shortfall + hypot(shortfall, rules.search.policy_error)) / 2
        chance = rules.evaluate(rules.imagine(decision.view, decision.luck), decision.view.to_act)
        at_stake = chance * (1 - chance) + _LEAST_AT_STAKE
        return Doubt(
            likely_shortfall * at_stake, tuple(others[each] for each in sorted(others, reverse=True))
        )

    def chance_after(self, world: State[Any, Any], move: Move, luck: int, progress: float) -> float:
        rules, search, state = self._rules, self._rules.search, world.copy()
        rounds = None if rules.evaluation.progress(world) >= search.to_the_end_from else search.rounds
        state.apply(move)
        play_on(state, rules.policy, Chance(luck), world.whose_turn(), rounds)
        return rules.evaluate(state, world.to_act())


class _PlainJudge(Judge):
    """For a game with no features. The only alternative is `normal`'s move, and playouts last a round."""

    steps = 60  # a guess on the slow side, as such a game does not say

    def __init__(self, rules: AnyRules, players: int) -> None:
        self._rules, self._players, self._policy = rules, players, _AsNormalPlays(rules)

    def doubt(self, decision: Decision, made: Move) -> Doubt:
        usual = self._rules.choose(decision.view, decision.legal, Chance(decision.luck))
        if usual == made:
            return Doubt(0, ())
        world = self._rules.imagine(decision.view, decision.luck)

        def worth(move: Move) -> float:
            state = world.copy()
            state.apply(move)
            return self._rules.evaluate(state, decision.view.to_act)

        return Doubt(worth(usual) - worth(made), (usual,))

    def chance_after(self, world: State[Any, Any], move: Move, luck: int, progress: float) -> float:
        seat, state = world.to_act(), world.copy()
        state.apply(move)
        play_on(state, self._policy, Chance(luck), world.whose_turn(), rounds=1)
        if outcome := state.outcome():
            return float(seat in outcome.winners)
        return self._rules.chances(state, self._players, progress)[seat]


class _AsNormalPlays(Policy[Any, Any, Any]):
    """Lets a playout use a game's own `choose`."""

    features: ClassVar = {}

    def __init__(self, rules: AnyRules) -> None:
        super().__init__({}, rules.imagine)
        self._rules = rules

    def describe(self, view: View, legal: Sequence[Move], chance: Chance) -> Mapping[Move, Features]:
        return {self._rules.choose(view, legal, chance): {}}
