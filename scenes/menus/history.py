"""The history of results: who has won what, and each finished game to review."""

from collections.abc import Callable
from functools import partial
from math import ceil
from pathlib import Path

import game
from game.prose import counted, listed
from game.storage import history, save_folder
from game.storage.save_index import ListedGame
from game.storage.save_list import SaveList
from scenes.app import App
from scenes.ui.dialog import Dialog
from scenes.ui.menu import Control, Menu, Placed, stepped, words
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look
from sprites.type import Style
from sprites.units import Size
from sprites.widgets import ButtonLook, ChoiceLook, Panel

_GAMES_A_PAGE = 7
_MOST_STANDINGS = 13
_HEADING = Style(24, theme.GOLD, "title")


class _Standings(Look, frozen=True):
    subject: str
    rows: tuple[tuple[str, int, int], ...]  # name, played, won

    def size(self) -> Size:
        return 470, 34 * (_MOST_STANDINGS + 1)

    def paint(self, canvas: Canvas) -> None:
        label = Style(14, theme.QUIET, "bold")
        canvas.text(self.subject, (8, 17), label)
        for text, x in (("Played", 300), ("Won", 350)):
            canvas.text(text, (x, 17), label, "right")
        for row, (name, played, won) in enumerate(self.rows[:_MOST_STANDINGS], start=1):
            y = 34 * row + 17
            canvas.box((0, y - 17, 470, 1), theme.RAISED)
            canvas.text(name, (8, y), Style(16, face="bold"), width=250)
            canvas.text(str(played), (300, y), Style(16), "right")
            canvas.text(str(won), (350, y), Style(16), "right")
            canvas.box((364, y - 6, 56, 12), theme.NIGHT, 3)
            if won:
                canvas.box((364, y - 6, 56 * won / played, 12), theme.GOLD, 3)
            canvas.text(f"{won / played:.0%}", (464, y), Style(14, theme.QUIET), "right")


class _Entry(Look, frozen=True):
    game: str
    result: str
    facts: str

    @classmethod
    def of(cls, each: ListedGame) -> "_Entry":
        winners = [each.names[seat] for seat in each.winners]
        others = [name for seat, name in enumerate(each.names) if seat not in each.winners]
        result = f"{listed(winners) or 'Nobody'} {'tied' if each.tied else 'won'}"
        if others:
            result += f" against {listed(others)}" if winners else f": {listed(others)}"
        when = f"{each.played.day} {each.played:%b %Y, %H:%M}"
        return cls(each.label.game, result, f"{game.load(each.label.game).title} · {when}")

    def size(self) -> Size:
        return 620, 60

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, theme.RAISED, 8, theme.EDGE)
        canvas.art(f"{self.game}/cover", (6, 6, 80, 48), 5)
        canvas.text(self.result, (98, 20), Style(16, face="bold"), width=416)
        canvas.text(self.facts, (98, 41), Style(14, theme.QUIET), width=416)
        canvas.icon("chart-line-up-bold", (538, 30), 18, theme.GOLD)
        canvas.text("Review", (553, 30), Style(15, theme.GOLD, "bold"))


