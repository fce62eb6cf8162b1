"""Who wins, once the last leaves have been turned."""

from collections.abc import Sequence

from game.outcome import Outcome, Score, leaders
from game.rules.oak.ground import tally
from game.rules.oak.pieces import Fallen, Stack


def outcome(
    ground: Sequence[Stack], discards: Sequence[Fallen], finds: list[int], acorns: int, rounds: int
) -> Outcome:
    """`finds` is by seat."""
    seats = range(len(finds))
    tallies = [tally(ground, discards, seat) for seat in seats]
    scores = tuple(
        Score((("Acorns", acorns), ("Covered", showing + lost - acorns), ("Discarded", -lost)))
        for showing, _, lost in tallies
    )
    visible, kept = [each.showing for each in tallies], [-each.lost for each in tallies]
    winners, decider = leaders(seats, {"visible": visible, "kept": kept, "finds": finds})
    if decider is None or len(winners) > 1:
        reason = "The leaders are level on acorns visible, discarded and turned up."
    elif decider.measure == "finds":
        reason = (
            f"Acorns visible and discarded are level, so most acorns turned up decides, {decider.margin}."
        )
    elif decider.measure == "kept":
        reason = "Visible acorns are level, so the fewest discarded decides."
    else:
        reason = "The pile ran out, and the most visible acorns wins."
    return Outcome(winners, reason, scores, rounds)
