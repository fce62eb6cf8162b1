"""How a person's costliest decisions look, and the sheet that sets their choices beside their luck."""

from typing import ClassVar

from game.costly_decisions import Account
from game.prose import counted, figure
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look, Sized
from sprites.stock import paint_emblem
from sprites.theme import Emblem
from sprites.type import Style, first_lines, height_of, wrapped
from sprites.units import Point, Size

_MADE = theme.ASIDE  # the colour of the move that was made; the better one is gold, like a hint
_GAINED = "#8fd3a8"
_TEXT = Style(14)


def _paint_lines(canvas: Canvas, lines: list[str], at: Point, style: Style) -> float:
    """`at` is the top left corner. Returns where the lines end."""
    for row, line in enumerate(lines):
        canvas.text(line, (at[0], at[1] + (row + 0.5) * style.line_height), style)
    return at[1] + len(lines) * style.line_height


class DecisionCard(Sized, frozen=True):
    """One decision, in the sidebar: the two moves with the chance that each gave, and what came of it."""

    _FIXED_PARTS: ClassVar[float] = 138  # the height of all but the sentences

    cost: int
    made: tuple[str, int]  # the move in words, and the chance of winning after it
    better: tuple[str, int]
    sequel: str

    def paint(self, canvas: Canvas) -> None:
        width, height = canvas.size[0] - 20, canvas.size[1]
        canvas.box(canvas.rect, theme.NIGHT, 8, theme.EDGE)
        canvas.text(f"It cost {counted(self.cost, 'point')}", (10, 17), Style(18, theme.GOLD, "title"))
        canvas.text("of your chance of winning", (10, 35), Style(13, theme.QUIET))
        sentences = (self.made[0], self.better[0], self.sequel)
        roomy = self._FIXED_PARTS + sum(height_of(each, _TEXT, width) for each in sentences) <= height
        style = _TEXT if roomy else Style(13)
        spare = height - self._FIXED_PARTS - height_of(self.sequel, style, width)
        most_lines, y = max(1, int(spare / style.line_height / 2)), 48.0
        for label, icon, colour, (words, chance) in (
            ("Your move", "flag", _MADE, self.made),
            ("Better move", "lightbulb", theme.GOLD, self.better),
        ):
            canvas.icon(icon, (17, y + 9), 15, colour)
            canvas.text(label, (29, y + 9), Style(14, colour, "bold"))
            canvas.text(f"{chance}% to win", (width + 10, y + 9), Style(14, colour, "bold"), "right")
            canvas.box((10, y + 21, width, 6), theme.RAISED, 3)
            canvas.box((10, y + 21, max(3, width * chance / 100), 6), colour, 3)
            y = _paint_lines(canvas, first_lines(words, style, width, most_lines), (10, y + 30), style) + 8
        canvas.box((10, y, width, 1), theme.RAISED)
        _paint_lines(
            canvas, [*wrapped(self.sequel, style, width)], (10, y + 5), style._replace(colour=theme.QUIET)
        )


class Explanation(Sized, frozen=True):
    """What stands in the sidebar while no one decision is shown."""

    text: str

    def paint(self, canvas: Canvas) -> None:
        canvas.paragraph(self.text, (6, 4), canvas.size[0] - 12, Style(14, theme.QUIET))


class Sheet(Look, frozen=True):
    """A person's game in sum. Its rows of decisions are controls, which lie on it."""

    SIZE: ClassVar[Size] = 680, 520
    ROWS_TOP: ClassVar[float] = 326
    depth: ClassVar[float] = 8

    name: str
    emblem: Emblem
    account: Account | None  # None while it is being worked out
    result: str = ""  # in a word or two
    verdict: str = ""
    of_the_rows: str = ""

    def size(self) -> Size:
        return self.SIZE

    def paint(self, canvas: Canvas) -> None:
        width = self.SIZE[0] - 56
        canvas.box(canvas.rect, theme.PANEL, 14, "#8a6c4a")
        paint_emblem(canvas, self.emblem, (45, 38), 17)
        canvas.text(
            f"Choice and luck: {self.name}", (72, 38), Style(24, theme.GOLD, "title"), width=width - 44
        )
        if self.account is None:
            words = "Each decision is being played over again, in deals that fit what was known."
            canvas.text(words, (canvas.centre[0], canvas.centre[1] - 30), Style(16), "centre", width)
            return
        canvas.paragraph(self.verdict, (28, 68), width, Style(16))
        self._paint_account(canvas, self.account)
        canvas.box((28, self.ROWS_TOP - 58, width, 1), theme.EDGE)
        words_top = self.ROWS_TOP - 28 - height_of(self.of_the_rows, Style(16), width) / 2
        canvas.paragraph(self.of_the_rows, (28, words_top), width, Style(16))

    def _paint_account(self, canvas: Canvas, account: Account) -> None:
        """Each bar begins where the one above it ends."""
        start, choices, luck, result = account
        rows = (
            ("Chance at the deal", 0, start, f"{start}%", theme.QUIET),
            ("Your choices", start, start + choices, figure(choices), _MADE),
            (
                "Luck, and the others' play",
                start + choices,
                result,
                figure(luck, True),
                _GAINED if luck > 0 else _MADE,
            ),
            (self.result, 0, result, f"{result}%", theme.GOLD),
        )
        lowest = min(0, start + choices)
        left, length = 232, self.SIZE[0] - 232 - 90

        def across(points: int) -> float:
            return left + length * (points - lowest) / (100 - lowest)

        for row, (label, begins, ends, amount, colour) in enumerate(rows):
            y, (low, high) = 146 + 32 * row, sorted((across(begins), across(ends)))
            canvas.text(label, (28, y), Style(15, face="bold"))
            canvas.box((left, y - 9, length, 18), theme.NIGHT, 4)
            canvas.box((min(low, left + length - 3), y - 9, max(3, high - low), 18), colour, 4)
            canvas.text(amount, (self.SIZE[0] - 28, y), Style(17, colour, "bold"), "right")
        if lowest < 0:  # luck gave back chances that were then lost again, so the bars pass below nothing
            canvas.box((across(0) - 0.5, 133, 1, 122), theme.TEXT)
            canvas.text("0%", (across(0), 124), Style(13, theme.QUIET), "centre")


class ProgressBar(Sized, frozen=True):
    percent: int

    def paint(self, canvas: Canvas) -> None:
        width, height = canvas.size
        canvas.box(canvas.rect, theme.NIGHT, height / 2, theme.EDGE)
        canvas.box((0, 0, height + (width - height) * self.percent / 100, height), theme.GOLD, height / 2)


class DecisionRow(Look, frozen=True):
    SIZE: ClassVar[Size] = Sheet.SIZE[0] - 56, 52

    move: int
    cost: int
    words: str
    turned_out_well: bool

    def size(self) -> Size:
        return self.SIZE

    def paint(self, canvas: Canvas) -> None:
        width, y = self.SIZE[0], canvas.centre[1]
        canvas.box(canvas.rect, theme.RAISED, 8, theme.EDGE)
        canvas.text(figure(-self.cost), (34, y), Style(20, _MADE, "bold"), "centre")
        canvas.text(f"Move {self.move}", (68, y - 10), Style(13, theme.QUIET, "bold"))
        if self.turned_out_well:
            canvas.text("It turned out well", (width - 40, y - 10), Style(13, _GAINED, "bold"), "right")
        canvas.text(self.words, (68, y + 9), Style(15), width=width - 108)
        canvas.icon("caret-right", (width - 20, y), 16, theme.GOLD)
