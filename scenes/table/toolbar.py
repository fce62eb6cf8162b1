"""The buttons along the top of the table, and over the log."""

from collections.abc import Callable, Mapping

from game.viewers import CurtainStep
from scenes.input import keyboard
from scenes.table.big_screen import BigScreen
from scenes.table.frame import Frame, Tool
from scenes.ui.menu import Control
from sprites.widgets import ButtonLook

_TOOLS = {
    "undo": ("arrow-u-up-left-bold", f"Undo ({keyboard.undo_keys()})"),
    "redo": ("arrow-u-up-right-bold", f"Redo ({keyboard.redo_keys()})"),
    "hint": ("lightbulb", "Suggest a move, and say why. Ask again for the runner-up (H)"),
    "zoom": ("magnifying-glass-bold", "Zoom in or out (+, −, 0)"),
    "guide": ("book-open-text", "Rulebook (R)"),
    "menu": ("list-bold", "Menu (Esc)"),
}
_LOG_TOOLS = {
    "replay": ("Replay", "play", "Watch the moves since your last turn again (Shift + R)"),
    "look-back": (
        "Past",
        "clock-counter-clockwise",
        "Step back through the game, changing nothing (Backspace)",
    ),
    "overview": ("Sheets", "cards", "Everybody's score and figures, and the piles (Shift + P)"),
}


class Toolbar:
    def __init__(self, screen: BigScreen, frame: Frame, actions: Mapping[str, Callable[[], None]]) -> None:
        """`actions` has one for each tool, and one for 'results'."""
        self._screen, self._frame, self._actions = screen, frame, actions
        self.controls: list[Control] = []
        self.main: Control | None = None  # the one that Enter presses, when there is no move to make

    def lay_out(self) -> None:
        snapshot = self._screen.snapshot
        unusable = {
            "undo": snapshot.why_not_undo,
            "redo": snapshot.why_not_redo,
            "hint": not self._screen.viewer_acts,
            "replay": not snapshot.moves_made,
            "look-back": not snapshot.moves_made,
        }
        tools = {key: Tool(*face, self._actions[key], not unusable.get(key)) for key, face in _TOOLS.items()}
        log_tools = {
            key: (label, Tool(icon, help_, self._actions[key], not unusable.get(key)))
            for key, (label, icon, help_) in _LOG_TOOLS.items()
        }
        self.main = self._main_control()
        self.controls = [*filter(None, [self.main]), *self._frame.toolbar(tools)]
        self.controls += self._frame.log_tools(log_tools)

    def _main_control(self) -> Control | None:
        if self._screen.policy.curtain is CurtainStep.READING:
            return self._button("Done", self._screen.finish_reading)
        if self._screen.snapshot.outcome and not self._screen.policy.waiting:
            return self._button("Results", self._actions["results"])
        return None

    def _button(self, label: str, act: Callable[[], None]) -> Control:
        return Control("main", ButtonLook(label, None, "strong", 104, 34), self._frame.bar_button_at, act)
