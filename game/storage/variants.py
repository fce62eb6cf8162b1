"""A game's variants, each of which is a folder of cards, a board and art, and which of them is in use."""

import re
import shutil
import unicodedata
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.errors import BadInput
from game.storage.files import fingerprint, home, write_atomically

BUILT_IN = "built-in"  # stands for no variant
MY_OWN = "My own"  # the variant that `ninefold customise` makes when it is given no name
LONGEST_NAME = 32
CARD_FILES = ("cards.toml", "cards.csv")
BOARD = "board.tmx"
# Also looked for beside a loose card file, where a plainer name could be somebody's photographs.
PICTURES = "own-pictures"
PICTURE_NAMES = "names.txt"  # in that folder
CLUTTER = (".DS_Store", "Thumbs.db", "desktop.ini")  # which a system adds to folders

_SWITCHED_OFF = "switched-off"
_CHOSEN = ".chosen"
_FORBIDDEN = '/\\:*?"<>|'
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.I)  # on Windows


class NameTaken(BadInput):
    """Raised when going on would replace a variant."""

    variant: "Variant"


class Variant(NamedTuple):
    """It need not have cards, a board and pictures. The built-in ones stand in for whatever it lacks."""

    game: str
    name: str
    folder: Path

    @property
    def cards_path(self) -> Path | None:
        """Its cards.toml or its cards.csv. If it has both, the one that was saved last."""
        files = [self.folder / name for name in CARD_FILES]
        saved = {file: found[2] for file in files if (found := fingerprint(file))}
        return max(saved, key=saved.__getitem__, default=None)

    @property
    def board_path(self) -> Path | None:
        return self.folder / BOARD if fingerprint(self.folder / BOARD) else None

    @property
    def pictures_folder(self) -> Path:
        return self.folder / PICTURES

    @property
    def exists(self) -> bool:
        return bool(self.cards_path or self.board_path or pictures_in(self.pictures_folder))


def pictures_in(folder: Path) -> list[Path]:
    """Return what a designer has put in a folder of pictures, or below it. There need be no such folder."""
    with suppress(OSError):
        return [
            file
            for file in sorted(folder.rglob("*"))
            if file.name not in (PICTURE_NAMES, *CLUTTER)
            and not any(part.startswith(".") for part in file.relative_to(folder).parts)
            and not file.is_dir()
        ]
    return []


def my_own(game_id: str) -> Variant:
    """It stays where the first release kept it, so that nobody's files move."""
    return Variant(game_id, MY_OWN, home() / "games" / game_id)


def shelf(game_id: str) -> Path:
    """The folder that holds all of a game's other variants."""
    return home() / "variants" / game_id


def of(game_id: str) -> list[Variant]:
    folders: list[Path] = []
    with suppress(OSError):  # there is no such folder, or it may not be looked into
        folders = sorted(shelf(game_id).iterdir(), key=lambda folder: _folded(folder.name))
    others = [Variant(game_id, each.name, each) for each in folders if not each.name.startswith(".")]
    return [variant for variant in (my_own(game_id), *others) if variant.exists]


def find(game_id: str, name: str) -> Variant | None:
    """Letter case does not matter, as it does not to folders on Windows and macOS."""
    alike = [variant for variant in of(game_id) if _folded(variant.name) == _folded(name)]
    return next((variant for variant in alike if variant.name == name), alike[0] if alike else None)


def called(game_id: str, name: str) -> Variant:
    """Return the variant of this name, which may not exist yet. Raises `BadInput` for an unusable name."""
    name = checked_name(name)
    if _folded(name) == _folded(MY_OWN):
        return my_own(game_id)
    return find(game_id, name) or Variant(game_id, name, shelf(game_id) / name)


def checked_name(name: str) -> str:
    name = unicodedata.normalize("NFC", name).strip()
    if not 0 < len(name) <= LONGEST_NAME:
        raise BadInput(f"a variant's name must have 1 to {LONGEST_NAME} letters, not {len(name)}")
    if _folded(name) == BUILT_IN:
        raise BadInput(f"a variant cannot be called {name!r}, which stands for the game as it comes")
    if fault := fault_in_file_name(name):
        raise BadInput(f"a variant cannot be called {name!r}: {fault}")
    return name


