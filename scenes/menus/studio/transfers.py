"""Exporting and importing in the window: the wait, any question, and what came of it."""

from functools import partial
from itertools import count
from pathlib import Path

import game
from game.errors import BadInput
from game.storage import variant_files, variants
from game.storage.files import fingerprint, home
from game.storage.variant_files import Progress
from game.storage.variants import NameTaken, Variant
from scenes import printing, sdl
from scenes.app import App
from scenes.menus.studio.waiting import Waiting
from scenes.sharing import exporting, importing
from scenes.ui.dialog import Answer, Dialog
from scenes.ui.menu import Menu

_WHAT_NEXT = {
    ".csv": "Change it in Excel, Numbers or Google Sheets, and save it as CSV. Then drop it on this window, "
    "or choose Import.",
    ".pdf": "Its first page says how to print it, and what else to bring.",
    variant_files.SUFFIX: "Send it to a friend, who drops it on their Ninefold window.",
}


def exports_folder() -> Path:
    return home() / "exports"


def new_file(game_id: str, stem: str, suffix: str) -> Path:
    """It gets a number if need be, since an earlier export may have been edited where it lies."""
    names = (f"{stem} {number}{suffix}" if number > 1 else stem + suffix for number in count(1))
    return next(file for name in names if not fingerprint(file := exports_folder() / game_id / name))


def show(app: App, path: Path) -> None:
    """Open a folder or a page in the system's own program for it."""
    if not sdl.open_in_system(path):
        app.push(Dialog(app, "That could not be opened", f"Open it yourself. It is at\n{path}"))


def print_out(app: App, game_id: str, variant: Variant | None) -> None:
    if reason := printing.why_not(game.load(game_id)):
        app.push(Dialog(app, "Print and play", reason))
        return
    text = (
        "This makes a PDF of all the pieces and the rulebook, to print and cut out. Which paper do you use?"
    )
    papers = [
        (paper.title(), partial(export, app, game_id, variant, ".pdf", paper)) for paper in printing.PAPERS
    ]
    app.push(Dialog(app, "Print and play", text, (*papers, ("Cancel", None))))


def export(app: App, game_id: str, variant: Variant | None, suffix: str, paper: str = "a4") -> None:
    def tell(_: None) -> None:
        text = f"{_WHAT_NEXT.get(suffix, '')}\n\n{output}".strip()
        answers = (("Close", None), ("Show the folder", partial(show, app, output.parent)))
        app.push(Dialog(app, f"{output.name} is ready", text, answers))

    has_name = variant and variant.name != variants.MY_OWN
    name = variant.name if variant and has_name else f"My {game.load(game_id).title.removeprefix('The ')}"
    output = new_file(game_id, variants.name_from(name), suffix)
    cards = str(variant.folder.absolute()) if variant else variants.BUILT_IN
    app.push(Waiting(app, "Exporting", partial(_export, game_id, cards, output, paper), tell))


def _export(game_id: str, cards: str, output: Path, paper: str, progress: Progress) -> None:
    exporting.export(game.load(game_id), cards, output, progress=progress, paper=paper)


def install(app: App, path: Path, name: str | None = None, replace: bool = False) -> None:
    work = partial(importing.install, path, name, replace)
    app.push(
        Waiting(app, "Importing", work, partial(_offer_to_play, app), partial(_not_installed, app, path))
    )


def _offer_to_play(app: App, variant: Variant) -> None:
    def use() -> None:
        variants.choose(variant.game, variant)
        if any(isinstance(each, Menu) and getattr(each, "game", None) == variant.game for each in app.scenes):
            app.scene.uncovered()  # the game's seating is open already, and only has to look again
        else:
            app.open_seating(variant.game)

    text = f"It is a variant of {game.load(variant.game).title}. Choose it on that game's seating screen."
    app.push(Dialog(app, f"{variant.name} is installed", text, (("Use it now", use), ("Later", None))))


def _not_installed(app: App, path: Path, error: BadInput) -> None:
    if not isinstance(error, NameTaken):
        answers: tuple[Answer, ...] = (("Close", None), ("Try again", partial(install, app, path)))
        text = str(error).replace(str(path), path.name)
        app.push(Dialog(app, "That cannot be imported", f"{text}\n\nNothing has been changed.", answers))
        return
    old, other_name = error.variant, variants.free_name(error.variant.game, error.variant.name)
    what = "its cards" if importing.is_cards_alone(path) else "its cards, board and art"
    text = (
        f"{game.load(old.game).title} already has a variant of this name. If you keep both, the new one is "
        f"called {other_name}. If you replace it, you lose {what} as they are now."
    )
    answers = (
        ("Keep both", partial(install, app, path, other_name)),
        ("Replace it", partial(install, app, path, old.name, replace=True)),
        ("Cancel", None),
    )
    app.push(Dialog(app, f"Replace {old.name}?", text, answers))
