"""Stepping back through a game in progress, as one reader saw it. The game itself waits underneath."""

from collections.abc import Callable
from functools import partial

import pygame

from game.match import Match
from game.recap import Past
from game.state import Move
from scenes.input import focus
from scenes.table.base_table import Action, BaseTable
from scenes.table.frame import Prompt, Tool
from scenes.table.peeking import PEEK_KEY
from scenes.ui.menu import Control
from sprites import theme
from sprites.canvas import Canvas
from sprites.compositor import Blit, shown
from sprites.look import Sized
from sprites.units import Point, centre_of
from sprites.widgets import ButtonLook

_BEFORE_THE_FIRST_MOVE = 0.5  # seconds
_BETWEEN_MOVES = 0.8
_BORDER = 4


class LookBack(BaseTable):
    def __init__(self, table: BaseTable, match: Match, reader: int | None, still_allowed: Callable[[], bool]):
        """`match` is a copy that ends where the table stands. It closes once `still_allowed` is false."""
        super().__init__(table.app, match)
        self.reader, self._still_allowed = reader, still_allowed
        self._past = Past(match, reader)
        self._steps = self._past.steps
        self.made = match.move_count  # how many moves have been, in the position shown
        self.playing = self._closes_at_the_end = False
        self._wait = 0.0
        self._lay_board(table.board)
        self.game, self._backdrop = table.game, table._backdrop
        self._controls: list[Control] = []

    def replay(self, since: int) -> None:
        """Play the moves after the first `since`, and then go back to the game."""
        self.playing = self._closes_at_the_end = True
        self.go_to(since)
        self._wait = _BEFORE_THE_FIRST_MOVE

    def step_back(self) -> None:
        self._step(self._steps.move, -1)

    def go_to(self, made: int) -> None:
        """One step on is played out; any other is a cut."""
        snapshot, before = self._past.at(made, coming_from=self.made), self._laid_out()
        self.made = made
        self.sprite_set.arrange(list(self.game.pieces(snapshot.view)))
        self.camera.follow(self.game.framing(snapshot.view))
        self.notifications.hush()
        if snapshot.events:
            self._play_cues(list(filter(None, map(self.game.cue, snapshot.events))), before)
        else:
            self._skip_ahead()
            self.camera.settle()
        mover, words = snapshot.mover, self._steps.caption(made)
        self._frame.refresh(snapshot, Prompt(mover, "Looking back", words, ""), lit=mover)
        self.marks.follow(self.game, self.reader, None, partial(self._past.recap_at, made))
        self._wait = _BETWEEN_MOVES
        self._lay_out_controls()

    def _step(self, find: Callable[[int, int], int], way: int) -> None:
        self.playing = self._closes_at_the_end = False
        self.go_to(find(self.made, way))

    def _toggle_playing(self) -> None:
        self.playing, self._closes_at_the_end, self._wait = not self.playing, False, 0
        self._lay_out_controls()

    def _look_back_at(self, made: int) -> None:
        self._step(lambda *_: made, 0)

    def _attempt(self, move: Move, pixel: Point) -> None:
        """Nothing is offered, so nothing can be tried."""

    # Time

    @property
    def busy(self) -> bool:
        return super().busy or self.playing

    def _while_the_reader_stays(self) -> Callable[[], bool]:
        return self._still_allowed

    def poll(self) -> bool:
        if self._still_allowed():
            return False
        self.app.pop()
        return True

    def lost_focus(self) -> None:
        self.app.pop()
        self.app.scene.lost_focus()

    def update(self, seconds: float) -> None:
        seconds = self._animate(seconds)
        if not self.playing or self.sprite_set.moving or self.effects.busy:
            return
        self._wait -= seconds
        if self._wait > 0:
            return
        if self.made < self.match.move_count:
            self.go_to(self._steps.move(self.made, 1))
        elif self._closes_at_the_end:
            self.app.pop()
        else:
            self._toggle_playing()

    # The controls

    def resized(self) -> None:
        super().resized()
        self._lay_out_controls()

    def _lay_out_controls(self) -> None:
        steps, earlier, later = self._steps, self.made > 0, self.made < self.match.move_count
        tools = {
            "earlier": Tool("skip-back", "A turn back (Up)", partial(self._step, steps.turn, -1), earlier),
            "back": Tool("caret-left", "A move back (Left)", self.step_back, earlier),
            "play": Tool("pause" if self.playing else "play", "Play or pause (Space)", self._toggle_playing),
            "on": Tool("caret-right", "A move on (Right)", partial(self._step, steps.move, 1), later),
            "later": Tool("skip-forward", "A turn on (Down)", partial(self._step, steps.turn, 1), later),
        }
        look, help_ = ButtonLook("Back to now", None, "strong", 112, 34), "Nothing has been changed. (Esc)"
        close = Control("close", look, self._frame.bar_button_at, self.app.pop, help=help_)
        self._controls = [close, *self._frame.toolbar(tools)]

    def controls(self) -> list[Control]:
        return self._controls

    def _frame_blits(self) -> list[Blit]:
        """A gold border round the board says that this is not the present."""
        lens = self._frame.lens
        x, y, width, height = lens.units(self.camera.viewport)
        across = [(x, top, width, _BORDER) for top in (y, y + height - _BORDER)]
        down = [(left, y, _BORDER, height) for left in (x, x + width - _BORDER)]
        border = [shown(_Border(side[2:]), centre_of(side), lens) for side in across + down]
        return border + self._frame.blits() + self._control_blits(self._controls)

    def key(self, key: int, mods: int) -> None:
        self.notifications.hush()
        if self._reads_by_key(key, mods):
            return
        if key == pygame.K_r and mods & pygame.KMOD_SHIFT:
            self.app.pop()
        elif key in focus.ARROWS and mods & pygame.KMOD_SHIFT:
            self._handle_by_key(key, mods)
        elif shortcut := self._shortcuts().get(key):
            shortcut()

    def _shortcuts(self) -> dict[int, Action]:
        return super()._shortcuts() | {
            **dict.fromkeys((pygame.K_LEFT, pygame.K_BACKSPACE), self.step_back),
            pygame.K_RIGHT: partial(self._step, self._steps.move, 1),
            pygame.K_UP: partial(self._step, self._steps.turn, -1),
            pygame.K_DOWN: partial(self._step, self._steps.turn, 1),
            pygame.K_HOME: partial(self._look_back_at, 0),
            pygame.K_END: partial(self._look_back_at, self.match.move_count),
            **dict.fromkeys(focus.CONFIRM, self._toggle_playing),
            pygame.K_ESCAPE: self.app.pop,
            PEEK_KEY: self.lost_focus,  # it hides a hand from here too
        }


class _Border(Sized, frozen=True):
    cover = "all"

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, theme.GOLD)
