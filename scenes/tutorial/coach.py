"""Keeps the place in a tutorial. It goes by the moves made, so undo and saved games need no care."""

from itertools import accumulate

from game.match import Match
from game.state import Move
from scenes.kit.tutorial import Step, Tutorial


class Coach:
    """In any game but a guided one, it has nothing to say."""

    def __init__(self, match: Match, tutorial: Tutorial | None) -> None:
        self._match = match
        guided = tutorial and match.seating.guided and _still_applies(tutorial, match)
        self._steps = tutorial.steps if tutorial and guided else ()
        self._starts = [0, *accumulate(len(step.moves) for step in self._steps)]
        self._unread = 0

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
        self._unread = (self._index or 0) + 1
        if self.step is None:
            self.leave()

    def leave(self) -> None:
        self._steps = ()
        self._match.end_guidance()


def _still_applies(tutorial: Tutorial, match: Match) -> bool:
    """A saved lesson may be older than its script."""
    seating, lesson = match.seating, tutorial.seating(match.rules.id).checked()
    dealt_alike = (seating.seed, seating.options, seating.seats) == (
        lesson.seed,
        lesson.options,
        lesson.seats,
    )
    return (
        dealt_alike and match.cards == match.rules.cards and match.moves == tutorial.moves[: match.move_count]
    )
