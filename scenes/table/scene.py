"""The table that is played at. It sends gestures to the host as moves, and views to the sprites."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

import pygame

from game.ai.hints import Hint
from game.errors import BadInput, IllegalMove
from game.host import Host
from game.state import Move
from game.storage.autosave import Autosave
from game.viewers import CurtainStep
from maps import Board
from scenes import own_files
from scenes.app import App
from scenes.input import focus
from scenes.kit.game_scene import Cue
from scenes.kit.gestures import Offer
from scenes.table import held_back, prompts
from scenes.table.announcer import Announcer
from scenes.table.base_table import Action, BaseTable
from scenes.table.big_screen import BigScreen
from scenes.table.curtain import Curtain
from scenes.table.look_back import LookBack
from scenes.table.map_watch import MapWatch, PictureWatch
from scenes.table.peeking import PEEK_KEY, Peeking
from scenes.table.save_watch import SaveWatch
from scenes.table.toolbar import Toolbar
from scenes.tutorial.note import LessonNote
from scenes.ui.menu import Control
from sprites.compositor import Blit
from sprites.piece import Piece
from sprites.theme import Emblem
from sprites.units import Point, Rect, shifted


class TableMenus(NamedTuple):
    """How to open the menus that lie over a table. They lead on to other tables, so it cannot import them."""

    pause: Callable[["Table"], None]
    results: Callable[["Table"], None]
    rematch: Callable[["Table"], None]
    ask_if_unsaved: Callable[[App, Autosave, Callable[[], object]], bool]


class Table(BaseTable):
    has_log_tools = True

    def __init__(self, app: App, host: Host, board: Board, menus: TableMenus) -> None:
        super().__init__(app, host.match)
        self.host, self._menus = host, menus
        self.screen = BigScreen(host, self._show, self._show_hint, self._show_results, self.warn)
        self.peeking = Peeking(self.screen, self._hide)
        self._announcer = Announcer(self.screen, self.notifications)
        self._shown_to: int | None = None
        self._phones: Mapping[int, bool] = {}
        host.makes_obvious_moves = app.preferences.obvious_moves
        self.screen.policy.waits_for_done = app.preferences.wait_for_done
        self._lay_board(board)
        host.subscribe(self.screen)
        self.camera.settle()
        self._watch = MapWatch(self.match.rules.id, board)
        self._picture_watch = PictureWatch(board.pictures.folder)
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
            screen.coach, self.sprite_set, self.camera, screen.read_on, screen.read_back, screen.end_lesson
        )

    def poll(self) -> bool:
        try:
            board = self._watch.changed_board()
        except BadInput as error:
            self.warn(f"The board stays as it was. {error}")
            return True
        pictures = self._picture_watch.changed_pictures()
        if not (board or pictures):
            return False
        self._lay_board(own_files.with_pictures(board or self.board, pictures or self.board.pictures))
        self.host.refresh(self.screen)
        self.camera.settle()
        self.sprite_set.settle()
        if pictures and pictures.folder:
            unused = own_files.unused_pictures(pictures.folder, self.match.rules.id, self.match.cards)
            if problems := [*pictures.mistakes, *unused]:
                self.warn(f"A picture is left out. {problems[0]}")
        return True

    def asks_before_leaving(self, leave: Callable[[], object]) -> bool:
        return self._menus.ask_if_unsaved(self.app, self.host.autosave, leave)

    def uncovered(self) -> None:
        self.screen.policy.waits_for_done = self.app.preferences.wait_for_done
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
        before = self._laid_out()
        self.sprite_set.arrange([*self.pieces(), *offer.buttons], conceal)
        if screen.policy.curtain is CurtainStep.ALL_MAY_LOOK:
            self.sprite_set.settle()  # the table goes back to how the others last saw it, which is no move
        self.gesture_input.present(offer)
        self.log_input.point_out(None)
        if screen.viewer_acts and (taught := screen.coach.asked_for):
            self.gesture_input.suggest(taught)
        self.camera.follow(self.game.framing(view))
        self._refresh_frame()
        self.marks.follow(self.game, screen.policy.reader, screen.follower, screen.recap)
        if snapshot.mover is not None and snapshot.seats[snapshot.mover].human:
            self._seat_read = -1  # the keys may have changed hands, and must not peek for the last person
        self._announce(before)
        was_down = self.curtain.look
        self._lay_out_controls()
        if self.curtain.look != was_down:
            self.curtain.begin_falling()

    def pieces(self) -> Iterable[Piece]:
        """What should be on the table now, apart from buttons."""
        view = self.screen.snapshot.view
        if (since := self.screen.held_back_since) is None:
            return self.game.pieces(view)
        return held_back.pieces(self.game, self.match, since, view.seat)

    def _refresh_frame(self) -> None:
        snapshot, prompt = self.screen.snapshot, prompts.of(self.screen, self.game, self._phones)
        if (since := self.screen.held_back_since) is not None:
            snapshot = held_back.snapshot(snapshot, self.match, since)._replace(moves_made=since)
        self._frame.refresh(
            snapshot, prompt, self._phones, lit=prompt.seat, last_turn=self.screen.last_turn()
        )

    def _announce(self, before: list[Piece]) -> None:
        cues = self._announcer.cues(self.game, self._phones)
        self.notifications.hush()
        self._play_cues(cues, before)
        self.screen.hold(max((cue.hold for cue in cues), default=0))

    def _show_hint(self, hint: Hint) -> None:
        self.gesture_input.suggest(hint.move, "Or this" if hint.runner_up else "Try this")
        self._refresh_frame()

    def _lay_out_controls(self) -> None:
        self.toolbar.lay_out()
        self.peeking.lay_out(self._frame)
        self.curtain.lay_out(self.screen.policy, self.game.names, self._curtain_zone)
        self.lesson.withdraw()
        self.highlights.marked = []

    def _curtain_zone(self) -> Rect:
        return self.camera.whole.pixels(self.board.zone("curtain").rect)

    def controls(self) -> list[Control]:
        curtain = filter(None, [self.curtain.button])
        return [*self.lesson.controls, *curtain, *self.toolbar.controls, *self.peeking.controls]

    def _frame_blits(self) -> list[Blit]:
        blits = self.curtain.blits(self.app.preferences.reduced_motion) + self._frame.blits()
        if self.curtain.button and not self.curtain.moving:
            blits += self._control_blits([self.curtain.button])
        blits += self._control_blits([*self.toolbar.controls, *self.peeking.controls])
        blits += self._save_watch.blits(self._frame.lens, self.camera.viewport)
        return blits + self.lesson.blits + self._control_blits(self.lesson.controls)

    def _covered(self, pixel: Point) -> bool:
        return self.curtain.covers(pixel) or self.lesson.covers(pixel)

    @property
    def busy(self) -> bool:
        curtain_busy = self.curtain.moving or self.peeking.about_to_show
        return super().busy or curtain_busy or self.screen.pending or self.lesson.due

    def update(self, seconds: float) -> None:
        self.curtain.advance(seconds)
        if self.peeking.by_key and not self.app.inputs.is_held(PEEK_KEY):
            self.peeking.release()
        self.peeking.advance(seconds)
        seconds = self._animate(seconds)
        self.host.poll()  # the computer thinks while the pieces still move
        # A banner is read before the curtain comes down, as people then look away.
        reading_a_banner = self.notifications.banner and self.screen.policy.curtain is CurtainStep.WATCHING
        if not (
            self.sprite_set.moving
            or self.effects.busy
            or self.notifications.still_announcing
            or reading_a_banner
        ):
            self.screen.advance(seconds)
        if not self.notifications.banner:  # which could hide the note
            self.lesson.follow(self._frame.lens, self.gesture_input.hint, self.gesture_input.offer)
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
            "replay": self._replay,
            "look-back": self._step_back,
            "overview": self._open_sheet,
        }

    def _open_the_past(self) -> LookBack:
        self.interrupted()  # this ends a peek, before the reader is noted
        past = LookBack(
            self, self.screen.as_shown(), self.screen.policy.reader, self._while_the_reader_stays()
        )
        self.app.push(past)
        return past

    def _replay(self) -> None:
        if self._has_a_past():
            past = self._open_the_past()
            past.replay(past.match.last_turn_ended(self.screen.follower) or 0)

    def _step_back(self) -> None:
        if self._has_a_past():
            self._open_the_past().step_back()

    def _look_back_at(self, made: int) -> None:
        past = self._open_the_past()
        past.go_to(min(made, past.match.move_count))

    def _has_a_past(self) -> bool:
        if not self.screen.snapshot.moves_made:
            self.warn("No move has been made yet.")
        return self.screen.snapshot.moves_made > 0

    def _attempt(self, move: Move, pixel: Point) -> None:
        before, policy = self.match.move_count, self.screen.policy
        in_private = policy.hand_is_out
        try:
            self.screen.play(move)
        except IllegalMove as refusal:
            self._refuse(refusal.reason, pixel)
        if in_private and policy.waiting and any(e.secret_choice for e in self.match.events(None, before)):
            self._park_the_pointer()

    def _park_the_pointer(self) -> None:
        """Left where it was, it would show the others what had been chosen."""
        self._pointer = self._frame.lens.pixel(shifted(self._frame.bar_button_at, -90, 0))
        self.gesture_input.move(self._pointer)
        if window := self.app.window:
            density = self.app.size[0] / window.size[0]
            pygame.mouse.set_pos(self._pointer[0] / density, self._pointer[1] / density)

    def _take_back(self, objection: str | None, act: Callable[[], None]) -> None:
        self.gesture_input.cancel()
        if objection:
            self._refuse(objection, self._frame.lens.pixel(shifted(self._frame.button_at(0, 1), 0, 90)))
        else:
            act()
            self.app.speaker.play("slide")

    def _undo(self) -> None:
        if self.screen.coach.can_step_back:
            self._take_back(None, self.screen.read_back)
        else:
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

    def _hide(self) -> None:
        """It is done at once, since a table stands still under a menu."""
        if self.screen.policy.hand_is_out:
            self.screen.hide()
            self.sprite_set.settle()

    def _pause(self) -> None:
        self._hide()
        self.curtain.settle()
        self._menus.pause(self)

    def _show_results(self) -> None:
        if outcome := self.screen.snapshot.outcome:
            self.notifications.skip()
            self.notifications.advance(0)  # or the last banner would stand frozen behind the score sheet
            self.app.speaker.play("victory" if outcome.winners else "toll")
            self._menus.results(self)
            self._refresh_frame()  # its prompt may name the winner now

    # Input

    def interrupted(self) -> None:
        super().interrupted()
        self.peeking.let_go()

    def lost_focus(self) -> None:
        self._hide()

    def long_pressed(self, pixel: Point) -> bool:
        control = self._control_at(pixel)
        if control and control in self.peeking.controls:
            self._press(control)
            return True
        return False

    def released(self, pixel: Point, button: int) -> None:
        super().released(pixel, button)
        if not self.peeking.by_key:
            self.peeking.release()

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
        if self._reads_by_key(key, mods):
            return
        if key == pygame.K_r and mods & pygame.KMOD_SHIFT:
            self._replay()
        elif key == pygame.K_ESCAPE:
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
        return super()._shortcuts() | {
            pygame.K_h: self._hint,
            PEEK_KEY: lambda: self.peeking.hide_or_peek(self._seat_read),
            pygame.K_BACKSPACE: self._step_back,
        }

    def _skip_ahead(self) -> None:
        super()._skip_ahead()
        self.screen.hurry()
