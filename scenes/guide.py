"""One screen on how to play a game, and how to work the table."""

from game.ruleset import AnyRules
from scenes.app import App
from scenes.boxes import Box
from scenes.menu import Control, Menu, Placed, words
from sprites import theme
from sprites.type import Style, height_of
from sprites.widgets import ButtonLook, Panel

_CONTROLS = (
    ("Move", "Drag what glows, or click it and then its target."),
    ("Read a piece", "Rest the pointer on it, or Shift + arrows."),
    ("By keys", "Arrows or Tab choose, Enter takes and drops, Esc puts back."),
    ("Stuck?", "The bulb, or H, suggests a move."),
    ("Undo, redo", "Ctrl + Z, Ctrl + Y"),
    ("Zoom", "Wheel, or + and −. Press 0 to see all."),
    ("Pan", "Drag the table, or W A S D."),
    ("Log", "Wheel, or Page Up and Page Down."),
    ("Full screen", "F11"),
)
_LABEL = Style(15, theme.GOLD, "bold")


class Guide(Menu):
    overlay = True

    def __init__(self, app: App, rules: AnyRules) -> None:
        super().__init__(app, focused="close")
        self._rules = rules

    def scenery(self) -> list[Placed]:
        heading = Style(28, theme.TEXT, "title")
        return [
            (Panel((1160, 640)), (640, 360)),
            words(self._rules.title, (96, 64), 700, heading),
            *_table(self._rules.summary, 96, 118, 590, Style(16 if len(self._rules.summary) < 7 else 14)),
            words(self._rules.credit, (96, 634), 720, Style(13, theme.QUIET)),
            (Box(self._rules, 204), (952, 584)),
            words("At the table", (850, 64), 340, heading),
            *_table(_CONTROLS, 850, 106, 236, Style(14, theme.QUIET)),
        ]

    def controls(self) -> list[Control]:
        return [Control("close", ButtonLook("Close", tone="strong", width=120), (1130, 638), self.back)]


def _table(
    rows: tuple[tuple[str, str], ...], x: float, indent: float, width: float, style: Style
) -> list[Placed]:
    placed, y = [], 120.0
    for label, text in rows:
        placed += [words(label, (x, y), indent - 8, _LABEL), words(text, (x + indent, y), width, style)]
        y += max(height_of(text, style, width), height_of(label, _LABEL, indent - 8)) + style.size
    return placed
