"""The board, cards and pictures of the variant that is in use."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

import game
import maps
from game.errors import BadInput, Mistakes
from game.match import Match, Seating
from game.seats import seats_for
from game.storage import card_files, variants
from game.storage.files import fingerprint, write_atomically
from maps import Board, fit, tiled
from maps.board import OwnPictures
from scenes import games
from scenes.board import own_drawings, own_pictures
from scenes.error_translation import as_bad_input
from sprites import images, own_art

_HOW_TO_NAME_PICTURES = """\
Put PNG, JPEG or SVG pictures in this folder, and name each after what it is for, such as "{example}.png".
Capitals, spaces and punctuation do not matter. A card that you add or rename goes by its new name.
"""


def copy_out(game_id: str, name: str = variants.MY_OWN) -> list[Path]:
    """Copy whatever built-in files a variant lacks into its folder, return those, and put it in use.

    It also gets a folder for its own pictures, with a list of the names that they may have.
    """
    variant, built_in, copied = variants.called(game_id, name), maps.of(game_id), []
    sources = {file.relative_to(built_in.path.parent): file for file in built_in.files}
    if variant.cards_path is None:
        sources[Path("cards.toml")] = game.load(game_id).cards_path
    for file_name, source in sources.items():
        if not fingerprint(target := variant.folder / file_name):
            write_atomically(target, source.read_bytes())
            copied.append(target)
    if not fingerprint(target := variant.pictures_folder / variants.PICTURE_NAMES):
        write_atomically(target, _list_of_names(variant).encode())
    variants.choose(game_id, variant)
    return copied


def _list_of_names(variant: variants.Variant) -> str:
    its_cards = game.load(variant.game).cards
    with suppress(BadInput):  # the built-in names still help somebody whose cards are broken
        its_cards = card_files.of_variant(variant, trial_games=0)
    groups = picture_names(variant.game, its_cards)
    lists = ("\n  ".join([f"\n{heading}:", *names]) for heading, names in groups.items())
    example = next((name for names in groups.values() for name in names), own_art.BACK)
    return _HOW_TO_NAME_PICTURES.format(example=example) + "\n".join(lists) + "\n"


def picture_names(game_id: str, its_cards: object) -> dict[str, list[str]]:
    """Return all that a game's own pictures may be called, under headings."""
    if declared := games.scene_for(game_id).picture_names(its_cards):
        return {heading: list(dict.fromkeys(names)) for heading, names in declared.items()}
    drawings = images.art_file(f"{game_id}/cover.svg").parent.glob("*.svg")
    art = sorted(file.stem for file in drawings if file.stem != "cover")
    return {"Art": art, "Any printed mats": [own_art.MAT]}


def pictures(game_id: str) -> OwnPictures:
    """Return those of the variant in use. One that cannot be drawn is left out, and stops no game."""
    variant = variants.in_use(game_id)
    return own_pictures.read(variant.pictures_folder) if variant else OwnPictures()


def sound_pictures(folder: Path) -> OwnPictures:
    """Raises `BadInput` if any of the folder's pictures cannot be drawn."""
    if (found := own_pictures.read(folder)).mistakes:
        raise Mistakes(*found.mistakes)
    return found


def unused_pictures(folder: Path, game_id: str, its_cards: object) -> list[str]:
    """Return a warning for each picture, in the folder or beside it, that these cards will not show."""
    names = [name for group in picture_names(game_id, its_cards).values() for name in group]
    beside = own_pictures.misplaced(folder, names, maps.of(game_id).files)
    return [*own_pictures.unused(folder, names), *beside]


def draw_with(game_id: str, its_pictures: OwnPictures) -> None:
    own_art.use(own_art.OwnArt(game_id, its_pictures.files))


def cards(game_id: str) -> object:
    variant = variants.in_use(game_id)
    return card_files.of_variant(variant, trial_games=1) if variant else game.load(game_id).cards


def board(game_id: str) -> Board:
    path = board_path(game_id)
    return with_pictures(read_board(path, game_id) if path else maps.of(game_id), pictures(game_id))


def with_pictures(bare: Board, its_pictures: OwnPictures) -> Board:
    return bare if its_pictures == bare.pictures else replace(bare, pictures=its_pictures)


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
