"""Lays out the frame round the board: the prompt, the toolbar, the seats and the log."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from game.match import Line, Viewer
from game.snapshot import Snapshot
from scenes.kit.game_scene import AnyGameScene
from scenes.table.panels import LogPage, PromptBar, SeatCard, Sidebar, Tip
from scenes.ui.menu import Control, Placed
from sprites.compositor import Blit, shown
from sprites.frame_pacer import FRAME_PACER
from sprites.look import Look
from sprites.units import SCREEN, Lens, Point, Rect, centre_of, holds
from sprites.widgets import ButtonLook

SIDEBAR = 240
BAR = 48

_MARGIN = 8
_SHORTEST_LOG = 72
_MOST_LINES = 60  # more than any window can show


class Prompt(NamedTuple):
    seat: int | None  # whose emblem it bears
    name: str
    text: str
    status: str


class Tool(NamedTuple):
    icon: str
    help: str
    act: Callable[[], object]
    usable: bool = True


class Frame:
    def __init__(self, game: AnyGameScene, footer: float) -> None:
        self._game, self._footer, self._players = game, footer, len(game.names)
        self.emblems = game.emblems
        self._lines: Sequence[Line] = ()
        self._newer = 0
        self._placed: list[Placed] = []
        self._shown: dict[int, tuple[Look, Blit]] = {}  # a part may be a frame behind
        self._reader: Viewer = None

    def fit(self, size: tuple[int, int], interface_scale: float) -> None:
        wanted = min(size[0] / SCREEN[0], size[1] / SCREEN[1]) * interface_scale
        needed = self._below_seats(self._players) + _SHORTEST_LOG + self._footer
        self.lens = Lens(min(wanted, size[1] / needed))
        self.width, self.height = self.lens.point(size)
        self.viewport = self.lens.pixels((0, BAR, self.width - SIDEBAR, self.height - BAR))
        self._placed, self._shown = [], {}

    def refresh(
        self,
        snapshot: Snapshot,
        prompt: Prompt,
        phones: Mapping[int, bool] | None = None,
        lit: int | None = None,
    ) -> None:
        """The sidebar lights the seat to act, unless another is given as `lit`."""
        self._lit = snapshot.view.to_act if lit is None else lit
        self._phones = phones or {}
        self._snapshot, self._view, self._prompt = snapshot, snapshot.view, prompt
        self._lines = snapshot.log
        if snapshot.reader != self._reader:  # the last reader's secrets must go at once
            self._reader, self._shown = snapshot.reader, {}
        self._newer = 0
        self._placed = []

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
        return holds(self._log_rect(), self.lens.point(pixel))

    def scroll_log(self, lines: int) -> None:
        self._newer = max(0, min(len(self._lines) - 3, self._newer + lines))
        self._placed = []

    def page_log(self, pixel: Point) -> None:
        """A press on its upper half goes back, and on its lower half on."""
        self.scroll_log(6 if self.lens.point(pixel)[1] < centre_of(self._log_rect())[1] else -6)

    def tip_at(self, pixel: Point) -> tuple[Tip, Rect] | None:
        point = self.lens.point(pixel)
        seats = range(self._players)
        return next((self.seat_tip(seat) for seat in seats if holds(self._seat_rect(seat), point)), None)

    def seat_tip(self, seat: int) -> tuple[Tip, Rect]:
        each, role = self._snapshot.seats[seat], self._game.role(seat, self._players)
        facts = [role, "" if each.human else f"Computer player: {each.player}"]
        facts += [f"{stat.meaning}: {stat.figure}" for stat in self._game.stats(self._view, seat)]
        return Tip(each.name, "\n".join(filter(None, facts))), self.lens.pixels(self._seat_rect(seat))

    def blits(self) -> list[Blit]:
        self._placed = self._placed or self._lay_out()
        for index, (look, at) in enumerate(self._placed):
            if index not in self._shown or (self._shown[index][0] is not look and FRAME_PACER.allows()):
                self._shown[index] = look, shown(look, at, self.lens)
        return [blit for _, blit in self._shown.values()]

    def _lay_out(self) -> list[Placed]:
        last, log, board = len(self._lines) - self._newer, self._log_rect(), self.width - SIDEBAR
        lines = tuple(self._lines[max(0, last - _MOST_LINES) : last])
        # A unit to spare, so that rounding leaves no gap at the window's edge.
        return [
            (self._prompt_bar((board + 2, BAR + 1)), (board / 2, BAR / 2 - 0.5)),
            (Sidebar((SIDEBAR + 1, self.height + 2)), (self.width - SIDEBAR / 2 + 0.5, self.height / 2)),
            *map(self._seat_card, range(self._players)),
            (LogPage(log[2:], lines, self.emblems, self._newer), centre_of(log)),
        ]

    def _prompt_bar(self, size: Point) -> PromptBar:
        seat, name, text, status = self._prompt
        return PromptBar(size, None if seat is None else self.emblems[seat], name, text, status)

    def _seat_card(self, seat: int) -> Placed:
        each, stats = self._snapshot.seats[seat], tuple(self._game.stats(self._view, seat))
        acting = seat == self._lit and self._snapshot.outcome is None
        card = SeatCard(
            SIDEBAR - 2 * _MARGIN, self.emblems[seat], each.name, self._device(seat), stats, acting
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

    def _log_rect(self) -> Rect:
        top = self._below_seats(self._players) + 4
        return (
            self.width - SIDEBAR + _MARGIN,
            top,
            SIDEBAR - 2 * _MARGIN,
            self.height - top - _MARGIN - self._footer,
        )
