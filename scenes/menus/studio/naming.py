"""Typing a variant's name."""

from collections.abc import Callable

from game.errors import BadInput
from game.storage import variants
from scenes.app import App
from scenes.ui.menu import HEADING, Control, Menu, Placed, words
from scenes.ui.text_field import Field
from sprites import theme
from sprites.type import Style
from sprites.widgets import ButtonLook, FieldLook, Panel


class Naming(Menu):
    """It stays open, with the reason, if `use` raises `BadInput`."""

    overlay = True

    def __init__(self, app: App, title: str, about: str, name: str, use: Callable[[str], object]) -> None:
        super().__init__(app, focused="name")
        self._title, self._about, self._use_name = title, about, use
        self._name = Field(variants.LONGEST_NAME, name)
        self._name.select_all()

    def scenery(self) -> list[Placed]:
        return [
            (Panel((520, 256)), (640, 360)),
            words(self._title, (412, 252), 456, HEADING),
            words(self._about, (412, 292), 456, Style(15, theme.QUIET)),
        ]

    def controls(self) -> list[Control]:
        look = FieldLook(self._name.text, "Its name", 456, self.focused == "name")
        return [
            Control("name", look, (640, 368), field=self._name, entered=self._finish),
            Control("done", ButtonLook("Done", "check-bold", "strong", 130), (803, 440), self._finish),
            Control("cancel", ButtonLook("Cancel", width=110), (673, 440), self.back),
        ]

    def _finish(self) -> None:
        try:
            self._use_name(self._name.text)
        except BadInput as error:
            self.notice, self.focused = f"That could not be done: {error}.", "name"
        else:
            self.back()
