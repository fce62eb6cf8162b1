"""How the `hard` player of Autumn Empires searches: through one rival's reply, but not those of several."""

from collections.abc import Sequence
from typing import Any

from game.ai.effort import Budget
from game.ai.evaluation import Evaluation
from game.ai.policy import Policy
from game.ai.search import Search
from game.chance import Chance
from game.state import M, S

# The replies of several rivals are slow to play and are mostly luck, so the time goes to more moves instead.
# `progress` is past 0.7 for much of a game of four, so only the last draw or two are played to the end.
_TO_THE_END_OF_THE_TURN = Search(
    candidates=7,
    widest_gap=20,
    rounds=0,
    to_the_end_from=0.92,
    steps=3,
    close_call_chance=0.007,
    policy_error=5,
)


class AutumnSearch(Search):
    """The shared search, with short playouts among three or four players.

    The first round keeps the long ones, since the evaluation cannot see a secret pick and says little of a
    tableau of one or two cards.
    """

    def choose(
        self,
        policy: Policy[S, Any, M],
        evaluation: Evaluation[S],
        view: Any,
        legal: Sequence[M],
        chance: Chance,
        budget: Budget,
    ) -> M:
        if len(view.realms) > 2 and view.round > 1:
            return _TO_THE_END_OF_THE_TURN.choose(policy, evaluation, view, legal, chance, budget)
        return super().choose(policy, evaluation, view, legal, chance, budget)


SEARCH = AutumnSearch(candidates=3, widest_gap=10, rounds=1, to_the_end_from=0.7, steps=9)
