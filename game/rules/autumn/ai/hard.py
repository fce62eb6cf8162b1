"""How the `hard` player of Autumn Empires searches: many moves, each to the end of the turn.

The rivals' replies are slow to play and are mostly luck, and the evaluation already foresees their attacks.
"""

from collections.abc import Sequence
from typing import Any

from game.ai.effort import Budget
from game.ai.evaluation import Evaluation
from game.ai.policy import Policy
from game.ai.search import Search
from game.chance import Chance
from game.state import M, S

# The evaluation cannot see a secret pick, and says little of a tableau of one or two cards.
_IN_THE_FIRST_ROUND = Search(candidates=3, widest_gap=10, rounds=1, steps=9)


class AutumnSearch(Search):
    """The shared search, with longer playouts of fewer moves in the opening and the first round."""

    def choose(
        self,
        policy: Policy[S, Any, M],
        evaluation: Evaluation[S],
        view: Any,
        legal: Sequence[M],
        chance: Chance,
        budget: Budget,
    ) -> M:
        choose = _IN_THE_FIRST_ROUND.choose if view.round == 1 else super().choose
        return choose(policy, evaluation, view, legal, chance, budget)


# `progress` is past 0.7 for much of a game of four, so only the last draw or two are played to the end.
SEARCH = AutumnSearch(
    candidates=7,
    widest_gap=20,
    rounds=0,
    to_the_end_from=0.92,
    steps=3,
    close_call_chance=0.007,
    policy_error=5,
)
