"""Illustrations and icons, drawn at the very size at which they will be seen."""

import io
import re
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame
from pygame import Surface

from sprites.cache import cached
from sprites.units import Rect

ART = Path(__file__).parent / "art"

Pixels = tuple[int, int]

_SVG_TAG = re.compile(r"<svg\b[^>]*>")


class BadImage(ValueError):
    """An image file that cannot be drawn."""


@cache
def package_folder(package: str) -> Path:
    """Where a package of fonts or icons keeps its files, without the cost of importing it."""
    spec = find_spec(package)
    assert spec is not None
    assert spec.origin is not None
    return Path(spec.origin).parent


def blank(size: Pixels) -> Surface:
    return Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA)


def render_svg(body: str, view: Rect, size: Pixels) -> Surface:
    """The part of a drawing that lies in `view`, filling `size`."""
    surface = blank(size)
    box = " ".join(f"{number:.4f}" for number in view)
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{surface.width}" height="{surface.height}" '
        f'viewBox="{box}" preserveAspectRatio="none">{body}</svg>'
    )
    # Copying it into a fresh surface gives it the pixel order that blits fastest.
    surface.blit(pygame.image.load(io.BytesIO(document.encode()), "drawing.svg"))
    return surface


@lru_cache(maxsize=512)
def _read_svg(path: Path) -> tuple[str, Rect, tuple[float, float]]:
    """A file's shapes, its view box, and its size in pixels."""
    text = path.read_text(encoding="utf-8")
    tag = _SVG_TAG.search(text)
    if tag is None:
        raise ValueError("it is not an SVG drawing")
    given = dict(re.findall(r"""([\w:-]+)=["']([^"']*)["']""", tag.group()))
    declared = [given.get(key, "").removesuffix("px") for key in ("width", "height")]
    box = given.get("viewBox", "0 0 " + " ".join(declared))
    x, y, width, height = map(float, box.replace(",", " ").split())
    size = (float(declared[0] or width), float(declared[1] or height))
    return text[tag.end() : text.rindex("</svg>")], (x, y, width, height), size


@cached(screens=1)
def _bitmap(path: Path) -> Surface:
    loaded = pygame.image.load(path)
    surface = blank(loaded.size)
    surface.blit(loaded)
    return surface


@cached(screens=3)
def image(path: Path, size: Pixels, crop: tuple[int, int, int, int] | None = None) -> Surface:
    """An image file, or a part of it given in its own pixels, at this size."""
    try:
        if path.suffix.lower() != ".svg":
            whole = _bitmap(path)
            part = whole.subsurface(crop) if crop else whole
            return part if part.size == size else pygame.transform.smoothscale(part, size)
        body, view, (width, height) = _read_svg(path)
        if crop:
            across, down = view[2] / width, view[3] / height
            view = (view[0] + crop[0] * across, view[1] + crop[1] * down, crop[2] * across, crop[3] * down)
        return render_svg(body, view, size)
    except (OSError, ValueError, pygame.error) as error:
        cause = "there is no such file" if isinstance(error, FileNotFoundError) else error
        raise BadImage(f"{path}: cannot be drawn: {cause}") from error


@cached(screens=1.5)
def illustration(name: str, size: Pixels) -> Surface:
    """A drawing from the art folder, trimmed evenly to cover this size."""
    body, (x, y, width, height), _ = _read_svg(ART / f"{name}.svg")
    scale = max(size[0] / width, size[1] / height)
    shown = (size[0] / scale, size[1] / scale)
    return render_svg(body, (x + (width - shown[0]) / 2, y + (height - shown[1]) / 2, *shown), size)


@cached(screens=0.25)
def icon(name: str, pixels: int, colour: str) -> Surface:
    """A Phosphor icon: filled, unless its name ends in '-bold'."""
    weight, file = ("bold", name) if name.endswith("-bold") else ("fill", f"{name}-fill")
    body, view, _ = _read_svg(package_folder("py_phosphor_icons") / "svgs" / "flat" / weight / f"{file}.svg")
    surface = render_svg(f'<g fill="#ffffff">{body}</g>', view, (pixels, pixels))
    surface.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return surface
