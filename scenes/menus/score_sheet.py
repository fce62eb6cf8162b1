"""The paper score sheet, in parts, so that counting it up redraws only the figures that change."""

from collections.abc import Sequence

from game.outcome import Outcome
from game.prose import figure
from scenes.ui.menu import Placed
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Sized
from sprites.stock import paint_emblem
from sprites.theme import Emblem
from sprites.type import Style, width_of
from sprites.units import Point

_HEAD, _TOTAL, _FOOT, _TALLEST_ROW = 78, 44, 8, 32
_LABEL = Style(15, theme.INK)
_LEAST_FOR_LABELS, _MOST_FOR_LABELS = 110, 190


class _Paper(Sized, frozen=True):
    labels: tuple[str, ...]
    names: tuple[str, ...]
    emblems: tuple[Emblem, ...]
    totalled: bool
    winners: tuple[int, ...]

    @property
    def row(self) -> float:
        return (self.extent[1] - _HEAD - (_TOTAL if self.totalled else _FOOT)) / max(1, len(self.labels))

    @property
    def margin(self) -> float:
        """The room for the labels."""
        widest = max((width_of(label, _LABEL) for label in self.labels), default=0)
        return min(max(widest + 24, _LEAST_FOR_LABELS), _MOST_FOR_LABELS)

    @property
    def column(self) -> float:
        return (self.extent[0] - self.margin - 6) / len(self.names)

    def paint(self, canvas: Canvas) -> None:
        (width, height), margin, column = canvas.size, self.margin, self.column
        canvas.box(canvas.rect, (theme.PAPER, "#e8dcc0"), 8)
        for seat in self.winners:
            canvas.box((margin + seat * column + 2, 5, column - 4, height - 10), "#f3d488", 7)
            canvas.icon("crown-simple", (margin + (seat + 0.5) * column, 15), 18, "#7d5209")
        for seat, (name, emblem) in enumerate(zip(self.names, self.emblems, strict=True)):
            x = margin + (seat + 0.5) * column
            canvas.disc((x, 39), 15.5, theme.INK)
            paint_emblem(canvas, emblem, (x, 39), 14)
            canvas.text(
                name, (x, 66), Style(15 if column > 90 else 13, theme.INK, "bold"), "centre", column - 6
            )
        for number, label in enumerate(self.labels):
            y = _HEAD + number * self.row
            canvas.box((12, y, width - 24, 1), "#2a1f1728")
            canvas.text(label, (16, y + self.row / 2), _LABEL, width=margin - 18)
        if self.totalled:
            canvas.box((12, height - _TOTAL, width - 24, 2), theme.INK)
            canvas.text("Total", (16, height - _TOTAL / 2), Style(20, theme.INK, "title"))


class _Figures(Sized, frozen=True):
    figures: tuple[str, ...]
    style: Style

    def paint(self, canvas: Canvas) -> None:
        column = canvas.size[0] / len(self.figures)
        for seat, text in enumerate(self.figures):
            canvas.text(text, ((seat + 0.5) * column, canvas.centre[1]), self.style, "centre")


class ScoreSheet:
    def __init__(
        self,
        outcome: Outcome,
        names: Sequence[str],
        emblems: Sequence[Emblem],
        totalled: bool,
        most_room: tuple[float, float],
    ) -> None:
        labels = tuple(dict.fromkeys(label for score in outcome.scores for label, _ in score.items))
        self._points = [[dict(score.items).get(label) for score in outcome.scores] for label in labels]
        self.height = min(most_room[1], _HEAD + len(labels) * _TALLEST_ROW + (_TOTAL if totalled else _FOOT))
        described = ((most_room[0], self.height), labels, tuple(names), tuple(emblems), totalled)
        self._undecided, self._decided = _Paper(*described, ()), _Paper(*described, outcome.winners)

    @property
    def items(self) -> int:
        return len(self._points)

    def placed(self, corner: Point, counted: float) -> list[Placed]:
        """Lay it out with so many items counted. One that is partly counted shows that part of its points."""
        paper = self._decided if counted >= self.items else self._undecided
        width = paper.column * len(paper.names)
        x, totals = corner[0] + paper.margin + width / 2, [0] * len(paper.names)
        placed: list[Placed] = [(paper, (corner[0] + paper.extent[0] / 2, corner[1] + self.height / 2))]
        for number, points in enumerate(self._points):
            if (part := min(1.0, counted - number)) > 0:
                so_far = [None if each is None else round(each * part) for each in points]
                totals = [total + (each or 0) for total, each in zip(totals, so_far, strict=True)]
                texts = tuple("–" if each is None else figure(each) for each in so_far)
                y = corner[1] + _HEAD + (number + 0.5) * paper.row
                placed.append((_Figures((width, 22), texts, Style(17, theme.INK)), (x, y)))
        if paper.totalled:
            look = _Figures((width, 30), tuple(map(figure, totals)), Style(24, theme.INK, "bold"))
            placed.append((look, (x, corner[1] + self.height - _TOTAL / 2)))
        return placed
