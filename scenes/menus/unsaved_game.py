"""The question that is asked before play that could not be saved is dropped."""

from collections.abc import Callable
from pathlib import Path

from game.errors import BadInput
from game.storage import other_places
from game.storage.autosave import Autosave
from scenes.app import App
from scenes.ui.menu import Control, Menu, Placed, words
from scenes.ui.text_field import Field
from sprites import theme
from sprites.type import Style, height_of
from sprites.widgets import ButtonLook, ChoiceLook, FieldLook, Panel

_WIDTH, _LEFT, _INNER = 720, 312, 656
_TEXT = Style(16)
_LONGEST_PATH = 260
_LONGEST_CAUSE = 600


def ask_if_unsaved(app: App, autosave: Autosave, leave: Callable[[], object]) -> bool:
    """Try once more to save. If that fails, ask the player what to do and return True."""
    if autosave.save_now():
        return False
    if asking := app.find(UnsavedGame):  # one click on the close button can arrive as two events
        asking.leave = leave
        while app.scene is not asking:
            app.pop()
    else:
        app.push(UnsavedGame(app, autosave, leave))
    return True


class UnsavedGame(Menu):
    overlay = True

    def __init__(self, app: App, autosave: Autosave, leave: Callable[[], object]) -> None:
        super().__init__(app, focused="stay")
        self._autosave, self.leave = autosave, leave
        self._places, self._place = other_places.suggested() or [Path("~")], 0
        self._folder = Field(_LONGEST_PATH, str(self._places[0]))
        self._copy: Path | None = None

    @property
    def _safe(self) -> bool:
        return self._autosave.working or self._copy is not None

    @property
    def title(self) -> str:
        return "The game is saved" if self._safe else "This game is not saved"

    @property
    def text(self) -> str:
        if self._copy:
            return f"It is in {self._copy}\nTo open it again, drop that file on the window."
        if self._autosave.problem is None:
            return "Saving works again, and every move has been kept."
        return (
            f"{self._autosave.problem[-_LONGEST_CAUSE:]}.\n"
            "Ninefold keeps trying. If you leave now, the moves that it could not save will be lost."
        )

    @property
    def _height(self) -> float:
        return height_of(self.text, _TEXT, _INNER) + (160 if self._safe else 250)

    def scenery(self) -> list[Placed]:
        top, bottom = 360 - self._height / 2, 360 + self._height / 2
        placed: list[Placed] = [
            (Panel((_WIDTH, self._height)), (640, 360)),
            words(self.title, (_LEFT, top + 22), _INNER, Style(26, theme.GOLD, "title")),
            words(self.text, (_LEFT, top + 70), _INNER, _TEXT),
        ]
        if not self._safe:
            label = Style(15, theme.GOLD, "bold")
            placed.append(words("Save it in another folder", (_LEFT, bottom - 158), _INNER, label))
        return placed

    def controls(self) -> list[Control]:
        y = 360 + self._height / 2 - 44
        if self._safe:
            return [
                Control("stay", ButtonLook("Stay", width=110), (771, y), self.back),
                Control("go-on", ButtonLook("Go on", None, "strong", 130), (903, y), self._go_on),
            ]
        typed = FieldLook(self._folder.text, "A folder's whole path", 494, self.focused == "folder")
        return [
            Control("place", ChoiceLook("Suggest", 150), (387, y - 66), step=self._suggest),
            Control("folder", typed, (721, y - 66), field=self._folder),
            Control("drop", ButtonLook("Leave without saving", "trash", width=220), (422, y), self._drop),
            Control("stay", ButtonLook("Stay", width=110), (771, y), self.back),
            Control("copy", ButtonLook("Save there", None, "strong", 130), (903, y), self._save_copy),
        ]

    def _suggest(self, by: int) -> None:
        self._place = (self._place + by) % len(self._places)
        self._folder = Field(_LONGEST_PATH, str(self._places[self._place]))

    def _save_copy(self) -> None:
        try:
            self._copy = self._autosave.save_copy_in(other_places.from_typed(self._folder.text))
        except BadInput as error:
            self.notice = f"{error}."
        else:
            self.focused = "go-on"

    def _go_on(self) -> None:
        """Phones can play on while the question is open, so the file is brought up to date first."""
        if not self._autosave.save_now():
            if self._copy is None:
                return
            try:
                self._copy = self._autosave.save_copy_in(self._copy.parent)
            except BadInput as error:
                self._copy, self.notice = None, f"{error}."
                return
        self._drop()

    def _drop(self) -> None:
        self.back()
        self.leave()
