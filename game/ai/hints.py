"""Hints: the best move and the runner-up, each with a sentence that says why."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game import catalogue
from game.ai import reasons
from game.ai.effort import Budget, Effort
from game.ai.levels import Decision
from game.ai.policy import Policy
from game.ai.tree_search import TreeSearch
from game.chance import Chance
from game.ruleset import AnyRules
from game.state import Move, View
from game.trained_rules import TrainedRules

_FOR_THE_RUNNER_UP = Effort(steps=300)
_GUESSES_AT_THE_SECRETS = 8

_ONLY_MOVE = "This is your only move."
_PLAYED_ON = "This move comes out best when the computer looks further ahead."
_MUCH_ALIKE = "There is little between this move and the next best."
_NO_ONE_REASON = "The computer rates this move highest, though for no single reason."
_IN_THE_OPEN = "This move looks best. Everybody can see this screen, so the reason is left unsaid."


class Hint(NamedTuple):
    move: Move
    sentence: str
    runner_up: bool = False


def hints(
    decision: Decision, effort: Effort, public: View | None, called_off: Callable[[], bool]
) -> tuple[Hint, ...]:
    """Return the move that `hard` would make, and then the runner-up if there is one.

    Pass an onlooker's view as `public` if people who may not know the seat's secrets will read the sentences.
    """
    rules, best = catalogue.load(decision.game), decision.made_by("hard", effort, called_off)
    if (second := runner_up(decision, best, called_off)) is None:
        return (Hint(best, _ONLY_MOVE),)
    decisions = [decision] if public is None else _with_guessed_secrets(rules, decision, public)
    # What is said whatever the secrets might be gives none of them away.
    for_best = {sentence_for(each, best, second) for each in decisions}
    for_second = {_sentence_for_the_runner_up(each, second, best) for each in decisions}
    return (
        Hint(best, for_best.pop() if len(for_best) == 1 else _IN_THE_OPEN),
        Hint(second, for_second.pop() if len(for_second) == 1 else "This move is second best.", True),
    )


def runner_up(decision: Decision, best: Move, called_off: Callable[[], bool]) -> Move | None:
    """Return the best of the other moves, or None if there is no other."""
    rules, view = catalogue.load(decision.game), decision.view
    if isinstance(rules, TrainedRules):
        return reasons.next_best(rules.policy, view, decision.legal, best)
    if not (others := [move for move in decision.legal if move != best]):
        return None
    # The game's own players may rely on being offered every legal move, and this search does not.
    search: TreeSearch[Any, Any, Move] = TreeSearch(rules.imagine, rules.evaluate, rules.odds.late)
    return search.choose(view, others, Chance(decision.luck), Budget(_FOR_THE_RUNNER_UP, called_off))


def advantage(decision: Decision, move: Move, other: Move) -> str:
    """Return what one move has over another, in words that go on from "This move"; or no words."""
    rules = catalogue.load(decision.game)
    if not isinstance(rules, TrainedRules):
        return ""
    return reasons.why(rules.policy, decision.view, decision.legal, move, other)


def sentence_for(decision: Decision, best: Move, other: Move) -> str:
    """Return a sentence that says why `hard` chose `best`, and not `other`."""
    if words := advantage(decision, best, other):
        return f"This move {words}."
    lead = _lead(decision, best, other)
    if lead is None or lead <= -1:  # only its search can have told `hard` so
        return _PLAYED_ON
    return _MUCH_ALIKE if lead < 1 else _NO_ONE_REASON


def _sentence_for_the_runner_up(decision: Decision, second: Move, best: Move) -> str:
    if words := advantage(decision, second, best):
        return f"This move is second best. It {words}."
    lead = _lead(decision, best, second)
    if lead is not None and abs(lead) < 1:
        return "This move is second best, and there is little between the two."
    return "This move is second best."


def _lead(decision: Decision, move: Move, other: Move) -> float | None:
    """By how many close calls the policy prefers one move to another, if the game has a policy."""
    rules = catalogue.load(decision.game)
    if not isinstance(rules, TrainedRules):
        return None
    scores = scores_with(rules.policy, decision, move, other)
    return (scores[move] - scores[other]) / rules.policy.close_call


def scores_with(policy: Policy[Any, Any, Any], decision: Decision, *moves: Move) -> dict[Move, float]:
    """Return the policy's scores, and also those of any of these moves that it would pass over."""
    scores = policy.scores(decision.view, decision.legal, Chance(decision.luck))
    for move in moves:
        if move not in scores:
            scores |= policy.scores(decision.view, [move], Chance(decision.luck))
    return scores


def _with_guessed_secrets(rules: AnyRules, decision: Decision, public: View) -> list[Decision]:
    worlds = (rules.imagine(public, seed) for seed in range(_GUESSES_AT_THE_SECRETS))
    return [decision._replace(view=world.view(public.to_act)) for world in worlds]
