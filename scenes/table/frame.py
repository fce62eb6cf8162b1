"""Lays out the frame round the board: the prompt, the seats, the log and the curtain."""

from collections.abc import Sequence

from game.match import Line, Match
from game.state import View
from scenes.menu import Placed
from scenes.results import headline
from scenes.table.curtain import Curtain
from scenes.table.game_scene import AnyGameScene
from scenes.table.handover import Handover
from scenes.table.panels import LogPage, PromptBar, SeatCard, Sidebar, Tip
from sprites.compositor import Blit, shown
from sprites.units import SCREEN, Lens, Point, Rect, centre_of, holds

SIDEBAR = 240
BAR = 48

_MARGIN = 8
_MOST_LINES = 60  # more than any window can show


class Frame:
    def __init__(self, match: Match, game: AnyGameScene, handover: Handover, size: tuple[int, int]) -> None:
        self._match, self._game, self._handover = match, game, handover
        self.emblems = tuple(game.emblem(seat, len(match.seats)) for seat in range(len(match.seats)))
        self._lines: Sequence[Line] = ()
        self._newer = 0
        self._seats: list[Placed] = []
        self._blits: list[Blit] | None = None
        self.fit(size)

    def fit(self, size: tuple[int, int]) -> None:
        self.lens = Lens(min(size[0] / SCREEN[0], size[1] / SCREEN[1]))
        self.width, self.height = self.lens.point(size)
        self.viewport = self.lens.pixels((0, BAR, self.width - SIDEBAR, self.height - BAR))
        self._blits = None

    def refresh(self, view: View) -> None:
        self._view = view
        self._lines = self._match.log(self._handover.reader)
        self._newer = 0
        self._blits = None

    def button_at(self, index: int, count: int) -> Point:
        pitch = (SIDEBAR - _MARGIN) / count
        return self.width - SIDEBAR + _MARGIN / 2 + pitch * (index + 0.5), BAR / 2 + 1

    @property
    def bar_button_at(self) -> Point:
        return self.width - SIDEBAR - 64, BAR / 2

    def over_log(self, pixel: Point) -> bool:
        return holds(self._log_rect(), self.lens.point(pixel))

    def scroll_log(self, lines: int) -> None:
        self._newer = max(0, min(len(self._lines) - 3, self._newer + lines))
        self._blits = None

    def tip_at(self, pixel: Point) -> tuple[Tip, Rect] | None:
        x, y = self.lens.point(pixel)
        for seat, (card, at) in enumerate(self._seats):
            if isinstance(card, SeatCard) and card.covers((x - at[0], y - at[1])):
                role = self._game.role(seat, len(self._seats))
                player = f"Computer player: {self._match.seats[seat].player}" if card.computer else ""
                facts = [role, player, *(f"{stat.meaning}: {stat.figure}" for stat in card.stats)]
                area = (at[0] - card.width / 2, at[1], card.width, 1)
                return Tip(card.name, "\n".join(filter(None, facts))), self.lens.pixels(area)
        return None

    def curtain(self, seat: int, zone: Rect) -> tuple[Curtain, Point]:
        """It spans the board at the height of a zone, which is given in pixels."""
        _, top, _, height = self.lens.units(zone)
        since = self._match.last_acted(seat)
        news = tuple(self._match.log(None, since))
        size = (round(self.width - SIDEBAR), round(height))
        just_moved = since == self._match.move_count and self._handover.by_a_move
        look = Curtain(
            size, seat, self._match.seats[seat].name, self.emblems, news, since is None, just_moved
        )
        return look, centre_of((0, top, *size))

    def blits(self) -> list[Blit]:
        if self._blits is None:
            self._seats = [self._seat_card(seat) for seat in range(len(self._match.seats))]
            last, log = len(self._lines) - self._newer, self._log_rect()
            lines = tuple(self._lines[max(0, last - _MOST_LINES) : last])
            # A unit to spare, so that rounding leaves no gap at the window's edge.
            placed: list[Placed] = [
                (
                    self._prompt_bar((self.width - SIDEBAR + 2, BAR + 1)),
                    ((self.width - SIDEBAR) / 2, BAR / 2 - 0.5),
                ),
                (Sidebar((SIDEBAR + 1, self.height + 2)), (self.width - SIDEBAR / 2 + 0.5, self.height / 2)),
                *self._seats,
                (LogPage(log[2:], lines, self.emblems, self._newer), centre_of(log)),
            ]
            self._blits = [shown(look, at, self.lens) for look, at in placed]
        return self._blits

    def _prompt_bar(self, size: Point) -> PromptBar:
        match, handover, seat = self._match, self._handover, self._view.to_act
        if outcome := match.outcome():
            return PromptBar(
                size, None, "Game over", f"{headline(outcome, self._game.names)}. {outcome.reason}", ""
            )
        status = self._game.status(self._view)
        if handover.awaited is not None:
            seat, prompt = handover.awaited, "When nobody else is looking, lift the curtain."
        elif handover.waiting and handover.viewer is not None:
            seat, prompt = handover.viewer, "That is your turn done."
            if handover.peeking:
                prompt, status = "Have a look, then say that you are done.", ""
        else:
            prompt = self._game.prompt(self._view) if match.seats[seat].human else "is playing…"
        return PromptBar(size, self.emblems[seat], match.seats[seat].name, prompt, status)

    def _seat_card(self, seat: int) -> Placed:
        each, stats = self._match.seats[seat], tuple(self._game.stats(self._view, seat))
        acting = seat == self._view.to_act and self._match.outcome() is None
        card = SeatCard(SIDEBAR - 2 * _MARGIN, self.emblems[seat], each.name, not each.human, stats, acting)
        return card, (self.width - SIDEBAR / 2, self._below_seats(seat) + SeatCard.HEIGHT / 2)

    def _below_seats(self, count: int) -> float:
        return BAR + 4 + count * (SeatCard.HEIGHT + 4)

    def _log_rect(self) -> Rect:
        top = self._below_seats(len(self._match.seats)) + 4
        return self.width - SIDEBAR + _MARGIN, top, SIDEBAR - 2 * _MARGIN, self.height - top - _MARGIN
