"""Who has won, once the last catastrophe has hit or fewer than two civilizations stand."""

from collections.abc import Sequence

from game.outcome import Ending, Outcome, Score, leaders
from game.rules.autumn.pieces import KINDS, Cards
from game.rules.autumn.realm import Realm

ALL_FALLEN = Ending("all-fallen", "The last civilizations fell together.")
LAST_SURVIVOR = Ending("last-survivor", "Only one civilization is left standing.")
FOURTH_CATASTROPHE = Ending("fourth-catastrophe", "The fourth catastrophe has hit.")
FOURTH_CATASTROPHE_TIE_BREAK = Ending(
    "fourth-catastrophe-tie-break",
    f"{FOURTH_CATASTROPHE.sentence} Values are level, so most cards in hand decides.",
)


def outcome(cards: Cards, realms: Sequence[Realm], hand_sizes: Sequence[int], rounds: int) -> Outcome:
    scores = tuple(_score(cards, realm) for realm in realms)
    survivors = tuple(seat for seat, realm in enumerate(realms) if not realm.fallen)
    if not survivors:
        return Outcome.of(ALL_FALLEN, (), scores, rounds)
    if len(survivors) == 1:
        return Outcome.of(LAST_SURVIVOR, survivors, scores, rounds)
    winners, decider = leaders(survivors, {"value": [score.total for score in scores], "hand": hand_sizes})
    if decider and decider.measure == "hand":
        return Outcome.of(FOURTH_CATASTROPHE_TIE_BREAK, winners, scores, rounds, decider)
    return Outcome.of(FOURTH_CATASTROPHE, winners, scores, rounds)


def _score(cards: Cards, realm: Realm) -> Score:
    by_kind = ((f"{kind.title()} cards", realm.points(cards, kind)) for kind in KINDS)
    return Score((*by_kind, ("Glory", realm.glory)))
