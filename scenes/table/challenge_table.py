"""The table during a challenge. Its goals and stars stay in sight, under the log."""

from collections.abc import Callable
from typing import ClassVar

import pygame

from game.challenge_match import ChallengeMatch
from game.challenges import STARS, Goal, Standing
from game.host import Host
from game.prose import counted
from game.storage.challenge_stars import StarFiles
from maps import Board
from scenes.app import App
from scenes.table.base_table import Action
from scenes.table.frame import SIDEBAR, Prompt
from scenes.table.scene import Table, TableMenus
from scenes.ui.menu import Control
from scenes.ui.stars import paint_goal_star, progress_in
from sprites import theme
from sprites.canvas import Canvas
from sprites.compositor import Blit
from sprites.look import Look
from sprites.type import Style, first_lines
from sprites.units import Size

_TEXT = Style(13)


class GoalCard(Look, frozen=True):
    SIZE: ClassVar[Size] = SIDEBAR - 16, 166
    _ROW: ClassVar[float] = 38

    title: str
    goals: tuple[Goal, ...]
    standing: Standing

    def size(self) -> Size:
        return self.SIZE

    @classmethod
    def lines_of(cls, goal: Goal, now: int) -> list[str]:
        return first_lines(goal.text, _TEXT, cls.SIZE[0] - (92 if progress_in(goal, now) else 42), most=2)

    def paint(self, canvas: Canvas) -> None:
        width, standing = canvas.size[0], self.standing
        canvas.box(canvas.rect, theme.NIGHT, 8, theme.GOLD, 1.5)
        canvas.text(self.title, (10, 17), Style(16, theme.GOLD, "title"), width=width - 20)
        canvas.text("Finished" if standing.over else standing.clock, (10, 36), Style(13, face="bold"))
        for row, goal in enumerate(self.goals):
            y, now = 66 + self._ROW * row, standing.figures[row]
            canvas.box((8, y - self._ROW / 2, width - 16, 1), theme.RAISED)
            paint_goal_star(canvas, (19, y), 20, standing, row)
            canvas.text(progress_in(goal, now), (width - 9, y), Style(13, theme.GOLD, "bold"), "right")
            lines = self.lines_of(goal, now)
            for number, line in enumerate(lines):
                canvas.text(line, (34, y + (number - (len(lines) - 1) / 2) * 16), _TEXT)


class ChallengeTable(Table):
    """An attempt is short, so it is not saved. Its stars are, at the moment that it ends."""

    footer = GoalCard.SIZE[1] + 6
    match: ChallengeMatch

    def __init__(
        self,
        app: App,
        match: ChallengeMatch,
        board: Board,
        menus: TableMenus,
        brief: Callable[["ChallengeTable", bool], None],
    ) -> None:
        """`brief` opens the challenge's terms, with or without its hint."""
        self.stars, self._brief, self._recorded = StarFiles(), brief, False
        super().__init__(app, Host(match, None, app.worker), board, menus)

    def _show(self) -> None:
        match = self.match
        if match.outcome() and not self._recorded and (stars := match.standing().stars):
            self._recorded = True
            self.stars.record(match.challenger.owner, match.rules.id, match.challenge.id, stars)
        super()._show()

    def _refresh_frame(self) -> None:
        snapshot = self.screen.snapshot
        if snapshot.outcome is None:
            super()._refresh_frame()
        else:
            earned = f"You earned {self.match.standing().stars} of {counted(STARS, 'star')}."
            self._frame.refresh(snapshot, Prompt(None, "Challenge over", earned, ""))

    def _lay_out_controls(self) -> None:
        super()._lay_out_controls()
        terms, frame = self.match.challenge.terms, self._frame
        card = GoalCard(terms.title, terms.goals, self.match.standing(self.screen.snapshot.moves_made))
        at = frame.width - SIDEBAR / 2, frame.height - 8 - GoalCard.SIZE[1] / 2
        self.goal_card = Control("goals", card, at, self._read_the_terms)

    def controls(self) -> list[Control]:
        return [*super().controls(), self.goal_card]

    def _frame_blits(self) -> list[Blit]:
        return super()._frame_blits() + self._control_blits([self.goal_card])

    def _shortcuts(self) -> dict[int, Action]:
        return super()._shortcuts() | {pygame.K_g: self._read_the_terms}

    def _read_the_terms(self) -> None:
        self._brief(self, False)

    def _hint(self) -> None:
        """The computer's suggestion would know nothing of the goals."""
        self._brief(self, True)

    def _show_results(self) -> None:
        self.notifications.skip()
        self.notifications.advance(0)
        self.app.speaker.play("victory" if self.match.standing().stars else "toll")
        self._menus.results(self)
