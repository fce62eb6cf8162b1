"""Who has won, once the last catastrophe has hit or fewer than two civilizations stand."""

from collections.abc import Sequence

from game.outcome import Outcome, Score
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
    top = max(scores[seat].total for seat in standing)
    strongest = [seat for seat in standing if scores[seat].total == top]
    most = max(hand_sizes[seat] for seat in strongest)
    winners = tuple(seat for seat in strongest if hand_sizes[seat] == most)
    tie = ", and cards in hand broke the tie" if len(winners) < len(strongest) else ""
    return Outcome(winners, f"The fourth catastrophe has hit{tie}.", scores, rounds)
