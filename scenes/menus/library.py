"""The first screen: every game's box, and the games in progress."""

from collections.abc import Sequence
from functools import partial
from math import ceil

import game
from game.prose import counted
from game.storage import save_folder
from scenes.app import App
from scenes.menus.box_cache import CachedBox
from scenes.menus.saved_game import SavedGame
from scenes.menus.settings import Settings
from scenes.ui.boxes import Box, Masthead, Slip
from scenes.ui.menu import Control, Menu, Placed, words
from sprites import theme
from sprites.type import Style
from sprites.units import Point
from sprites.widgets import ButtonLook, ChoiceLook, Panel

# The menus that lead to a table are imported where they are used, so that the library appears sooner.

_BOXES = (30, 96, 880, 612)
_GAP = 22
_SLIPS_A_PAGE = 6
_SLIPS_X = 1096
_MOST_PROBLEMS = 4
_BUTTON_HELP = {
    "controls": "The controls, for mouse, touch, keyboard and gamepad (F1).",
    "quit": "Quit Ninefold.",
}


class Library(Menu):
    def __init__(self, app: App, problems: Sequence[str] = ()) -> None:
        super().__init__(app)
        self._page = 0
        self._reported: set[str] = set()
        self._reload_saves(problems)

    def uncovered(self) -> None:
        self._reload_saves()

    def _reload_saves(self, known: Sequence[str] = ()) -> None:
        self._unfinished, problems = save_folder.unfinished()
        self._page = 0
        news = [problem for problem in (*known, *problems) if problem not in self._reported]
        self._reported.update(news)
        lines = [f"{problem}." for problem in news[:_MOST_PROBLEMS]]
        if others := len(news) - len(lines):
            lines.append(f"{counted(others, 'other file')} cannot be read either.")
        self.notice = "\n".join([*lines, "Nothing has been changed or deleted."]) if news else None

    def back(self) -> None:
        self.notice = None

    def scenery(self) -> list[Placed]:
        chosen = self._hovered or self.focused or ""
        line = (
            game.load(chosen).blurb
            if chosen in game.ids()
            else _BUTTON_HELP.get(chosen, "Choose a box from the table.")
        )
        placed: list[Placed] = [
            (Masthead(line), (482, 52)),
            (Panel((328, 600)), (_SLIPS_X, 398)),
            words("Continue", (950, 108), 200, Style(24, theme.GOLD, "title")),
        ]
        if not self._unfinished:
            empty = "Every game is saved as you play. Any that you leave unfinished will wait for you here."
            placed.append(words(empty, (950, 152), 290, Style(15, theme.QUIET)))
        return placed

    def controls(self) -> list[Control]:
        width, centres = places()
        controls = [
            Control(game_id, CachedBox(game_id, width), at, partial(self._choose, game_id))
            for game_id, at in zip(game.ids(), centres, strict=True)
        ]
        first = self._page * _SLIPS_A_PAGE
        for row, each in enumerate(self._unfinished[first : first + _SLIPS_A_PAGE]):
            y, resume = 188 + 83 * row, partial(self.app.open_file, each.path)
            more = ButtonLook("", "dots-three-vertical-bold", width=26, height=30)
            controls.append(Control(f"continue-{row}", Slip.of(each), (_SLIPS_X, y), resume))
            controls.append(
                Control(f"more-{row}", more, (_SLIPS_X + 129, y + 17), partial(self._look_at, each))
            )
        if self._pages() > 1:
            pager = ChoiceLook(f"Page {self._page + 1} of {self._pages()}", 296)
            controls.append(Control("page", pager, (_SLIPS_X, 669), step=self._turn_page))
        app = self.app
        buttons = (
            ("history", ButtonLook("History", "trophy", width=108), 986, self._open_history),
            ("settings", ButtonLook("Settings", "gear", width=114), 1103, lambda: app.push(Settings(app))),
            ("controls", ButtonLook("", "question-mark-bold", width=44), 1188, app.show_help),
            ("quit", ButtonLook("", "power", width=44), 1238, app.quit),
        )
        return controls + [Control(key, look, (x, 52), act) for key, look, x, act in buttons]

    def _open_history(self) -> None:
        from scenes.menus import starting
        from scenes.menus.history import History

        self.app.push(History(self.app, partial(starting.open_file, self.app, then=starting.review)))

    def _pages(self) -> int:
        return ceil(len(self._unfinished) / _SLIPS_A_PAGE)

    def _turn_page(self, by: int) -> None:
        self._page = (self._page + by) % self._pages()

    def _choose(self, game_id: str) -> None:
        from scenes.menus.seating import SeatingMenu

        self.app.push(SeatingMenu(self.app, game.load(game_id)))

    def _look_at(self, saved: save_folder.Unfinished) -> None:
        self.app.push(SavedGame(self.app, saved))


def places() -> tuple[int, list[Point]]:
    """The width of a box, and where each lies."""
    left, top, width, height = _BOXES
    count = len(game.ids())
    columns = ceil(count**0.5)
    rows = ceil(count / columns)
    centres = []
    for index in range(count):
        row, column = divmod(index, columns)
        indent = (columns - min(columns, count - row * columns)) / 2
        centres.append((left + width * (column + indent + 0.5) / columns, top + height * (row + 0.5) / rows))
    return int(min(width / columns - _GAP, (height / rows - _GAP * 0.7 - Box.SIDE) / 0.6)), centres
