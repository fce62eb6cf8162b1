"""The settings that are kept between runs."""

from functools import partial
from typing import Any

from game.options import ON_OR_OFF
from scenes.app import App
from scenes.ui.menu import Control, Menu, Placed, words
from sprites import theme
from sprites.stock import Words
from sprites.type import Style
from sprites.widgets import ButtonLook, ChoiceLook, Panel

_ROWS: dict[str, tuple[str, dict[Any, str]]] = {
    "volume": ("Volume", {level: f"{level}%" if level else "Off" for level in range(0, 101, 20)}),
    "animation_speed": ("Animation speed", {0.5: "Slow", 1.0: "Normal", 2.0: "Fast", 4.0: "Fastest"}),
    "reduced_motion": ("Reduced motion", ON_OR_OFF),
    "obvious_moves": ("Make forced moves for me", ON_OR_OFF),
    "wait_for_done": ("A card drawn as a turn ends", {True: "Show it now", False: "Show next turn"}),
    "interface_scale": ("Interface scale", {scale: f"{scale:.0%}" for scale in (0.7, 0.85, 1.0, 1.15, 1.3)}),
    "tv_text": ("Large text for a TV", ON_OR_OFF),
    "fullscreen": ("Full screen", ON_OR_OFF),
}
_TOP, _ROW = 184, 47


class Settings(Menu):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app, focused="volume")
        app.speaker.look_for_device()

    def scenery(self) -> list[Placed]:
        placed: list[Placed] = [
            (Panel((480, 536)), (640, 360)),
            (Words("Settings", Style(30, theme.GOLD, "title"), 300), (640, 134)),
        ]
        for row, (key, (label, _)) in enumerate(_ROWS.items()):
            if key == "volume" and not self.app.speaker.working:
                label += " (no audio device)"
            placed.append(words(label, (432, _TOP + row * _ROW - 10), 230, Style(16, face="bold")))
        return placed

    def controls(self) -> list[Control]:
        controls = []
        for row, (key, (_, choices)) in enumerate(_ROWS.items()):
            value = getattr(self.app.preferences, key)
            look = ChoiceLook(choices.get(value, str(value)), 180)
            controls.append(Control(key, look, (758, _TOP + row * _ROW), step=partial(self._step, key)))
        return [
            *controls,
            Control("close", ButtonLook("Close", tone="strong", width=140), (640, 574), self.back),
        ]

    def _step(self, key: str, by: int) -> None:
        values, current = list(_ROWS[key][1]), getattr(self.app.preferences, key)
        index = values.index(current) + by if current in values else 0
        if problem := self.app.prefer(**{key: values[index % len(values)]}):
            self.notice = f"That holds until you quit, but cannot be kept. {problem}"
        if key == "volume":
            self.app.speaker.play("place")
