"""Print and play: a game as a PDF. The rest of this package is imported only when one is written."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING

from game.errors import BadInput
from game.ruleset import AnyRules
from maps import Board
from scenes import games, own_files
from scenes.error_translation import as_bad_input

if TYPE_CHECKING:
    from scenes.kit.components import PrintSet

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}  # in millimetres


def why_not(rules: AnyRules) -> str | None:
    """Return the reason that a game cannot be printed, or None if it can."""
    if (module := _declaration(rules)) is None:
        return f"{rules.title} cannot be printed, because its scene has no components.py to list its pieces."
    reason: str | None = getattr(module, "NOT_PRINTED", None)
    return reason


def print_set(rules: AnyRules, cards: object, board: Board) -> "PrintSet":
    """Return all that there is to print. Raises `BadInput` for a game that cannot be printed."""
    module = _declaration(rules)
    if (reason := why_not(rules)) or module is None:
        raise BadInput(reason)
    found: PrintSet = module.components(cards, board)
    return found


def as_pdf(
    rules: AnyRules,
    cards: object,
    board: Board,
    paper: str = "a4",
    progress: Callable[[float], None] = lambda done: None,
) -> bytes:
    """Return a game as a PDF for one of the `PAPERS`.

    `progress` is told how much is done, from 0 to 1, before each picture is drawn. It may raise to stop the
    work. Raises `BadInput` for a game that cannot be printed.
    """
    from scenes.printing import document, pdf

    own_files.draw_with(rules.id, board.pictures)
    with as_bad_input():
        pages = document.pages(rules, cards, board, print_set(rules, cards, board), PAPERS[paper])
        return pdf.written(f"{rules.title}: print and play", pages, progress)


def _declaration(rules: AnyRules) -> ModuleType | None:
    package = import_module(games.scene_for(rules.id).__module__).__package__
    name = f"{package}.components"
    return import_module(name) if find_spec(name) else None
