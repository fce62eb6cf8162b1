"""Typing the code of a friend's deal."""

from collections.abc import Callable

from game import deals
from game.deals import Deal
from game.errors import BadInput
from scenes.app import App
from scenes.ui.menu import HEADING, Control, Menu, Placed, words
from scenes.ui.text_field import Field
from sprites import theme
from sprites.type import Style
from sprites.widgets import ButtonLook, FieldLook, Panel

_LONGEST = 48
_EXPLANATION = (
    "A game's results show its code. It sets the game, the number of players, the options and the shuffle."
)


class DealCodeMenu(Menu):
    overlay = True

    def __init__(self, app: App, use: Callable[[Deal], None]) -> None:
        super().__init__(app, focused="code")
        self._code, self._use_deal = Field(_LONGEST), use

    def scenery(self) -> list[Placed]:
        return [
            (Panel((520, 256)), (640, 360)),
            words("A friend's deal", (412, 252), 456, HEADING),
            words(_EXPLANATION, (412, 292), 456, Style(15, theme.QUIET)),
        ]

    def controls(self) -> list[Control]:
        look = FieldLook(self._code.text, "The code", 456, self.focused == "code")
        return [
            Control("code", look, (640, 368), field=self._code, entered=self._read),
            Control("use", ButtonLook("Use it", "check-bold", "strong", 130), (803, 440), self._read),
            Control("cancel", ButtonLook("Cancel", width=110), (673, 440), self.back),
        ]

    def _read(self) -> None:
        try:
            deal = deals.from_code(self._code.text)
        except BadInput as error:
            self.notice, self.focused = str(error), "code"
        else:
            self.back()
            self._use_deal(deal)
