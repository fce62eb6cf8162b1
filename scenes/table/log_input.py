"""Works the log with the pointer and the keys, and points out on the table whatever a name in it names."""

from collections.abc import Callable

import pygame

from scenes.board.camera import Camera
from scenes.input import focus
from scenes.table.frame import Frame
from scenes.table.mark_layer import blit_of
from scenes.table.marks import finders
from scenes.table.notifications import Notifications, Subject
from scenes.table.panels import Tip
from sprites.compositor import Blit
from sprites.outline import Glow
from sprites.piece import Piece
from sprites.units import Point, Rect

_DRAG_A_ROW = 20  # units
_PAGE_KEYS = {pygame.K_PAGEUP: 1, pygame.K_PAGEDOWN: -1}


class LogInput:
    def __init__(
        self, frame: Frame, camera: Camera, notifications: Notifications, look_back_at: Callable[[int], None]
    ) -> None:
        self._frame, self._log, self._camera = frame, frame.log, camera
        self._notifications, self._look_back_at = notifications, look_back_at
        self.subject: Subject | None = None  # the tip for the name that is pointed at
        self.glows: dict[str, Glow] = {}
        self._finders: list[Piece] = []
        self._held_at: float | None = None  # the height at which the log is being held
        self._dragged = False

    def blits(self) -> list[Blit]:
        return [blit_of(each, self._camera) for each in self._finders]

    def let_go(self) -> None:
        self._held_at = None
        self.point_out(None)

    def point_out(self, found: tuple[str, Rect] | None) -> None:
        """Show what a name stands for, given where it is written; or with None, stop showing it."""
        named = found and self._frame.names.named(found[0])
        if not (found and named):
            self.subject, self.glows, self._finders = None, {}, []
            return
        left, _, width, _ = self._log.rect
        beside = self._frame.lens.pixels((left, found[1][1], width, found[1][3]))
        self.subject = Tip(named.title, named.help, named.look), beside
        self.glows = dict.fromkeys((piece.key for piece in named.pieces), "focus")
        self._finders = finders(self._frame.names.scene, named.pieces)
        self._camera.reveal(named.pieces)

    # The pointer

    def move(self, pixel: Point) -> None:
        point = self._frame.lens.point(pixel)
        if self._held_at is not None and (rows := int((point[1] - self._held_at) / _DRAG_A_ROW)):
            self._held_at, self._dragged = self._held_at + rows * _DRAG_A_ROW, True
            self.scroll(rows)
        elif self._frame.over_log(pixel) or self.subject:
            self.point_out(self._log.name_at(point))

    def scroll(self, rows: int) -> None:
        self.point_out(None)
        self._log.scroll(rows)

    def press(self, pixel: Point) -> None:
        self._held_at, self._dragged = self._frame.lens.point(pixel)[1], False

    def release(self, pixel: Point) -> None:
        clicked, self._held_at = self._held_at is not None and not self._dragged, None
        if clicked and self._frame.over_log(pixel):
            self._log.fold_or_unfold(self._frame.lens.point(pixel))
            self.point_out(None)

    # The keys

    def key(self, key: int) -> bool:
        """Page Up chooses a turn, and the keys then work the log. False if the key is for the table."""
        log = self._log
        self.point_out(None)
        if key in _PAGE_KEYS:
            log.choose_turn(_PAGE_KEYS[key])
        elif log.chosen is None:
            return False
        elif key in (pygame.K_UP, pygame.K_DOWN):
            log.choose_turn(-focus.ARROWS[key][1])
        elif key in (pygame.K_LEFT, pygame.K_RIGHT):
            self.point_out(log.choose_name(focus.ARROWS[key][0]))
            self._notifications.explain(self.subject, at_once=True)
        else:
            made = log.chosen.lines[-1].after_moves
            log.leave()
            if key in focus.CONFIRM:
                self._look_back_at(made)
            return key in (*focus.CONFIRM, pygame.K_ESCAPE)
        return True
