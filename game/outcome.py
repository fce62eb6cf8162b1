"""How a game ended."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import msgspec

from game.prose import listed


class Score(msgspec.Struct, frozen=True):
    """One seat's result, as (label, points) pairs in the order of the score sheet.

    Score((("Sets", 12), ("Penalties", -2))).total  # 10
    """

    items: tuple[tuple[str, int], ...]

    @property
    def total(self) -> int:
        """The sum of the points."""
        return sum(points for _, points in self.items)


class Ending(msgspec.Struct, frozen=True):
    """One way in which a game can end.

    Programs go by the `code`, which is a few lower-case words with hyphens, such as "last-round". People read
    the `sentence`, which ends with a full stop.
    """

    code: str
    sentence: str


class Outcome(msgspec.Struct, frozen=True):
    """The result of a finished game. Make one with `Outcome.of`."""

    winners: tuple[int, ...]  # empty for a draw or a shared loss
    reason: str  # the ending's sentence, with the margin of any tie-break
    scores: tuple[Score, ...]  # by seat
    rounds: int
    ending: Ending | None = None  # None if the game gives only a reason

    @classmethod
    def of(
        cls,
        ending: Ending,
        winners: tuple[int, ...],
        scores: tuple[Score, ...],
        rounds: int,
        tie_break: "Decider | None" = None,
    ) -> "Outcome":
        """Return the outcome of a game that ended in this way.

        `winners` is empty for a draw or a shared loss, `scores` is listed by seat, and `rounds` is how many
        rounds were played. The margin of a `tie_break` is added to the end of the ending's sentence.

            ending = Ending("last-trick", "The last trick has been taken.")
            Outcome.of(ending, highest(scores), scores, rounds=7)
        """
        reason = ending.sentence
        if tie_break:
            reason = f"{reason.removesuffix('.')}, {tie_break.margin}."
        return cls(winners, reason, scores, rounds, ending)

    def winners_names(self, names: Sequence[str], resigned: Sequence[int] = ()) -> list[str]:
        """`names` is listed by seat. A seat that `resigned` was won by the computer, not its person."""
        return [f"{names[seat]}'s stand-in" if seat in resigned else names[seat] for seat in self.winners]

    def headline(self, names: Sequence[str], resigned: Sequence[int] = ()) -> str:
        """Return a line such as 'Ada wins' or 'Nobody wins'. `names` is listed by seat."""
        winners = self.winners_names(names, resigned)
        if not winners:
            return "Nobody wins"
        return f"{winners[0]} wins" if len(winners) == 1 else f"{listed(winners)} win"

    @property
    def decided(self) -> bool:
        """Whether the game had a real winner. It is false if nobody wins, or if all of several players do."""
        all_tied = len(self.scores) > 1 and len(self.winners) == len(self.scores)
        return bool(self.winners) and not all_tied


def highest(scores: tuple[Score, ...]) -> tuple[int, ...]:
    """Return the seats that share the top total. `scores` is listed by seat."""
    top = max(score.total for score in scores)
    return tuple(seat for seat, score in enumerate(scores) if score.total == top)


class Decider(NamedTuple):
    """The measure that separated the winners from their last rivals, and how much of it each side had."""

    measure: str
    best: int
    next_best: int

    @property
    def margin(self) -> str:
        """The two amounts in words, such as '5 to 3'."""
        return f"{self.best} to {self.next_best}"


def leaders(
    seats: Iterable[int], measures: Mapping[str, Sequence[int]]
) -> tuple[tuple[int, ...], Decider | None]:
    """Find the seats with the most of the first measure, breaking ties by each later measure in turn.

    Each measure has a name, and its amounts listed by seat. Negate the amounts if fewer is better. Returns
    the leading seats, and a `Decider` for the last measure that ruled a seat out, or None if none did. That
    may be the first measure, so check its name before you call it a tie-break.

        leaders(range(3), {"points": [9, 9, 4], "coins": [2, 5, 8]})
        # ((1,), Decider("coins", best=5, next_best=2))
    """
    left, decider = tuple(seats), None
    for measure, amounts in measures.items():
        best, *lesser = sorted({amounts[seat] for seat in left}, reverse=True)
        if lesser:
            left = tuple(seat for seat in left if amounts[seat] == best)
            decider = Decider(measure, best, lesser[0])
    return left, decider
