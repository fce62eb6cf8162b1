"""The history of results: who has won what, and each finished game to review."""

from collections.abc import Callable
from functools import partial
from math import ceil
from pathlib import Path

from msgspec.structs import replace

import game
from game import deals
from game.prose import counted, figure, listed
from game.storage import history, roster, save_folder
from game.storage.history import Entrant, Result
from game.storage.save_index import ListedGame
from scenes.app import App
from scenes.menus.history_tables import TABS, Tables
from scenes.ui.dialog import Dialog
from scenes.ui.menu import HEADING, TITLE, Control, Menu, Placed, stepped, words
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look
from sprites.type import Style
from sprites.units import Size
from sprites.widgets import ButtonLook, ChoiceLook, Panel

_GAMES_A_PAGE = 7
_MOST_ROWS = 12
_QUIET = Style(16, theme.QUIET)


def _who_won(saved: ListedGame, result: Result) -> str:
    def named(entrant: Entrant) -> str:
        if entrant.resigned:
            return f"{entrant.name} (resigned)"
        return entrant.name if entrant.score is None else f"{entrant.name} {figure(entrant.score)}"

    if saved.label.tied:
        return f"A tie: {listed(map(named, result.entrants))}"
    in_order = sorted(result.entrants, key=lambda each: each.place, reverse=True)
    winners, others = [each for each in in_order if each.won], [each for each in in_order if not each.won]
    if winners:
        against = f" against {listed(map(named, others))}" if others else ""
        score = "" if winners[0].score is None else f" with {figure(winners[0].score)}"
        return f"{listed(each.name for each in winners)} won{score}{against}"
    return f"{'The computer' if saved.label.winners else 'Nobody'} won: {listed(map(named, others))}"


