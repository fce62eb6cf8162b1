"""A player's own copy of a game's board and cards."""

from pathlib import Path

import game
import maps
from game.errors import BadInput, Mistakes
from game.match import Match, Seating
from game.seats import seats_for
from game.storage import card_files
from game.storage.files import home, write_atomically
from maps import Board, fit, tiled
from scenes import games
from scenes.board import own_drawings
from scenes.error_translation import as_bad_input
from sprites import images

_SWITCHED_OFF = "switched-off"


def folder(game_id: str) -> Path:
    return home() / "games" / game_id


def exist(game_id: str) -> bool:
    return any(_there(folder(game_id) / name) for name in ("board.tmx", "cards.toml"))


def in_use(game_id: str) -> bool:
    return exist(game_id) and not _there(folder(game_id) / _SWITCHED_OFF)


def copy_out(game_id: str) -> list[Path]:
    """Copies whatever is not there yet, and returns those files. Nothing of the player's is replaced."""
    built_in, copied = maps.of(game_id), []
    sources = {file.relative_to(built_in.path.parent): file for file in built_in.files}
    for name, source in {**sources, Path("cards.toml"): game.load(game_id).cards_path}.items():
        if not _there(target := folder(game_id) / name):
            write_atomically(target, source.read_bytes())
            copied.append(target)
    switch(game_id, on=True)
    return copied


def switch(game_id: str, on: bool) -> None:
    marker = folder(game_id) / _SWITCHED_OFF
    if not on:
        write_atomically(marker, b"While this file is here, the built-in board and cards are used.\n")
        return
    try:
        marker.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"{marker}: cannot be deleted: {error.strerror}") from error


def cards(game_id: str) -> object:
    rules, path = game.load(game_id), folder(game_id) / "cards.toml"
    return card_files.read(rules, path, trial_games=1) if in_use(game_id) and _there(path) else rules.cards


def board(game_id: str) -> Board:
    return read_board(path, game_id) if (path := board_path(game_id)) else maps.of(game_id)


def board_path(game_id: str) -> Path | None:
    path = folder(game_id) / "board.tmx"
    return path if in_use(game_id) and _there(path) else None


def read_board(path: Path, game_id: str | None) -> Board:
    """Return a map that can be drawn and, if a game is named, that the game can be laid out on.

    Raises `BadInput` with every mistake that it finds.
    """
    return accepted(*read_with_pictures(path), game_id)


def read_with_pictures(path: Path) -> tuple[Board, list[str]]:
    """Do the slow half of `read_board`, on any thread. Return the board and the mistakes found so far."""
    with as_bad_input():
        edited, mistakes = tiled.read(path)
    edited, undrawable = own_drawings.prepared(edited)
    return edited, mistakes + undrawable


def accepted(edited: Board, mistakes: list[str], game_id: str | None) -> Board:
    """Do the other half of `read_board`, which uses fonts and so belongs on the window's thread."""
    if game_id:
        mistakes = mistakes + fit.mistakes(edited, maps.model_for(game_id, edited))
    if mistakes:
        raise Mistakes(*mistakes)
    if game_id:
        with as_bad_input():
            _try_laying_out(edited, game_id)
    images.forget_files()
    return edited


def _try_laying_out(edited: Board, game_id: str) -> None:
    rules = game.load(game_id)
    for players in range(rules.min_players, rules.max_players + 1):
        match = Match(Seating(game_id, seats_for(["random"] * players), 0))
        try:
            scene = games.scene_for(game_id)(edited, [seat.name for seat in match.seats])
            view = match.view(match.to_act())
            list(scene.pieces(view)), list(scene.gestures(view)), scene.framing(view)
        except maps.BadMap:
            raise
        except (LookupError, ValueError, ArithmeticError) as error:
            raise BadInput(f"{edited.path}: {rules.title} cannot be laid out on it ({error!r})") from error


def _there(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # a folder that may not be looked into
        return False
