"""An attempt at a challenge as far as it has got, and the named measures that its goals are judged by."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from game.outcome import Outcome
from game.state import Event, V, View

E = TypeVar("E", bound=Event)


class Turn(NamedTuple):
    """Which turn it is. Any change in it is a new turn."""

    seat: int | None  # None in a game whose rounds are counted instead, since a round is everybody's
    number: int = 0

    def is_for(self, seat: int) -> bool:
        return self.seat in (None, seat)


class Attempt(msgspec.Struct, Generic[V], frozen=True):
    """All that a measure may read. It holds only what the challenger can see."""

    seat: int  # the challenger's
    view: V
    turn: Turn
    events: tuple[Event, ...] = ()  # since the challenge began
    turns_begun: int = 0  # by the challenger
    outcome: Outcome | None = None  # the game's own, if the rules have ended it

    def every(self, kind: type[E]) -> list[E]:
        """Return the events of one kind, whoever they are about."""
        return [event for event in self.events if isinstance(event, kind)]

    def own(self, kind: type[E]) -> list[E]:
        """Return the events of one kind whose `seat` is the challenger's."""
        return [event for event in self.every(kind) if getattr(event, "seat", None) == self.seat]

    def after(self, events: Sequence[Event], view: V, turn: Turn, outcome: Outcome | None) -> "Attempt[V]":
        """Return the attempt one move later."""
        begins = outcome is None and turn != self.turn and turn.is_for(self.seat)
        seen = (event for event in events if event.seen_by(self.seat))
        return Attempt(self.seat, view, turn, (*self.events, *seen), self.turns_begun + begins, outcome)


Measure = Callable[[Attempt[V]], int]


def _turn_of_whoever_acts(view: View) -> Turn:
    return Turn(view.to_act)


class Measures(msgspec.Struct, Generic[V], frozen=True):
    """What a game's challenges can measure, beyond the measures that every game has.

    A game that needs any offers one of these as `MEASURES`, in the `measures.py` of its rules package. It
    must give `turn` if a seat can decide something in another's turn, or can have two turns in a row.

        MEASURES = Measures[TrickView]({"tricks": lambda attempt: len(attempt.own(WonTrick))})
    """

    named: Mapping[str, Measure[V]] = {}
    turn: Callable[[V], Turn] = _turn_of_whoever_acts


AnyAttempt = Attempt[Any]
