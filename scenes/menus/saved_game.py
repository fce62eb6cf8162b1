"""Naming or deleting a game in progress."""

from game.errors import BadInput
from game.storage import save_folder, saves
from game.storage.save_index import ListedGame
from scenes.app import App
from scenes.ui.boxes import Slip
from scenes.ui.dialog import Dialog
from scenes.ui.menu import Control, Menu, Placed, words
from scenes.ui.text_field import Field
from sprites import theme
from sprites.type import Style
from sprites.widgets import ButtonLook, FieldLook, Panel


class SavedGame(Menu):
    overlay = True

    def __init__(self, app: App, saved: ListedGame) -> None:
        super().__init__(app, focused="name")
        self._saved = saved
        self._name = Field(saves.LONGEST_NAME, saved.label.name)

    def scenery(self) -> list[Placed]:
        return [
            (Panel((520, 300)), (640, 360)),
            (Slip.of(self._saved), (640, 274)),
            words("Name", (412, 334), 200, Style(15, theme.GOLD, "bold")),
        ]

    def controls(self) -> list[Control]:
        look = FieldLook(self._name.text, "Something to know it by", 456, self.focused == "name")
        return [
            Control("name", look, (640, 380), field=self._name),
            Control("keep", ButtonLook("Keep", "check-bold", "strong", 130), (803, 460), self._keep),
            Control("cancel", ButtonLook("Cancel", width=110), (673, 460), self.back),
            Control("delete", ButtonLook("Delete", "trash", width=130), (477, 460), self._ask),
        ]

    def _keep(self) -> None:
        try:
            if self._name.text != self._saved.label.name:
                saves.rename(self._saved.path, self._name.text)
        except BadInput as error:
            self.notice = str(error)
        else:
            self.back()

    def _ask(self) -> None:
        slip = Slip.of(self._saved)
        text = f"{slip.title}: {slip.people}, {slip.progress}.\nIt cannot be brought back."
        self.app.push(
            Dialog(self.app, "Delete this game?", text, (("Keep it", None), ("Delete it", self._delete)))
        )

    def _delete(self) -> None:
        save_folder.delete(self._saved.path)
        self.back()