class _Entry(Look, frozen=True):
    game: str
    result: str
    facts: str

    @classmethod
    def of(cls, saved: ListedGame, result: Result) -> "_Entry":
        facts = [game.load(result.game).title, f"{saved.played.day} {saved.played:%b %Y, %H:%M}"]
        if deals.day_of(saved.label.seed):
            facts.append("deal of the day")
        return cls(result.game, _who_won(saved, result), " · ".join(facts))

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
    def __init__(self, app: App, review: Callable[[Path], None]) -> None:
        super().__init__(app, focused="player")
        self._review = review
        self._player: str | None = None
        self._game: str | None = None
        self._tab = next(iter(TABS))
        self._page = 0
        self._saves = app.saves
        self._count_again()

    def _count_again(self) -> None:
        self._saves.refresh()
        self._waiting = self._saves.scanning  # nothing is counted until every file has been looked at
        self._read_results()

    def poll(self) -> bool:
        if not self._saves.poll(saved for saved, _ in self._on_this_page):
            return False
        self._waiting = self._waiting and self._saves.scanning
        self._read_results()
        return True

    def _read_results(self) -> None:
        finished = [] if self._waiting else self._saves.finished
        people = roster.open_file(finished)
        self._roster, self.notice = people.value, people.problem
        results = history.results((each.label for each in finished), self._roster)
        self._every = list(zip(finished, results, strict=True))
        if finished:
            self._saves.add_scores()
        self._choose()

    def _choose(self) -> None:
        """Work out what is shown. It takes too long with thousands of games to be done for every frame."""
        self._chosen = [
            (saved, result)
            for saved, result in self._every
            if self._game in (None, result.game)
            and (self._player is None or any(each.name == self._player for each in result.entrants))
        ]
        tables = Tables([result for _, result in self._chosen], self._roster, self._player, self._game)
        make_table, self._if_empty = TABS[self._tab]
        self._table = make_table(tables)
        self._page = min(self._page, self._pages - 1)
        self._check_page()

    def _check_page(self) -> None:
        if self._saves.recheck(saved.file_name for saved, _ in self._on_this_page):
            self._count_again()

    @property
    def _on_this_page(self) -> list[tuple[ListedGame, Result]]:
        first = self._page * _GAMES_A_PAGE
        return self._chosen[first : first + _GAMES_A_PAGE]

    @property
    def _pages(self) -> int:
        return max(1, ceil(len(self._chosen) / _GAMES_A_PAGE))

    def scenery(self) -> list[Placed]:
        heading = (
            "Looking through your saved games…"
            if self._waiting
            else counted(len(self._chosen), "finished game")
        )
        placed: list[Placed] = [
            words("History", (34, 28), 300, TITLE),
            (Panel((510, 560)), (285, 376)),
            (Panel((700, 604)), (900, 398)),
            words(heading, (570, 108), 600, HEADING),
        ]
        if self._waiting:
            return placed
        if not self._chosen:
            text = (
                "No finished game fits that choice."
                if self._every
                else "Games that you finish will be kept here."
            )
            return [*placed, words(text, (570, 156), 600, _QUIET)]
        if not self._table.rows:
            return [*placed, words(self._if_empty, (56, 170), 460, _QUIET)]
        if (more := len(self._table.rows) - _MOST_ROWS) > 0:
            placed.append(
                words(f"And {more} more: choose one above.", (58, 620), 400, Style(14, theme.QUIET))
            )
        table = replace(self._table, rows=self._table.rows[:_MOST_ROWS])
        return [*placed, (table, (285, 160 + table.size()[1] / 2))]

    def controls(self) -> list[Control]:
        title = game.load(self._game).title if self._game else "Every game"
        controls = [
            Control("player", ChoiceLook(self._player or "Everyone", 340), (720, 54), step=self._step_player),
            Control("game", ChoiceLook(title, 340), (1080, 54), step=self._step_game),
        ]
        for column, tab in enumerate(TABS):
            look = ButtonLook(tab, None, "strong" if tab == self._tab else "plain", 113, 36)
            controls.append(Control(tab, look, (106.5 + 119 * column, 132), partial(self._turn_to, tab)))
        for row, (saved, result) in enumerate(self._on_this_page):
            y, bin_ = 182 + 68 * row, ButtonLook("", "trash", width=34, height=34)
            entry = _Entry.of(saved, result)
            controls.append(Control(f"review-{row}", entry, (878, y), partial(self._review, saved.path)))
            controls.append(Control(f"delete-{row}", bin_, (1215, y), partial(self._ask, saved, entry)))
        if self._pages > 1:
            pager = ChoiceLook(f"Page {self._page + 1} of {self._pages}", 296)
            controls.append(Control("page", pager, (900, 666), step=self._turn_page))
        return [
            *controls,
            Control("back", ButtonLook("Library", "arrow-left-bold", width=130), (95, 686), self.back),
        ]

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        self._choose()

    def _step_player(self, by: int) -> None:
        """People come first, and then the computers."""
        known = {
            each.name: each.level for _, result in self._every for each in result.entrants if each.counted
        }
        names = sorted({*known, self._player or ""} - {""}, key=lambda name: (bool(known.get(name)), name))
        self._player, self._page = stepped([None, *names], self._player, by), 0
        self._choose()

    def _step_game(self, by: int) -> None:
        self._game, self._page = stepped([None, *game.ids()], self._game, by), 0
        self._choose()

    def _turn_page(self, by: int) -> None:
        self._page = (self._page + by) % self._pages
        self._check_page()

    def _ask(self, each: ListedGame, entry: _Entry) -> None:
        text = f"{entry.facts}. {entry.result}.\nIt leaves the history, and cannot be brought back."
        answers = (("Keep it", None), ("Delete it", partial(self._delete, each)))
        self.app.push(Dialog(self.app, "Delete this game?", text, answers))

    def _delete(self, each: ListedGame) -> None:
        save_folder.delete(each.path)
        self._saves.recheck([each.file_name])
        self._read_results()