class History(Menu):
    def __init__(self, app: App, saves: SaveList, review: Callable[[Path], None]) -> None:
        super().__init__(app, focused="player")
        self._review = review
        self._player: str | None = None
        self._game: str | None = None
        self._page = 0
        self._saves = saves
        self._count_again()

    def _count_again(self) -> None:
        self._saves.refresh()
        self._waiting = self._saves.scanning  # nothing is counted until every file has been looked at
        self._choose()

    def poll(self) -> bool:
        if not self._saves.poll(self._on_this_page):
            return False
        self._waiting = self._waiting and self._saves.scanning
        self._choose()
        return True

    def _choose(self) -> None:
        """Work out what is shown. It takes too long with thousands of games to be done for every frame."""
        self._every = [] if self._waiting else self._saves.finished
        of_game = (each for each in self._every if self._game in (None, each.label.game))
        self._chosen = [each for each in of_game if self._player is None or self._player in each.names]
        table = history.standings(self._chosen, self._player)
        self._standings = tuple(
            (game.load(key).title if self._player else key, each.played, each.won)
            for key, each in table.items()
        )
        self._page = min(self._page, self._pages - 1)
        self._check_page()

    def _check_page(self) -> None:
        if self._saves.recheck(each.file_name for each in self._on_this_page):
            self._count_again()

    @property
    def _on_this_page(self) -> list[ListedGame]:
        first = self._page * _GAMES_A_PAGE
        return self._chosen[first : first + _GAMES_A_PAGE]

    @property
    def _pages(self) -> int:
        return max(1, ceil(len(self._chosen) / _GAMES_A_PAGE))

    def scenery(self) -> list[Placed]:
        rows = self._standings
        heading = (
            "Looking through your saved games…"
            if self._waiting
            else counted(len(self._chosen), "finished game")
        )
        placed: list[Placed] = [
            words("History", (34, 28), 300, Style(38, theme.GOLD, "title")),
            (Panel((510, 560)), (285, 376)),
            (Panel((700, 604)), (900, 398)),
            words("Wins", (56, 108), 400, _HEADING),
            words(heading, (570, 108), 600, _HEADING),
        ]
        if self._waiting:
            return placed
        if not rows:
            text = (
                "No finished game fits that choice."
                if self._every
                else "Games that you finish will be kept here."
            )
            return [*placed, words(text, (570, 156), 600, Style(16, theme.QUIET))]
        if (more := len(rows) - _MOST_STANDINGS) > 0:
            placed.append(
                words(f"And {more} more: choose one above.", (58, 626), 400, Style(14, theme.QUIET))
            )
        return [*placed, (_Standings("Game" if self._player else "Player", rows), (285, 384))]

    def controls(self) -> list[Control]:
        title = game.load(self._game).title if self._game else "Every game"
        controls = [
            Control("player", ChoiceLook(self._player or "Everyone", 340), (720, 54), step=self._step_player),
            Control("game", ChoiceLook(title, 340), (1080, 54), step=self._step_game),
        ]
        for row, each in enumerate(self._on_this_page):
            y, bin_ = 182 + 68 * row, ButtonLook("", "trash", width=34, height=34)
            controls.append(
                Control(f"review-{row}", _Entry.of(each), (878, y), partial(self._review, each.path))
            )
            controls.append(Control(f"delete-{row}", bin_, (1215, y), partial(self._ask, each)))
        if self._pages > 1:
            pager = ChoiceLook(f"Page {self._page + 1} of {self._pages}", 296)
            controls.append(Control("page", pager, (900, 666), step=self._turn_page))
        return [
            *controls,
            Control("back", ButtonLook("Library", "arrow-left-bold", width=130), (95, 686), self.back),
        ]

    def _step_player(self, by: int) -> None:
        names = sorted({name for each in self._every for name in each.names} | {self._player or ""} - {""})
        self._player, self._page = stepped([None, *names], self._player, by), 0
        self._choose()

    def _step_game(self, by: int) -> None:
        self._game, self._page = stepped([None, *game.ids()], self._game, by), 0
        self._choose()

    def _turn_page(self, by: int) -> None:
        self._page = (self._page + by) % self._pages
        self._check_page()

    def _ask(self, each: ListedGame) -> None:
        entry = _Entry.of(each)
        text = f"{entry.facts}. {entry.result}.\nIt leaves the history, and cannot be brought back."
        answers = (("Keep it", None), ("Delete it", partial(self._delete, each)))
        self.app.push(Dialog(self.app, "Delete this game?", text, answers))

    def _delete(self, each: ListedGame) -> None:
        save_folder.delete(each.path)
        self._saves.recheck([each.file_name])
        self._choose()
