"""A message that waits for an answer."""

from collections.abc import Callable, Sequence
from functools import partial

from game.errors import BadInput
from scenes.app import App
from scenes.ui.menu import Control, Menu, Placed, words
from sprites import theme
from sprites.type import Style, height_of
from sprites.widgets import ButtonLook, Panel

Answer = tuple[str, Callable[[], object] | None]

_WIDTH, _MARGIN = 680, 32
_TEXT = Style(16)
_LONGEST = 1200


class Dialog(Menu):
    """A message with a button for each answer. Esc closes it without choosing any.

    The first answer has the focus, so it should be one that loses nothing.
    """

    overlay = True

    def __init__(
        self, app: App, title: str, text: str, answers: Sequence[Answer] = (("Close", None),)
    ) -> None:
        super().__init__(app, focused=answers[0][0])
        self.title, self.text, self._answers = title, text[:_LONGEST], answers
        self._height = height_of(self.text, _TEXT, _WIDTH - 2 * _MARGIN) + 160

    def scenery(self) -> list[Placed]:
        left, top, width = 640 - _WIDTH / 2 + _MARGIN, 360 - self._height / 2, _WIDTH - 2 * _MARGIN
        return [
            (Panel((_WIDTH, self._height)), (640, 360)),
            words(self.title, (left, top + 22), width, Style(26, theme.GOLD, "title")),
            words(self.text, (left, top + 70), width, _TEXT),
        ]

    def controls(self) -> list[Control]:
        controls, right = [], 640 + _WIDTH / 2 - _MARGIN
        for index, (label, act) in enumerate(self._answers):
            look = ButtonLook(label, tone="plain" if index else "strong")
            at = (right - look.size()[0] / 2, 360 + self._height / 2 - 44)
            controls.append(Control(label, look, at, partial(self._answer, act)))
            right -= look.size()[0] + 12
        return controls

    def _answer(self, act: Callable[[], object] | None) -> None:
        self.back()
        try:
            if act:
                act()
        except BadInput as error:
            self.app.push(Dialog(self.app, "That could not be done", str(error)))
