"""The table scene. It sends input to the handling, moves to the director, and views to the sprites."""

from collections.abc import Callable
from functools import partial

import pygame

import maps
from game import shelf
from game.errors import BadInput
from game.match import Match, fresh_seed
from game.saves import Save
from game.state import Event, Move
from maps import Board
from scenes import focus, games
from scenes.app import App
from scenes.guide import Guide
from scenes.menu import Control
from scenes.pause import Pause
from scenes.results import Results
from scenes.scene import Scene
from scenes.table import tips
from scenes.table.backdrop import Backdrop
from scenes.table.camera import Camera
from scenes.table.director import Director
from scenes.table.fittings import Fittings
from scenes.table.frame import Frame
from scenes.table.game_scene import Cue
from scenes.table.gestures import Offer
from scenes.table.handling import Handling
from scenes.table.map_watch import MapWatch
from scenes.table.panels import Tip
from scenes.table.remarks import Remarks, Subject
from sprites import theme
from sprites.compositor import Blit, shown
from sprites.stock import Tag
from sprites.troupe import Troupe
from sprites.units import Point, Rect, around, centre_of, shifted

_ZOOM_STEP = 1.25
_PAN_KEYS = {pygame.K_a: (1, 0), pygame.K_d: (-1, 0), pygame.K_w: (0, 1), pygame.K_s: (0, -1)}
_ZOOM_KEYS = {
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), _ZOOM_STEP),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), 1 / _ZOOM_STEP),
}


