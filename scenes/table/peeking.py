"""The eyes beside people's names: hold one to peek at that seat's secrets. A crossed one hides them."""

from collections.abc import Callable
from functools import partial

import pygame

from game.viewers import CurtainStep
from scenes.table.big_screen import BigScreen
from scenes.table.frame import Frame
from scenes.ui.menu import Control
from sprites.widgets import ButtonLook

PEEK_KEY = pygame.K_v

_HOLD = 0.3  # seconds before anything is shown, so that a stray click gives nothing away
_EYE = ButtonLook("", "eye", "plain", 34, 24)
_CROSSED_EYE = ButtonLook("", "eye-slash", "strong", 34, 24)
_HOW_TO_PEEK = "Hold to peek at your own secrets (V). Everyone else, look away."


class Peeking:
    def __init__(self, screen: BigScreen, hide: Callable[[], None]) -> None:
        self._screen, self._hide = screen, hide
        self.controls: list[Control] = []
        self.by_key = False  # whether it is a key or a gamepad's button that is being held
        self._held_for: int | None = None  # the seat, until its secrets are shown
        self._wait = 0.0

    @property
    def about_to_show(self) -> bool:
        return self._held_for is not None

    def lay_out(self, frame: Frame) -> None:
        policy, at = self._screen.policy, frame.seat_button_at
        if policy.curtain is CurtainStep.PEEKING:
            self.controls = []
        elif policy.hand_is_out and policy.viewer is not None:
            hide = Control("hide", _CROSSED_EYE, at(policy.viewer), self._hide, help="Hide your hand (V)")
            self.controls = [hide]
        else:
            self.controls = [
                Control(f"peek-{seat}", _EYE, at(seat), partial(self.hold, seat), help=_HOW_TO_PEEK)
                for seat in range(len(self._screen.snapshot.seats))
                if policy.may_peek(seat)
            ]

    def hold(self, seat: int, by_key: bool = False) -> None:
        self._held_for, self._wait, self.by_key = seat, _HOLD, by_key

    def hide_or_peek(self, chosen_seat: int) -> None:
        """What the key does. It peeks for the seat to act, unless `chosen_seat` is 0 or more."""
        screen = self._screen
        seat = chosen_seat if chosen_seat >= 0 else screen.snapshot.view.to_act
        if screen.policy.hand_is_out:
            self._hide()
        elif screen.policy.may_peek(seat):
            self.hold(seat, by_key=True)
        elif self.controls:
            screen.warn("First choose your own name with P, or by pressing the right stick.")

    def release(self) -> None:
        """The person has let go. If that was too soon for anything to show, they are told so."""
        too_soon = self.about_to_show
        self.let_go()
        if too_soon:
            self._screen.warn("Keep holding to peek, once everyone else has looked away.")

    def let_go(self) -> None:
        self._held_for, self.by_key = None, False
        if self._screen.policy.curtain is CurtainStep.PEEKING:
            self._screen.hide()

    def advance(self, seconds: float) -> None:
        self._wait -= seconds
        if self._held_for is not None and self._wait <= 0:
            seat, self._held_for = self._held_for, None
            self._screen.peek(seat)
