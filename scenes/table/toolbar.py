"""What lies over the frame and can be pressed: the toolbar, and the curtain with its button."""

from collections.abc import Callable, Mapping

from scenes.table.big_screen import Director
from scenes.table.curtain import Curtain
from scenes.table.frame import SIDEBAR, Frame, Tool
from scenes.ui.menu import Control
from sprites.compositor import Blit, shown
from sprites.units import Point, Rect, centre_of, shifted
from sprites.widgets import ButtonLook

_FALL = 0.35  # seconds. It cannot be lifted while it moves, so that a hasty click shows nobody's hand.
_LEAST_CURTAIN = 120
_TOOLS = {
    "undo": ("arrow-u-up-left-bold", "Undo (Ctrl + Z)"),
    "redo": ("arrow-u-up-right-bold", "Redo (Ctrl + Y)"),
    "hint": ("lightbulb", "Suggest a move (H)"),
    "zoom": ("magnifying-glass-bold", "Zoom in or out (+, −, 0)"),
    "guide": ("book-open-text", "Rulebook (R)"),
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
        self.curtain = None if seat is None else self._curtain_for(seat, curtain_zone())
        if afresh:
            self._falling = _FALL if self.curtain else 0.0
        self.main = self._main_control()
        self.controls = [*filter(None, [self.main]), *self._toolbar()]

    def advance(self, seconds: float) -> None:
        self._falling = max(0.0, self._falling - seconds)

    def curtain_covers(self, pixel: Point) -> bool:
        if self.curtain is None:
            return False
        (look, (x, y)), point = self.curtain, self._frame.lens.point(pixel)
        return look.covers(shifted(point, -x, -y))

    @property
    def ready(self) -> list[Control]:
        """The controls that can be seen."""
        return [control for control in self.controls if not (control is self.main and self.moving)]

    def blits(self, still: bool) -> list[Blit]:
        """The curtain, and the frame over its edge."""
        if self.curtain is None:
            return [*self._frame.blits()]
        (look, at), to_go = self.curtain, 0 if still else (self._falling / _FALL) ** 3 * 200
        return [shown(look, shifted(at, 0, to_go), self._frame.lens), *self._frame.blits()]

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
        match = self._director.match
        unusable = {
            "undo": match.why_not_undo(),
            "redo": match.why_not_redo(),
            "hint": not self._director.viewer_acts,
        }
        return self._frame.toolbar(
            {key: Tool(*face, self._actions[key], not unusable.get(key)) for key, face in _TOOLS.items()}
        )

    def _curtain_for(self, seat: int, zone: Rect) -> tuple[Curtain, Point]:
        """It spans the board at the height of a zone, which is given in pixels."""
        match, frame = self._director.match, self._frame
        _, top, _, height = frame.lens.units(zone)
        if height < _LEAST_CURTAIN:
            top, height = min(top, frame.height - _LEAST_CURTAIN), _LEAST_CURTAIN
        since = match.last_acted(seat)
        news, size = tuple(match.log(None, since)), (round(frame.width - SIDEBAR), round(height))
        just_moved = since == match.move_count and self._director.handover.by_a_move
        look = Curtain(size, seat, match.seats[seat].name, frame.emblems, news, since is None, just_moved)
        return look, centre_of((0, top, *size))
