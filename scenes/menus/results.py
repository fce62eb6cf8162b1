"""The score sheet at the end of a game."""

from collections.abc import Callable, Sequence

from game.match import Match
from game.outcome import Outcome
from game.storage.autosave import Autosave
from scenes.app import App
from scenes.ui.menu import Control, Menu, Placed
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look
from sprites.stock import Words, paint_emblem
from sprites.theme import Emblem
from sprites.type import Style
from sprites.units import Size
from sprites.widgets import ButtonLook, Notice, Panel

_LABELS, _HEAD, _ROW = 210, 96, 31
_NOT_SAVED = Notice("This game is not saved, so it is not in History yet. Still trying.", 600)


class _Sheet(Look, frozen=True):
    outcome: Outcome
    names: tuple[str, ...]
    emblems: tuple[Emblem, ...]
    totalled: bool

    @property
    def _labels(self) -> list[str]:
        return list(dict.fromkeys(label for score in self.outcome.scores for label, _ in score.items))

    @property
    def _column(self) -> float:
        return min(200, 780 // len(self.names))

    def size(self) -> Size:
        return _LABELS + self._column * len(self.names) + 12, _HEAD + _ROW * len(self._labels) + (
            54 if self.totalled else 10
        )

    def paint(self, canvas: Canvas) -> None:
        width, height = canvas.size
        canvas.box(canvas.rect, (theme.PAPER, "#e8dcc0"), 8)
        for seat in self.outcome.winners:
            canvas.box((_LABELS + seat * self._column + 3, 6, self._column - 6, height - 12), "#f3d488", 7)
        for row, label in enumerate(self._labels):
            y = _HEAD + row * _ROW
            canvas.box((16, y, width - 32, 1), "#2a1f1728")
            canvas.text(label, (22, y + _ROW / 2), Style(16, theme.INK), width=_LABELS - 24)
        if self.totalled:
            canvas.box((16, height - 52, width - 32, 2), theme.INK)
            canvas.text("Total", (22, height - 27), Style(20, theme.INK, "title"))
        for seat in range(len(self.names)):
            self._paint_column(canvas, seat, _LABELS + (seat + 0.5) * self._column)

    def _paint_column(self, canvas: Canvas, seat: int, x: float) -> None:
        score = self.outcome.scores[seat]
        if seat in self.outcome.winners:
            canvas.icon("crown-simple", (x, 21), 22, "#7d5209")
        canvas.disc((x, 48), 16.5, theme.INK)
        paint_emblem(canvas, self.emblems[seat], (x, 48), 15)
        canvas.text(self.names[seat], (x, 79), Style(16, theme.INK, "bold"), "centre", self._column - 14)
        for row, label in enumerate(self._labels):
            points = str(dict(score.items).get(label, "–"))
            canvas.text(points, (x, _HEAD + (row + 0.5) * _ROW), Style(17, theme.INK), "centre")
        if self.totalled:
            canvas.text(str(score.total), (x, canvas.size[1] - 27), Style(24, theme.INK, "bold"), "centre")


class Results(Menu):
    overlay = True

    def __init__(
        self,
        app: App,
        match: Match,
        autosave: Autosave,
        emblems: Sequence[Emblem],
        rematch: Callable[[], None],
        review: Callable[[], None],
    ) -> None:
        super().__init__(app, focused="table")
        outcome, names = match.outcome(), tuple(seat.name for seat in match.seats)
        assert outcome is not None
        self._rematch, self._review = rematch, review
        self._autosave = autosave
        autosave.save_now()
        self._sheet = _Sheet(
            outcome, names, tuple(emblems), match.rules.scores_add_up and not match.ended_early
        )
        self._width = max(740, self._sheet.size()[0] + 64)
        title = outcome.headline(names)
        self._stack: list[Look] = [
            Words(title, Style(36 if len(title) < 32 else 22, theme.GOLD, "title"), self._width - 64),
            Words(outcome.reason, Style(17, theme.TEXT, "italic"), self._width - 64),
            self._sheet,
        ]
        self._height = sum(look.size()[1] + 12 for look in self._stack) + 104

    def scenery(self) -> list[Placed]:
        placed: list[Placed] = [(Panel((self._width, self._height)), (640, 360))]
        y = 360 - self._height / 2 + 22
        for look in self._stack:
            placed.append((look, (640, y + look.size()[1] / 2)))
            y += look.size()[1] + 12
        if not self._autosave.working:
            placed.append((_NOT_SAVED, (640, max(24, 360 - self._height / 2 - 8))))
        return placed

    def controls(self) -> list[Control]:
        y = 360 + self._height / 2 - 46
        entries = (
            ("table", "See the table", "eye", self.back),
            ("review", "Review", "chart-line-up-bold", self._review),
            ("rematch", "Rematch", "arrows-clockwise-bold", self._rematch),
            ("library", "Library", "squares-four", lambda: self.app.after_asking(self.app.go_home)),
        )
        return [
            Control(
                key,
                ButtonLook(label, icon, "strong" if key == "rematch" else "plain", 160),
                (382 + 172 * n, y),
                act,
            )
            for n, (key, label, icon, act) in enumerate(entries)
        ]
