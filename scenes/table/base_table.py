"""A match on its board, within the frame, to be looked over: zoom, pan, tips and the log."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from functools import partial

import pygame

from game.match import Match
from game.state import Move
from maps import Board
from scenes import games, rulebook
from scenes.app import App
from scenes.board import scrolling
from scenes.board.backdrop import Backdrop
from scenes.board.camera import Camera
from scenes.input import focus
from scenes.scene import Scene
from scenes.table import tips
from scenes.table.frame import Frame
from scenes.table.gesture_input import GestureInput
from scenes.table.highlights import Highlights
from scenes.table.notifications import Notifications, Subject
from scenes.table.panels import Tip
from scenes.ui.menu import Control
from sprites.compositor import Blit, shown
from sprites.sprite_set import SpriteSet
from sprites.units import Point, around, centre_of, shifted

Action = Callable[[], object]

_ZOOM_STEP = 1.25
_PAN_KEYS = {pygame.K_a: (1, 0), pygame.K_d: (-1, 0), pygame.K_w: (0, 1), pygame.K_s: (0, -1)}
_ZOOM_KEYS = {
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), _ZOOM_STEP),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), 1 / _ZOOM_STEP),
}


class BaseTable(Scene):
    """The table that is played at and the table of a review are both one of these."""

    footer = 0.0  # room kept clear under the log

    def __init__(self, app: App, match: Match) -> None:
        self.app, self.match = app, match
        self.notifications = Notifications(app.speaker.play)
        self._pointer: Point = (-1, -1)
        self._panning = False
        self._seat_read = -1
        self._followed: object = None

    def _lay_board(self, board: Board) -> None:
        match, app = self.match, self.app
        self.board, self._backdrop = board, Backdrop(board)
        self.game = games.scene_for(match.rules.id).for_seats(board, match.seats)
        self._frame = Frame(self.game, self.footer)
        self._frame.fit(app.size, app.preferences.interface_scale)
        self.camera = Camera(board.zone("table").rect, self._frame.viewport, self._least_scale())
        self.sprite_set = SpriteSet(self.camera)
        self.gesture_input = GestureInput(
            self.sprite_set, self.camera, self._attempt, self._refuse, app.speaker.play
        )
        self.highlights = Highlights(self.gesture_input, self.sprite_set)

    def _least_scale(self) -> float:
        """Above 100%, the interface scale holds for the board too, even if the board must then scroll."""
        return self._frame.lens.scale if self.app.preferences.interface_scale > 1 else 0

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
        return (
            self.sprite_set.moving or self.camera.moving or self.notifications.busy or any(self._edge_speed())
        )

    @property
    def pointing(self) -> bool:
        return bool(
            self.gesture_input.dragging or self.gesture_input.pointed_at() or self._control_at(self._pointer)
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
        lying, held = self.sprite_set.blits(self.highlights.glows())
        page = camera.page(self.app.size)
        blits = [(self._backdrop.surface(page.size, page.lens, page.goal), page.at), *lying]
        blits += scrolling.bars(camera) if camera.scrolls else []
        previews = [
            shown(piece.look, piece.at, camera.lens_of(piece)) for piece in self.highlights.previews()
        ]
        self.notifications.place_banner(lens.scale, self._banner_at(), camera, self.sprite_set.changed)
        notifications = self.notifications.blits(lens.scale, self.app.size, keep_clear=previews)
        return (
            blits
            + previews
            + self._frame_blits()
            + held
            + self.highlights.tags(camera, self._frame)
            + notifications
        )

    def _control_blits(self, controls: Iterable[Control]) -> list[Blit]:
        hovered = self._control_at(self._pointer)
        return [blit for each in controls for blit in each.blits(self._frame.lens, each is hovered)]

    def _banner_at(self) -> Point:
        if zone := self.board.zones.get("banner"):
            return self.camera.whole.pixel(zone.centre)
        return self.camera.whole.pixel(shifted(self.board.zone("table").at(0.5, 0), 0, 50))

    def resized(self) -> None:
        self._frame.fit(self.app.size, self.app.preferences.interface_scale)
        self.camera.fit(self._frame.viewport, self._least_scale())
        self.sprite_set.forget_pictures()
        self.notifications.hush()

    # The pointer

    def interrupted(self) -> None:
        self._panning, self._pointer = False, (-1, -1)
        self.gesture_input.cancel()
        self.notifications.hush()

    def moved(self, pixel: Point) -> None:
        if self._panning:
            self.camera.pan(pixel[0] - self._pointer[0], pixel[1] - self._pointer[1])
            self.camera.settle()
        self._pointer = pixel
        self.gesture_input.move(pixel)
        self.notifications.explain(
            None if self.gesture_input.dragging or self._panning else self._subject_at(pixel)
        )

    def target_at(self, pixel: Point) -> object:
        control = self._control_at(pixel)
        return control.key if control else None

    def pressed(self, pixel: Point, button: int) -> None:
        self._pointer = pixel
        self.notifications.hush()
        if button != pygame.BUTTON_LEFT:
            self._panning = not self.gesture_input.cancel()
        elif control := self._control_at(pixel):
            self._press(control, control.way_at(self._frame.lens.point(pixel)))
        elif self._frame.over_log(pixel):  # a finger has no wheel
            self._frame.page_log(pixel)
        else:
            self._skip_ahead()
            if not (self._covered(pixel) or self.gesture_input.press(pixel)):
                self._panning = self.camera.shows(pixel)
                self.notifications.explain(self._subject_at(pixel), at_once=True)  # as it cannot be used

    def released(self, pixel: Point, button: int) -> None:
        self._panning = False
        if button == pygame.BUTTON_LEFT:
            self.gesture_input.release(pixel)

    def scrolled(self, notches: float) -> None:
        self.notifications.explain(None)
        if self._frame.over_log(self._pointer):
            self._frame.scroll_log(round(2 * notches))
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
        self.notifications.skip()

    def _subject_at(self, pixel: Point) -> Subject | None:
        if control := self._control_at(pixel):
            return self._about(control)
        if not self.camera.shows(pixel):
            return self._frame.tip_at(pixel)
        return None if self._covered(pixel) else tips.at(pixel, self.sprite_set, self.camera)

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
            pygame.K_PAGEUP: partial(self._frame.scroll_log, 6),
            pygame.K_PAGEDOWN: partial(self._frame.scroll_log, -6),
        }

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
