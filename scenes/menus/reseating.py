"""Passing a seat between a person and the computer in mid-game."""

from functools import partial

from game.seats import PLAYERS, described
from scenes.app import App
from scenes.table.big_screen import BigScreen
from scenes.ui.menu import Control, Menu, Placed, stepped
from sprites import theme
from sprites.stock import Words
from sprites.type import Style, shortened
from sprites.widgets import ButtonLook, ChoiceLook, Panel

_ROW = 48
_NAME = Style(16, face="bold")


class Reseating(Menu):
    """Nothing changes until it is closed, so that stepping past 'Person' shows nobody's hand."""

    overlay = True

    def __init__(self, app: App, screen: BigScreen) -> None:
        super().__init__(app, focused="player-0")
        self._screen = screen
        self._players = [seat.player for seat in screen.snapshot.seats]
        self._top = 360 - len(self._players) * _ROW / 2

    def scenery(self) -> list[Placed]:
        placed: list[Placed] = [
            (Panel((500, len(self._players) * _ROW + 160)), (640, 360)),
            (Words("Players", Style(30, theme.GOLD, "title"), 300), (640, self._top - 40)),
        ]
        for row, seat in enumerate(self._screen.snapshot.seats):
            placed.append((Words(shortened(seat.name, _NAME, 220), _NAME, 220, "left"), (532, self._y(row))))
        return placed

    def controls(self) -> list[Control]:
        controls = [
            Control(
                f"player-{row}",
                ChoiceLook(described(each), 200),
                (758, self._y(row)),
                step=partial(self._step, row),
            )
            for row, each in enumerate(self._players)
        ]
        done = ButtonLook("Done", tone="strong", width=140)
        return [*controls, Control("done", done, (640, self._y(len(self._players)) + 14), self.back)]

    def back(self) -> None:
        self._screen.reseat(self._players)
        super().back()

    def _y(self, row: int) -> float:
        return self._top + (row + 0.5) * _ROW

    def _step(self, seat: int, by: int) -> None:
        self._players[seat] = stepped(PLAYERS, self._players[seat], by)