class Table(Scene):
    def __init__(self, app: App, match: Match, save: Save | None = None, board: Board | None = None) -> None:
        self.app, self.match = app, match
        self.director = Director(match, save, self._show, self._show_results, self._warn)
        self.remarks = Remarks(app.speaker.play)
        self._pointer: Point = (-1, -1)
        self._panning = False
        self._pressed_by: int | None = None
        self._shown_to: int | None = None
        self._called: int | None = None
        self._lay_board(board or maps.of(match.rules.id))
        self._watch = MapWatch(match.rules.id, self._board)
        if match.move_count:
            self.troupe.settle()
        else:
            self.remarks.announce([Cue("shuffle")])
        if save and save.notice:
            self._warn(save.notice)

    def _lay_board(self, board: Board) -> None:
        match, play = self.match, self.app.speaker.play
        self._board, self._backdrop = board, Backdrop(board)
        self.game = games.scene_for(match.rules.id)(board, [seat.name for seat in match.seats])
        self._frame = Frame(match, self.game, self.director.handover, self.app.size)
        self.camera = Camera(board.zone("table").rect, self._frame.viewport)
        self.fittings = Fittings(self.director, self._frame, self._actions())
        self.troupe = Troupe(self.camera)
        self.handling = Handling(self.troupe, self.camera, self._attempt, self._refuse, play)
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
            self.troupe.settle()
        return board is not None

    def pose_for(self, seat: int | None) -> None:
        """Stand still, as one seat sees the table."""
        self.director.handover.pose_for(seat)
        self._show([])
        self.troupe.settle()

    # From the match to the screen

    def _show(self, events: list[Event]) -> None:
        handover, acts = self.director.handover, self.director.viewer_acts
        view = self.match.view(handover.viewer)
        offer = Offer(self.game.gestures(view), self.match.legal_moves()) if acts else Offer()
        conceal = self._shown_to not in (None, handover.reader) and self.match.outcome() is None
        self._shown_to = handover.reader
        self.troupe.arrange([*self.game.pieces(view), *offer.buttons], conceal)
        self.handling.present(offer)
        self.camera.follow(self.game.framing(view))
        self._frame.refresh(view)
        cues = [cue for event in events if (cue := self.game.cue(event))]
        called = handover.viewer if acts else handover.awaited
        if called is not None and called != self._called:
            cues.append(Cue("your-turn"))
        self._called = called
        self.remarks.hush()
        self.remarks.announce(cues)
        self.director.hold(max((cue.hold for cue in cues), default=0))
        self.fittings.lay_out(self._curtain_zone, afresh=True)

    def _curtain_zone(self) -> Rect:
        return self.camera.frame.pixels(self._board.zone("curtain").rect)

    def controls(self) -> list[Control]:
        return self.fittings.controls

    @property
    def busy(self) -> bool:
        moving = self.troupe.moving or self.camera.moving or self.fittings.moving
        return moving or self.remarks.busy or self.director.pending

    @property
    def pointing(self) -> bool:
        return bool(
            self.handling.dragging or self.handling.pointed_at() or self.fittings.control_at(self._pointer)
        )

    def update(self, seconds: float) -> None:
        self.fittings.advance(seconds)
        self.remarks.advance(seconds)
        wanted = self.app.preferences
        if not self.handling.dragging:  # the hand always moves in real time
            seconds *= wanted.animation_speed
            if wanted.reduced_motion:
                self.camera.settle()
                self.troupe.settle()
                seconds /= 2  # with nothing to watch, each move is left standing for longer
        self.camera.advance(seconds)
        self.troupe.advance(seconds)
        if not (self.troupe.moving or self.remarks.still_announcing):
            self.director.advance(seconds)

    def draw(self) -> list[Blit]:
        camera, lens = self.camera, self._frame.lens
        lying, held = self.troupe.blits(self.handling.glows())
        blits = [(self._backdrop.surface(self.app.size, camera.lens, camera.sharp), (0, 0)), *lying]
        previews = [shown(piece.look, piece.at, camera.lens_of(piece)) for piece in self.handling.previews()]
        blits += previews + self.fittings.blits(self._pointer, still=self.app.preferences.reduced_motion)
        remarks = self.remarks.blits(lens.scale, self.app.size, self._banner_at(), keep_clear=previews)
        return blits + held + self._notes() + remarks

    def _banner_at(self) -> Point:
        if zone := self._board.zones.get("banner"):
            return self.camera.frame.pixel(zone.centre)
        return self.camera.frame.pixel(shifted(self._board.zone("table").at(0.5, 0), 0, 50))

    def _notes(self) -> list[Blit]:
        lens, blits, hint = self._frame.lens, [], self.handling.hint
        for key, note in self.handling.notes().items():
            piece = self.troupe.sprites[key].piece
            hinted = hint is not None and key in (hint.piece, getattr(hint, "target", None))
            tag = Tag(note, "lightbulb", theme.GOLD, theme.INK, 15) if hinted else Tag(note)
            height = piece.look.size()[1]
            top = shifted(piece.at, 0, -height / 2 - 10 if hinted and height < 60 else -height * 0.36)
            blits.append(shown(tag, lens.point(self.camera.lens_of(piece).pixel(top)), lens))
        return blits

    def resized(self) -> None:
        self._frame.fit(self.app.size)
        self.camera.fit(self._frame.viewport)
        self.remarks.hush()
        self.fittings.lay_out(self._curtain_zone, afresh=False)

    # What people do

    def _actions(self) -> dict[str, Callable[[], None]]:
        return {
            "undo": self._undo,
            "redo": self._redo,
            "hint": self._hint,
            "zoom": self._toggle_zoom,
            "guide": self._open_guide,
            "menu": self._pause,
            "lift": self._lift_curtain,
            "results": self._show_results,
        }

    def _attempt(self, move: Move, pixel: Point) -> None:
        if reason := self.match.why_not(move):
            self._refuse(reason, pixel)
        else:
            self.director.play(move)

    def _refuse(self, reason: str, pixel: Point) -> None:
        self.app.speaker.play("refusal")
        self.remarks.warn(reason, pixel)

    def _warn(self, text: str) -> None:
        self.remarks.warn(text, centre_of(self.camera.viewport))

    def _take_back(self, objection: str | None, act: Callable[[], None]) -> None:
        self.handling.cancel()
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
        if self.director.viewer_acts:
            self.handling.cancel()
            self.camera.go_home()
            self.handling.hint = self.handling.offer.for_move(self.match.computer_move("normal"))

    def _lift_curtain(self) -> None:
        self.director.lift_curtain()
        self.app.speaker.play("flip")

    def _toggle_zoom(self) -> None:
        if self.camera.zoomed:
            self.camera.go_home()
        else:
            self.camera.zoom(_ZOOM_STEP**2, centre_of(self.camera.viewport))

    def _open_guide(self) -> None:
        self.app.push(Guide(self.app, self.match.rules))

    def _pause(self) -> None:
        self.app.push(Pause(self.app, self.director))

    def _show_results(self) -> None:
        if outcome := self.match.outcome():
            self.remarks.skip()
            self.remarks.advance(0)  # or the last banner would stand frozen behind the score sheet
            self.app.speaker.play("victory" if outcome.winners else "toll")
            self.app.push(Results(self.app, self.match, self._frame.emblems, self._rematch))

    def _rematch(self) -> None:
        match = self.match.rematch(fresh_seed())
        self.app.switch_to(Table(self.app, match, shelf.new_save(match), self._board))

    # Input

    def interrupted(self) -> None:
        self._panning, self._pointer = False, (-1, -1)
        self.handling.cancel()
        self.remarks.hush()

    def moved(self, pixel: Point) -> None:
        if self._panning:
            self.camera.pan(pixel[0] - self._pointer[0], pixel[1] - self._pointer[1])
            self.camera.settle()
        self._pointer = pixel
        self.handling.move(pixel)
        self.remarks.explain(None if self.handling.dragging or self._panning else self._subject_at(pixel))

    def pressed(self, pixel: Point, button: int) -> None:
        self._pointer, self._pressed_by = pixel, self.director.handover.viewer
        self.remarks.hush()
        if button != pygame.BUTTON_LEFT:
            self._panning = not self.handling.cancel()
        elif control := self.fittings.control_at(pixel):
            self._press(control)
        else:
            self._skip_ahead()
            self._panning = not self.handling.press(pixel) and self.camera.shows(pixel)

    def pressed_again(self, pixel: Point, button: int) -> None:
        """A hasty second click must not play the next person's move, or one that no piece was chosen for."""
        if self._pressed_by == self.director.handover.viewer and not self.handling.presumes(pixel):
            self.pressed(pixel, button)

    def released(self, pixel: Point, button: int) -> None:
        self._panning = False
        if button == pygame.BUTTON_LEFT:
            self.handling.release(pixel)

    def scrolled(self, notches: float) -> None:
        self.remarks.explain(None)
        if self._frame.over_log(self._pointer):
            self._frame.scroll_log(round(2 * notches))
        elif self.camera.shows(self._pointer) and not self.handling.dragging:
            self.camera.zoom(_ZOOM_STEP**notches, self._pointer)

    def key(self, key: int, mods: int) -> None:
        self.remarks.hush()
        if key == pygame.K_ESCAPE:
            if not self.handling.cancel():
                self._pause()
        elif key in focus.CONFIRM and self.fittings.main:
            self._press(self.fittings.main)
        elif key in (*focus.CONFIRM, *focus.ARROWS, pygame.K_TAB):
            self._handle_by_key(key, mods)
        elif shortcut := self._shortcut(key, mods):
            shortcut()

    def _shortcut(self, key: int, mods: int) -> Callable[[], None] | None:
        if mods & (pygame.KMOD_CTRL | pygame.KMOD_META):
            undo = self._redo if mods & pygame.KMOD_SHIFT else self._undo
            return {pygame.K_z: undo, pygame.K_y: self._redo}.get(key)
        if key in _ZOOM_KEYS:
            return partial(self.camera.zoom, _ZOOM_KEYS[key], centre_of(self.camera.viewport))
        if key in _PAN_KEYS:
            return partial(self.camera.pan, *(90 * self._frame.lens.scale * way for way in _PAN_KEYS[key]))
        shortcuts: dict[int, Callable[[], None]] = {
            pygame.K_0: self.camera.go_home,
            pygame.K_h: self._hint,
            pygame.K_F1: self._open_guide,
            pygame.K_PAGEUP: partial(self._frame.scroll_log, 6),
            pygame.K_PAGEDOWN: partial(self._frame.scroll_log, -6),
        }
        return shortcuts.get(key)

    def _handle_by_key(self, key: int, mods: int) -> None:
        if key in focus.CONFIRM and not self.handling.dragging:
            self._skip_ahead()
        self.handling.key(key, mods)
        if key not in focus.CONFIRM and (sprite := self.troupe.sprites.get(self.handling.focused or "")):
            self.remarks.explain(tips.of_piece(sprite.piece, self.troupe, self.camera))

    def _skip_ahead(self) -> None:
        self.troupe.settle()
        self.remarks.skip()
        self.director.hurry()

    def _press(self, control: Control) -> None:
        self.handling.cancel()
        if control.act:
            control.act()

    # Tips

    def _subject_at(self, pixel: Point) -> Subject | None:
        lens = self._frame.lens
        if control := self.fittings.control_at(pixel):
            below = around(shifted(control.at, 0, 44), (1, 1))
            return (Tip("", control.help), lens.pixels(below)) if control.help else None
        if not self.camera.shows(pixel):
            return self._frame.tip_at(pixel)
        return None if self.fittings.curtain_covers(pixel) else tips.at(pixel, self.troupe, self.camera)
