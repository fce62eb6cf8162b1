"""How a game ended."""

import msgspec


class Score(msgspec.Struct, frozen=True):
    """One seat's result, as (label, points) in the order of the score sheet."""

    items: tuple[tuple[str, int], ...]

    @property
    def total(self) -> int:
        return sum(points for _, points in self.items)


class Outcome(msgspec.Struct, frozen=True):
    winners: tuple[int, ...]  # empty for a draw or a shared loss
    reason: str
    scores: tuple[Score, ...]  # by seat
    rounds: int

    @property
    def decided(self) -> bool:
        """False when nobody wins, or all of several players do."""
        return bool(self.winners) and not 1 < len(self.scores) == len(self.winners)


def highest(scores: tuple[Score, ...]) -> tuple[int, ...]:
    """The seats that share the top total."""
    top = max(score.total for score in scores)
    return tuple(seat for seat, score in enumerate(scores) if score.total == top)
