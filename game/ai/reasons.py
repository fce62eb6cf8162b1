"""Says why a move is good, from the features that set it apart from the next best."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.ai.features import Features, weighted_sum
from game.ai.policy import Policy
from game.chance import Chance
from game.state import M, V

_SECOND_REASON = 0.5  # a second feature is named if it counts for at least this share of the first
_SAME_OPENING = 3  # words; of two reasons that begin so alike, the second adds little
_LUCK = 0  # fixed, so that asking twice gives the same words


def next_best(policy: Policy[Any, V, M], view: V, legal: Sequence[M], move: M) -> M | None:
    """Return the best of the other moves, or None if there is no other."""
    others = [each for each in legal if each != move]
    if not others:
        return None
    described = dict(policy.describe(view, legal, Chance(_LUCK)))
    own = described.pop(move, None)
    # A move with the very same features is seldom a real alternative.
    different = {each: features for each, features in described.items() if features != own}
    if choices := different or described:
        return max(choices, key=lambda each: weighted_sum(choices[each], policy.weights))
    return policy.choose(view, others, Chance(_LUCK))


def why(policy: Policy[Any, V, M], view: V, legal: Sequence[M], move: M, other: M) -> str:
    """Return what `move` has over `other`, in words that go on from "This move"; or no words."""
    described = policy.describe(view, legal, Chance(_LUCK))

    def features_of(each: M) -> Features:
        return described[each] if each in described else policy.describe(view, [each], Chance(_LUCK))[each]

    own, others = features_of(move), features_of(other)
    phrases: dict[str, float] = {}
    for name, gain in _gains(own, others, policy.weights):
        if phrase := policy.phrase(name, view, move, own.get(name, 0.0), others.get(name, 0.0)):
            phrases.setdefault(phrase, gain)
    if not phrases:
        return policy.purpose(view, move)
    first, *rest = phrases
    for second in rest:
        repeats = second.split()[:_SAME_OPENING] == first.split()[:_SAME_OPENING]
        if phrases[second] >= _SECOND_REASON * phrases[first] and not repeats:
            return f"{first}, and {second}"
    return first


def _gains(own: Features, others: Features, weights: Mapping[str, float]) -> list[tuple[str, float]]:
    """The features that favour one move over another, each with how much it does, the greatest first."""
    gains = [(name, weight * (own.get(name, 0) - others.get(name, 0))) for name, weight in weights.items()]
    return sorted([(name, gain) for name, gain in gains if gain > 1e-9], key=lambda each: -each[1])
