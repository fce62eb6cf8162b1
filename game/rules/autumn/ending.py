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
    f"{FOURTH_CATASTROPHE.sentence} Scores are level, so most cards in hand decides.",
)


def outcome(cards: Cards, realms: Sequence[Realm], hand_sizes: Sequence[int], rounds: int) -> Outcome:
    scores = tuple(score(cards, realm) for realm in realms)
    survivors = tuple(seat for seat, realm in enumerate(realms) if not realm.fallen)
    if not survivors:
        return Outcome.of(ALL_FALLEN, (), scores, rounds)
    if len(survivors) == 1:
        return Outcome.of(LAST_SURVIVOR, survivors, scores, rounds)
    winners, decider = leaders(survivors, {"value": [each.total for each in scores], "hand": hand_sizes})
    if decider and decider.measure == "hand":
        return Outcome.of(FOURTH_CATASTROPHE_TIE_BREAK, winners, scores, rounds, decider)
    return Outcome.of(FOURTH_CATASTROPHE, winners, scores, rounds)


def score(cards: Cards, realm: Realm) -> Score:
    by_kind = ((f"{kind.title()} cards", realm.value(cards, kind)) for kind in KINDS)
    bonuses = realm.points(cards) - realm.value(cards)
    return Score((*by_kind, ("Score bonuses", bonuses), ("Glory", realm.glory)))
