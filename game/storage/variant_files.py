"""The .ninefold file, which is a zip of one variant's folder. It may come from a stranger.

Nothing in one is ever run. Its whole list of contents is checked before anything is unpacked.
"""

import io
import json
import shutil
import stat
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import msgspec

from game import catalogue
from game.errors import BadInput, Mistakes
from game.parsing import typed
from game.storage import variants
from game.storage.files import read_versioned
from game.storage.variants import Variant

SUFFIX = ".ninefold"
FORMAT = 1
LABEL = "variant.json"

LARGEST = 64_000_000  # bytes: the file itself, and all that it unpacks to
MOST_FILES = 1000
LONGEST_PATH = 120
MAP_PARTS = (".tmx", ".tsx", ".tx")
PICTURES = (".png", ".jpg", ".jpeg", ".svg", ".gif", ".bmp", ".webp")

_CLUTTER = (*variants.CLUTTER, variants.PICTURE_NAMES)  # in a folder that a person has zipped
_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError, OverflowError)

Progress = Callable[[float], None]  # is told how much is done, from 0 to 1, and may raise to stop the work


def unwatched(done: float) -> None:
    return


class _Label(msgspec.Struct, frozen=True):
    game: str
    name: str


def pack(
    variant: Variant, cards: Path | None, progress: Progress = unwatched, pictures: Path | None = None
) -> bytes:
    """Return the file for a variant's maps and art, with these cards, and its own pictures or this folder's.

    Raises `BadInput` if they cannot be read, or pass the limits.
    """
    files = {
        file.relative_to(variant.folder).as_posix(): file
        for file in sorted(variant.folder.rglob("*"))
        if file.suffix.lower() in (*MAP_PARTS, *PICTURES)
        and not any(part.startswith(".") for part in file.relative_to(variant.folder).parts)
        and file.is_file()
        and file.relative_to(variant.folder).parts[0].casefold() != variants.PICTURES
    }
    pictures = pictures or variant.pictures_folder
    for file in variants.pictures_in(pictures):
        if file.suffix.lower() in PICTURES:
            files[f"{variants.PICTURES}/{file.relative_to(pictures).as_posix()}"] = file
    if cards:
        files["cards.csv" if cards.suffix.lower() in (".csv", ".tsv") else "cards.toml"] = cards
    label, packed = {"ninefold_variant": FORMAT, "game": variant.game, "name": variant.name}, io.BytesIO()
    try:
        _check_totals([file.stat().st_size for file in files.values()], variant.folder)
        with ZipFile(packed, "w") as archive:
            archive.writestr(ZipInfo(LABEL), json.dumps(label, indent=2, ensure_ascii=False) + "\n")
            for number, (name, file) in enumerate(files.items()):
                progress(number / len(files))
                _check_name(name, variant.folder)
                archive.writestr(ZipInfo(name), file.read_bytes(), ZIP_DEFLATED)
    except OSError as error:
        raise BadInput(f"{error.filename}: cannot be read: {error.strerror}") from error
    return packed.getvalue()


@contextmanager
def unpacked(path: Path, progress: Progress = unwatched, shown_as: Path | None = None) -> Iterator[Variant]:
    """Unpack a file into a folder that lasts as long as the block. Raises `BadInput` if it is not sound.

    A message that is raised in the block names the file, or `shown_as`, in place of that folder.
    """
    with tempfile.TemporaryDirectory(prefix="ninefold-", ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch).resolve()
        try:
            _unpack(path, folder, progress)
            yield _labelled(folder)
        except variants.NameTaken:
            raise
        except BadInput as error:
            shown = str(shown_as or path)
            reworded = (
                str(each).replace(str(folder), shown).replace(str(path), shown) for each in error.args
            )
            raise Mistakes(*reworded) from error


def _unpack(path: Path, folder: Path, progress: Progress) -> None:
    try:
        if path.exists() and not path.is_file():
            raise BadInput(f"{path}: cannot be read: it is not a file")
        if path.stat().st_size > LARGEST:
            raise BadInput(f"{path}: is over the limit of {LARGEST // 1_000_000} MB")
        with ZipFile(path) as archive:
            members = _members(archive, path, folder)
            for number, (name, member) in enumerate(members.items()):
                progress(number / len(members))
                _extract(archive, member, folder / name)
    except BadInput:
        raise
    except _DAMAGE as error:
        raise BadInput(f"{path}: is damaged, or is not a Ninefold variant ({error})") from error
    except OSError as error:
        raise BadInput(f"{path}: cannot be read: {error.strerror}") from error


