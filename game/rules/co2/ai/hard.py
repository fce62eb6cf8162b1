"""How the `hard` player of CO₂ chooses the action of each turn. It leaves smaller decisions to the policy.

Little is hidden and a round is slow to play, so the shared search's many worlds would buy little. This one
plays many actions to the end of the turn, and then carries the best few on, a round at a time.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import exp, log

from game.ai.effort import Budget, OutOfTime
from game.ai.features import weighted_sum
from game.ai.search import Search
from game.chance import Chance
from game.rules.co2.ai.evaluation import Co2Evaluation
from game.rules.co2.ai.normal import Co2Policy
from game.rules.co2.moves import Co2Move
from game.rules.co2.state import Co2State
from game.rules.co2.view import Co2View

# A review of the costliest decisions looks ahead as this does, and the search below is measured against it.
SEARCH = Search(candidates=3, widest_gap=9, rounds=1, to_the_end_from=0.86, steps=18, policy_error=3)

_CANDIDATES, _FINALISTS = 7, 4  # the actions that are played to the end of the turn, and beyond it
_WIDEST_GAP = 20  # in close calls; an action that is further behind the policy's best is not played
_ROUNDS, _WORLDS = 2, 8
_STEPS_A_TURN = 8  # what one seat's turn costs from the budget
_TRUST_IN_THE_POLICY = 0.25  # the points that one unit of its score counts as, beside the playouts
_FOR_THE_PLANET = (
    "proposes_for_planet",
    "installs_for_planet",
    "builds_for_planet",
    "prepares_a_rescue",
    "averts_the_loss",
    "forgoes_a_rescue",
)

# Values are logarithms of the odds of winning, which still tell moves apart in a lopsided game.
_FOR_WINNING = 1.0  # on top of the margin, once the game is over
_WORST_DEFEAT, _PLANET_LOST = -15.0, -20.0


def ponder(
    policy: Co2Policy,
    evaluation: Co2Evaluation,
    view: Co2View,
    legal: Sequence[Co2Move],
    chance: Chance,
    budget: Budget,
) -> Co2Move:
    """Return the best move that is found within the budget, which is at worst the policy's."""
    if view.world.due[0].kind != "turn" or view.world.turn.acted:
        return policy.choose(view, legal, chance)
    scores = _candidates(policy, view, legal, chance)
    choice = next(iter(scores))
    if len(scores) > 1:
        with suppress(OutOfTime):
            for leader in _ActionSearch(policy, evaluation, view, chance, budget).leaders(scores):
                choice = leader
    return choice


def _candidates(
    policy: Co2Policy, view: Co2View, legal: Sequence[Co2Move], chance: Chance
) -> dict[Co2Move, float]:
    """The moves that are worth playing on, with the policy's scores, best first.

    In a playout the rivals always help to save the planet, but real ones may not. So a move is left out if it
    does clearly less for the planet than the policy's choice does.
    """
    scores, relief = {}, {}
    for move, features in policy.describe(view, legal, chance).items():
        scores[move] = weighted_sum(features, policy.weights)
        relief[move] = weighted_sum({name: features.get(name, 0) for name in _FOR_THE_PLANET}, policy.weights)
    ranked = sorted(chance.shuffled(scores), key=scores.__getitem__, reverse=True)
    least_score = scores[ranked[0]] - _WIDEST_GAP * policy.close_call
    least_relief = relief[ranked[0]] - policy.close_call
    kept = [move for move in ranked if scores[move] >= least_score and relief[move] >= least_relief]
    return {move: scores[move] for move in kept[:_CANDIDATES]}


class _ActionSearch:
    """The playouts for one decision."""

    def __init__(
        self, policy: Co2Policy, evaluation: Co2Evaluation, view: Co2View, chance: Chance, budget: Budget
    ) -> None:
        self._policy, self._evaluation, self._view = policy, evaluation, view
        self._chance, self._budget = chance, budget

    def leaders(self, scores: dict[Co2Move, float]) -> Iterator[Co2Move]:
        """Yield the best move so far after each stretch of a playout. Raises `OutOfTime`.

        A move is worth the mean of its values after each round, in which later rounds count for more, plus a
        little for the policy's score. Only moves that have been played equally far are compared.
        """
        moves, totals, counted = [*scores], dict.fromkeys(scores, 0.0), 0
        trust = _TRUST_IN_THE_POLICY * self._evaluation.worth_of_a_point(self._view.world)
        for _ in range(_WORLDS):
            world, luck = self._policy.imagine(self._view, self._chance.bits()), self._chance.bits()
            playouts = {move: self._values_after(move, world, Chance(luck)) for move in moves}
            for importance in range(1, _ROUNDS + 2):
                counted += importance
                worth: dict[Co2Move, float] = {}
                for move in moves:
                    totals[move] += importance * next(playouts[move])
                    worth[move] = totals[move] / counted + trust * scores[move]
                    yield max(worth, key=worth.__getitem__)
                moves = sorted(worth, key=worth.__getitem__, reverse=True)[:_FINALISTS]

    def _values_after(self, move: Co2Move, world: Co2State, luck: Chance) -> Iterator[float]:
        """Yield the position's value when this turn is over, and again after each further round."""
        state = world.copy()
        state.apply(move)
        self._finish_turn(state, luck)
        while True:
            yield self._value(state)
            for _ in state.companies:
                self._finish_turn(state, luck)

    def _finish_turn(self, state: Co2State, luck: Chance) -> None:
        """Make the policy's moves until the next turn opens, or the game ends."""
        self._budget.spend_or_stop(_STEPS_A_TURN)
        turn = state.turn
        while not state.ending and state.turn is turn:
            legal = state.legal_moves()
            state.apply(legal[0] if len(legal) == 1 else self._policy.quick_move(state, legal, luck))

    def _value(self, state: Co2State) -> float:
        seat = self._view.to_act
        if state.ending == "lost":
            return _PLANET_LOST
        if outcome := state.outcome():
            # The margin counts too, since the rivals' secret goals are only guesses.
            scores = [score.total for score in outcome.scores]
            margin = scores.pop(seat) - max(scores, default=state.cards.solo_target)
            value = margin * self._evaluation.worth_of_a_point(state)
            value += _FOR_WINNING if seat in outcome.winners else -_FOR_WINNING
        else:
            log_odds = self._evaluation.log_odds(state)
            if (own := log_odds.pop((seat,), None)) is None:  # the planet is doomed
                return _PLANET_LOST
            highest = max(log_odds.values())
            value = own - highest - log(sum([exp(each - highest) for each in log_odds.values()]))
        return max(_WORST_DEFEAT, value)
