"""Choosing a file to import, from where such files usually land, or by typing its path."""

from contextlib import suppress
from functools import partial
from pathlib import Path

import platformdirs

from game.storage import variant_files
from game.storage.files import expanded, fingerprint
from scenes.app import App
from scenes.menus.studio import transfers
from scenes.ui.menu import HEADING, Control, Menu, Placed, words
from scenes.ui.text_field import Field
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look
from sprites.type import Style
from sprites.units import Size
from sprites.widgets import ButtonLook, ChoiceLook, FieldLook, Panel

_A_PAGE = 6
_LEFT, _WIDTH = 312, 656
_QUIET = Style(15, theme.QUIET)
_EXPLANATION = (
    "These are the variants and spreadsheets in Downloads, on the desktop and among your exports, newest "
    "first. You can also drop a file on the window at any time."
)


class _FileLook(Look, frozen=True):
    name: str
    place: str

    def size(self) -> Size:
        return _WIDTH, 40

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, theme.RAISED, 8, theme.EDGE)
        icon = "package" if self.name.lower().endswith(variant_files.SUFFIX) else "table"
        canvas.icon(icon, (22, 20), 20, theme.GOLD)
        canvas.text(self.name, (44, 20), Style(16, face="bold"), width=480)
        canvas.text(self.place, (_WIDTH - 14, 20), _QUIET, "right", 110)


class FilePicker(Menu):
    overlay = True

    def __init__(self, app: App, game_id: str) -> None:
        self._files, self._page, self._path = _lying_about(game_id), 0, Field(1000)
        super().__init__(app, focused="file-0" if self._files else "path")

    def scenery(self) -> list[Placed]:
        placed: list[Placed] = [
            (Panel((720, 580)), (640, 360)),
            words("Import", (_LEFT, 92), _WIDTH, HEADING),
            words(_EXPLANATION, (_LEFT, 132), _WIDTH, _QUIET),
        ]
        nothing = words("There are none.", (_LEFT, 204), _WIDTH, Style(17, theme.QUIET, "italic"))
        return placed if self._files else [*placed, nothing]

    def controls(self) -> list[Control]:
        first, pages = self._page * _A_PAGE, -(-len(self._files) // _A_PAGE)
        controls = [
            Control(
                f"file-{row}", _FileLook(file.name, place), (640, 210 + 46 * row), partial(self._take, file)
            )
            for row, (file, place) in enumerate(self._files[first : first + _A_PAGE])
        ]
        if pages > 1:
            pager = ChoiceLook(f"Page {self._page + 1} of {pages}", 220)
            controls.append(Control("page", pager, (640, 490), step=partial(self._turn_page, pages)))
        field = FieldLook(self._path.text, "Or type or paste a file's path", _WIDTH, self.focused == "path")
        return [
            *controls,
            Control("path", field, (640, 546), field=self._path, entered=self._take_typed),
            Control(
                "import", ButtonLook("Import it", tone="strong", width=130), (903, 604), self._take_typed
            ),
            Control("cancel", ButtonLook("Cancel", width=110), (771, 604), self.back),
        ]

    def _turn_page(self, pages: int, by: int) -> None:
        self._page = (self._page + by) % pages

    def _take(self, file: Path) -> None:
        self.back()
        transfers.install(self.app, file)

    def _take_typed(self) -> None:
        typed = self._path.text.strip().strip("\"'")  # Windows copies a path with quotes round it
        if typed and fingerprint(expanded(typed)):
            self._take(expanded(typed))
        else:
            self.notice = "There is no such file." if typed else "Choose a file, or type its path."
            self.focused = "path"


def _lying_about(game_id: str) -> list[tuple[Path, str]]:
    """Return each file that might be imported, newest first, with the name of the place where it is."""
    places = {
        platformdirs.user_downloads_path(): "Downloads",
        platformdirs.user_desktop_path(): "Desktop",
        transfers.exports_folder() / game_id: "Exports",
    }
    saved: dict[Path, int] = {}
    for folder in places:
        with suppress(OSError):
            for file in folder.iterdir():
                if file.suffix.lower() in (variant_files.SUFFIX, ".csv") and (found := fingerprint(file)):
                    saved[file] = found[2]
    return [(file, places[file.parent]) for file in sorted(saved, key=saved.__getitem__, reverse=True)]
