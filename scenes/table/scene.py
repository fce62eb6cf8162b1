"""The table that is played at. It sends gestures to the host as moves, and views to the sprites."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import pygame

from game.errors import BadInput, IllegalMove
from game.host import Host
from game.state import Move
from game.storage.autosave import Autosave
from maps import Board
from scenes.app import App
from scenes.input import focus
from scenes.kit.game_scene import Cue
from scenes.kit.gestures import Offer
from scenes.table import prompts
from scenes.table.base_table import Action, BaseTable
from scenes.table.big_screen import BigScreen
from scenes.table.curtain import Curtain
from scenes.table.map_watch import MapWatch
from scenes.table.save_watch import SaveWatch
from scenes.table.toolbar import Toolbar
from scenes.tutorial.note import LessonNote
from scenes.ui.menu import Control
from sprites.compositor import Blit
from sprites.theme import Emblem
from sprites.units import Point, Rect, shifted


class TableMenus(NamedTuple):
    """How to open the menus that lie over a table. They lead on to other tables, so it cannot import them."""

    pause: Callable[["Table"], None]
    results: Callable[["Table"], None]
    rematch: Callable[["Table"], None]
    ask_if_unsaved: Callable[[App, Autosave, Callable[[], object]], bool]


class Table(BaseTable):
    def __init__(self, app: App, host: Host, board: Board, menus: TableMenus) -> None:
        super().__init__(app, host.match)
        self.host, self._menus = host, menus
        self.screen = BigScreen(host, self._show, self._show_hint, self._show_results, self.warn)
        self._shown_to: int | None = None
        self._called: int | None = None
        self._phones: Mapping[int, bool] = {}
        host.makes_obvious_moves = app.preferences.obvious_moves
        self._lay_board(board)
        host.subscribe(self.screen)
        self.camera.settle()
        self._watch = MapWatch(self.match.rules.id, board)
        self._save_watch = SaveWatch(app, host.autosave, self.notifications)
        if self.match.move_count:
            self.sprite_set.settle()
        else:
            self.notifications.announce([Cue("shuffle")])

    @property
    def emblems(self) -> tuple[Emblem, ...]:
        return self._frame.emblems

    def _lay_board(self, board: Board) -> None:
        super()._lay_board(board)
        screen = self.screen
        self._usual_game, self._onlookers_game = self.game, self.game.for_onlookers()
        self.toolbar = Toolbar(screen, self._frame, self._actions())
        self.curtain = Curtain(self._frame, self._lift_curtain)
        self.lesson = LessonNote(
            screen.coach, self.sprite_set, self.camera, screen.read_on, screen.end_lesson
        )

    def poll(self) -> bool:
        try:
            board = self._watch.changed_board()
        except BadInput as error:
            self.warn(f"The board stays as it was. {error}")
            return True
        if board:
            self._lay_board(board)
            self.host.refresh(self.screen)
            self.camera.settle()
            self.sprite_set.settle()
        return board is not None

    def asks_before_leaving(self, leave: Callable[[], object]) -> bool:
        return self._menus.ask_if_unsaved(self.app, self.host.autosave, leave)

    def uncovered(self) -> None:
        if self.host.makes_obvious_moves != self.app.preferences.obvious_moves:
            self.host.makes_obvious_moves = self.app.preferences.obvious_moves
            self.host.refresh(self.screen)

    def closed(self) -> None:
        self._save_watch.close()
        self.host.close()

    def pose_for(self, seat: int | None) -> None:
        """Stand still, as one seat sees the table."""
        self.screen.policy.pose_for(seat)
        self.host.refresh(self.screen)
        self.sprite_set.settle()

    def rematch(self) -> None:
        self._menus.rematch(self)

    def leave_to_phones(self, connected: Mapping[int, bool]) -> None:
        """These seats are on phones. Each comes with whether its phone can be reached just now."""
        was, self._phones = self._phones, connected
        if was.keys() != connected.keys():
            self.screen.policy.leave_to_other_screens(connected.keys())
            self.host.refresh(self.screen)
        elif was != connected:  # a phone that locks must not knock a piece out of somebody's hand here
            self._refresh_frame()

    # From a snapshot to the window

    def _show(self) -> None:
        screen, snapshot = self.screen, self.screen.snapshot
        if [seat.name for seat in snapshot.seats] != self.game.names:
            self._lay_board(self.board)
        view = snapshot.view
        for_onlookers = self._phones and (view.seat is None or view.seat in self._phones)
        self.game = self._onlookers_game if for_onlookers else self._usual_game
        offer = Offer(self.game.gestures(view), snapshot.legal_moves) if screen.viewer_acts else Offer()
        conceal = self._shown_to not in (None, snapshot.reader) and snapshot.outcome is None
        self._shown_to = screen.policy.reader
        self.sprite_set.arrange([*self.game.pieces(view), *offer.buttons], conceal)
        self.gesture_input.present(offer)
        if screen.viewer_acts and (taught := screen.coach.asked_for):
            self.gesture_input.suggest(taught)
        self.camera.follow(self.game.framing(view))
        self._refresh_frame()
        self._announce()
        self._lay_out_controls()
        self.curtain.begin_falling()

    def _refresh_frame(self) -> None:
        prompt = prompts.of(self.screen, self.game, self._phones)
        self._frame.refresh(self.screen.snapshot, prompt, self._phones)

    def _announce(self) -> None:
        """Play the sounds and banners of the last move, and call whoever has a turn to take."""
        screen = self.screen
        cues = [cue for event in screen.snapshot.events if (cue := self.game.cue(event))]
        called = screen.policy.viewer if screen.viewer_acts else screen.policy.awaited
        if screen.snapshot.view.to_act in self._phones and screen.snapshot.outcome is None:
            called = screen.snapshot.view.to_act
        if called is not None and called != self._called:
            cues.append(Cue("your-turn"))
        self._called = called
        self.notifications.hush()
        self.notifications.announce(cues)
        screen.hold(max((cue.hold for cue in cues), default=0))

    def _show_hint(self, move: Move) -> None:
        self.gesture_input.suggest(move)

    def _lay_out_controls(self) -> None:
        self.toolbar.lay_out()
        self.curtain.lay_out(self.screen.policy, self.game.names, self._curtain_zone)
        self.lesson.withdraw()
        self.highlights.marked = []

    def _curtain_zone(self) -> Rect:
        return self.camera.frame.pixels(self.board.zone("curtain").rect)

    def controls(self) -> list[Control]:
        return [*self.lesson.controls, *filter(None, [self.curtain.button]), *self.toolbar.controls]

    def _frame_blits(self) -> list[Blit]:
        blits = self.curtain.blits(self.app.preferences.reduced_motion) + self._frame.blits()
        if self.curtain.button and not self.curtain.moving:
            blits += self._control_blits([self.curtain.button])
        blits += self._control_blits(self.toolbar.controls)
        blits += self._save_watch.blits(self._frame.lens, self.camera.viewport)
        return blits + self.lesson.blits + self._control_blits(self.lesson.controls)

    def _covered(self, pixel: Point) -> bool:
        return self.curtain.covers(pixel) or self.lesson.covers(pixel)

    @property
    def busy(self) -> bool:
        return super().busy or self.curtain.moving or self.screen.pending or self.lesson.due

    def update(self, seconds: float) -> None:
        self.curtain.advance(seconds)
        seconds = self._animate(seconds)
        self.host.poll()  # the computer thinks while the pieces still move
        if not (self.sprite_set.moving or self.notifications.still_announcing):
            self.screen.advance(seconds)
        if not self.notifications.banner:  # which could hide the note
            self.lesson.follow(self._frame.lens, self.gesture_input.hint)
            self.highlights.marked = self.lesson.marked

    def resized(self) -> None:
        super().resized()
        self._lay_out_controls()

    # What people do

    def _actions(self) -> dict[str, Callable[[], None]]:
        return {
            "undo": self._undo,
            "redo": self._redo,
            "hint": self._hint,
            "zoom": self._toggle_zoom,
            "guide": self._open_rulebook,
            "menu": self._pause,
            "results": self._show_results,
        }

    def _attempt(self, move: Move, pixel: Point) -> None:
        try:
            self.screen.play(move)
        except IllegalMove as refusal:
            self._refuse(refusal.reason, pixel)

    def _take_back(self, objection: str | None, act: Callable[[], None]) -> None:
        self.gesture_input.cancel()
        if objection:
            self._refuse(objection, self._frame.lens.pixel(shifted(self._frame.button_at(0, 1), 0, 90)))
        else:
            act()
            self.app.speaker.play("slide")

    def _undo(self) -> None:
        self._take_back(self.screen.snapshot.why_not_undo, self.screen.undo)

    def _redo(self) -> None:
        self._take_back(self.screen.snapshot.why_not_redo, self.screen.redo)

    def _hint(self) -> None:
        self.gesture_input.cancel()
        self.camera.go_home()
        self.screen.ask_for_hint()

    def _lift_curtain(self) -> None:
        self.screen.lift_curtain()
        self.app.speaker.play("flip")

    def _pause(self) -> None:
        self._menus.pause(self)

    def _show_results(self) -> None:
        if outcome := self.screen.snapshot.outcome:
            self.notifications.skip()
            self.notifications.advance(0)  # or the last banner would stand frozen behind the score sheet
            self.app.speaker.play("victory" if outcome.winners else "toll")
            self._menus.results(self)

    # Input

    def target_at(self, pixel: Point) -> object:
        """The tools and the log stay as they are. All else is new with each decision, even a deck."""
        control = self._control_at(pixel)
        if control and control in self.toolbar.controls and control is not self.toolbar.main:
            return control.key
        if control is None and self._frame.over_log(pixel):
            return "log"
        return control.identity if control else None, self.match.move_count, self.gesture_input.offer

    def key(self, key: int, mods: int) -> None:
        self.notifications.hush()
        if key == pygame.K_ESCAPE:
            if not self.gesture_input.cancel():
                self._pause()
        elif key in focus.CONFIRM and (main := self.lesson.main or self.curtain.button or self.toolbar.main):
            self._press(main)
        elif key in (*focus.CONFIRM, *focus.ARROWS, pygame.K_TAB):
            self._handle_by_key(key, mods)
        elif mods & (pygame.KMOD_CTRL | pygame.KMOD_META):
            if key == pygame.K_z and not mods & pygame.KMOD_SHIFT:
                self._undo()
            elif key in (pygame.K_z, pygame.K_y):
                self._redo()
        elif shortcut := self._shortcuts().get(key):
            shortcut()

    def _shortcuts(self) -> dict[int, Action]:
        return super()._shortcuts() | {pygame.K_h: self._hint}

    def _skip_ahead(self) -> None:
        super()._skip_ahead()
        self.screen.hurry()
