"""A game's variants, and what can be done with the one that is in use."""

import time
from functools import partial

from game.errors import BadInput
from game.lab import card_changes
from game.prose import counted, listed
from game.ruleset import AnyRules
from game.storage import card_files, variant_files, variants
from game.storage.files import fingerprint
from game.storage.variants import Variant
from scenes import own_files, printing
from scenes.app import App
from scenes.menus.studio import transfers
from scenes.menus.studio.comparison import ComparisonMenu, name_of
from scenes.menus.studio.file_picker import FilePicker
from scenes.menus.studio.naming import Naming
from scenes.ui.dialog import Dialog
from scenes.ui.menu import HEADING, TITLE, Control, Menu, Placed, words
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look
from sprites.type import Style
from sprites.units import Size
from sprites.widgets import ButtonLook, ChoiceLook, Panel

_A_PAGE = 7
_LOOK_EVERY = 0.5  # seconds, for files that are being edited in another program
_MOST_LINES, _LONGEST_LINE = 5, 86
_LEFT, _WIDTH = 512, 700
_TEXT, _QUIET = Style(16), Style(15, theme.QUIET)
_STEP = Style(19, theme.GOLD, "title")
_COMPARE = "Have the computer play two versions, and learn what your change did to the game."
_SHARE = "Send a friend one file with this variant's cards, board and art, or print it all for a real table."


class _VariantLook(Look, frozen=True):
    name: str
    in_use: bool

    def size(self) -> Size:
        return 356, 42

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, theme.RAISED, 8, theme.GOLD if self.in_use else theme.EDGE)
        style = Style(16, theme.GOLD if self.in_use else theme.TEXT, "bold")
        canvas.text(self.name, (16, 21), style, width=250 if self.in_use else 324)
        if self.in_use:
            canvas.text("In use", (340, 21), Style(14, theme.GOLD), "right")


