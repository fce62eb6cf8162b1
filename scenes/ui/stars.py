"""How the stars of challenges are drawn, and each person's count of them."""

from collections.abc import Sequence
from typing import ClassVar

from game.challenges import Goal, Standing
from game.prose import figure
from game.storage.roster import Person
from scenes.ui.emblems import emblem_of
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look
from sprites.stock import paint_emblem
from sprites.theme import Emblem
from sprites.type import Style, width_of
from sprites.units import Point, Size

_UNEARNED = "#988771"
_MOST_PEOPLE = 3  # on a box


def paint_star(canvas: Canvas, at: Point, size: float, earned: bool) -> None:
    """One that has not been earned is an outline, so that colour is not the only difference."""
    canvas.icon("star" if earned else "star-bold", at, size, theme.GOLD if earned else _UNEARNED)


def paint_goal_star(canvas: Canvas, at: Point, size: float, standing: Standing, goal: int) -> None:
    """A goal that has yet to be held to the end has half a star."""
    if standing.starred[goal] and standing.to_hold[goal]:
        paint_star(canvas, at, size, earned=False)
        canvas.icon("star-half", at, size, theme.GOLD)
    else:
        paint_star(canvas, at, size, standing.starred[goal])


def progress_in(goal: Goal, now: int) -> str:
    """Return a goal's figure beside its target. A goal that is simply done or not has none."""
    if goal.at_least is None:
        return figure(now)
    return "" if goal.at_least == 1 and now in (0, 1) else f"{figure(now)}/{figure(goal.at_least)}"


class StarsBadge(Look, frozen=True):
    """For a game's box: it leads to the challenges, and has the stars of those who have earned any."""

    _STYLE: ClassVar[Style] = Style(13, theme.TEXT, "bold")
    _LABEL: ClassVar[str] = "Challenges"
    _A_PERSON: ClassVar[float] = 38

    counts: tuple[tuple[Emblem, int], ...]

    @classmethod
    def of(cls, ranking: Sequence[tuple[Person, int]]) -> "StarsBadge":
        return cls(
            tuple((emblem_of(each.colour, each.icon), count) for each, count in ranking[:_MOST_PEOPLE])
        )

    def size(self) -> Size:
        return 34 + (self._A_PERSON * len(self.counts) or width_of(self._LABEL, self._STYLE) + 4), 28

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, theme.NIGHT, 14, theme.GOLD)
        paint_star(canvas, (15, 13.5), 16, earned=True)
        if not self.counts:
            canvas.text(self._LABEL, (27, 14), self._STYLE)
        for place, (emblem, count) in enumerate(self.counts):
            paint_emblem(canvas, emblem, (37 + self._A_PERSON * place, 14), 9)
            canvas.text(str(count), (48 + self._A_PERSON * place, 14), self._STYLE)
