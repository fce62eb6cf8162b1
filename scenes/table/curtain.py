"""The curtain: it hangs where the secrets will be, names who is next, and says what they missed."""

from typing import ClassVar

from game.match import Line
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Sized
from sprites.stock import paint_emblem
from sprites.theme import Emblem
from sprites.type import Style, height_of
from sprites.units import Point

_CALL = 300  # the width of the part that calls the next person
_NEWS = Style(13)


class Curtain(Sized, frozen=True):
    depth: ClassVar[float] = 8

    seat: int
    name: str
    emblems: tuple[Emblem, ...]
    news: tuple[Line, ...]
    first_turn: bool
    has_the_screen: bool  # they have just moved, and it is about to show them something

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
        if self.has_the_screen:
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
        for seat, text in turns[len(turns) - shown :] if turns else [(None, "Nobody else has moved.")]:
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