def fault_in_file_name(name: str) -> str | None:
    """Say why a file or folder could not have this name on every system, if that is so."""
    if letter := next((each for each in name if each in _FORBIDDEN or not each.isprintable()), None):
        return f"a file's name cannot have {letter!r} in it"
    if not name or name.startswith(".") or name.endswith((".", " ")):
        return "a file's name cannot be empty, start with a dot, or end with a dot or a space"
    return "Windows keeps that name for itself" if _DEVICE.fullmatch(name) else None


def name_from(text: str) -> str:
    """Return a usable name that is as like this text, such as a file's name, as it can be."""
    words = "".join(" " if fault_in_file_name(f"a{letter}a") else letter for letter in text).split()
    try:
        return checked_name(" ".join(words)[:LONGEST_NAME].strip(". "))
    except BadInput:
        return "Variant"


def free_name(game_id: str, name: str) -> str:
    """Return the name, with a number after it if it is taken."""
    numbered = (
        f"{name[: LONGEST_NAME - 4].rstrip()} {number}" if number > 1 else name for number in count(1)
    )
    return next(each for each in numbered if not is_taken(called(game_id, each)))


def unused(game_id: str, name: str) -> Variant:
    """Like `called`, but raises `NameTaken` if there is such a variant."""
    if is_taken(variant := called(game_id, name)):
        taken = NameTaken(f"there is already a variant called {variant.name!r}")
        taken.variant = variant
        raise taken
    return variant


def is_taken(variant: Variant) -> bool:
    """A folder that holds only loose files is not a variant yet, but is still somebody's work."""
    with suppress(OSError):
        return any(file.name != _SWITCHED_OFF for file in variant.folder.iterdir())
    return False


def in_use(game_id: str) -> Variant | None:
    """Return the variant that new games are played with, or None for the built-in game."""
    with suppress(OSError, UnicodeError):
        if chosen := find(game_id, (shelf(game_id) / _CHOSEN).read_text(encoding="utf-8")):
            return chosen
    own = my_own(game_id)
    return own if own.exists and not fingerprint(own.folder / _SWITCHED_OFF) else None


def choose(game_id: str, variant: Variant | None) -> None:
    """Raises `BadInput` if the choice cannot be kept."""
    own = my_own(game_id)
    if variant == own:
        _delete(own.folder / _SWITCHED_OFF)
    elif own.exists:
        note = b"While this file is here, the board and cards in this folder are not used.\n"
        write_atomically(own.folder / _SWITCHED_OFF, note)
    if variant and variant != own:
        write_atomically(shelf(game_id) / _CHOSEN, variant.name.encode(errors="surrogateescape"))
    else:
        _delete(shelf(game_id) / _CHOSEN)


def copy(variant: Variant, name: str) -> Variant:
    """Raises `BadInput` if the name is unusable or taken, or the files cannot be copied."""
    new = unused(variant.game, name)
    try:
        shutil.copytree(variant.folder, new.folder, ignore=lambda *_: [_SWITCHED_OFF], dirs_exist_ok=True)
    except OSError as error:
        shutil.rmtree(new.folder, ignore_errors=True)
        raise BadInput(f"{variant.folder}: cannot be copied: {error.strerror or error}") from error
    return new


def rename(variant: Variant, name: str) -> Variant:
    """Raises `BadInput` if the name is unusable or taken, or the folder cannot be moved."""
    if called(variant.game, name) != variant:
        new = unused(variant.game, name)
    elif variant == my_own(variant.game):
        return variant
    else:  # only its capitals change
        new = Variant(variant.game, checked_name(name), variant.folder.with_name(checked_name(name)))
    was_in_use = in_use(variant.game) == variant
    try:
        new.folder.parent.mkdir(parents=True, exist_ok=True)
        if not is_taken(new):
            shutil.rmtree(new.folder, ignore_errors=True)  # an empty folder would be in the way
        variant.folder.rename(new.folder)
    except OSError as error:
        raise BadInput(f"{variant.folder}: cannot be renamed: {error.strerror}") from error
    choose(variant.game, new if was_in_use else in_use(variant.game))
    return new


def delete(variant: Variant) -> None:
    if in_use(variant.game) == variant:
        choose(variant.game, None)
    if variant.folder.is_symlink():  # what it leads to is kept somewhere else on purpose
        _delete(variant.folder)
        return
    try:
        shutil.rmtree(variant.folder)
    except OSError as error:
        raise BadInput(f"{error.filename}: cannot be deleted: {error.strerror}") from error


def _delete(file: Path) -> None:
    try:
        file.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"{file}: cannot be deleted: {error.strerror}") from error


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).strip().casefold()
