"""Choosing what to compare, and reading what was found."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import game
from game.lab import comparison_words
from game.lab.differences import Difference
from game.prose import counted
from game.storage import variants
from game.storage.variants import Variant
from scenes.app import App
from scenes.menus.studio import transfers
from scenes.menus.studio.waiting import Waiting
from scenes.sharing import comparing
from scenes.sharing.comparing import Question, Summary
from scenes.ui.menu import HEADING, Control, Menu, Placed, stepped, words
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look
from sprites.stock import Words
from sprites.type import Style, height_of
from sprites.units import Size
from sprites.widgets import ButtonLook, ChoiceLook, Panel

GAMES = (100, 400, 1600, 6400)

_QUIET = Style(15, theme.QUIET)
_EXPLANATION = "Normal computer players play both on the same deals. More games show smaller differences."
_LEFT, _WIDTH, _ROW = 100, 1080, 30


def name_of(variant: Variant | None) -> str:
    return variant.name if variant else "Built-in"


class ComparisonMenu(Menu):
    overlay = True

    def __init__(self, app: App, game_id: str, variant: Variant | None) -> None:
        super().__init__(app, focused="start")
        rules, versions = game.load(game_id), [None, *variants.of(game_id)]
        counts = range(rules.min_players, rules.max_players + 1)
        usual = min(counts, key=lambda players: abs(players - 3))
        self._question = Question(game_id, None, variant or versions[-1], usual, GAMES[1])
        self._choices: dict[str, Sequence[Any]] = {
            "a": versions,
            "b": versions,
            "players": counts,
            "games": GAMES,
        }

    def scenery(self) -> list[Placed]:
        labels = ("Before", "After", "Among", "For")
        return [
            (Panel((520, 420)), (640, 360)),
            words("Compare two versions", (412, 170), 456, HEADING),
            words(_EXPLANATION, (412, 210), 456, _QUIET),
            *(
                (Words(label, Style(16, face="bold"), 100, "left"), (462, 290 + 50 * row))
                for row, label in enumerate(labels)
            ),
        ]

    def controls(self) -> list[Control]:
        _, a, b, players, games = self._question
        labels = (name_of(a), name_of(b), counted(players, "player"), f"{games:,} games of each")
        return [
            *(
                Control(key, ChoiceLook(label, 350), (693, 290 + 50 * row), step=partial(self._step, key))
                for row, (key, label) in enumerate(zip(self._choices, labels, strict=True))
            ),
            Control("start", ButtonLook("Compare", "scales", "strong", 140), (798, 522), self._start),
            Control("cancel", ButtonLook("Cancel", width=110), (661, 522), self.back),
        ]

    def _step(self, key: str, by: int) -> None:
        value = stepped(self._choices[key], getattr(self._question, key), by)
        self._question = self._question._replace(**{key: value})

    def _start(self) -> None:
        app, question = self.app, self._question
        if question.a == question.b:
            self.notice = "Choose two different versions."
            return
        report = transfers.new_file(
            question.game, f"{name_of(question.a)} and {name_of(question.b)}", ".html"
        )
        self.back()
        work = partial(comparing.compare, question, report)
        app.push(Waiting(app, "Playing both versions", work, lambda found: app.push(Findings(app, found))))


class _Measure(Look, frozen=True):
    """One row of the table, or its headings."""

    cells: tuple[str, ...]
    style: Style

    def size(self) -> Size:
        return _WIDTH, _ROW

    def paint(self, canvas: Canvas) -> None:
        label, a, b, interval, verdict = self.cells
        canvas.box((0, _ROW - 1, _WIDTH, 1), theme.RAISED)
        canvas.text(label, (0, _ROW / 2), self.style, width=400)
        for text, right, width in ((a, 480, 76), (b, 570, 76), (interval, 790, 200)):
            canvas.text(text, (right, _ROW / 2), self.style, "right", width)
        canvas.text(verdict, (820, _ROW / 2), self.style, width=260)


class Findings(Menu):
    overlay = True

    def __init__(self, app: App, summary: Summary) -> None:
        super().__init__(app, focused="close")
        self.summary, self._page = summary, 0
        changed = sum(each.verdict == "changed" for each in summary.differences)
        # The sentences after those about what changed only repeat the table.
        self._text = " ".join(summary.conclusions[: max(1, min(changed, 6))])
        self._top = 150 + height_of(self._text, Style(18), _WIDTH) + 30
        self._a_page = int((620 - self._top) // _ROW)

    def scenery(self) -> list[Placed]:
        _, a, b, players, games = self.summary.question
        about = f"Each played the same {games:,} deals, among {counted(players, 'normal player')}."
        headings = _Measure(
            ("", "Before", "After", "The difference (95%)", ""), Style(14, theme.QUIET, "bold")
        )
        shown = self.summary.differences[self._page * self._a_page :][: self._a_page]
        return [
            (Panel((1160, 664)), (640, 360)),
            words(f"From {name_of(a)} to {name_of(b)}", (_LEFT, 56), _WIDTH, HEADING),
            words(about, (_LEFT, 98), _WIDTH, _QUIET),
            words(self._text, (_LEFT, 136), _WIDTH, Style(18)),
            *((row, (640, self._top + _ROW * n)) for n, row in enumerate([headings, *map(_row, shown)])),
        ]

    def controls(self) -> list[Control]:
        charts = partial(transfers.show, self.app, self.summary.report)
        controls = [
            Control("close", ButtonLook("Close", tone="strong", width=120), (1120, 656), self.back),
            Control("charts", ButtonLook("Open the charts", "chart-bar", width=190), (953, 656), charts),
        ]
        if (pages := -(-len(self.summary.differences) // self._a_page)) > 1:
            pager = ChoiceLook(f"Page {self._page + 1} of {pages}", 200)
            controls.append(Control("page", pager, (200, 650), step=partial(self._turn_page, pages)))
        return controls

    def _turn_page(self, pages: int, by: int) -> None:
        self._page = (self._page + by) % pages


def _row(each: Difference) -> _Measure:
    words_of = comparison_words
    cells = (each.measure.label, *words_of.figures(each), words_of.interval(each), words_of.verdict(each))
    return _Measure(cells, Style(15, theme.GOLD, "bold") if each.verdict == "changed" else Style(15))
