"""Who has won, once the last catastrophe has hit or fewer than two civilizations stand."""

from collections.abc import Sequence

from game.outcome import Outcome, Score, leaders
from game.rules.autumn.pieces import KINDS, Cards
from game.rules.autumn.realm import Realm


def outcome(cards: Cards, realms: Sequence[Realm], hand_sizes: Sequence[int], rounds: int) -> Outcome:
    scores = tuple(
        Score(tuple((f"{kind.title()} cards", realm.value(cards, kind)) for kind in KINDS))
        for realm in realms
    )
    standing = tuple(seat for seat, realm in enumerate(realms) if not realm.fallen)
    if not standing:
        return Outcome((), "The last civilizations fell together.", scores, rounds)
    if len(standing) == 1:
        return Outcome(standing, "Only one civilization is left standing.", scores, rounds)
    winners, decider = leaders(standing, {"value": [score.total for score in scores], "hand": hand_sizes})
    reason = "The fourth catastrophe has hit."
    if decider and decider.measure == "hand":
        reason += f" Values are level, so most cards in hand decides, {decider.margin}."
    return Outcome(winners, reason, scores, rounds)
