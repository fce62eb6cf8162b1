"""Reads a folder of the designer's pictures for cards, backs and mats.

Each becomes a small, upright bitmap as it is read. So drawing a card never opens a file, waits for resvg or
meets a mistake, and the phones' server can be sent all that it needs.
"""

import io
from collections.abc import Hashable, Iterable, Iterator
from math import sqrt
from pathlib import Path

import pygame

from game.storage import variants
from game.storage.files import fingerprint
from maps import BadMap, limits
from maps.board import OwnPictures
from maps.reading import MapFiles
from scenes.board import own_drawings
from sprites import images, own_art
from sprites.images import Pixels
from sprites.svg_process import NotDrawn, SvgProcess

SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")

_KEPT_PIXELS = 1_500_000  # of each, which fills a poker card at 300 dpi whichever way up a photograph is
_MOST_PIXELS = 400_000_000  # of all the files together, which bounds the wait for them
_SVG_SECONDS = (3.0, 20.0)  # for each drawing, and for all of them
# SDL goes by a file's content, and must not be given an SVG under another name. Browsers save WebP as .jpg.
_SIGNATURES = (b"\x89PNG", b"\xff\xd8", b"RIFF")
# For each EXIF orientation: whether to mirror a photograph, and then how far to turn it anticlockwise.
_UPRIGHT = {
    2: (True, 0),
    3: (False, 180),
    4: (True, 180),
    5: (True, 90),
    6: (False, 270),
    7: (True, 270),
    8: (False, 90),
}

# The last folder's pictures, so that another game, or a change to one file, does not read them all again.
_known: dict[Hashable, bytes] = {}


class _PictureFiles(MapFiles):
    """One picture and what it links to. Only a small copy is kept, so it may be larger than a map's."""

    longest_side, most_pixels = limits.PHOTOGRAPH_SIDE, limits.PHOTOGRAPH_PIXELS


def read(folder: Path) -> OwnPictures:
    """Return every picture that can be used, and a message for each that cannot. Any thread may call it."""
    global _known
    paths = [path for path in variants.pictures_in(folder) if path.suffix.lower() in SUFFIXES]
    if len(paths) > limits.FILES:
        return OwnPictures(folder, {}, (f"{folder}: holds more than the limit of {limits.FILES} pictures",))
    found: dict[str, bytes] = {}
    known: dict[Hashable, bytes] = {}
    mistakes: list[str] = []
    pixels = 0
    with SvgProcess(*_SVG_SECONDS) as process:
        for path in paths:
            try:
                files = _PictureFiles()
                width, height = size = files.image_size(path)
                document = _document(path, files)
                if (pixels := pixels + (_KEPT_PIXELS if document else width * height)) > _MOST_PIXELS:
                    most = f"{_MOST_PIXELS // 1_000_000} million pixels"
                    mistakes.append(f"{folder}: its pictures pass the limit of {most}; make them smaller")
                    break
                version = document or (path, fingerprint(path))
                known[version] = _known.get(version) or (
                    _drawn(document, size, process) if document else _reduced(path)
                )
                found.setdefault(own_art.key(_name(path)), known[version])
            except BadMap as error:
                mistakes += error.args
            except (NotDrawn, OSError, ValueError, pygame.error) as error:
                mistakes.append(f"{path}: cannot be drawn: {error}")
    _known = known or _known
    return OwnPictures(folder, found, tuple(mistakes))


def unused(folder: Path, names: Iterable[str]) -> Iterator[str]:
    """Yield a warning for each file that will not be seen, given the names that a game's pictures have."""
    wanted = {own_art.key(name): name for name in names}
    taken: dict[str, Path] = {}
    for path in variants.pictures_in(folder):
        key = own_art.key(_name(path))
        if path.suffix.lower() not in SUFFIXES:
            yield f"{path}: is not used; export it as PNG, JPEG or SVG"
        elif key not in wanted:
            yield f"{path}: is not used, as no card or piece has that name; {_cure(key, wanted)}"
        elif taken.setdefault(key, path) != path:
            yield f"{path}: is not used, as {taken[key].name} is also for {wanted[key]!r}; keep only one"


def misplaced(folder: Path, names: Iterable[str], of_the_board: Iterable[Path]) -> Iterator[str]:
    """Yield a warning for each picture that has a card's name, but lies beside the folder and not in it."""
    keys, board_files = set(map(own_art.key, names)), {path.name for path in of_the_board}
    for path in sorted(folder.parent.glob("*.*")):
        is_picture = path.suffix.lower() in SUFFIXES and path.name not in board_files
        if is_picture and own_art.key(_name(path)) in keys:
            yield f"{path}: for a card or piece to show it, move it into {folder}"


def _cure(key: str, wanted: dict[str, str]) -> str:
    from difflib import get_close_matches  # here, so that the app starts sooner

    near = get_close_matches(key, wanted, n=1)
    return f"did you mean {wanted[near[0]]!r}?" if near else "call it what the card is called"


def _name(path: Path) -> str:
    """Windows hides endings, so people there often make 'Dragon.png.png'."""
    stem = Path(path.stem)
    return stem.stem if stem.suffix.lower() in SUFFIXES else path.stem


def _document(path: Path, files: MapFiles) -> str | None:
    from maps.svg import standalone  # only now, so that the app starts sooner

    is_drawing = path.suffix.lower() == ".svg"
    return standalone(path.parent.resolve() / path.name, files).document if is_drawing else None


def _kept_size(size: Pixels) -> Pixels:
    scale = sqrt(_KEPT_PIXELS / (size[0] * size[1]))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _drawn(document: str, size: Pixels, process: SvgProcess) -> bytes:
    return own_drawings.png(process, document, (0, 0, *size), _kept_size(size))


def _reduced(path: Path) -> bytes:
    import imagesize  # slow to import

    content = path.read_bytes()
    if not content.startswith(_SIGNATURES):
        raise BadMap(f"{path}: is not really a PNG or a JPEG; export it as one, as renaming is not enough")
    picture = images.decoded(io.BytesIO(content), None)
    turn = _UPRIGHT.get(imagesize.get_info(io.BytesIO(content), dpi=False, colors=False).rotation)
    if picture.width * picture.height > _KEPT_PIXELS:
        picture = pygame.transform.smoothscale(picture, _kept_size(picture.size))
    elif not turn:
        return content
    if turn:
        picture = pygame.transform.rotate(pygame.transform.flip(picture, turn[0], False), turn[1])
    reduced = io.BytesIO()
    pygame.image.save(picture, reduced, "picture.jpg" if content.startswith(b"\xff\xd8") else "picture.png")
    return reduced.getvalue()
