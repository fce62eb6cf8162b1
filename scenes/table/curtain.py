"""The curtain: it hangs where the secrets will be, names who is next, and says what they missed."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from game.match_log import Line
from game.viewers import PassAndPlay
from scenes.table.frame import SIDEBAR, Frame
from scenes.ui.menu import Control
from sprites import theme
from sprites.canvas import Canvas
from sprites.compositor import Blit, shown
from sprites.look import Sized
from sprites.stock import paint_emblem
from sprites.theme import Emblem
from sprites.type import Style, height_of
from sprites.units import Point, Rect, centre_of, shifted
from sprites.widgets import ButtonLook

_FALL = 0.35  # seconds. It cannot be lifted while it moves, so that a hasty click shows nobody's hand.
_LEAST_HEIGHT = 120
_CALL = 300  # the width of the part that calls the next person
_NEWS = Style(13)


class Curtain:
    """It comes down when the screen's policy says so (see `game.viewers`), with a button that lifts it."""

    def __init__(self, frame: Frame, lift: Callable[[], None]) -> None:
        self._frame, self._lift = frame, lift
        self.look: CurtainLook | None = None  # None while it is up
        self.button: Control | None = None
        self._at: Point = (0, 0)
        self._falling = 0.0

    @property
    def moving(self) -> bool:
        return self._falling > 0

    def lay_out(self, policy: PassAndPlay, names: Sequence[str], zone: Callable[[], Rect]) -> None:
        """It spans the board at the height of a zone, which is given in pixels."""
        if (seat := policy.awaited) is None:
            self.look = self.button = None
            return
        frame = self._frame
        _, top, _, height = frame.lens.units(zone())
        if height < _LEAST_HEIGHT:
            top, height = min(top, frame.height - _LEAST_HEIGHT), _LEAST_HEIGHT
        size = (round(frame.width - SIDEBAR), round(height))
        self._at = centre_of((0, top, *size))
        self.look = CurtainLook(
            size,
            seat,
            names[seat],
            frame.emblems,
            news=tuple(policy.news()),
            first_turn=policy.awaited_last_turn is None,
            has_the_screen=policy.awaited_has_the_screen,
            has_a_secret_to_read=policy.awaited_has_a_secret_to_read,
        )
        label = ButtonLook("Lift the curtain", "eye", "strong", 220)
        self.button = Control("main", label, shifted(self._at, *self.look.button_offset), self._lift_if_still)

    def begin_falling(self) -> None:
        self._falling = _FALL if self.look else 0.0

    def settle(self) -> None:
        self._falling = 0.0

    def advance(self, seconds: float) -> None:
        self._falling = max(0.0, self._falling - seconds)

    def covers(self, pixel: Point) -> bool:
        point = self._frame.lens.point(pixel)
        return self.look is not None and self.look.covers(shifted(point, -self._at[0], -self._at[1]))

    def blits(self, reduced_motion: bool) -> list[Blit]:
        if self.look is None:
            return []
        to_go = 0 if reduced_motion else (self._falling / _FALL) ** 3 * 200
        return [shown(self.look, shifted(self._at, 0, to_go), self._frame.lens)]

    def _lift_if_still(self) -> None:
        if not self.moving:
            self._lift()


class CurtainLook(Sized, frozen=True):
    depth: ClassVar[float] = 8

    seat: int
    name: str
    emblems: tuple[Emblem, ...]
    news: tuple[Line, ...]
    first_turn: bool
    has_the_screen: bool  # they were the last to use it
    has_a_secret_to_read: bool  # they have just moved, and it is about to show them something

    @property
    def button_offset(self) -> Point:
        return _CALL / 2 - self.extent[0] / 2, 36

    def paint(self, canvas: Canvas) -> None:
        width, height = canvas.size
        canvas.art("frame/curtain", canvas.rect)
        canvas.box((0, 0, width, 4), ("#ffe3a1", "#a8792b"))
        y = height / 2
        paint_emblem(canvas, self.emblems[self.seat], (38, y - 36), 16)
        heading = Style(24 if len(self.name) < 12 else 18, theme.TEXT, "title")
        call = f"For {self.name} only" if self.has_the_screen else f"Pass to {self.name}"
        canvas.text(call, (62, y - 36), heading, width=_CALL - 66)
        canvas.text("Everyone else, look away.", (_CALL / 2, y - 3), Style(15), "centre")
        canvas.box((_CALL, 12, width - _CALL - 10, height - 20), "#1c0a0dc8", 8)
        self._paint_news(canvas, _CALL + 12, width - _CALL - 34, height - 44)

    def _paint_news(self, canvas: Canvas, left: float, width: float, room: float) -> None:
        if self.has_a_secret_to_read:
            text = "Your move has shown you something that nobody else may see."
            canvas.paragraph(text, (left, canvas.centre[1] - 10), width, Style(17), "centre")
            return
        turns = self._turns()
        shown = len(turns)
        while shown and sum(height_of(text, _NEWS, width - 18) + 1 for _, text in turns[-shown:]) > room:
            shown -= 1
        heading = "So far" if self.first_turn else "Since your last turn"
        more = " (the log has the rest)" if shown < len(turns) else ""
        canvas.text(heading + more, (left, 25), Style(13, theme.GOLD, "bold"))
        y = 35.0
        for seat, text in turns[len(turns) - shown :] if turns else [(None, "There is nothing to tell.")]:
            if seat is not None:
                canvas.icon(self.emblems[seat].icon, (left + 6, y + 8), 12, self.emblems[seat].colour)
            y = canvas.paragraph(text, (left + 18, y), width - 18, _NEWS) + 1

    def _turns(self) -> list[tuple[int | None, str]]:
        """The news, run together into a paragraph for each seat."""
        turns: list[tuple[int | None, str]] = []
        for line in self.news:
            if turns and turns[-1][0] == line.seat:
                turns[-1] = (line.seat, f"{turns[-1][1]} {line.text}")
            else:
                turns.append((line.seat, line.text))
        return turns
