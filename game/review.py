"""Analyses a finished game: each seat's chances over time, the turning points, and advice on a move."""

from collections.abc import Callable, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from game import catalogue
from game.ai.effort import Effort
from game.ai.levels import Decision
from game.errors import BadInput
from game.match import AnyState, Match, Seating
from game.state import Move

_MOST_TURNING_POINTS = 4
_LEAST_SWING = 0.1
_EFFORT = Effort(steps=2000)  # in steps, so that the advice is the same each time
_WORLDS = 6

Chances = tuple[float, ...]  # by seat


class TurningPoint(NamedTuple):
    """A turn in which the chance of winning changed sharply for the seat that played it."""

    move: int  # how many had been made before the one that mattered most
    seat: int  # whose turn it was
    before: float  # that seat's chance, at each end of its turn
    after: float


class WinGraph(NamedTuple):
    """The data behind a review's graph of each seat's chance of winning."""

    chances: dict[int, Chances]  # by moves made: at the start of each turn, and at the end
    turning_points: list[TurningPoint]


class FinishedGame(NamedTuple):
    """A finished game, small enough to send to another process."""

    seating: Seating
    start: AnyState
    moves: list[Move]
    movers: list[int]
    winners: tuple[int, ...]

    @classmethod
    def of(cls, match: Match) -> "FinishedGame":
        """Take what a review needs from a match. Raises `BadInput` if the game is not over."""
        if (outcome := match.outcome()) is None:
            raise BadInput("a game can be reviewed only once it is over")
        return cls(match.seating, match.position_after(0), match.moves, match.movers, outcome.winners)

    def win_graph(self, called_off: Callable[[], bool]) -> WinGraph:
        """Replay the game and estimate the chances. This is quick, so it ignores `called_off`."""
        rules = catalogue.load(self.seating.game)
        seats = range(len(self.seating.seats))
        movers = self.movers
        state = self.start.copy()
        every: list[Chances] = []
        setting_up: list[bool] = []
        for made, move in enumerate(self.moves):
            setting_up.append(rules.is_setting_up(state))
            every.append(tuple(rules.chances(state, len(seats), made / len(self.moves))))
            state.apply(move)
        every.append(tuple(float(seat in self.winners) for seat in seats))
        # Within a turn the estimate jumps about, as things are spent before they are gained.
        if len(seats) > 1:
            starts = [made for made, seat in enumerate(movers) if not made or seat != movers[made - 1]]
        else:  # the mover never changes in a solo game, so four moves count as a turn
            starts = list(range(0, len(movers), 4))
        # The estimate also swings while one side has set out its pieces and the other has not.
        turns = [(start, end) for start, end in pairwise([*starts, len(movers)]) if not setting_up[start]]
        return WinGraph(
            {made: every[made] for made in (*starts, len(movers))}, _turning_points(every, movers, turns)
        )


def _turning_points(
    every: Sequence[Chances], movers: Sequence[int], turns: Sequence[tuple[int, int]]
) -> list[TurningPoint]:
    points = []
    for start, end in turns:
        own = [chances[movers[start]] for chances in every[start : end + 1]]
        steps = [(after - before) * (own[-1] - own[0]) for before, after in pairwise(own)]
        points.append(TurningPoint(start + steps.index(max(steps)), movers[start], own[0], own[-1]))
    points.sort(key=lambda point: -abs(point.after - point.before))
    return sorted(
        point for point in points[:_MOST_TURNING_POINTS] if abs(point.after - point.before) >= _LEAST_SWING
    )


class Advice(NamedTuple):
    move: Move
    words: str  # empty if even the move's first line in the log depends on something hidden


def advice(decision: Decision, cards: object, names: Sequence[str], called_off: Callable[[], bool]) -> Advice:
    """Return the move that `hard` would make, knowing only what the player knew, and a description of it."""
    rules = catalogue.load(decision.game)
    move = decision.made_by("hard", _EFFORT, called_off)

    def told(seed: int) -> list[str]:
        """The move's first line in the log, with any secret lines that say more of it."""
        events = [
            each for each in rules.imagine(decision.view, seed).play(move) if each.seen_by(decision.view.seat)
        ]
        about_it = [*events[:1], *takewhile(lambda event: event.only is not None, events[1:])]
        return [rules.narrate(event, cards, names) for event in about_it]

    certain = takewhile(lambda lines: len(set(lines)) == 1, zip(*map(told, range(_WORLDS)), strict=False))
    return Advice(move, " ".join(lines[0] for lines in certain))
