"""What the tables of a review share: a past position with moves pointed out, and controls that Tab visits."""

from collections.abc import Sequence

import pygame

from game.match import Match
from game.state import Move, View
from scenes.app import App
from scenes.input import focus
from scenes.kit.gestures import Button, Gesture, Offer, pieces_of
from scenes.review.analysis import Analysis
from scenes.table.base_table import Action, BaseTable
from scenes.table.frame import Tool
from scenes.ui.menu import Control, stepped
from sprites.compositor import Blit
from sprites.units import Point


class ReviewTable(BaseTable):
    def __init__(self, app: App, analysis: Analysis, focused: str) -> None:
        super().__init__(app, analysis.match)
        self.analysis, self.focused = analysis, focused

    def closed(self) -> None:
        self.analysis.stop()

    def _lay_out(self, then: Match, view: View, moves: Sequence[Move] = ()) -> list[Gesture | None]:
        """Show a view of a position. Returns each move's gesture, or None if its pieces are not in sight."""
        offer = Offer(self.game.gestures(then.view(then.to_act())), then.legal_moves()) if moves else Offer()
        self.sprite_set.arrange([*self.game.pieces(view), *offer.buttons])
        self.gesture_input.present(Offer())
        self.camera.follow(self.game.framing(view))
        in_sight = self.sprite_set.sprites.keys()
        return [each if in_sight >= set(pieces_of(each)) else None for each in map(offer.for_move, moves)]

    def _in_words(self, then: Match, move: Move, from_the_log: str) -> str:
        """Name a move by what is pressed, if the log has no words for it or if that is a button.

        Of a button's move, the log may tell only what follows, as when a turn ends.
        """
        view, name = then.view(then.to_act()), then.seats[then.to_act()].name
        gesture = Offer(self.game.gestures(view), then.legal_moves()).for_move(move)
        if isinstance(gesture, Button):
            return f"{name} chooses “{gesture.label}”."
        if from_the_log:
            return from_the_log
        title = next((each.title for each in self.game.pieces(view) if each.key == gesture.piece), "")
        note = f" ({gesture.note})" if gesture.note else ""
        return f"{name} chooses “{title or 'the marked piece'}”{note}."

    def _attempt(self, move: Move, pixel: Point) -> None:
        """Nothing is offered, so nothing can be tried."""

    def _toolbar(self) -> list[Control]:
        tools = {
            "zoom": Tool("magnifying-glass-bold", "Zoom in or out (+, −, 0)", self._toggle_zoom),
            "guide": Tool("book-open-text", "Rulebook (R)", self._open_rulebook),
            "help": Tool("game-controller", "Controls (F1)", self.app.show_help),
            "close": Tool("x-bold", "Close (Esc)", self.app.pop),
        }
        return self._frame.toolbar(tools)

    def _lit_controls(self) -> list[Blit]:
        """The controls, with a glow on the one that is pointed at, or else on the focused one."""
        controls, lens = self.controls(), self._frame.lens
        lit = next((each.key for each in controls if each.under(lens.point(self._pointer))), self.focused)
        return [blit for each in controls for blit in each.blits(lens, each.key == lit)]

    def key(self, key: int, mods: int) -> None:
        self.notifications.hush()
        controls, shift = {each.key: each for each in self.controls()}, bool(mods & pygame.KMOD_SHIFT)
        self._pointer = (-1, -1)
        if self._reads_by_key(key, mods):
            return
        if key in focus.ARROWS and shift:
            self._handle_by_key(key, mods)
        elif key == pygame.K_TAB:
            self.focused = stepped(list(controls), self.focused, -1 if shift else 1)
            self.notifications.explain(self._about(controls[self.focused]))
        elif key == pygame.K_RETURN:
            self._press(controls[self.focused])
        elif shortcut := self._shortcuts().get(key):
            shortcut()

    def _shortcuts(self) -> dict[int, Action]:
        return super()._shortcuts() | {pygame.K_ESCAPE: self.app.pop}
