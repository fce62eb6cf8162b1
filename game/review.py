"""Analyses a finished game: each seat's chances over time, the turning points, and advice on a move."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise, takewhile
from typing import NamedTuple

from game import catalogue
from game.ai import hints
from game.ai.effort import Effort
from game.ai.levels import Decision
from game.errors import BadInput
from game.match import AnyState, Match, Seating
from game.state import Move
from game.trained_rules import TrainedRules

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
        """Replay the game and estimate the chances. Once it is called off, it plays no position out."""
        rules, movers = catalogue.load(self.seating.game), self.movers
        seats = range(len(self.seating.seats))
        positions = [self.start]
        for move in self.moves:
            positions.append(positions[-1].copy())
            positions[-1].apply(move)

        @cache
        def chances_at(made: int) -> Chances:
            if made == len(movers):
                return tuple(float(seat in self.winners) for seat in seats)
            if isinstance(rules, TrainedRules) and called_off():
                return tuple(rules.evaluate(positions[made], seat) for seat in seats)
            return tuple(rules.chances(positions[made], len(seats), made / len(movers)))

        # Within a turn the estimate jumps about, as things are spent before they are gained.
        if len(seats) > 1:
            starts = [made for made, seat in enumerate(movers) if not made or seat != movers[made - 1]]
        else:  # the mover never changes in a solo game, so four moves count as a turn
            starts = list(range(0, len(movers), 4))
        stops = [*starts, len(movers)]
        # The estimate also swings while one side has set out its pieces and the other has not.
        turns = [(start, end) for start, end in pairwise(stops) if not rules.is_setting_up(positions[start])]
        return WinGraph(
            {made: chances_at(made) for made in stops}, _turning_points(chances_at, movers, turns)
        )


def _turning_points(
    chances_at: Callable[[int], Chances], movers: Sequence[int], turns: Sequence[tuple[int, int]]
) -> list[TurningPoint]:
    """A position may have to be played out, so this looks inside only the turns that it names."""

    def swing(turn: tuple[int, int]) -> float:
        before, after = (chances_at(made)[movers[turn[0]]] for made in turn)
        return abs(after - before)

    points = []
    for start, end in sorted(turns, key=swing, reverse=True)[:_MOST_TURNING_POINTS]:
        if swing((start, end)) >= _LEAST_SWING:
            own = [chances_at(made)[movers[start]] for made in range(start, end + 1)]
            steps = [(after - before) * (own[-1] - own[0]) for before, after in pairwise(own)]
            points.append(TurningPoint(start + steps.index(max(steps)), movers[start], own[0], own[-1]))
    return sorted(points)


class Advice(NamedTuple):
    move: Move
    words: str  # as `described` gives them, so there may be none
    reason: str


def advice(
    decision: Decision, made: Move, cards: object, names: Sequence[str], called_off: Callable[[], bool]
) -> Advice:
    """Return the move that `hard` would make, knowing only what the player knew.

    Its reason sets it against the move that was `made`, or if that is the same, against the runner-up.
    """
    move = decision.made_by("hard", _EFFORT, called_off)
    other = hints.runner_up(decision, move, called_off) if move == made else made
    reason = "" if other is None else hints.sentence_for(decision, move, other)
    return Advice(move, described(decision, move, cards, names), reason)


def described(decision: Decision, move: Move, cards: object, names: Sequence[str]) -> str:
    """Return a move as the log would tell it; or no words, if even its first line depends on a secret."""
    rules, seat = catalogue.load(decision.game), decision.view.seat

    def told(seed: int) -> list[str]:
        """The move's first line in the log, with any secret lines that say more of it.

        If that line only leads up to the mover's real deed, which could head the turn, both are told.
        """
        events = [each for each in rules.imagine(decision.view, seed).play(move) if each.seen_by(seat)]
        deeds = [
            getattr(each, "seat", None) == seat and rules.headline(each, cards, names) for each in events
        ]
        lead = 2 if len(deeds) > 1 and deeds[1] and not deeds[0] else 1
        about_it = [*events[:lead], *takewhile(lambda event: event.only is not None, events[lead:])]
        return [rules.narrate(event, cards, names) for event in about_it]

    certain = takewhile(lambda lines: len(set(lines)) == 1, zip(*map(told, range(_WORLDS)), strict=False))
    return " ".join(lines[0] for lines in certain)
