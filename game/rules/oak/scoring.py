"""Who wins, once the last leaves have been turned."""

from collections.abc import Sequence

from game.outcome import Outcome, Score, highest
from game.rules.oak.ground import tally
from game.rules.oak.pieces import Fallen, Stack


def outcome(
    ground: Sequence[Stack], discards: Sequence[Fallen], acorns: int, players: int, rounds: int
) -> Outcome:
    tallies = [tally(ground, discards, seat) for seat in range(players)]
    scores = tuple(
        Score((("Acorns", acorns), ("Covered", showing + lost - acorns), ("Discarded", -lost)))
        for showing, _, lost in tallies
    )
    most = highest(scores)
    fewest_lost = min(tallies[seat].lost for seat in most)
    winners = tuple(seat for seat in most if tallies[seat].lost == fewest_lost)
    if len(winners) > 1:
        reason = "They are level on visible acorns, and on acorns discarded."
    elif len(most) > 1:
        reason = "Visible acorns are level, so the fewest discarded decides."
    else:
        reason = "The pile ran out, and the most visible acorns wins."
    return Outcome(winners, reason, scores, rounds)
