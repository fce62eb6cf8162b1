"""A bar that fills while another process works."""

import time
from collections.abc import Callable
from typing import Generic, TypeVar

from game.errors import BadInput
from game.prose import counted
from game.storage.variant_files import Progress
from scenes.app import App
from scenes.sharing.task import Task
from scenes.ui.dialog import Dialog
from scenes.ui.menu import HEADING, Control, Menu, Placed, words
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look
from sprites.type import Style
from sprites.units import Size
from sprites.widgets import ButtonLook, Panel

T = TypeVar("T")

_ENOUGH_TO_GO_BY = 3  # seconds of progress, after which the time that is left is told


class _Bar(Look, frozen=True):
    percent: int

    def size(self) -> Size:
        return 496, 16

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, theme.NIGHT, 8, theme.EDGE)
        canvas.box((0, 0, 16 + 4.8 * self.percent, 16), theme.GOLD, 8)


class Waiting(Menu, Generic[T]):
    """`then` is given the work's result. A `BadInput` goes to `failed`, or else is shown."""

    overlay = True

    def __init__(
        self,
        app: App,
        title: str,
        work: Callable[[Progress], T],
        then: Callable[[T], object],
        failed: Callable[[BadInput], object] | None = None,
    ) -> None:
        super().__init__(app, focused="cancel")
        self._title, self._then = title, then
        self._failed = failed or (lambda error: app.push(Dialog(app, "That could not be done", str(error))))
        self._first_news: tuple[float, float] | None = None  # when it came, and how much was done by then
        self.task = Task(work)
        app.services.append(self.task)  # so that it is stopped when the app closes

    def scenery(self) -> list[Placed]:
        percent = int(100 * self.task.done)
        return [
            (Panel((560, 200)), (640, 360)),
            words(self._title, (392, 282), 496, HEADING),
            (_Bar(percent), (640, 350)),
            words(f"{percent}%{self._time_left()}", (392, 404), 360, Style(16, theme.QUIET)),
        ]

    def controls(self) -> list[Control]:
        return [Control("cancel", ButtonLook("Cancel", width=110), (833, 414), self.back)]

    def poll(self) -> bool:
        if self.task.done and not self._first_news:
            self._first_news = time.monotonic(), self.task.done
        if not self.task.finished:
            return False
        self.back()
        try:
            result = self.task.result()
        except BadInput as error:
            self._failed(error)
        else:
            self._then(result)
        return True

    def closed(self) -> None:
        self.app.services.remove(self.task)
        self.task.close()

    def _time_left(self) -> str:
        since, done_then = self._first_news or (0, 1)
        taken, gained = time.monotonic() - since, self.task.done - done_then
        if gained <= 0 or taken < _ENOUGH_TO_GO_BY:
            return ""
        seconds = taken * (1 - self.task.done) / gained
        left = (
            counted(round(seconds / 60), "minute") if seconds > 90 else f"{5 + seconds // 5 * 5:.0f} seconds"
        )
        return f", about {left} to go"
