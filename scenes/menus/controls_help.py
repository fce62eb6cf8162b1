"""The overlay that says how to work the app, with each kind of input."""

from scenes.app import App
from scenes.input import keyboard
from scenes.ui.menu import Control, Menu, Placed, words
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look
from sprites.type import Style
from sprites.units import Size
from sprites.widgets import ButtonLook, Panel

_DEVICES = (("mouse", "Mouse or touch"), ("keyboard", "Keyboard"), ("game-controller", "Gamepad"))
_ROWS = (
    ("Choose", "Point at what glows", "Arrows, or Tab", "D-pad or left stick, or RB"),
    (
        "Move",
        "Drag it, or click it and then its target",
        "Enter takes, and Enter drops",
        "A takes, and A drops",
    ),
    ("Put back, go back", "Right click, or click it again", "Esc", "B"),
    ("Read about a piece", "Rest on it; by touch, a long press", "Shift + arrows", "LB + D-pad"),
    ("Read about a player", "Rest on their name", "P", "Press the right stick"),
    ("Hide your hand", "The crossed eye by your name", "V", "LB + Y"),
    ("Peek at your secrets", "Hold the eye by your name", "Hold V; P chooses whose", "Hold LB + Y"),
    ("A hint; again for the runner-up", "The bulb", "H", "Y"),
    ("Undo, redo", "The curved arrows", "Ctrl + Z, Ctrl + Y", "X, LB + X"),
    ("Zoom", "Wheel or pinch, or the glass", "− and +; 0 shows all", "LT and RT"),
    ("Pan", "Drag the table", "W A S D", "Right stick"),
    (
        "Log, or pages",
        "Wheel or drag; a click unfolds a turn",
        "Page Up, Page Down; then arrows",
        "LB + LT, LB + RT; then D-pad",
    ),
    ("Sheets and piles", "Click a name, or a pile", "Shift + P; B", "LB + the right stick in"),
    (
        "Replay; step back",
        "Replay and Past, over the log",
        "Shift + R; Backspace",
        "LB + the left stick in; D-pad",
    ),
    ("Rulebook", "The book", "R", "Press the left stick"),
    ("Menu", "The three bars", "Esc", "Start"),
    ("Write a name", "Click its pencil", "Just type", "A"),
    (
        "Step through a review",
        "Drag along the graph",
        "Arrows; Space plays; Tab for more",
        "D-pad; A plays; RB for more",
    ),
    ("This page; full screen", "Controls, in the menu; Settings", "F1; F11", "Back; Settings"),
)
_ON_A_MAC = {
    "Mouse or touch": "Mouse or trackpad",
    "Right click, or click it again": "Two-finger click, or click it again",
    "Rest on it; by touch, a long press": "Rest on it",
    "Enter takes, and Enter drops": "Return takes, and Return drops",
    "Wheel or pinch, or the glass": "Scroll with two fingers, or the glass",  # no pinch reaches the app
    "Wheel or drag; a click unfolds a turn": "Scroll; a click unfolds a turn",
    "Page Up, Page Down; then arrows": "Fn + Up, Fn + Down; then arrows",
    "Shift + R; Backspace": "Shift + R; Delete",
    "F1; F11": "Fn + F1; Ctrl + Cmd + F",
}
_COLUMNS = (14, 220, 540, 830)
_ROW = 27


def _wording_here() -> dict[str, str]:
    """Return what to say in place of the usual words, on this system and with this keyboard layout."""
    keys = {
        "Ctrl + Z, Ctrl + Y": f"{keyboard.undo_keys()}, {keyboard.redo_keys()}",
        "W A S D": keyboard.pan_keys(),
    }
    return keys | _ON_A_MAC if keyboard.is_mac() else keys


class _Chart(Look, frozen=True):
    devices: tuple[tuple[str, ...], ...]
    rows: tuple[tuple[str, ...], ...]

    def size(self) -> Size:
        return 1080, _ROW * (len(self.rows) + 1) + 6

    def paint(self, canvas: Canvas) -> None:
        for (icon, name), x in zip(self.devices, _COLUMNS[1:], strict=True):
            canvas.icon(icon, (x + 11, 16), 22, theme.GOLD)
            canvas.text(name, (x + 30, 16), Style(17, theme.GOLD, "bold"))
        for row, cells in enumerate(self.rows):
            top = 6 + _ROW * (row + 1)
            if row % 2 == 0:
                canvas.box((0, top, 1080, _ROW), "#2f231c", 6)
            for text, x in zip(cells, _COLUMNS, strict=True):
                canvas.text(text, (x, top + _ROW / 2), Style(16, face="bold" if x == _COLUMNS[0] else "text"))


class Help(Menu):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app, focused="close")
        wording = _wording_here()
        devices, rows = (
            tuple(tuple(wording.get(cell, cell) for cell in row) for row in table)
            for table in (_DEVICES, _ROWS)
        )
        self.chart = _Chart(devices, rows)

    @classmethod
    def toggle(cls, app: App) -> None:
        if isinstance(app.scene, cls):
            app.pop()
        else:
            app.push(cls(app))

    def scenery(self) -> list[Placed]:
        title = words("Controls", (112, 44), 400, Style(30, theme.GOLD, "title"))
        return [(Panel((1130, 670)), (640, 360)), title, (self.chart, (640, 356))]

    def controls(self) -> list[Control]:
        return [Control("close", ButtonLook("Close", tone="strong", width=120), (1120, 652), self.back)]
