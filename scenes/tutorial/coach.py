"""Keeps the place in a tutorial. It goes by the moves made, so undo and saved games need no care."""

from collections.abc import Callable
from itertools import accumulate

from msgspec.structs import replace

from game.match import Match
from game.options import as_saved
from game.snapshot import Snapshot
from game.state import Move
from scenes.kit.tutorial import Step, Tutorial, say
from scenes.tutorial.newcomers import FirstTimes


class Coach:
    """In a game that is not guided, it has only the notes for newcomers."""

    def __init__(self, match: Match, tutorial: Tutorial | None) -> None:
        self._match = match
        self._steps = _script(tutorial, match) if tutorial and match.seating.guided else ()
        self._starts = [0, *accumulate(len(step.moves) for step in self._steps)]
        self._unread = 0
        self._first_times = FirstTimes(match)
        self._for_a_newcomer: Step | None = None
        self.when_finished: Callable[[], None] = lambda: None  # the lesson's last note has been read

    @property
    def note(self) -> Step | None:
        """What to show: the lesson's step, or else a note for a newcomer, which holds nobody up."""
        return self.step or self._for_a_newcomer

    def follow(self, snapshot: Snapshot) -> None:
        text = self._first_times.note_for(snapshot)
        if text != (self._for_a_newcomer.text if self._for_a_newcomer else ""):
            self._for_a_newcomer = say(text) if text else None

    @property
    def new_kinds(self) -> list[type[Move]]:
        """The kinds of move that a newcomer has yet to read of. The note is about the first."""
        return self._first_times.unread

    @property
    def _index(self) -> int | None:
        made = self._match.move_count
        for index, (step, start) in enumerate(zip(self._steps, self._starts, strict=False)):
            if made < start + len(step.moves) or (not step.moves and made == start and index >= self._unread):
                return index
        return None

    @property
    def step(self) -> Step | None:
        return None if (index := self._index) is None else self._steps[index]

    @property
    def move(self) -> Move | None:
        """The one that the lesson calls for now."""
        if (index := self._index) is None or not self._steps[index].moves:
            return None
        return self._steps[index].moves[self._match.move_count - self._starts[index]]

    @property
    def asked_for(self) -> Move | None:
        """What the learner is to do now: the step's routine if it has one, and otherwise its next move."""
        index = self._index
        if index is not None and self._match.move_count == self._starts[index]:
            return self._steps[index].routine or self.move
        return self.move

    @property
    def talking(self) -> bool:
        return self.step is not None and not self.step.moves

    @property
    def playing(self) -> bool:
        return self.step is not None and not self.step.text

    @property
    def progress(self) -> tuple[int, int]:
        """Which note this is, of how many."""
        notes = [bool(step.text) for step in self._steps]
        return sum(notes[: (self._index or 0) + 1]), sum(notes)

    def why_not(self, move: Move) -> str | None:
        if self.asked_for in (None, move):
            return None
        return "The rules allow that, but for now make the marked move. Soon you will choose your own."

    def read_on(self) -> None:
        if self.step is None:
            self._first_times.mark_read()
            return
        self._unread = (self._index or 0) + 1
        if self._index is None:
            self.leave()
            self.when_finished()

    @property
    def _step_before(self) -> int | None:
        """The note to go back to. A step that is half done goes back to its own beginning."""
        if (index := self._index) is None:
            return None
        begun = self._match.move_count > self._starts[index]
        candidates = range(index + 1 if begun else index)
        return next((each for each in reversed(candidates) if self._steps[each].text), None)

    @property
    def can_step_back(self) -> bool:
        return self._step_before is not None

    def step_back(self) -> None:
        """Go back a note, and take back every move that has been made since."""
        if (index := self._step_before) is not None:
            self._match.take_back_to(self._starts[index])
            self._unread = index

    def dismiss(self) -> None:
        """End the lesson, or else the notes for the newcomer who is being shown one."""
        if self.step is None:
            seats = list(self._match.seats)
            seats[self._first_times.seat] = replace(seats[self._first_times.seat], newcomer=False)
            self._match.set_seats(seats)
        self.leave()

    def leave(self) -> None:
        self._steps = ()
        self._match.end_guidance()


def _script(tutorial: Tutorial, match: Match) -> tuple[Step, ...]:
    """The steps that fit this match, if any do. A saved lesson may be older than its script."""
    seating, lesson = match.seating, tutorial.seating(match.rules.id).checked()
    same_players = [seat.player for seat in seating.seats] == [seat.player for seat in lesson.seats]
    if not same_players or seating.seed != lesson.seed:
        return ()
    if seating.options == lesson.options and match.cards == match.rules.cards:
        steps = tutorial.steps
    elif seating.options == {**lesson.options, **as_saved(match.rules.options, tutorial.options)}:
        steps = tutorial.in_old_saves
    else:
        return ()
    moves = [move for step in steps for move in step.moves]
    return steps if match.moves == moves[: match.move_count] else ()
