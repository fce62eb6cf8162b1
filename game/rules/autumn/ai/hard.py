"""The `hard` player, which plays its most promising moves on to the end of the turn.

It compares them by its estimated chance of winning from there.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.ai.effort import Budget
from game.ai.playouts import Playouts
from game.chance import Chance
from game.rules.autumn.ai.evaluation import WinEstimator
from game.rules.autumn.ai.normal import sensible
from game.rules.autumn.ai.rollout import play_to_next_action, settle_debts
from game.rules.autumn.dealing import imagine
from game.rules.autumn.moves import AutumnMove
from game.rules.autumn.state import AutumnState
from game.rules.autumn.view import AutumnView
from game.ruleset import Rules

_RANKING_WORLDS = 3  # worlds in which every move is tried, to find the few worth playing on
_CANDIDATES = 5
_STEPS_TO_TRY = 0.8  # the budget that trying one move costs
_STEPS_TO_CHOOSE = 4.5  # the budget that each further action in a playout costs


def ponder(
    rules: Rules[AutumnState, AutumnView, AutumnMove, Any],
    view: AutumnView,
    legal: Sequence[AutumnMove],
    chance: Chance,
    budget: Budget,
) -> AutumnMove:
    """The best move that can be found within the budget."""
    search = _Search(view, WinEstimator(view.cards, tuple(view.omens.values())))
    moves = search.ranked(sensible(view, legal), chance, budget)[:_CANDIDATES]
    further_actions = view.actions
    if view.step == "act":
        further_actions -= 1
    steps = _STEPS_TO_TRY + _STEPS_TO_CHOOSE * further_actions
    return Playouts(rules, search.finish_turn, steps, min_standard_errors=0).choose(
        view, moves, chance, budget
    )


@dataclass(frozen=True)
class _Search:
    view: AutumnView
    estimator: WinEstimator

    def ranked(self, moves: list[AutumnMove], chance: Chance, budget: Budget) -> list[AutumnMove]:
        """The moves in order of the chance of winning just after each, best first."""
        totals = dict.fromkeys(moves, 0.0)
        for _ in range(_RANKING_WORLDS):
            if len(moves) == 1 or not budget.spend(_STEPS_TO_TRY * len(moves)):
                break
            world = imagine(self.view, chance)
            for move in moves:
                totals[move] += self._chance_after(world, move, chance)
        return sorted(moves, key=lambda move: -totals[move])

    def finish_turn(self, state: AutumnState, chance: Chance) -> float:
        """Play the rest of the turn greedily, and return the searching seat's chance of winning."""
        play_to_next_action(state, chance)
        while state.step == "act" and (state.round, state.turn) == (self.view.round, self.view.turn):
            state.apply(self._next_action(state, chance))
            settle_debts(state)
        return self.estimator.chances(state)[self.view.to_act]

    def _next_action(self, state: AutumnState, chance: Chance) -> AutumnMove:
        """The action that looks best.

        It is chosen in a newly imagined world, since the mover must not know the top of any deck.
        """
        view = state.view(state.turn)
        guess = imagine(view, chance)
        return max(sensible(view, state.legal_moves()), key=lambda m: self._chance_after(guess, m, chance))

    def _chance_after(self, world: AutumnState, move: AutumnMove, chance: Chance) -> float:
        after = world.copy()
        after.apply(move)
        play_to_next_action(after, chance)
        return self.estimator.chances(after)[world.to_act()]