class Studio(Menu):
    def __init__(self, app: App, rules: AnyRules) -> None:
        super().__init__(app)
        self._rules, self.game = rules, rules.id
        self._printable = printing.why_not(rules) is None
        self._seen: object = None
        self._next_look = 0.0
        self._versions: list[Variant | None] = []
        self._variant: Variant | None = None
        self._page = 0
        self._lines: list[str] = []  # how its cards differ, or else what is wrong with them
        self._sound = True
        self._look()
        self.focused = "folder" if self._variant else "new"

    def poll(self) -> bool:
        return time.monotonic() >= self._next_look and self._look()

    def uncovered(self) -> None:
        self._look()

    def _look(self) -> bool:
        self._next_look = time.monotonic() + _LOOK_EVERY
        versions, variant = [None, *variants.of(self.game)], variants.in_use(self.game)
        cards_path = variant and variant.cards_path
        if (now := (versions, variant, cards_path and fingerprint(cards_path))) == self._seen:
            return False
        self._seen, self._versions, self._variant = now, versions, variant
        self._page = versions.index(variant) // _A_PAGE if variant in versions else 0
        try:
            cards = card_files.of_variant(variant, trial_games=0) if variant else self._rules.cards
            self._sound, self._lines = True, card_changes.between(self._rules.cards, cards)
        except BadInput as error:
            self._sound, self._lines = (
                False,
                [str(each).removeprefix(f"{cards_path}: ") for each in error.args],
            )
        return True

    # What is shown

    def scenery(self) -> list[Placed]:
        placed: list[Placed] = [
            (Panel((420, 604)), (245, 332)),
            words("Make it yours", (67, 48), 356, TITLE),
            words(self._rules.title, (67, 102), 356, Style(17, theme.QUIET, "italic")),
            (Panel((766, 660)), (862, 360)),
            words(name_of(self._variant), (_LEFT, 54), 470, HEADING),
            words("Change", (_LEFT, 112), _WIDTH, _STEP),
            words(self._how_to_change(), (_LEFT, 142), _WIDTH, _QUIET),
            *self._differences(),
            words("Compare", (_LEFT, 492), 460, _STEP),
            words(_COMPARE, (_LEFT, 522), 440, _QUIET),
            words("Share", (_LEFT, 588), 460, _STEP),
            words(_SHARE, (_LEFT, 618), 440, _QUIET),
        ]
        return placed

    def _how_to_change(self) -> str:
        if self._variant is None:
            return (
                "This is the game as it comes. Make a variant to get your own copy of its cards, board and "
                "pictures. Or export the cards as a spreadsheet, change them, and import it."
            )
        cards, board = self._variant.cards_path, self._variant.board_path
        editor = "a spreadsheet" if cards and cards.suffix == ".csv" else "any text editor"
        ways = [*([f"{cards.name} in {editor}"] if cards else []), *(["board.tmx in Tiled"] if board else [])]
        ways.append(f"{variants.PICTURES} for card art")
        folder = str(self._variant.folder)
        shortened = folder if len(folder) < 150 else f"…{folder[-150:]}"
        return f"Open {listed(ways)}. Its folder is\n{shortened}"

    def _differences(self) -> list[Placed]:
        if self._variant is None:
            return []
        if not self._sound:
            heading, most, longest = "Its cards cannot be used yet", 2, 2 * _LONGEST_LINE
        else:
            heading = (
                "How its cards differ"
                if self._lines
                else "Its cards are still the same as the built-in ones."
            )
            most, longest = _MOST_LINES, _LONGEST_LINE
        lines = [line if len(line) <= longest else f"{line[: longest - 1]}…" for line in self._lines[:most]]
        if more := len(self._lines) - len(lines):
            lines.append(f"And {counted(more, 'more change' if self._sound else 'more mistake')}.")
        colour = theme.TEXT if self._sound else "#f0a094"
        return [
            words(heading, (_LEFT, 280), _WIDTH, Style(16, colour, "bold")),
            *([words("\n".join(lines), (_LEFT, 308), _WIDTH, _TEXT)] if lines else []),
        ]

    def controls(self) -> list[Control]:
        first, pages = self._page * _A_PAGE, -(-len(self._versions) // _A_PAGE)
        controls = [
            Control(
                f"variant-{first + row}",
                _VariantLook(name_of(variant), variant == self._variant),
                (245, 168 + 48 * row),
                partial(self._choose, variant),
            )
            for row, variant in enumerate(self._versions[first : first + _A_PAGE])
        ]
        if pages > 1:
            pager = ChoiceLook(f"Page {self._page + 1} of {pages}", 356)
            controls.append(Control("page", pager, (245, 516), step=partial(self._turn_page, pages)))
        new = ButtonLook("New variant", "plus-bold", "plain" if self._variant else "strong", 172)
        return [
            *controls,
            Control("new", new, (153, 590), self._new),
            Control("import", ButtonLook("Import", "download-simple", width=172), (337, 590), self._import),
            *self._actions(),
            Control("back", ButtonLook("Back", "arrow-left-bold", width=130), (100, 670), self.back),
        ]

    def _actions(self) -> list[Control]:
        variant, export = self._variant, partial(transfers.export, self.app, self.game, self._variant)
        sheet = ButtonLook("Export a spreadsheet", "table", width=230)
        compare = ButtonLook("Compare", "scales", "plain" if self._versions[1:] else "off", 200)
        share = ButtonLook("Export to share", "export", "plain" if variant else "off", 200)
        on_paper = ButtonLook("Print and play", "printer", "plain" if self._printable else "off", 200)
        steps = [
            Control("sheet", sheet, (_LEFT + (327 if variant else 115), 232), partial(export, ".csv")),
            Control("compare", compare, (1112, 530), self._compare),
            Control(
                "share",
                share,
                (1112, 600),
                partial(export, variant_files.SUFFIX) if variant else self._too_soon,
            ),
            Control(
                "print", on_paper, (1112, 652), partial(transfers.print_out, self.app, self.game, variant)
            ),
        ]
        if variant is None:
            return steps
        folder = ButtonLook("Open its folder", "folder-open", width=200)
        return [
            Control("folder", folder, (_LEFT + 100, 232), partial(transfers.show, self.app, variant.folder)),
            *steps,
            Control(
                "rename",
                ButtonLook("Rename", width=100, height=34),
                (1054, 70),
                partial(self._rename, variant),
            ),
            Control(
                "delete",
                ButtonLook("Delete", width=100, height=34),
                (1162, 70),
                partial(self._delete, variant),
            ),
        ]

    # What is done

    def _turn_page(self, pages: int, by: int) -> None:
        self._page = (self._page + by) % pages

    def _choose(self, variant: Variant | None) -> None:
        try:
            variants.choose(self.game, variant)
        except BadInput as error:
            self.notice = str(error)
        self._look()

    def _new(self) -> None:
        def make(name: str) -> None:
            if self._variant:
                variants.copy(self._variant, name)
            else:
                variants.unused(self.game, name)
            own_files.copy_out(self.game, name)
            self.focused = "folder"

        source = self._variant.name if self._variant else "the built-in game"
        name = variants.free_name(self.game, self._variant.name if self._variant else variants.MY_OWN)
        self.app.push(Naming(self.app, "A new variant", f"It starts as a copy of {source}.", name, make))

    def _rename(self, variant: Variant) -> None:
        about = "Its folder is renamed too, so first close any of its files that you have open."
        self.app.push(Naming(self.app, "Rename it", about, variant.name, partial(variants.rename, variant)))

    def _delete(self, variant: Variant) -> None:
        def delete() -> None:
            variants.delete(variant)
            self._look()

        text = f"Its whole folder is deleted for good. Saved games keep their cards.\n\n{variant.folder}"
        self.app.push(
            Dialog(self.app, f"Delete {variant.name}?", text, (("Keep it", None), ("Delete it", delete)))
        )

    def _import(self) -> None:
        self.app.push(FilePicker(self.app, self.game))

    def _compare(self) -> None:
        if self._versions[1:]:
            self.app.push(ComparisonMenu(self.app, self.game, self._variant))
        else:
            self._too_soon()

    def _too_soon(self) -> None:
        self.notice = "Choose a variant first." if self._versions[1:] else "Make or import a variant first."
