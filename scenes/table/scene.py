"""The table that is played at. It sends gestures to the director as moves, and views to the sprites."""

from collections.abc import Callable
from functools import partial

import pygame

import maps
from game.errors import BadInput
from game.match import Match, fresh_seed
from game.state import Event, Move
from game.storage import save_folder
from game.storage.saves import LONGEST_NAME, Save
from maps import Board
from scenes.app import App
from scenes.input import focus
from scenes.kit.game_scene import Cue
from scenes.kit.gestures import Offer
from scenes.menus.pause import Pause
from scenes.menus.results import Results
from scenes.review.scene import Review
from scenes.table import prompts
from scenes.table.base_table import Action, BaseTable
from scenes.table.big_screen import Director
from scenes.table.map_watch import MapWatch
from scenes.table.toolbar import Fittings
from scenes.tutorial.note import Pointer
from scenes.ui.menu import Control
from sprites.compositor import Blit
from sprites.units import Point, Rect, shifted


class Table(BaseTable):
    def __init__(self, app: App, match: Match, save: Save | None = None, board: Board | None = None) -> None:
        super().__init__(app, match)
        self.director = Director(match, save, app.worker, self._show, self._show_results, self._warn)
        self._pressed_by: int | None = None
        self._shown_to: int | None = None
        self._called: int | None = None
        self._lay_board(board or maps.of(match.rules.id))
        self._watch = MapWatch(match.rules.id, self._board)
        if match.move_count:
            self.sprite_set.settle()
        else:
            self.notifications.announce([Cue("shuffle")])
        if save and save.notice:
            self._warn(save.notice)

    def _lay_board(self, board: Board) -> None:
        super()._lay_board(board)
        self.fittings = Fittings(self.director, self._frame, self._actions())
        self.lesson = Pointer(self.director, self._frame, self)
        self._show([])
        self.camera.settle()

    def poll(self) -> bool:
        try:
            board = self._watch.changed_board()
        except BadInput as error:
            self._warn(f"The board stays as it was. {error}")
            return True
        if board:
            self._lay_board(board)
            self.sprite_set.settle()
        return board is not None

    def closed(self) -> None:
        self.director.thinking.stop()
        self.director.autosave.finish()

    def pose_for(self, seat: int | None) -> None:
        """Stand still, as one seat sees the table."""
        self.director.handover.pose_for(seat)
        self._show([])
        self.sprite_set.settle()

    # From the match to the screen

    def _show(self, events: list[Event]) -> None:
        director = self.director
        handover, acts = director.handover, director.viewer_acts
        view = self.match.view(handover.viewer)
        offer = Offer(self.game.gestures(view), self.match.legal_moves()) if acts else Offer()
        conceal = self._shown_to not in (None, handover.reader) and self.match.outcome() is None
        self._shown_to = handover.reader
        self.sprite_set.arrange([*self.game.pieces(view), *offer.buttons], conceal)
        self.gesture_input.present(offer)
        if acts and (taught := director.coach.move):
            self.gesture_input.suggest(taught)
        self.camera.follow(self.game.framing(view))
        self._frame.refresh(self.match, view, handover.reader, prompts.of(director, self.game, view))
        cues = [cue for event in events if (cue := self.game.cue(event))]
        called = handover.viewer if acts else handover.awaited
        if called is not None and called != self._called:
            cues.append(Cue("your-turn"))
        self._called = called
        self.notifications.hush()
        self.notifications.announce(cues)
        director.hold(max((cue.hold for cue in cues), default=0))
        self.fittings.lay_out(self._curtain_zone, afresh=True)
        self.lesson.withdraw()

    def _curtain_zone(self) -> Rect:
        return self.camera.frame.pixels(self._board.zone("curtain").rect)

    def controls(self) -> list[Control]:
        return self.lesson.controls + self.fittings.controls

    def _furniture(self) -> list[Blit]:
        blits = self.fittings.blits(still=self.app.preferences.reduced_motion)
        blits += self._control_blits(self.fittings.ready)
        return blits + self.lesson.blits + self._control_blits(self.lesson.controls)

    def _covered(self, pixel: Point) -> bool:
        return self.fittings.curtain_covers(pixel) or self.lesson.covers(pixel)

    @property
    def busy(self) -> bool:
        return super().busy or self.fittings.moving or self.director.pending or self.lesson.due

    def update(self, seconds: float) -> None:
        self.fittings.advance(seconds)
        seconds = self._animate(seconds)
        if hint := self.director.thinking.take_hint():
            self.gesture_input.suggest(hint)
        self.director.autosave.poll()
        self.director.think()
        if not (self.sprite_set.moving or self.notifications.still_announcing):
            self.director.advance(seconds)
        if not self.notifications.banner:  # which could hide the note
            self.lesson.follow()

    def resized(self) -> None:
        super().resized()
        self.fittings.lay_out(self._curtain_zone, afresh=False)
        self.lesson.withdraw()

    # What people do

    def _actions(self) -> dict[str, Callable[[], None]]:
        return {
            "undo": self._undo,
            "redo": self._redo,
            "hint": self._hint,
            "zoom": self._toggle_zoom,
            "guide": self._open_rulebook,
            "menu": self._pause,
            "lift": self._lift_curtain,
            "results": self._show_results,
        }

    def _attempt(self, move: Move, pixel: Point) -> None:
        if reason := self.match.why_not(move) or self.director.coach.why_not(move):
            self._refuse(reason, pixel)
        else:
            self.director.play(move)

    def _take_back(self, objection: str | None, act: Callable[[], None]) -> None:
        self.gesture_input.cancel()
        if objection:
            self._refuse(objection, self._frame.lens.pixel(shifted(self._frame.button_at(0, 1), 0, 90)))
        else:
            act()
            self.app.speaker.play("slide")

    def _undo(self) -> None:
        self._take_back(self.match.why_not_undo(), self.director.undo)

    def _redo(self) -> None:
        self._take_back(self.match.why_not_redo(), self.director.redo)

    def _hint(self) -> None:
        self.gesture_input.cancel()
        self.camera.go_home()
        self.director.seek_hint()

    def _lift_curtain(self) -> None:
        self.director.lift_curtain()
        self.app.speaker.play("flip")

    def _pause(self) -> None:
        self.app.push(Pause(self.app, self.director))

    def _show_results(self) -> None:
        if outcome := self.match.outcome():
            self.notifications.skip()
            self.notifications.advance(0)  # or the last banner would stand frozen behind the score sheet
            self.app.speaker.play("victory" if outcome.winners else "toll")
            self.app.push(Results(self.app, self.match, self._frame.emblems, self._rematch, self._review))

    def _rematch(self) -> None:
        sit_down(self.app, self._board, self.match.rematch(fresh_seed()))

    def _review(self) -> None:
        self.app.push(Review(self.app, self.match, self._board, partial(play_on, self.app, self._board)))

    # Input

    def pressed(self, pixel: Point, button: int) -> None:
        self._pressed_by = self.director.handover.viewer
        super().pressed(pixel, button)

    def pressed_again(self, pixel: Point, button: int) -> None:
        """A hasty second click must not play the next person's move, or one that no piece was chosen for."""
        if self._pressed_by == self.director.handover.viewer and not self.gesture_input.presumes(pixel):
            self.pressed(pixel, button)

    def key(self, key: int, mods: int) -> None:
        self.notifications.hush()
        if key == pygame.K_ESCAPE:
            if not self.gesture_input.cancel():
                self._pause()
        elif key in focus.CONFIRM and (main := self.lesson.main or self.fittings.main):
            self._press(main)
        elif key in (*focus.CONFIRM, *focus.ARROWS, pygame.K_TAB):
            self._handle_by_key(key, mods)
        elif mods & (pygame.KMOD_CTRL | pygame.KMOD_META):
            if key in (pygame.K_z, pygame.K_y):
                self._undo() if key == pygame.K_z and not mods & pygame.KMOD_SHIFT else self._redo()
        elif shortcut := self._shortcuts().get(key):
            shortcut()

    def _shortcuts(self) -> dict[int, Action]:
        return super()._shortcuts() | {pygame.K_h: self._hint}

    def _skip_ahead(self) -> None:
        super()._skip_ahead()
        self.director.hurry()


def sit_down(app: App, board: Board, match: Match) -> None:
    """To a game that has no save yet."""
    app.switch_to(Table(app, match, save_folder.new_save(match), board))


def play_on(app: App, board: Board, match: Match) -> None:
    """From a move of a review."""
    save = save_folder.new_save(match)
    save.name = f"{match.rules.title}, from move {match.move_count}"[:LONGEST_NAME]
    app.switch_to(table := Table(app, match, save, board))
    table.notifications.announce([Cue("shuffle", "A new game from here. The old one stays in History.")])
