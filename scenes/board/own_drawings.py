"""Draws the SVG files of a player's map. SDL misdraws many and hangs on some, so they go to resvg.

When the map is read, each has a *trial*: it is drawn very small, and refused if even that is slow. It then
gets a *preview*, which is larger if time allows. The preview stays with the board, and stands in wherever a
sharp picture cannot be waited for.
"""

import io
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from math import sqrt
from pathlib import Path

import pygame
from msgspec.structs import replace
from pygame import Surface

import maps
from maps import BadMap, Board, Stamp
from maps.board import Drawing
from maps.reading import MapFiles
from sprites import images, type
from sprites.cache import cached
from sprites.images import Pixels
from sprites.svg_process import NotDrawn, SvgProcess

Crop = tuple[int, int, int, int]

_TRIAL_PIXELS = 125_000
_TRIAL_SECONDS = (1.0, 2.0)  # for each drawing, and for all of a map's
_PREVIEW_PIXELS = 600_000
_PREVIEW_SECONDS = (1.5, 1.5)
_PREVIEW_SCALE = 2  # pixels to a unit, as phones are sent
_SHARP_SECONDS = 20.0  # for one painting of the board

# The last map's drawings, so that moving a zone or starting another game does not draw them again.
_known: dict[tuple[str, float], Drawing] = {}


def prepared(board: Board) -> tuple[Board, list[str]]:
    """Return a player's board ready to be painted, and a message for each picture that cannot be drawn.

    An untouched copy of built-in art is swapped for the original, which SDL draws. It may be called on any
    thread, and waits a few seconds at most.
    """
    from maps.svg import standalone  # only now, so that the app starts sooner

    largest_use = {stamp.image: stamp for stamp in sorted(board.stamps, key=_stretch)}
    files, mistakes, warnings = MapFiles(), list[str](), list(board.warnings)
    originals: dict[Path, Path] = {}
    drawings: dict[Path, Drawing] = {}
    new: list[Stamp] = []
    with SvgProcess(*_TRIAL_SECONDS) as process:
        for path, stamp in sorted(largest_use.items()):
            try:
                if path.suffix.lower() != ".svg":
                    pygame.image.load(path)
                elif original := _original_of(path):
                    originals[path] = original
                else:
                    document, its_warnings = standalone(path, files)
                    warnings += its_warnings
                    if known := _known.get((document, _stretch(stamp))):
                        drawings[path] = known
                    else:
                        drawings[path] = _drawing(process, document, stamp, _TRIAL_PIXELS)
                        new.append(stamp)
            except BadMap as error:
                mistakes += error.args
            except (NotDrawn, OSError, pygame.error) as error:
                mistakes.append(f"{path}: cannot be drawn: {error}")
    if not mistakes:
        _enlarge_previews(drawings, new)
        if drawings:
            _known.clear()
            _known.update({(d.document, _stretch(largest_use[path])): d for path, d in drawings.items()})
    stamps = tuple(stamp._replace(image=originals.get(stamp.image, stamp.image)) for stamp in board.stamps)
    every_file = tuple(sorted({*board.files, *files.paths}))
    ready = replace(board, stamps=stamps, drawings=drawings, files=every_file, warnings=tuple(warnings))
    return ready, mistakes


def _enlarge_previews(drawings: dict[Path, Drawing], stamps: list[Stamp]) -> None:
    """Replace the trials' pictures with larger ones, as far as time allows."""
    with SvgProcess(*_PREVIEW_SECONDS) as process:
        for stamp in stamps:
            if _preview_size(stamp, _PREVIEW_PIXELS) != _preview_size(stamp, _TRIAL_PIXELS):
                with suppress(NotDrawn):
                    document = drawings[stamp.image].document
                    drawings[stamp.image] = _drawing(process, document, stamp, _PREVIEW_PIXELS)


def _drawing(process: SvgProcess, document: str, stamp: Stamp, most_pixels: int) -> Drawing:
    return Drawing(
        document, png(process, document, (0, 0, *stamp.natural), _preview_size(stamp, most_pixels))
    )


def process_for_painting(called_off: Callable[[], bool]) -> SvgProcess:
    return SvgProcess(_SHARP_SECONDS, _SHARP_SECONDS, called_off)


def picture(drawing: Drawing, stamp: Stamp, size: Pixels, process: SvgProcess | None) -> Surface:
    """Return a stamp's part of a drawing. It is cut from the preview if no process can draw it in time."""
    if process is None:
        return _coarse(drawing.preview, stamp.natural, stamp.crop, size, stamp.clear)
    return _sharp(_Request(drawing, stamp.natural, stamp.crop, size, stamp.clear, process))


@dataclass(frozen=True)
class _Request:
    drawing: Drawing
    natural: Pixels
    crop: Crop
    size: Pixels
    clear: str | None
    process: SvgProcess = field(compare=False)  # so that the cache outlasts it


@cached(screens=0.75)
def _sharp(request: _Request) -> Surface:
    try:
        drawn = png(request.process, request.drawing.document, request.crop, request.size)
    except NotDrawn:
        return _coarse(request.drawing.preview, request.natural, request.crop, request.size, request.clear)
    return images.decoded(io.BytesIO(drawn), request.clear)


@cached(screens=0.25)
def _coarse(preview: bytes, natural: Pixels, crop: Crop, size: Pixels, clear: str | None) -> Surface:
    whole = _preview_surface(preview, clear)
    across, down = whole.width / natural[0], whole.height / natural[1]
    part = pygame.Rect(crop[0] * across, crop[1] * down, max(1, crop[2] * across), max(1, crop[3] * down))
    return pygame.transform.smoothscale(whole.subsurface(part.clamp(whole.get_rect())), size)


@cached(screens=0.5)
def _preview_surface(preview: bytes, clear: str | None) -> Surface:
    return images.decoded(io.BytesIO(preview), clear)


def png(process: SvgProcess, document: str, crop: Crop, size: Pixels) -> bytes:
    """Return part of a document that names no other file, drawn at this size. Raises `NotDrawn`."""
    fonts = [str(images.package_folder(package) / "files" / file) for package, file in type.FILES.values()]
    framed = images.framed_svg(document, crop, size)
    return process.draw(framed, fonts if ":text" in document else [])


def _stretch(stamp: Stamp) -> float:
    return max(stamp.size[0] / stamp.crop[2], stamp.size[1] / stamp.crop[3])


def _preview_size(stamp: Stamp, most_pixels: int) -> Pixels:
    width, height = stamp.natural
    scale = min(_PREVIEW_SCALE * _stretch(stamp), sqrt(most_pixels / (width * height)))
    return max(1, round(width * scale)), max(1, round(height * scale))


def _original_of(path: Path) -> Path | None:
    content = path.read_bytes()
    alike = (file for file, size in _built_in_sizes().items() if size == len(content))
    return next((file for file in alike if file.read_bytes() == content), None)


@cache
def _built_in_sizes() -> dict[Path, int]:
    return {file: file.stat().st_size for file in maps.BUILT_IN.rglob("*.svg")}
