"""A match on its board, within the frame, to be looked over: zoom, pan, tips and the log."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import dist

import pygame
from msgspec.structs import replace

from game.match import Match
from game.state import Move
from maps import Board
from scenes import games, own_files, rulebook
from scenes.app import App
from scenes.board import scrolling
from scenes.board.backdrop import Backdrop
from scenes.board.camera import Camera
from scenes.input import focus
from scenes.kit.game_scene import Cue
from scenes.kit.piles import OpenPile
from scenes.scene import Scene
from scenes.table import tips
from scenes.table.frame import Frame
from scenes.table.gesture_input import GestureInput
from scenes.table.highlights import Highlights
from scenes.table.log_input import LogInput
from scenes.table.mark_layer import EffectLayer, MarkLayer
from scenes.table.notifications import Notifications, Subject
from scenes.table.overview import Overview, Page
from scenes.table.panels import Tip
from scenes.ui.menu import Control
from sprites.compositor import Blit, shown
from sprites.piece import Piece
from sprites.sprite_set import SpriteSet
from sprites.units import Point, around, centre_of, shifted, window_scale

Action = Callable[[], object]

_ZOOM_STEP = 1.25
_CLICK_SLOP = 8  # pixels
_PAN_KEYS = {pygame.K_a: (1, 0), pygame.K_d: (-1, 0), pygame.K_w: (0, 1), pygame.K_s: (0, -1)}
_ZOOM_KEYS = {
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), _ZOOM_STEP),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), 1 / _ZOOM_STEP),
}


class BaseTable(Scene):
    """The table that is played at and the table of a review are both one of these."""

    footer = 0.0  # room kept clear under the log
    has_log = True
    has_log_tools = False  # whether room is kept for buttons over the log

    def __init__(self, app: App, match: Match) -> None:
        self.app, self.match = app, match
        self.notifications = Notifications(app.speaker.play, lambda cue: self._play_effects([cue]))
        self._pointer: Point = (-1, -1)
        self._panning = False
        self._idle_press: Point | None = None  # where the board was pressed, if nothing there can be used
        self._seat_read = -1
        self._followed: object = None

    def _lay_board(self, board: Board) -> None:
        match, app = self.match, self.app
        own_files.draw_with(match.rules.id, board.pictures)
        self.board, self._backdrop = board, Backdrop(board)
        self.game = games.scene_for(match.rules.id).for_seats(board, match.seats)
        self._frame = Frame(self.game, self.footer, match, self._laid_out, self.has_log, self.has_log_tools)
        self._frame.fit(app.size, self._interface_scale())
        self.camera = Camera(board.zone("table").rect, self._frame.viewport, self._least_scale())
        self.sprite_set = SpriteSet(self.camera)
        self.gesture_input = GestureInput(
            self.sprite_set, self.camera, self._attempt, self._refuse, app.speaker.play
        )
        self.highlights = Highlights(self.gesture_input, self.sprite_set)
        self.marks, self.effects = MarkLayer(self.sprite_set, self.camera), EffectLayer(self.camera)
        self.log_input = LogInput(self._frame, self.camera, self.notifications, self._look_back_at)

    def _laid_out(self) -> list[Piece]:
        return [sprite.piece for sprite in self.sprite_set.sprites.values()]

    def _play_cues(self, cues: Sequence[Cue], before: Sequence[Piece]) -> None:
        """`before` is the last layout, as a big moment may be about a piece that has gone."""
        self._play_effects(self.notifications.announce(cues), before)

    def _play_effects(self, cues: Sequence[Cue], before: Sequence[Piece] = ()) -> None:
        if not self.app.preferences.reduced_motion:
            self.effects.play(cues, [*self._laid_out(), *before])

    @abstractmethod
    def _look_back_at(self, made: int) -> None:
        """Show the table as it was after so many moves."""

    def _interface_scale(self) -> float:
        return self.app.preferences.interface_scale

    def _least_scale(self) -> float:
        """Above 100%, the interface scale holds for the board too, even if the board must then scroll."""
        wanted = self._interface_scale()
        return window_scale(self.app.size) * wanted if wanted > 1 else 0

    @abstractmethod
    def controls(self) -> list[Control]:
        """In the frame's units."""

    @abstractmethod
    def _frame_blits(self) -> list[Blit]:
        """The frame, and all that lies on it."""

    @abstractmethod
    def _attempt(self, move: Move, pixel: Point) -> None: ...

    def _covered(self, pixel: Point) -> bool:
        """Whether a curtain or a note hides the board here."""
        return False

    def _refuse(self, reason: str, pixel: Point) -> None:
        self.app.speaker.play("refusal")
        under = next(self.sprite_set.under(pixel), None) if self.camera.shows(pixel) else None
        self.notifications.warn(reason, pixel, self.camera.bounds(under) if under else None)

    def warn(self, text: str) -> None:
        self.notifications.warn(text, centre_of(self.camera.viewport))

    # Time and pictures

    @property
    def busy(self) -> bool:
        moving = self.sprite_set.moving or self.camera.moving or self.effects.busy
        return moving or self.notifications.busy or any(self._edge_speed())

    @property
    def pointing(self) -> bool:
        return bool(
            self.gesture_input.dragging
            or self.gesture_input.pointed_at()
            or self._control_at(self._pointer)
            or self._frame.seat_at(self._pointer) is not None
        )

    def _animate(self, seconds: float) -> float:
        """Returns how much time has passed at the table, where the player sets the pace."""
        self.notifications.advance(seconds)
        if self.camera.scrolls:
            self._scroll(seconds)
        wanted = self.app.preferences
        if not self.gesture_input.dragging:  # the hand always moves in real time
            seconds *= wanted.animation_speed
            if wanted.reduced_motion:
                self.camera.settle()
                self.sprite_set.settle()
                seconds /= 2  # with nothing to watch, each move is left standing for longer
        self.camera.advance(seconds)
        self.sprite_set.advance(seconds)
        self.effects.advance(seconds)
        return seconds

    def _scroll(self, seconds: float) -> None:
        """Follow the pointer to an edge, the keys to their piece, and the play to what it has changed."""
        across, down = self._edge_speed()
        if across or down:
            self.camera.scroll(across * seconds, down * seconds)
            self.moved(self._pointer)
        of_interest = self.highlights.of_interest()
        if of_interest != self._followed:
            self._followed = of_interest
            self.camera.reveal(of_interest)

    def _edge_speed(self) -> Point:
        if (
            not self.camera.scrolls
            or self._panning
            or self.gesture_input.by_keys
            or self._covered(self._pointer)
        ):
            return 0, 0
        return scrolling.edge_speed(self.camera, self._pointer)

    def draw(self) -> list[Blit]:
        camera, lens = self.camera, self._frame.lens
        lying, held = self.sprite_set.blits(self.highlights.glows() | self.log_input.glows)
        page = camera.page(self.app.size)
        blits = [(self._backdrop.surface(page.size, page.lens, page.goal), page.at), *lying]
        blits += scrolling.bars(camera) if camera.scrolls else []
        previews = [
            shown(piece.look, piece.at, camera.lens_of(piece)) for piece in self.highlights.previews()
        ] + self.log_input.blits()
        self.notifications.place_banner(lens.scale, self._banner_at(), camera, self.sprite_set.changed)
        notifications = self.notifications.blits(lens.scale, self.app.size, keep_clear=previews)
        return (
            blits
            + self.marks.blits()
            + previews
            + self.effects.blits()
            + self._frame_blits()
            + held
            + self.highlights.tags(camera, self._frame)
            + notifications
        )

    def _control_blits(self, controls: Iterable[Control]) -> list[Blit]:
        hovered = None if self.gesture_input.dragging else self._control_at(self._pointer)
        return [blit for each in controls for blit in each.blits(self._frame.lens, each is hovered)]

    def _banner_at(self) -> Point:
        if zone := self.board.zones.get("banner"):
            return self.camera.whole.pixel(zone.centre)
        return self.camera.whole.pixel(shifted(self.board.zone("table").at(0.5, 0), 0, 50))

    def resized(self) -> None:
        self._frame.fit(self.app.size, self._interface_scale())
        self.camera.fit(self._frame.viewport, self._least_scale())
        self.sprite_set.forget_pictures()
        self.notifications.hush()

    # The pointer

    def interrupted(self) -> None:
        self._panning, self._pointer = False, (-1, -1)
        self.gesture_input.cancel()
        self.log_input.let_go()
        self.notifications.hush()

    def moved(self, pixel: Point) -> None:
        if self._panning:
            self.camera.pan(pixel[0] - self._pointer[0], pixel[1] - self._pointer[1])
            self.camera.settle()
        self._pointer = pixel
        self.gesture_input.move(pixel)
        self.log_input.move(pixel)
        self.notifications.explain(
            None if self.gesture_input.dragging or self._panning else self._subject_at(pixel)
        )

    def target_at(self, pixel: Point) -> object:
        control = self._control_at(pixel)
        return control.key if control else None

    def pressed(self, pixel: Point, button: int) -> None:
        self._pointer, self._idle_press = pixel, None
        self.notifications.hush()
        if button != pygame.BUTTON_LEFT:
            self._panning = not self.gesture_input.cancel()
        elif control := self._control_at(pixel):
            self._press(control, control.way_at(self._frame.lens.point(pixel)))
        elif self._frame.over_log(pixel):
            self.log_input.press(pixel)
        elif (seat := self._frame.seat_at(pixel)) is not None:
            self._open_overview(seat)
        else:
            self._skip_ahead()
            if self._pile_at(pixel) or not (self._covered(pixel) or self.gesture_input.press(pixel)):
                self._panning, self._idle_press = self.camera.shows(pixel), pixel
                self.notifications.explain(self._subject_at(pixel), at_once=True)  # as it cannot be used

    def released(self, pixel: Point, button: int) -> None:
        start, self._panning, self._idle_press = self._idle_press, False, None
        if button != pygame.BUTTON_LEFT:
            return
        self.gesture_input.release(pixel)
        self.log_input.release(pixel)
        if start and dist(start, pixel) < _CLICK_SLOP and (pile := self._pile_at(pixel)):
            self._open_overview(pile)

    def scrolled(self, notches: float) -> None:
        self.notifications.explain(None)
        if self._frame.over_log(self._pointer):
            self.log_input.scroll(round(2 * notches))
        elif self.camera.shows(self._pointer) and not self.gesture_input.dragging:
            self.camera.zoom(_ZOOM_STEP**notches, self._pointer)

    def pinched(self, notches: float, pixel: Point) -> None:
        self.notifications.explain(None)
        if self.camera.shows(pixel) and not self.gesture_input.dragging:
            self.camera.zoom(_ZOOM_STEP**notches, pixel)

    def _control_at(self, pixel: Point) -> Control | None:
        point = self._frame.lens.point(pixel)
        return next((control for control in self.controls() if control.under(point)), None)

    def _press(self, control: Control, way: int = 1) -> None:
        self.gesture_input.cancel()
        if control.step:
            control.step(way)
        elif control.act:
            control.act()

    def _skip_ahead(self) -> None:
        self.sprite_set.settle()
        self.effects.stop()
        self.notifications.skip()

    def _subject_at(self, pixel: Point) -> Subject | None:
        if control := self._control_at(pixel):
            return self._about(control)
        if not self.camera.shows(pixel):
            seat = self._frame.seat_at(pixel)
            return self.log_input.subject if seat is None else self._frame.seat_tip(seat)
        subject = None if self._covered(pixel) else tips.at(pixel, self.sprite_set, self.camera)
        if subject and self._pile_at(pixel):
            tip, beside = subject
            return replace(tip, help=f"{tip.help}\nClick to look through it (B).".strip()), beside
        return subject

    def _pile_at(self, pixel: Point) -> OpenPile | None:
        """The pile that a click here would open. A piece that a move can be made with comes first."""
        if self._covered(pixel) or not self.camera.shows(pixel):
            return None
        keys, offer = [each.handle for each in self.sprite_set.under(pixel)], self.gesture_input.offer
        if (
            self.gesture_input.held
            or self.gesture_input.pointed_at()
            or any(key in offer.ready for key in keys)
        ):
            return None
        return next((pile for key in keys for pile in self._frame.sheets.piles if pile.piece == key), None)

    def _open_overview(self, page: Page) -> None:
        self.app.speaker.play("flip")
        self.app.push(Overview(self.app, self._frame.sheets, page, self._while_the_reader_stays()))

    def _while_the_reader_stays(self) -> Callable[[], bool]:
        """For what opens over this table with its reader's secrets, to ask if it may still show them."""
        reader = self._frame.reader
        return lambda: self._frame.reader == reader

    def _about(self, control: Control) -> Subject | None:
        inward = 44 if control.at[1] < self._frame.height / 2 else -64
        beside = self._frame.lens.pixels(around(shifted(control.at, 0, inward), (1, 1)))
        return (Tip("", control.help), beside) if control.help else None

    # Keys

    def _shortcuts(self) -> dict[int, Action]:
        step, middle = 90 * self._frame.lens.scale, centre_of(self.camera.viewport)
        return {
            **{key: partial(self.camera.zoom, factor, middle) for key, factor in _ZOOM_KEYS.items()},
            **{key: partial(self.camera.pan, step * x, step * y) for key, (x, y) in _PAN_KEYS.items()},
            pygame.K_0: self.camera.go_home,
            pygame.K_r: self._open_rulebook,
            pygame.K_p: self._read_next_seat,
            pygame.K_b: self._browse,
        }

    def _reads_by_key(self, key: int, mods: int) -> bool:
        """Work the log, or open a sheet. False if the key is for something else."""
        if key == pygame.K_p and mods & pygame.KMOD_SHIFT:
            self._open_sheet()
            return True
        return self.has_log and self.log_input.key(key)

    def _open_sheet(self) -> None:
        self._open_overview(max(0, self._seat_read))

    def _browse(self) -> None:
        self._open_overview(next(iter(self._frame.sheets.piles), 0))

    def _handle_by_key(self, key: int, mods: int) -> None:
        if key in focus.CONFIRM and not self.gesture_input.dragging:
            self._skip_ahead()
        self.gesture_input.key(key, mods)
        if key not in focus.CONFIRM and (
            sprite := self.sprite_set.sprites.get(self.gesture_input.focused or "")
        ):
            self.notifications.explain(tips.of_piece(sprite.piece, self.sprite_set, self.camera))

    def _read_next_seat(self) -> None:
        self._seat_read = (self._seat_read + 1) % len(self.match.seats)
        self.notifications.explain(self._frame.seat_tip(self._seat_read))

    def _open_rulebook(self) -> None:
        rulebook.open_for(self.app, self.match.rules, self.match.cards)

    def _toggle_zoom(self) -> None:
        if self.camera.zoomed:
            self.camera.go_home()
        elif not self.camera.toggle_whole():
            self.camera.zoom(_ZOOM_STEP**2, centre_of(self.camera.viewport))
