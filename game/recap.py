"""The last few turns of a match as one viewer saw them, from which a screen marks what has changed."""

from collections.abc import Sequence
from typing import NamedTuple

from game.match import Match
from game.state import Event, View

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
