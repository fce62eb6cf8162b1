"""The first screen: every game's box, and the games in progress."""

from functools import partial
from math import ceil
from pathlib import Path

import game
from game import saves, shelf
from game.errors import BadInput
from game.prose import counted
from scenes.app import App
from scenes.boxes import Box, Masthead, Slip
from scenes.menu import Control, Menu, Placed, words
from scenes.seating import SeatingMenu
from scenes.table.scene import Table
from scenes.trouble import as_bad_input
from sprites import theme
from sprites.stock import Words
from sprites.type import Style
from sprites.units import Point
from sprites.widgets import ButtonLook, ChoiceLook, Panel

_BOXES = (30, 96, 880, 612)
_GAP = 22
_SLIPS_A_PAGE = 6
_SLIPS_X = 1096


class Library(Menu):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games = [game.load(game_id) for game_id in game.ids()]
        self._page = 0
        self._reported: set[str] = set()
        self.uncovered()

    def uncovered(self) -> None:
        self._unfinished, problems = shelf.unfinished()
        self._page = 0
        news = [problem for problem in problems if problem not in self._reported]
        self._reported.update(news)
        more = f" {counted(len(news) - 1, 'other file')} there cannot be read either." if news[1:] else ""
        self.notice = f"{news[0]}. It has been left as it is.{more}" if news else None

    def back(self) -> None:
        self.notice = None

    def scenery(self) -> list[Placed]:
        placed: list[Placed] = [
            (Masthead(), (474, 52)),
            (Panel((328, 600)), (_SLIPS_X, 398)),
            words("Continue", (950, 108), 200, Style(24, theme.GOLD, "title")),
        ]
        if not self._unfinished:
            empty = "Every game is saved as you play. Any that you leave unfinished will wait for you here."
            placed.append(words(empty, (950, 152), 290, Style(15, theme.QUIET)))
        if len(self._games) <= 2:
            for box, (x, y) in self._boxes():
                blurb = Words(box.rules.blurb, Style(18, theme.TEXT, "italic"), box.width - 30)
                placed.append((blurb, (x, y + box.size()[1] / 2 + 50)))
        return placed

    def controls(self) -> list[Control]:
        controls = [
            Control(box.rules.id, box, at, partial(self._choose, box.rules.id)) for box, at in self._boxes()
        ]
        first = self._page * _SLIPS_A_PAGE
        for row, each in enumerate(self._unfinished[first : first + _SLIPS_A_PAGE]):
            label = each.label
            people = ", ".join(seat.name for seat in label.seats)
            progress = f"{counted(len(label.moves), 'move')} · {each.played.day} {each.played:%b, %H:%M}"
            slip = Slip(label.game, game.load(label.game).title, people, progress)
            resume = partial(self._resume, each.path)
            controls.append(Control(f"continue-{row}", slip, (_SLIPS_X, 188 + 83 * row), resume))
        if self._pages() > 1:
            pager = ChoiceLook(f"Page {self._page + 1} of {self._pages()}", 296)
            controls.append(Control("page", pager, (_SLIPS_X, 669), step=self._turn_page))
        return [*controls, Control("quit", ButtonLook("Quit", "power", width=104), (1208, 52), self.app.quit)]

    def _boxes(self) -> list[tuple[Box, Point]]:
        left, top, width, height = _BOXES
        count = len(self._games)
        columns = ceil(count**0.5)
        rows = ceil(count / columns)
        side = int(min(width / columns - _GAP, (height / rows - _GAP * 0.7 - Box.SIDE) / 0.6))
        placed = []
        for index, rules in enumerate(self._games):
            row, column = divmod(index, columns)
            indent = (columns - min(columns, count - row * columns)) / 2
            y = top + height * (row + 0.5) / rows - 50 * (rows == 1)
            placed.append((Box(rules, side), (left + width * (column + indent + 0.5) / columns, y)))
        return placed

    def _pages(self) -> int:
        return ceil(len(self._unfinished) / _SLIPS_A_PAGE)

    def _turn_page(self, by: int) -> None:
        self._page = (self._page + by) % self._pages()

    def _choose(self, game_id: str) -> None:
        self.app.push(SeatingMenu(self.app, game.load(game_id)))

    def _resume(self, path: Path) -> None:
        try:
            with as_bad_input():
                save = saves.read(path)
                self.app.push(Table(self.app, save.match, save))
        except BadInput as error:
            self.notice = str(error)
