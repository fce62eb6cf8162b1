"""What lies over the frame and can be pressed: the toolbar, and the curtain with its button."""

from collections.abc import Callable, Mapping

from scenes.menu import Control
from scenes.table.curtain import Curtain
from scenes.table.director import Director
from scenes.table.frame import Frame
from sprites.compositor import Blit, shown
from sprites.units import Point, Rect, shifted
from sprites.widgets import ButtonLook, Tone

_FALL = 0.35  # seconds. It cannot be lifted while it moves, so that a hasty click shows nobody's hand.
_TOOLS = {
    "undo": ("arrow-u-up-left-bold", "Undo (Ctrl + Z)"),
    "redo": ("arrow-u-up-right-bold", "Redo (Ctrl + Y)"),
    "hint": ("lightbulb", "Suggest a move (H)"),
    "zoom": ("magnifying-glass-bold", "Zoom in or out (+, −, 0)"),
    "guide": ("question-mark-bold", "How to play (F1)"),
    "menu": ("list-bold", "Menu (Esc)"),
}


class Fittings:
    def __init__(self, director: Director, frame: Frame, actions: Mapping[str, Callable[[], None]]) -> None:
        """`actions` has one for each tool, and for 'lift' and 'results'."""
        self._director, self._frame, self._actions = director, frame, actions
        self.curtain: tuple[Curtain, Point] | None = None
        self.controls: list[Control] = []
        self.main: Control | None = None  # the one that Enter presses, when there is no move to make
        self._falling = 0.0

    @property
    def moving(self) -> bool:
        return self._falling > 0

    def lay_out(self, curtain_zone: Callable[[], Rect], afresh: bool) -> None:
        seat = self._director.handover.awaited
        self.curtain = None if seat is None else self._frame.curtain(seat, curtain_zone())
        if afresh:
            self._falling = _FALL if self.curtain else 0.0
        self.main = self._main_control()
        self.controls = [*filter(None, [self.main]), *self._toolbar()]

    def advance(self, seconds: float) -> None:
        self._falling = max(0.0, self._falling - seconds)

    def control_at(self, pixel: Point) -> Control | None:
        point = self._frame.lens.point(pixel)
        return next((control for control in self.controls if control.under(point)), None)

    def curtain_covers(self, pixel: Point) -> bool:
        if self.curtain is None:
            return False
        (look, (x, y)), point = self.curtain, self._frame.lens.point(pixel)
        return look.covers(shifted(point, -x, -y))

    def blits(self, pointer: Point, still: bool) -> list[Blit]:
        """The curtain, the frame over its edge, and the controls on both."""
        lens, blits, hovered = self._frame.lens, [], self.control_at(pointer)
        if self.curtain:
            to_go = 0 if still else (self._falling / _FALL) ** 3 * 200
            blits.append(shown(self.curtain[0], shifted(self.curtain[1], 0, to_go), lens))
        blits += self._frame.blits()
        for control in self.controls:
            if not (control is self.main and self.moving):
                blits += control.blits(lens, control is hovered)
        return blits

    def _main_control(self) -> Control | None:
        director, at = self._director, self._frame.bar_button_at
        if self.curtain:
            look = ButtonLook("Lift the curtain", "eye", "strong", 220)
            return Control("main", look, shifted(self.curtain[1], *self.curtain[0].button_offset), self._lift)
        if director.handover.peeking:
            return Control("main", ButtonLook("Done", None, "strong", 104, 34), at, director.pass_on)
        if director.match.outcome():
            return Control(
                "main", ButtonLook("Results", None, "strong", 104, 34), at, self._actions["results"]
            )
        return None

    def _lift(self) -> None:
        if not self.moving:
            self._actions["lift"]()

    def _toolbar(self) -> list[Control]:
        match, controls = self._director.match, []
        objections = {
            "undo": match.why_not_undo(),
            "redo": match.why_not_redo(),
            "hint": not self._director.viewer_acts,
        }
        for index, (key, (icon, help_)) in enumerate(_TOOLS.items()):
            tone: Tone = "off" if objections.get(key) else "plain"
            at = self._frame.button_at(index, len(_TOOLS))
            controls.append(
                Control(key, ButtonLook("", icon, tone, 35, 34), at, self._actions[key], help=help_)
            )
        return controls
