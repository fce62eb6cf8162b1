"""Turning a game's house rules on and off, before it starts."""

from collections.abc import Sequence
from functools import partial

from game.options import HouseRule, Setting
from scenes.app import App
from scenes.ui.menu import Control, Menu, Placed, words
from sprites import theme
from sprites.stock import Words
from sprites.type import Style
from sprites.widgets import ButtonLook, ChoiceLook, Panel

_EXPLANATION = "Each departs from the original rules of the game."

_LEFT, _TEXT_WIDTH, _ROW = 290, 540, 72


class HouseRules(Menu):
    """It changes `settings` in place, so the seating menu underneath shows each choice at once."""

    overlay = True

    def __init__(self, app: App, house_rules: Sequence[HouseRule], settings: dict[str, Setting]) -> None:
        super().__init__(app, focused=house_rules[0].key)
        self._house_rules, self._settings = house_rules, settings
        self._top = 380 - len(house_rules) * _ROW / 2

    def scenery(self) -> list[Placed]:
        placed: list[Placed] = [
            (Panel((764, len(self._house_rules) * _ROW + 190)), (640, 360)),
            (Words("House rules", Style(30, theme.GOLD, "title"), 300), (640, self._top - 76)),
            (Words(_EXPLANATION, Style(14, theme.QUIET), 600), (640, self._top - 40)),
        ]
        for row, house_rule in enumerate(self._house_rules):
            top = self._top + row * _ROW
            placed.append(words(house_rule.label, (_LEFT, top), _TEXT_WIDTH, Style(16, face="bold")))
            placed.append(words(house_rule.help, (_LEFT, top + 22), _TEXT_WIDTH, Style(14, theme.QUIET)))
        return placed

    def controls(self) -> list[Control]:
        controls = [
            Control(
                house_rule.key,
                ChoiceLook(house_rule.choices[self._settings[house_rule.key]], 140),
                (920, self._top + row * _ROW + 20),
                step=partial(self._switch, house_rule.key),
            )
            for row, house_rule in enumerate(self._house_rules)
        ]
        done_at = (640, self._top + len(self._house_rules) * _ROW + 30)
        return [*controls, Control("done", ButtonLook("Done", tone="strong", width=140), done_at, self.back)]

    def _switch(self, key: str, by: int) -> None:
        self._settings[key] = not self._settings[key]
