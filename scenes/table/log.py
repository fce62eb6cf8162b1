"""The log beside the table: a headline for each turn, which unfolds, with names that can be pointed at."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from game.match_log import Line
from game.state import NEWS
from game.turns import Turn, latest_first
from scenes.table.log_looks import DIVIDER_HEIGHT, ROW_GAP, Divider, LogPage, LogRow
from scenes.table.names import Names
from sprites.theme import Emblem
from sprites.units import Point, Rect, holds

_MARGIN = 6
_MORE = 20  # the height of the line that says that there is more below
_FEWEST_ROWS = 3  # that are left in sight at the start of the log


class LastTurn(NamedTuple):
    seat: int
    ended: int  # how many moves had been made


class _Row(NamedTuple):
    turn: Turn
    line: Line
    is_headline: bool


class _Placed(NamedTuple):
    row: _Row
    look: LogRow
    top: float


class Log:
    """Points and rectangles are in the frame's units."""

    def __init__(self, emblems: tuple[Emblem, ...], names: Names) -> None:
        self._emblems, self._names = emblems, names
        self.lines: Sequence[Line] = ()
        self.newer = 0  # rows that have been scrolled off the bottom
        self.chosen: Turn | None = None  # by the keys, which then work the log
        self.rect: Rect = (0, 0, 0, 0)
        self._acting: int | None = None
        self._last_turn: LastTurn | None = None
        self._divider_top: float | None = None
        self._clicked: set[Line] = set()  # the first lines of the turns that have been unfolded, or folded
        self._placed: list[_Placed] | None = None
        self._page: LogPage | None = None
        self._name_chosen = -1

    def fit(self, rect: Rect) -> None:
        self.rect = rect
        self._forget_layout()

    def show(self, lines: Sequence[Line], acting: int | None, last_turn: LastTurn | None) -> None:
        """The turn that the acting seat is in the middle of is unfolded. A divider follows `last_turn`."""
        if lines[-1:] != self.lines[-1:]:
            self.newer, self.chosen, self._clicked = 0, None, set()
        elif self.chosen and not set(self.chosen.lines) <= set(lines):  # it was another reader's
            self.chosen = None
        self.lines, self._acting, self._last_turn = lines, acting, last_turn
        self.scroll(0)

    def page(self) -> LogPage:
        if self._page is None:
            rows = tuple((each.look, each.top - self.rect[1]) for each in self._layout())
            self._page = LogPage(self.rect[2:], rows, self.newer, self._divider())
        return self._page

    def _divider(self) -> tuple[Divider, float] | None:
        if self._last_turn is None or self._divider_top is None:
            return None
        look = Divider((self.rect[2] - 4, DIVIDER_HEIGHT), self._emblems[self._last_turn.seat])
        return look, self._divider_top - self.rect[1]

    # The pointer

    def covers(self, point: Point) -> bool:
        return holds(self.rect, point)

    def scroll(self, rows: int) -> None:
        wanted = max(0, self.newer + rows)
        there_are = sum(1 for _ in islice(self._rows(), wanted + _FEWEST_ROWS)) if wanted else 0
        self.newer = max(0, min(wanted, there_are - _FEWEST_ROWS))
        self._forget_layout()

    def fold_or_unfold(self, point: Point) -> None:
        over = (each for each in self._layout() if 0 <= point[1] - each.top < each.look.size()[1] + ROW_GAP)
        if placed := next(over, None):
            self._clicked ^= {placed.row.turn.lines[0]}
            self.chosen = None
            self._bring_into_sight(placed.row.turn)

    def name_at(self, point: Point) -> tuple[str, Rect] | None:
        places = (each for placed in self._layout() for each in self._names_in(placed))
        return next((each for each in places if holds(each[1], point)), None) if self.covers(point) else None

    # The keys

    def choose_turn(self, back: int) -> None:
        """Choose and unfold an earlier turn (1) or a later one (-1). Going past the latest leaves the log."""
        turns = list(latest_first(self.lines))
        index = min((turns.index(self.chosen) if self.chosen in turns else -1) + back, len(turns) - 1)
        if index < 0:
            self.leave()
            return
        self.chosen, self._name_chosen = turns[index], -1
        self._bring_into_sight(self.chosen)

    def choose_name(self, on: int) -> tuple[str, Rect] | None:
        """The next name of the chosen turn (1), or the one before (-1), scrolled into sight."""
        rows = [(newer, row) for newer, row in enumerate(self._rows()) if row.turn == self.chosen][::-1]
        names = [(newer, row, each) for newer, row in rows for each in self._look(row).mentions]
        if not names:
            return None
        self._name_chosen = max(-1, self._name_chosen + on) % len(names)
        newer, row, mention = names[self._name_chosen]
        if not self._in_sight(row):
            self.scroll(newer - self.newer)
        placed = self._in_sight(row)
        return placed and next(each for each in self._names_in(placed) if each[0] == mention.name)

    def leave(self) -> None:
        self.chosen = None
        self.scroll(-self.newer)

    # Rows

    def _rows(self) -> Iterator[_Row]:
        """From the bottom up."""
        for turn in latest_first(self.lines):
            beneath = turn.lines if self._is_unfolded(turn) else turn.news
            yield from (_Row(turn, line, is_headline=False) for line in reversed(beneath))
            yield _Row(turn, turn.headline, is_headline=True)

    def _is_unfolded(self, turn: Turn) -> bool:
        in_hand = turn.is_in_hand(self.lines, self._acting)
        return turn.has_details and (turn == self.chosen or in_hand != (turn.lines[0] in self._clicked))

    def _look(self, row: _Row) -> LogRow:
        turn, line = row.turn, row.line
        text = " ".join(line.text.split())
        return LogRow(
            self.rect[2] - 4,
            text,
            self._names.mentions(text),
            is_headline=row.is_headline,
            is_news=line.weight == NEWS and line.mover is not None,
            secret=line.secret,
            emblem=self._emblems[turn.mover] if row.is_headline and turn.mover is not None else None,
            unfolded=self._is_unfolded(turn) if row.is_headline and turn.has_details else None,
            chosen=turn == self.chosen,
        )

    def _layout(self) -> list[_Placed]:
        """As many rows as fit, from the top down."""
        if self._placed is None:
            room = self.rect[3] - 2 * _MARGIN + ROW_GAP - (_MORE if self.newer else 0)
            fitting: list[tuple[_Row, LogRow]] = []
            under_the_divider = None
            for row in islice(self._rows(), self.newer, None):
                if fitting and self._is_new(fitting[-1][0].turn) and not self._is_new(row.turn):
                    room -= DIVIDER_HEIGHT + ROW_GAP
                    under_the_divider = fitting[-1][0] if room >= 0 else None
                look = self._look(row)
                room -= look.size()[1] + ROW_GAP
                if room < 0 and fitting:
                    break
                fitting.append((row, look))
            self._placed, self._divider_top, top = [], None, self.rect[1] + _MARGIN
            for row, look in reversed(fitting):
                if row is under_the_divider:
                    self._divider_top = top
                    top += DIVIDER_HEIGHT + ROW_GAP
                self._placed.append(_Placed(row, look, top))
                top += look.size()[1] + ROW_GAP
        return self._placed

    def _is_new(self, turn: Turn) -> bool:
        return self._last_turn is not None and turn.moves_before >= self._last_turn.ended

    def _forget_layout(self) -> None:
        self._placed = self._page = None

    def _in_sight(self, row: _Row) -> _Placed | None:
        return next((each for each in self._layout() if each.row == row), None)

    def _bring_into_sight(self, turn: Turn) -> None:
        """All of it, or else as much as fits under its headline."""
        rows = [(newer, row) for newer, row in enumerate(self._rows()) if row.turn == turn]
        (lowest, _), (highest, headline) = rows[0], rows[-1]
        self.newer = min(self.newer, lowest)
        self._forget_layout()
        while self.newer < highest and not self._in_sight(headline):
            self.newer += 1
            self._forget_layout()

    def _names_in(self, placed: _Placed) -> Iterator[tuple[str, Rect]]:
        for name, (x, y, width, height) in placed.look.places_of_names():
            yield name, (self.rect[0] + 2 + x, placed.top + y, width, height)
