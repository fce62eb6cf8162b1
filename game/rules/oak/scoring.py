"""Who wins, once the last leaves have been turned."""

from collections.abc import Sequence

from game.outcome import Ending, Outcome, Score, leaders
from game.rules.oak.ground import tally
from game.rules.oak.pieces import Fallen, Stack

_MOST_ACORNS = Ending("most-acorns", "The pile ran out, and the most visible acorns wins.")
_FEWEST_DISCARDED = Ending("fewest-discarded", "Visible acorns are level, so the fewest discarded decides.")
_MOST_FINDS = Ending(
    "most-finds", "Acorns visible and discarded are level, so most acorns turned up decides."
)
_TIE = Ending("tie", "The leaders are level on acorns visible, discarded and turned up.")


def score(acorns: int, covered: int, lost: int) -> Score:
    return Score((("Acorns", acorns), ("Covered", -covered), ("Discarded", -lost)))


def outcome(
    ground: Sequence[Stack], discards: Sequence[Fallen], finds: list[int], acorns: int, rounds: int
) -> Outcome:
    """The result of a finished game. `finds` lists how many acorns each seat has turned up."""
    seats = range(len(finds))
    tallies = [tally(ground, discards, seat) for seat in seats]
    scores = tuple(score(acorns, acorns - showing - lost, lost) for showing, _, lost in tallies)
    visible, kept = [each.showing for each in tallies], [-each.lost for each in tallies]
    winners, decider = leaders(seats, {"visible": visible, "kept": kept, "finds": finds})
    if decider is None or len(winners) > 1:
        return Outcome.of(_TIE, winners, scores, rounds)
    if decider.measure == "finds":
        return Outcome.of(_MOST_FINDS, winners, scores, rounds, tie_break=decider)
    if decider.measure == "kept":
        return Outcome.of(_FEWEST_DISCARDED, winners, scores, rounds)
    return Outcome.of(_MOST_ACORNS, winners, scores, rounds)
