"""Tells the moves of a match in words, to each viewer as far as it may know them."""

import copy
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import msgspec

from game.ruleset import AnyRules
from game.seats import Seat
from game.state import NEWS, Event, Move, State

# Who is looking: a seat, an onlooker (None), or the review of a finished game, to which all is open.
Viewer = int | Literal["open"] | None

_THE_DEAL = -1  # it is told as the move before the first


class Line(NamedTuple):
    """A line of the log."""

    seat: int | None  # whom it is about: the event's own `seat`, or else whoever moved
    text: str
    secret: bool
    after_moves: int = 0  # counting the move that caused it
    mover: int | None = None  # whose turn it was; None for the deal, and for a note
    headline: str = ""  # with its weight, if the rules give it one
    weight: int = 0
    forced: bool = False  # whether its move was one that is made `out_of_turn`


class Note(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A line of the log about the people at the table, such as a phone taking a seat."""

    after_moves: int
    text: str


class Step(NamedTuple):
    """A move that was made, with the position before it and what it caused."""

    before: State[Any, Any]
    seat: int
    move: Move
    events: list[Event]
    settled: int  # how many moves could no longer be taken back once it was made
    follows_on: bool


class _WholeLog(NamedTuple):
    """A viewer's log as it was last asked for. Every screen asks after every move, so it is only added to."""

    moves: int
    last_step: Step | None
    notes: tuple[Note, ...]
    lines: list[Line]

    def leads_to(self, steps: Sequence[Step], notes: tuple[Note, ...]) -> bool:
        """Whether nothing that it tells has been taken back since, and no note has changed."""
        still_made = 0 < self.moves <= len(steps) and self.last_step is steps[self.moves - 1]
        return still_made and self.notes is notes


class Narrator:
    """Narrating is slow, so it remembers what it has told. Make a new one when a name changes."""

    def __init__(self, rules: AnyRules, cards: object, seats: Sequence[Seat], deal: list[Event]) -> None:
        self._rules, self._cards, self._deal = rules, cards, deal
        self._names = [seat.name for seat in seats]
        self._told: dict[int, tuple[list[Event], list[Line]]] = {}  # by move
        self._whole_logs: dict[Viewer, _WholeLog] = {}

    def for_an_earlier_position(self) -> "Narrator":
        """One that shares what has been told of each move, and keeps whole logs of its own."""
        other = copy.copy(self)
        other._whole_logs = {}
        return other

    def whole_log(self, steps: Sequence[Step], notes: tuple[Note, ...], viewer: Viewer) -> list[Line]:
        kept = self._whole_logs.get(viewer)
        if kept and kept.leads_to(steps, notes):
            lines = kept.lines + self.lines_since(kept.moves, steps, notes, viewer)
        else:
            lines = self.lines_since(_THE_DEAL, steps, notes, viewer)
        self._whole_logs[viewer] = _WholeLog(len(steps), steps[-1] if steps else None, notes, lines)
        return lines[:]

    def lines_since(
        self, first_move: int, steps: Sequence[Step], notes: Sequence[Note], viewer: Viewer
    ) -> list[Line]:
        seen = []
        for move in range(first_move, len(steps)):
            events, lines = self._narrated(move, None if move == _THE_DEAL else steps[move])
            pairs = zip(events, lines, strict=True)
            seen += [line for event, line in pairs if viewer == "open" or event.seen_by(viewer)]
            texts = (note.text for note in notes if note.after_moves == move + 1)
            seen += [Line(None, text, False, move + 1, weight=NEWS) for text in texts]
        return seen

    def _narrated(self, move: int, step: Step | None) -> tuple[list[Event], list[Line]]:
        mover, events = (step.before.whose_turn(), step.events) if step else (None, self._deal)
        if move not in self._told or self._told[move][0] is not events:
            lines = [
                Line(
                    getattr(each, "seat", mover),
                    self._rules.narrate(each, self._cards, self._names),
                    each.only is not None,
                    move + 1,
                    mover,
                    *(self._rules.headline(each, self._cards, self._names) or ("", 0)),
                    step is not None and step.move.out_of_turn,
                )
                for each in events
            ]
            self._told[move] = events, lines
        return self._told[move]
