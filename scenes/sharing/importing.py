"""Installs a .ninefold file, or a file of cards alone, as one of the player's variants."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from game.errors import BadInput
from game.storage import card_files, variant_files, variants
from game.storage.files import write_atomically
from game.storage.variant_files import Progress, unwatched
from game.storage.variants import Variant
from scenes import own_files


def install(
    path: Path, name: str | None = None, replace: bool = False, progress: Progress = unwatched
) -> Variant:
    """Nothing is installed unless all of it is sound: `BadInput` is raised instead.

    If there is a variant of that name, `NameTaken` is raised unless `replace` is true. Cards alone replace
    only its cards.
    """
    card_files.refuse_workbook(path)
    if is_cards_alone(path):
        return _install_cards(path, name, replace, progress)
    with variant_files.unpacked(path, lambda done: progress(0.4 * done)) as incoming:
        card_files.of_variant(incoming)
        progress(0.6)
        try_board(incoming)
        progress(0.9)
        variant = _place(incoming.game, incoming.name if name is None else name, replace)
        _move_in(incoming.folder, variant.folder, progress)
    return variant


def is_cards_alone(path: Path) -> bool:
    return path.suffix.lower() in (".toml", *card_files.SHEETS)


def try_board(variant: Variant) -> tuple[str, ...]:
    """Return any warnings. Raises `BadInput` if its board or art is unsound, or uses a file outside."""
    own_files.sound_pictures(variant.pictures_folder)
    if variant.board_path is None:
        return ()
    board, mistakes = own_files.read_with_pictures(variant.board_path, within=variant.folder)
    return own_files.accepted(board, mistakes, variant.game).warnings


def _install_cards(path: Path, name: str | None, replace: bool, progress: Progress) -> Variant:
    rules = card_files.game_of(path)
    progress(0.3)
    card_files.read(rules, path)
    variant = _place(rules.id, variants.name_from(path.stem) if name is None else name, replace)
    progress(1)
    file_name = "cards.toml" if path.suffix.lower() == ".toml" else "cards.csv"
    write_atomically(variant.folder / file_name, path.read_bytes())
    return variant


def _place(game_id: str, name: str, replace: bool) -> Variant:
    return variants.called(game_id, name) if replace else variants.unused(game_id, name)


def _move_in(source: Path, folder: Path, progress: Progress) -> None:
    """The copy is made beside the folder and then swapped in, so that a failure leaves the old one whole."""
    draft, old = (folder.with_name(f".{os.urandom(6).hex()}.{each}") for each in ("part", "old"))
    try:
        shutil.copytree(source, draft)
        progress(1)
        if os.path.lexists(folder):
            folder.rename(old)
        try:
            draft.rename(folder)
        except OSError:
            with suppress(OSError):
                old.rename(folder)
            raise
    except OSError as error:
        raise BadInput(f"{folder}: cannot be written: {error.strerror or error}") from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    shutil.rmtree(old, ignore_errors=True)
