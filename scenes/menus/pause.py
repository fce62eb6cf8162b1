"""The menu over a game."""

from collections.abc import Callable

from scenes import rulebook
from scenes.app import App
from scenes.menus import phones
from scenes.menus.reseating import Reseating
from scenes.menus.settings import Settings
from scenes.table.big_screen import BigScreen
from scenes.ui.menu import Control, Menu, Placed
from sprites import theme
from sprites.stock import Words
from sprites.type import Style
from sprites.widgets import ButtonLook, Panel

Entry = tuple[str, str, str, Callable[[], object]]  # a button's key, label, icon and action

_ROW = 52


class Pause(Menu):
    overlay = True

    def __init__(self, app: App, screen: BigScreen) -> None:
        super().__init__(app, focused="resume")
        self._screen = screen
        self._draw_offered = False
        screen.host.autosave.save_now()

    def scenery(self) -> list[Placed]:
        saved, half = self._screen.host.autosave.working, len(self.controls()) * _ROW / 2
        return [
            (Panel((340, 2 * half + 140)), (640, 360)),
            (Words("Paused", Style(30, theme.GOLD, "title"), 300), (640, 332 - half)),
            (Words(self._status(), Style(14, theme.QUIET if saved else "#ffb4a8"), 280), (640, 396 + half)),
        ]

    def _status(self) -> str:
        saved = self._screen.host.autosave.working
        return "Every move is saved." if saved else "This game is not saved. Still trying."

    def _entries(self) -> list[Entry]:
        app, match = self.app, self._screen.host.match
        draw = "Does everyone agree?" if self._draw_offered else "Agree a draw"
        teaching = self._screen.coach.step is not None
        noting = not teaching and match.seats[match.to_act()].newcomer and match.outcome() is None
        return [
            ("resume", "Resume", "play", self.back),
            ("guide", "Rulebook", "book-open-text", lambda: rulebook.open_for(app, match.rules, match.cards)),
            ("controls", "Controls", "game-controller", app.show_help),
            *([("end-lesson", "End the lesson", "graduation-cap", self._end_lesson)] if teaching else []),
            *([("end-lesson", "No more notes", "graduation-cap", self._end_lesson)] if noting else []),
            ("players", "Players", "users", lambda: app.push(Reseating(app, self._screen))),
            *([] if teaching else [("phones", "Phones", "device-mobile", self._open_phones)]),
            ("settings", "Settings", "gear", lambda: app.push(Settings(app))),
            *([("draw", draw, "handshake", self._agree_draw)] if match.may_agree_draw else []),
            ("library", "Back to the library", "squares-four", lambda: app.after_asking(app.go_home)),
            ("quit", "Quit", "power", app.quit),
        ]

    def controls(self) -> list[Control]:
        entries = self._entries()
        return [
            Control(
                key,
                ButtonLook(label, icon, "plain" if row else "strong", 280),
                (640, 366 + _ROW * (row - (len(entries) - 1) / 2)),
                act,
            )
            for row, (key, label, icon, act) in enumerate(entries)
        ]

    def _open_phones(self) -> None:
        self.back()
        phones.open_menu(self.app)

    def _end_lesson(self) -> None:
        self._screen.end_lesson()
        self.back()

    def _agree_draw(self) -> None:
        if self._draw_offered:
            self._screen.host.agree_draw()
            self.back()
        self._draw_offered = True
