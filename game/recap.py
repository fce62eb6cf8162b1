"""The past of a match as one viewer saw it: to step back through, and to mark what has changed."""

from collections.abc import Sequence
from typing import NamedTuple

from game.match import Match
from game.snapshot import Snapshot
from game.state import Event, View
from game.turns import Steps

_MOST_TURNS = 10  # a screen lays out the table once for each


class Stage(NamedTuple):
    """The table after one seat's run of moves. The first of a recap is where it starts, and has no mover."""

    view: View
    mover: int | None
    events: Sequence[Event]


def recap(match: Match, reader: int | None, since: int) -> list[Stage]:
    """Each turn after the first `since` moves, with only what `reader` saw at the time."""
    movers, made = match.turn_takers, match.move_count
    ends = [n for n in range(since + 1, made + 1) if n == made or movers[n] != movers[n - 1]]
    start, *ends = [since, *ends][-_MOST_TURNS - 1 :]
    stages = [Stage(match.rewound(start).view(reader), None, ())]
    for end in ends:
        then = match.rewound(end)
        stages.append(Stage(then.view(reader), movers[end - 1], then.events(reader, start)))
        start = end
    return stages


def turn_began(match: Match, made: int) -> int:
    """How many moves came before the turn that was under way, or had just ended, after `made` moves."""
    movers, start = match.turn_takers, made
    while start and movers[start - 1] == movers[made - 1]:
        start -= 1
    return start


def recap_for(match: Match, reader: int | None, seat: int) -> list[Stage]:
    """From the start of a seat's last turn, so that what came of its own moves is there too."""
    return recap(match, reader, turn_began(match, match.last_turn_ended(seat) or 0))


class Past:
    """Earlier positions of a match, for one reader. The match must be a copy that nobody plays on."""

    def __init__(self, match: Match, reader: int | None) -> None:
        self.match, self._reader = match, reader
        self.steps = Steps(match.log(reader), match.move_count)

    def at(self, made: int, coming_from: int) -> Snapshot:
        """The position after `made` moves. It has events only if it is the next step after `coming_from`."""
        then, reader = self.match.rewound(made), self._reader
        is_next = coming_from < made == self.steps.move(coming_from, 1)
        return Snapshot.of(then, reader, reader)._replace(
            seats=self.match.seats,
            mover=then.movers[-1] if made else None,
            events=then.events(reader, coming_from) if is_next else (),
        )

    def recap_at(self, made: int) -> list[Stage]:
        """The turn that was under way, or had just ended, after `made` moves."""
        then = self.match.rewound(made)
        return recap(then, self._reader, turn_began(then, made))