def _members(archive: ZipFile, path: Path, folder: Path) -> dict[str, ZipInfo]:
    """Return what is to be unpacked, by its name in the folder."""
    files = [
        member
        for member in archive.infolist()
        if not member.filename.endswith("/")
        and not member.filename.startswith("__MACOSX/")
        and PurePosixPath(member.filename).name not in _CLUTTER
    ]
    _check_totals([member.file_size for member in files], path)
    for member in files:
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # zipfile cannot bound the other methods
            raise BadInput(f"{path}: {member.filename[:60]!r} is not packed by the usual method, Deflate")
    # Zipping a folder puts everything under that folder's name.
    label = min(
        (each for each in files if PurePosixPath(each.filename).name == LABEL), key=_depth, default=None
    )
    if label is None:
        raise BadInput(f"{path}: is not a Ninefold variant: it has no {LABEL}")
    # The label comes first, since a later format may hold kinds of file that this one refuses.
    _extract(archive, label, folder / LABEL)
    read_versioned(folder / LABEL, "variant", FORMAT)
    members: dict[str, ZipInfo] = {}
    seen: set[str] = set()
    for member in files:
        _check_name(member.filename, path)
        name = member.filename.removeprefix(label.filename.removesuffix(LABEL))
        is_data = PurePosixPath(name).suffix.lower() in (*MAP_PARTS, *PICTURES)
        if stat.S_ISLNK(member.external_attr >> 16) or not (is_data or name in (LABEL, *variants.CARD_FILES)):
            raise BadInput(f"{path}: holds {name!r}, but a variant has only cards, maps and pictures")
        if name.casefold() in seen:
            raise BadInput(f"{path}: holds two files called {name!r}")
        seen.add(name.casefold())
        if member is not label:
            members[name] = member
    if seen.issuperset(variants.CARD_FILES):
        raise BadInput(f"{path}: holds both cards.toml and cards.csv; keep only one")
    return members


def _depth(member: ZipInfo) -> int:
    return member.filename.count("/")


def _check_totals(sizes: list[int], where: Path) -> None:
    if len(sizes) > MOST_FILES:
        raise BadInput(f"{where}: holds {len(sizes):,} files, which is over the limit of {MOST_FILES:,}")
    if sum(sizes) > LARGEST:
        raise BadInput(f"{where}: its files together are over the limit of {LARGEST // 1_000_000} MB")


def _check_name(name: str, where: Path) -> None:
    """A name that passes has no root, drive, backslash or .. in it, so it cannot lead out of a folder."""
    if len(name) > LONGEST_PATH:
        raise BadInput(f"{where}: holds {name[:60]!r}…, a name over the limit of {LONGEST_PATH} letters")
    if name.startswith("/") or ".." in name.replace("\\", "/").split("/"):
        raise BadInput(f"{where}: holds {name!r}, which would be outside the variant's folder")
    if fault := next(filter(None, map(variants.fault_in_file_name, name.split("/"))), None):
        raise BadInput(f"{where}: holds {name!r}, but {fault}")


def _extract(archive: ZipFile, member: ZipInfo, target: Path) -> None:
    """It goes in chunks, and zipfile stops at the size that was declared, so that size cannot be a lie."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with archive.open(member) as source, target.open("xb") as file:
        shutil.copyfileobj(source, file)


def _labelled(folder: Path) -> Variant:
    file = folder / LABEL
    label = typed(read_versioned(file, "variant", FORMAT), _Label, file)
    file.unlink()
    if label.game not in catalogue.ids():
        raise BadInput(f"{folder}: is for the game {label.game[:40]!r}, which is not installed")
    try:
        variant = Variant(label.game, variants.checked_name(label.name), folder)
    except BadInput as error:
        raise BadInput(f"{file}: {error}") from error
    if not variant.exists:
        raise BadInput(f"{folder}: holds neither cards nor a board")
    return variant
