"""Passing a seat between a person and the computer in mid-game, and resigning."""

from functools import partial

from game.prose import listed
from game.seats import PLAYERS, described
from scenes.app import App
from scenes.table.big_screen import BigScreen
from scenes.ui.dialog import Dialog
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
            (Panel((620, len(self._players) * _ROW + 160)), (640, 360)),
            (Words("Players", Style(30, theme.GOLD, "title"), 300), (640, self._top - 40)),
        ]
        for row, seat in enumerate(self._screen.snapshot.seats):
            placed.append((Words(shortened(seat.name, _NAME, 220), _NAME, 220, "left"), (472, self._y(row))))
        return placed

    def controls(self) -> list[Control]:
        controls = [
            Control(
                f"player-{row}",
                ChoiceLook(described(each), 200),
                (698, self._y(row)),
                step=partial(self._step, row),
            )
            for row, each in enumerate(self._players)
        ]
        resign = ButtonLook("Resign", width=108, height=38)
        controls += [
            Control(f"resign-{row}", resign, (864, self._y(row)), partial(self._ask_about_resigning, row))
            for row, seat in enumerate(self._screen.snapshot.seats)
            if seat.human and self._players[row] == seat.player and not self._screen.host.match.outcome()
        ]
        done = ButtonLook("Done", tone="strong", width=140)
        return [*controls, Control("done", done, (640, self._y(len(self._players)) + 14), self.back)]

    def back(self) -> None:
        self._screen.reseat(self._players)
        super().back()

    def _ask_about_resigning(self, seat: int) -> None:
        match = self._screen.host.match
        winners = match.winners_without((*match.resigned, seat))
        if winners is None:
            text = "The computer will take over the seat, and the others will play on."
        elif winners:
            text = f"The game will end as a win for {listed(match.seats[each].name for each in winners)}."
        else:
            text = "The game will end, and nobody will win."
        answers = (("Keep playing", None), ("Resign", partial(self._resign, seat)))
        self.app.push(
            Dialog(self.app, "Resign?", f"{match.seats[seat].name} gives up this game. {text}", answers)
        )

    def _resign(self, seat: int) -> None:
        self.back()
        if self._screen.host.match.outcome() is None:  # a phone may have ended it meanwhile
            self._screen.resign(seat)
        self.app.pop()  # the pause menu, so that everybody sees what follows

    def _y(self, row: int) -> float:
        return self._top + (row + 0.5) * _ROW

    def _step(self, seat: int, by: int) -> None:
        self._players[seat] = stepped(PLAYERS, self._players[seat], by)
