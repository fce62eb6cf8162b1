"""The board and cards of the variant that is in use."""

from pathlib import Path

import game
import maps
from game.errors import BadInput, Mistakes
from game.match import Match, Seating
from game.seats import seats_for
from game.storage import card_files, variants
from game.storage.files import fingerprint, write_atomically
from maps import Board, fit, tiled
from scenes import games
from scenes.board import own_drawings
from scenes.error_translation import as_bad_input
from sprites import images


def copy_out(game_id: str, name: str = variants.MY_OWN) -> list[Path]:
    """Copy whatever built-in files a variant lacks into its folder, return those, and put it in use."""
    variant, built_in, copied = variants.called(game_id, name), maps.of(game_id), []
    sources = {file.relative_to(built_in.path.parent): file for file in built_in.files}
    if variant.cards_path is None:
        sources[Path("cards.toml")] = game.load(game_id).cards_path
    for file_name, source in sources.items():
        if not fingerprint(target := variant.folder / file_name):
            write_atomically(target, source.read_bytes())
            copied.append(target)
    variants.choose(game_id, variant)
    return copied


def cards(game_id: str) -> object:
    variant = variants.in_use(game_id)
    return card_files.of_variant(variant, trial_games=1) if variant else game.load(game_id).cards


def board(game_id: str) -> Board:
    return read_board(path, game_id) if (path := board_path(game_id)) else maps.of(game_id)


def board_path(game_id: str) -> Path | None:
    variant = variants.in_use(game_id)
    return variant.board_path if variant else None


def read_board(path: Path, game_id: str | None) -> Board:
    """Return a map that can be drawn and, if a game is named, that the game can be laid out on.

    Raises `BadInput` with every mistake that it finds.
    """
    return accepted(*read_with_pictures(path), game_id)


def read_with_pictures(path: Path, within: Path | None = None) -> tuple[Board, list[str]]:
    """Do the slow half of `read_board`, on any thread. Return the board and the mistakes found so far."""
    with as_bad_input():
        edited, mistakes = tiled.read(path, within)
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
