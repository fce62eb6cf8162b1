"""From a seating or a save to a table, with the player's own board and cards if they are in use."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

import game
import maps
from game.errors import BadInput
from game.match import Match, Seating
from game.storage import save_folder, saves
from scenes import games, own_files
from scenes.app import App
from scenes.review.scene import Review
from scenes.table.scene import Table, play_on
from scenes.ui.dialog import Dialog

T = TypeVar("T")


def start(app: App, seating: Seating) -> None:
    def prepare(cards: object) -> None:
        games.scene_for(seating.game).prepare(app, seating, cards, deal)

    def deal(cards: object) -> None:
        resume(app, save_folder.new_save(Match(seating, cards)))

    _own_or_built_in(
        app, "cards", lambda: own_files.cards(seating.game), game.load(seating.game).cards, prepare
    )


def teach(app: App, seating: Seating) -> None:
    """With the built-in cards, which the lesson was written for."""
    resume(app, save_folder.new_save(Match(seating)))


def resume(app: App, save: saves.Save) -> None:
    _on_its_board(app, save.match, lambda board: app.switch_to(Table(app, save.match, save, board)))


def review(app: App, save: saves.Save) -> None:
    def look_back(board: maps.Board) -> None:
        app.push(Review(app, save.match, board, partial(play_on, app, board)))

    _on_its_board(app, save.match, look_back) if save.match.outcome() else resume(app, save)


def open_file(app: App, path: Path, then: Callable[[App, saves.Save], None] = resume) -> None:
    try:
        save = saves.read(path)
    except BadInput as error:
        app.push(Dialog(app, "That game cannot be opened", f"{error}\n\nThe file has been left as it is."))
    else:
        then(app, save)


def _on_its_board(app: App, match: Match, go_on: Callable[[maps.Board], None]) -> None:
    game_id = match.rules.id
    _own_or_built_in(app, "board", lambda: own_files.board(game_id), maps.of(game_id), go_on)


def _own_or_built_in(
    app: App, what: str, read: Callable[[], T], built_in: T, go_on: Callable[[T], None]
) -> None:
    try:
        own = read()
    except BadInput as error:
        answers = (
            (f"Use the built-in {what}", lambda: go_on(built_in)),
            ("Try again", lambda: _own_or_built_in(app, what, read, built_in, go_on)),
            ("Cancel", None),
        )
        app.push(Dialog(app, f"Your edited {what} cannot be used", str(error), answers))
    else:
        go_on(own)
