"""The log, grouped into turns. A turn here is a run of lines that one seat's moves caused."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from game.match_log import Line
from game.state import NEWS

_MOST_IN_A_CAPTION = 2  # lines


class Turn(NamedTuple):
    lines: tuple[Line, ...]

    @property
    def mover(self) -> int | None:
        """None for the deal, and for notes about the people at the table."""
        return self.lines[0].mover

    @property
    def moves_before(self) -> int:
        return max(0, self.lines[0].after_moves - 1)

    @property
    def headline(self) -> Line:
        """The weightiest line, in the words of its headline. Of equals it is the longest.

        Public lines come before secret ones, what the mover chose to do before what was forced on them, and
        the mover's own lines before those about anybody else.
        """
        return _as_headline(max(self.lines, key=_claim_to_the_headline))

    @property
    def news(self) -> list[Line]:
        """What is shown under the headline even while the turn is folded."""
        headline = self.headline
        news = (_as_headline(line) for line in self.lines if line.weight == NEWS)
        return [line for line in news if line != headline]

    @property
    def has_details(self) -> bool:
        """Whether unfolding it would tell more than its headline and its news do."""
        folded = [self.headline, *self.news]
        return sorted(map(_wording, self.lines)) != sorted(map(_wording, folded))

    def is_in_hand(self, log: Sequence[Line], acting: int | None) -> bool:
        """Whether it is still going on. A screen shows such a turn unfolded."""
        return self.lines[-1] is log[-1] and self.mover in (acting, None)


def latest_first(log: Sequence[Line]) -> Iterator[Turn]:
    """The turns of a log. They are made as they are asked for, since a screen shows only the last few."""
    for _, lines in groupby(reversed(log), key=lambda line: line.mover):
        yield Turn(tuple(lines)[::-1])


class Steps:
    """Where somebody who steps back through a game can stop, as numbers of moves made.

    It goes by their own log, so it passes over moves of which they were told nothing.
    """

    def __init__(self, log: Sequence[Line], move_count: int) -> None:
        self._log = [line for line in log if line.mover is not None]
        self._moves = {0, move_count, *(line.after_moves for line in self._log)}
        self._turns = {0, move_count, *(turn.lines[-1].after_moves for turn in latest_first(self._log))}

    def move(self, made: int, way: int) -> int:
        """The next stop after `made` (1), or the one before it (-1). At either end it stays there."""
        return _nearest(self._moves, made, way)

    def turn(self, made: int, way: int) -> int:
        """The same, for the ends of turns."""
        return _nearest(self._turns, made, way)

    def caption(self, made: int) -> str:
        """What led to this position, in a sentence or two."""
        latest = max((line.after_moves for line in self._log if line.after_moves <= made), default=0)
        lines = [line.text for line in self._log if line.after_moves == latest]
        more = " …" if len(lines) > _MOST_IN_A_CAPTION else ""
        return " ".join(lines[:_MOST_IN_A_CAPTION]) + more if lines else "The start of the game."


def _nearest(stops: set[int], made: int, way: int) -> int:
    return min((stop for stop in stops if (stop - made) * way > 0), key=lambda n: n * way, default=made)


def _claim_to_the_headline(line: Line) -> tuple[int, ...]:
    own, chosen = line.seat == line.mover, bool(line.headline) and not line.forced
    return not line.secret, line.weight != NEWS, chosen, line.weight, own, len(line.headline or line.text)


def _wording(line: Line) -> str:
    return line.text.rstrip(".")


def _as_headline(line: Line) -> Line:
    return line._replace(text=line.headline or line.text)
