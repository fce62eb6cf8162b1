"""Lays out the frame round the board: the prompt, the toolbar, the seats and the log."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from game.match import Match
from game.match_log import Viewer
from game.snapshot import Snapshot
from scenes.kit.game_scene import AnyGameScene
from scenes.table.log import LastTurn, Log
from scenes.table.names import Names
from scenes.table.panels import PromptBar, SeatCard, Sidebar, Tip
from scenes.table.sheets import Sheets
from scenes.ui.menu import Control, Placed
from sprites.compositor import Blit, shown
from sprites.frame_pacer import FRAME_PACER
from sprites.look import Look
from sprites.piece import Piece
from sprites.units import Lens, Point, Rect, centre_of, holds, window_scale
from sprites.widgets import ButtonLook

SIDEBAR = 240
BAR = 48

_MARGIN = 8
_SHORTEST_LOG = 72
_LOG_TOOLS = 28  # the height of the buttons over the log


class Prompt(NamedTuple):
    seat: int | None  # whose emblem it bears
    name: str
    text: str
    status: str
    is_hint: bool = False  # if so, the text stands out as the reason for a move


class Tool(NamedTuple):
    icon: str
    help: str
    act: Callable[[], object]
    usable: bool = True


class Frame:
    def __init__(
        self,
        game: AnyGameScene,
        footer: float,
        match: Match,
        pieces: Callable[[], Sequence[Piece]],
        has_log: bool,
        has_log_tools: bool,
    ) -> None:
        """`pieces` gives what is on the table, for the log to find its names among."""
        self._match, self._pieces = match, pieces
        self._has_log, self._has_log_tools = has_log, has_log_tools
        self._game, self._footer, self._players = game, footer, len(game.names)
        self.emblems = game.emblems
        self.names = Names(game, match.cards)
        self.log = Log(self.emblems, self.names)
        self._sheets: Sheets | None = None
        self._placed: list[Placed] = []
        self._shown: dict[int, tuple[Look, Blit]] = {}  # a part may be a frame behind
        self.reader: Viewer = None

    def fit(self, size: tuple[int, int], interface_scale: float) -> None:
        wanted = window_scale(size) * interface_scale
        needed = self._log_top + (_SHORTEST_LOG if self._has_log else 0) + self._footer
        self.lens = Lens(min(wanted, size[1] / needed))
        self.width, self.height = self.lens.point(size)
        self.viewport = self.lens.pixels((0, BAR, self.width - SIDEBAR, self.height - BAR))
        self._placed, self._shown = [], {}
        self.log.fit(self._log_rect())

    def refresh(
        self,
        snapshot: Snapshot,
        prompt: Prompt,
        phones: Mapping[int, bool] | None = None,
        lit: int | None = None,
        last_turn: LastTurn | None = None,
    ) -> None:
        """The sidebar lights the seat to act, unless another is given as `lit`."""
        self._lit = snapshot.view.to_act if lit is None else lit
        self._phones = phones or {}
        self._snapshot, self._view, self._prompt = snapshot, snapshot.view, prompt
        if snapshot.reader != self.reader:  # the last reader's secrets must go at once
            self.reader, self._shown = snapshot.reader, {}
        self._placed, self._sheets = [], None
        self.names.look_among(self._pieces())
        self.log.show(snapshot.log, None if snapshot.outcome else snapshot.view.to_act, last_turn)

    @property
    def sheets(self) -> Sheets:
        if self._sheets is None:
            public = self._match.rewound(self._snapshot.moves_made).view(None)
            self._sheets = Sheets(self._match.rules, self._game, self._snapshot, public)
        return self._sheets

    def toolbar(self, tools: Mapping[str, Tool]) -> list[Control]:
        width = (SIDEBAR - _MARGIN) // len(tools) - 3
        return [
            Control(
                key,
                ButtonLook("", tool.icon, "plain" if tool.usable else "off", width, 34),
                self.button_at(index, len(tools)),
                tool.act,
                help=tool.help,
            )
            for index, (key, tool) in enumerate(tools.items())
        ]

    def log_tools(self, tools: Mapping[str, tuple[str, Tool]]) -> list[Control]:
        """A row of labelled buttons over the log."""
        left, top, width, _ = self._log_rect()
        pitch, y = (width + 3) / len(tools), top - 4 - _LOG_TOOLS / 2
        return [
            Control(
                key,
                ButtonLook(label, tool.icon, "plain" if tool.usable else "off", pitch - 3, _LOG_TOOLS),
                (left + pitch * (index + 0.5) - 1.5, y),
                tool.act,
                help=tool.help,
            )
            for index, (key, (label, tool)) in enumerate(tools.items())
        ]

    def button_at(self, index: int, count: int) -> Point:
        pitch = (SIDEBAR - _MARGIN) / count
        return self.width - SIDEBAR + _MARGIN / 2 + pitch * (index + 0.5), BAR / 2 + 1

    @property
    def bar_button_at(self) -> Point:
        return self.width - SIDEBAR - 64, BAR / 2

    def seat_button_at(self, seat: int) -> Point:
        left, top, width, _ = self._seat_rect(seat)
        return left + width - 20, top + 15

    def over_log(self, pixel: Point) -> bool:
        return self._has_log and self.log.covers(self.lens.point(pixel))

    def seat_at(self, pixel: Point) -> int | None:
        point = self.lens.point(pixel)
        return next((seat for seat in range(self._players) if holds(self._seat_rect(seat), point)), None)

    def seat_tip(self, seat: int) -> tuple[Tip, Rect]:
        each, role = self._snapshot.seats[seat], self._game.role(seat, self._players)
        facts = [role, "" if each.human else f"Computer player: {each.player}"]
        facts += [f"{stat.meaning}: {stat.figure}" for stat in self._game.stats(self._view, seat)]
        if total := self.sheets.total(seat):
            facts.append(f"{self.sheets.score_heading}: {total}")
        facts.append("Click for the full sheet (Shift + P).")
        return Tip(each.name, "\n".join(filter(None, facts))), self.lens.pixels(self._seat_rect(seat))

    def blits(self) -> list[Blit]:
        self._placed = self._placed or self._lay_out()
        parts = self._placed[:]
        if self._has_log:
            parts.append((self.log.page(), centre_of(self._log_rect())))
        for index, (look, at) in enumerate(parts):
            if index not in self._shown or (self._shown[index][0] is not look and FRAME_PACER.allows()):
                self._shown[index] = look, shown(look, at, self.lens)
        return [blit for _, blit in self._shown.values()]

    def _lay_out(self) -> list[Placed]:
        board = self.width - SIDEBAR
        # A unit to spare, so that rounding leaves no gap at the window's edge.
        return [
            (self._prompt_bar((board + 2, BAR + 1)), (board / 2, BAR / 2 - 0.5)),
            (Sidebar((SIDEBAR + 1, self.height + 2)), (self.width - SIDEBAR / 2 + 0.5, self.height / 2)),
            *map(self._seat_card, range(self._players)),
        ]

    def _prompt_bar(self, size: Point) -> PromptBar:
        seat, name, text, status, is_hint = self._prompt
        return PromptBar(size, None if seat is None else self.emblems[seat], name, text, status, is_hint)

    def _seat_card(self, seat: int) -> Placed:
        each, stats = self._snapshot.seats[seat], tuple(self._game.stats(self._view, seat))
        acting = seat == self._lit and self._snapshot.outcome is None
        card = SeatCard(
            SIDEBAR - 2 * _MARGIN,
            self.emblems[seat],
            each.name,
            self._device(seat),
            stats,
            acting,
            seat in self.sheets.leaders,
        )
        return card, centre_of(self._seat_rect(seat))

    def _device(self, seat: int) -> str | None:
        """The icon beside a seat's name."""
        if not self._snapshot.seats[seat].human:
            return "robot"
        if seat in self._phones:
            return "device-mobile" if self._phones[seat] else "device-mobile-slash"
        return None

    def _seat_rect(self, seat: int) -> Rect:
        return self.width - SIDEBAR + _MARGIN, self._below_seats(seat), SIDEBAR - 2 * _MARGIN, SeatCard.HEIGHT

    def _below_seats(self, count: int) -> float:
        return BAR + 4 + count * (SeatCard.HEIGHT + 4)

    @property
    def below_the_seats(self) -> float:
        return self._below_seats(self._players) + 4

    @property
    def _log_top(self) -> float:
        return self.below_the_seats + (_LOG_TOOLS if self._has_log_tools else 0)

    def _log_rect(self) -> Rect:
        top = self._log_top
        return (
            self.width - SIDEBAR + _MARGIN,
            top,
            SIDEBAR - 2 * _MARGIN,
            self.height - top - _MARGIN - self._footer,
        )
