"""Who wins, once the last leaves have been turned."""

from collections.abc import Sequence

from game.outcome import Outcome, Score
from game.rules.oak.ground import tally
from game.rules.oak.pieces import Fallen, Stack


def outcome(
    ground: Sequence[Stack], discards: Sequence[Fallen], finds: list[int], acorns: int, rounds: int
) -> Outcome:
    """`finds` is by seat."""
    winners = tuple(range(len(finds)))
    tallies = [tally(ground, discards, seat) for seat in winners]
    scores = tuple(
        Score((("Acorns", acorns), ("Covered", showing + lost - acorns), ("Discarded", -lost)))
        for showing, _, lost in tallies
    )
    deciders = {
        "The pile ran out, and the most visible acorns wins.": [each.showing for each in tallies],
        "Visible acorns are level, so the fewest discarded decides.": [-each.lost for each in tallies],
        "Acorns visible and discarded are level, so the most finds decides.": finds,
    }
    for reason, merit in deciders.items():
        most = max(merit[seat] for seat in winners)
        winners = tuple(seat for seat in winners if merit[seat] == most)
        if len(winners) == 1:
            return Outcome(winners, reason, scores, rounds)
    return Outcome(winners, "They are level on acorns visible, discarded and found.", scores, rounds)
