"""Keeps a table's autosave going whichever scene is on top, and marks the table while it is not saved."""

from game.storage.autosave import Autosave
from scenes.app import App
from scenes.table.notifications import Notifications
from sprites.compositor import Blit, shown
from sprites.units import Lens, Rect
from sprites.widgets import Notice

_MARK = Notice("Not saved")
_MARGIN = 8


class SaveWatch:
    """One of the app's services. It asks for a frame only when saving stops or starts working."""

    takes_input = False

    def __init__(self, app: App, autosave: Autosave, notifications: Notifications) -> None:
        self._app, self._autosave, self._notifications = app, autosave, notifications
        self._problem: str | None = None
        app.services.append(self)

    def poll(self) -> bool:
        self._autosave.poll()
        was, self._problem = self._problem, self._autosave.problem
        if was and not self._problem and was in (self._notifications.notice or ""):
            self._notifications.hush()
        return was != self._problem

    def close(self) -> None:
        self._autosave.finish()
        if self in self._app.services:
            self._app.services.remove(self)

    def blits(self, lens: Lens, viewport: Rect) -> list[Blit]:
        """The mark, in the top left corner of the board."""
        if self._autosave.working:
            return []
        (left, top), (width, height) = lens.point(viewport[:2]), _MARK.size()
        return [shown(_MARK, (left + _MARGIN + width / 2, top + _MARGIN + height / 2), lens)]
