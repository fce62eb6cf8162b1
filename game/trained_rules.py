"""The rules of a game whose computer players are built from named features and trained weights."""

import inspect
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from game.ai.effort import Budget
from game.ai.evaluation import Evaluation, Result, chance_among
from game.ai.features import TrainedWeights
from game.ai.policy import Policy
from game.ai.search import Search, play_on
from game.ai.weights import read_weights
from game.chance import Chance
from game.ruleset import C, Rules
from game.state import M, S, V

_PLAYOUTS = 12  # from a position in a review
_LAST_ROUNDS = 3  # a playout is then judged where it stands, unless the game's search would finish it
_ESTIMATE_COUNTS_AS = 4  # playouts, which are all made by one kind of player


class TrainedRules(Rules[S, V, M, C]):
    """`Rules` that get all their computer players, hints and chances of winning from three parts.

    Set `evaluation_type` to the game's `Evaluation`, `policy_type` to its `Policy`, and `search` to its
    `Search`. Then run `python -m tools.train ID`, which writes the weights of the first two. Override
    `ponder` only if a search of your own is measured to be stronger.
    """

    evaluation_type: type[Evaluation[S]]
    policy_type: type[Policy[S, V, M]]
    search: Search = Search()

    @property
    def weights_path(self) -> Path:
        """The path of `weights.toml`, which lies beside the module that defines the evaluation."""
        return Path(inspect.getfile(self.evaluation_type)).with_name("weights.toml")

    @cached_property
    def weights(self) -> TrainedWeights:
        return read_weights(str(self.weights_path), TrainedWeights)

    @cached_property
    def evaluation(self) -> Evaluation[S]:
        return self.evaluation_type(self.weights.positions)

    @cached_property
    def policy(self) -> Policy[S, V, M]:
        return self.policy_type(self.weights.moves, self.imagine)

    def weights_for_normal(self, moves: dict[str, float]) -> dict[str, float]:
        """Return those weights of moves that `normal` plays by, which is usually all of them.

        Override it along with `choose` if `normal` ignores some. The trainer fits positions to that play.
        """
        return moves

    def evaluate(self, state: S, seat: int) -> float:
        """Return the seat's chance of winning."""
        return self.evaluation.chance_of(seat, state)

    def choose(self, view: V, legal: Sequence[M], chance: Chance) -> M:
        return self.policy.choose(view, legal, chance)

    def ponder(self, view: V, legal: Sequence[M], chance: Chance, budget: Budget) -> M:
        return self.search.choose(self.policy, self.evaluation, view, legal, chance, budget)

    def chances(self, state: S, players: int, progress: float) -> list[float]:
        """Return each seat's chance of winning, by the evaluation. `progress` is not needed.

        Near the end the game is also played out, and a seat that never wins then has no chance at all. Before
        that, it is played on for the evaluation's `rounds_ahead`, which rules nobody out.
        """
        evaluation = self.evaluation
        estimate = evaluation.chances(state)
        plays_on_from = 0 if evaluation.rounds_ahead else evaluation.near_the_end
        if state.outcome() or evaluation.progress(state) < plays_on_from:
            return [chance_among(seat, estimate) for seat in range(players)]
        if (reached := evaluation.progress(state)) >= evaluation.near_the_end:
            totals = self._played_on(state, None if reached >= self.search.to_the_end_from else _LAST_ROUNDS)
        else:
            totals = dict.fromkeys(estimate, 0.0) | self._played_on(state, evaluation.rounds_ahead)
        for result in totals:
            totals[result] += _ESTIMATE_COUNTS_AS * estimate.get(result, 0.0)
        shares = {result: total / sum(totals.values()) for result, total in totals.items()}
        return [chance_among(seat, shares) for seat in range(players)]

    def _played_on(self, state: S, rounds: int | None) -> dict[Result, float]:
        """The total chance of each result, over several playouts with fresh luck."""
        totals: dict[Result, float] = {}
        for number in range(_PLAYOUTS):
            luck = Chance.seeded(number)
            world = self.with_fresh_luck(state, luck.bits())
            play_on(world, self.policy, luck, world.whose_turn(), rounds)
            for result, chance in self.evaluation.chances(world).items():
                totals[result] = totals.get(result, 0.0) + chance
        return totals

    def with_fresh_luck(self, state: S, seed: int) -> S:
        """Return a copy of a finished game's position in which the luck still to come is drawn afresh.

        The default also deals again whatever the seat to act cannot see. Override it to keep the hands and
        secret goals that a review shows.
        """
        return self.imagine(state.view(state.to_act()), seed)


AnyTrainedRules = TrainedRules[Any, Any, Any, Any]
