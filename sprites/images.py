"""Illustrations and icons, drawn at the very size at which they will be seen."""

import io
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import pygame
from pygame import Surface

import game_packages
from sprites import own_art
from sprites.cache import cached, cached_for_scene, forget
from sprites.units import Rect

ART = Path(__file__).parent / "art"

Pixels = tuple[int, int]

_SVG_TAG = re.compile(r"<svg\b[^>]*>")
_VIEW_BOX = re.compile(r"""viewBox\s*=\s*["']([^"']*)""")


class BadImage(ValueError):
    """An image file that cannot be drawn."""


@cache
def package_folder(package: str) -> Path:
    """Where a package of fonts or icons keeps its files, without the cost of importing it."""
    spec = find_spec(package)
    assert spec is not None
    assert spec.submodule_search_locations is not None
    return Path(next(iter(spec.submodule_search_locations)))


def art_file(name: str) -> Path:
    """Return the file for a name such as `hex/cover.svg`, whether the game is built in or a package."""
    game_id, _, rest = name.partition("/")
    return game_packages.find(game_id, ART / game_id, "art") / rest


def blank(size: Pixels) -> Surface:
    return Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA)


def widened(small: Surface, size: Pixels) -> Surface:
    """Enlarge a surface by repeating its middle row and column, which leaves its corners unchanged."""
    if small.size == size:
        return small
    whole = Surface(size, pygame.SRCALPHA, small)
    for left, wide, to_left, to_wide in _slices(small.width, size[0]):
        for top, high, to_top, to_high in _slices(small.height, size[1]):
            place = whole.subsurface(to_left, to_top, to_wide, to_high)
            pygame.transform.scale(small.subsurface(left, top, wide, high), place.size, place)
    return whole


def _slices(drawn: int, wanted: int) -> list[tuple[int, int, int, int]]:
    """Split a length in three, to stretch its middle pixel. Each part has its old and new start and size."""
    if drawn == wanted:
        return [(0, drawn, 0, drawn)]
    end, rest = drawn // 2, (drawn - 1) // 2
    return [(0, end, 0, end), (end, 1, end, wanted - end - rest), (end + 1, rest, wanted - rest, rest)]


def framed_svg(body: str, view: Rect, size: Pixels) -> str:
    """Return an SVG document in which the part of `body` that lies in `view` fills `size`."""
    box = " ".join(f"{number:.4f}" for number in view)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" '
        f'viewBox="{box}" preserveAspectRatio="none">{body}</svg>'
    )


def render_svg(body: str, view: Rect, size: Pixels) -> Surface:
    """The part of a drawing that lies in `view`, filling `size`. It is for the app's own art only."""
    surface = blank(size)
    document = framed_svg(body, view, surface.size)
    # Copying it into a fresh surface gives it the pixel order that blits fastest.
    surface.blit(pygame.image.load(io.BytesIO(document.encode()), "drawing.svg"))
    return surface


@cached_for_scene(512)
def _read_svg(path: Path) -> tuple[str, Rect | None]:
    """A file's shapes, and its view box if it has one."""
    text = path.read_text(encoding="utf-8")
    tag = _SVG_TAG.search(text)
    if tag is None:
        raise ValueError("it is not an SVG drawing")
    body = text[tag.end() :].rpartition("</svg>")[0]
    if box := _VIEW_BOX.search(tag.group()):
        x, y, width, height = map(float, box[1].replace(",", " ").split())
        return body, (x, y, width, height)
    return body, None


@cached(screens=1)
def _bitmap(path: Path, clear: str | None) -> Surface:
    return decoded(path, clear)


def decoded(file: Path | io.BytesIO, clear: str | None) -> Surface:
    """Load a bitmap, and make the colour `clear` transparent."""
    loaded = pygame.image.load(file)
    surface = blank(loaded.size)
    surface.blit(loaded)
    if clear:
        colour = pygame.Color("#" + clear.removeprefix("#"))
        pygame.mask.from_threshold(surface, colour, (1, 1, 1, 255)).to_surface(
            surface, setcolor=(0, 0, 0, 0), unsetcolor=None
        )
    return surface


@cached(screens=0.75)
def image(
    path: Path, natural: Pixels, crop: tuple[int, int, int, int], size: Pixels, clear: str | None
) -> Surface:
    """Part of a bitmap or a built-in SVG file, given in pixels of its natural size, drawn at another."""
    try:
        if path.suffix.lower() != ".svg":
            part = _bitmap(path, clear).subsurface(crop)
            return part if part.size == size else pygame.transform.smoothscale(part, size)
        body, view = _read_svg(path)
        x, y, width, height = view or (0, 0, *natural)
        across, down = width / natural[0], height / natural[1]
        return render_svg(
            body, (x + crop[0] * across, y + crop[1] * down, crop[2] * across, crop[3] * down), size
        )
    except (OSError, ValueError, pygame.error) as error:
        raise BadImage(f"{path}: cannot be drawn: {error}") from error


def forget_files() -> None:
    """Drop what is cached from image files, because they have changed on disk."""
    forget(_read_svg, _bitmap, image)


@cached(screens=0.75)
def illustration(name: str, size: Pixels, title: str = "") -> Surface:
    """A drawing from the art folder, or a designer's in its place, trimmed evenly to cover this size."""
    built_in, own = _covering(name, size), own_art.replacing(name, title)
    return own_art.in_place_of(built_in, own, keeps_shape=bool(title)) if own else built_in


def opaque(name: str, size: Pixels) -> Surface:
    """Like `illustration`, for a background. It is opaque, to be quicker to show, and too large to cache."""
    surface = Surface(size)
    surface.blit(_covering(name, size))
    return surface


def _covering(name: str, size: Pixels) -> Surface:
    body, view = _read_svg(art_file(f"{name}.svg"))
    assert view is not None
    x, y, width, height = view
    scale = max(size[0] / width, size[1] / height)
    shown = (size[0] / scale, size[1] / scale)
    return render_svg(body, (x + (width - shown[0]) / 2, y + (height - shown[1]) / 2, *shown), size)


def icon_file(name: str) -> Path:
    """Return the path of a Phosphor icon. It is the filled one, unless the name ends in '-bold'."""
    weight, file = ("bold", name) if name.endswith("-bold") else ("fill", f"{name}-fill")
    return package_folder("py_phosphor_icons") / "svgs" / "flat" / weight / f"{file}.svg"


@cached(screens=0.1)
def icon(name: str, pixels: int, colour: str) -> Surface:
    body, view = _read_svg(icon_file(name))
    surface = render_svg(f'<g fill="#ffffff">{body}</g>', view or (0, 0, 256, 256), (pixels, pixels))
    surface.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return surface
