"""The menu over a game."""

from game.ruleset import AnyRules
from scenes.app import App
from scenes.guide import Guide
from scenes.menu import Control, Menu, Placed
from sprites import theme
from sprites.stock import Words
from sprites.type import Style
from sprites.widgets import ButtonLook, Panel


class Pause(Menu):
    overlay = True

    def __init__(self, app: App, rules: AnyRules, saved: bool) -> None:
        super().__init__(app, focused="resume")
        self._rules = rules
        self._saved = saved

    def scenery(self) -> list[Placed]:
        status = (
            "Every move is saved." if self._saved else "This game could not be saved. Leaving will lose it."
        )
        return [
            (Panel((340, 450)), (640, 360)),
            (Words("Paused", Style(30, theme.GOLD, "title"), 300), (640, 176)),
            (Words(status, Style(14, theme.QUIET if self._saved else "#ffb4a8"), 280), (640, 548)),
        ]

    def controls(self) -> list[Control]:
        app, speaker = self.app, self.app.speaker
        audible = speaker.working and not speaker.muted
        sound = f"Sound: {'on' if audible else 'off'}" if speaker.working else "No audio device"
        entries = (
            ("resume", "Resume", "play", self.back),
            ("guide", "How to play", "book-open-text", lambda: app.push(Guide(app, self._rules))),
            ("sound", sound, "speaker-high" if audible else "speaker-slash", self._toggle_sound),
            (
                "screen",
                "Window" if app.fullscreen else "Full screen",
                "corners-out-bold",
                app.toggle_fullscreen,
            ),
            ("library", "Back to the library", "squares-four", app.go_home),
            ("quit", "Quit", "power", app.quit),
        )
        return [
            Control(
                key, ButtonLook(label, icon, "plain" if row else "strong", 280), (640, 236 + 52 * row), act
            )
            for row, (key, label, icon, act) in enumerate(entries)
        ]

    def _toggle_sound(self) -> None:
        self.app.speaker.muted = not self.app.speaker.muted
