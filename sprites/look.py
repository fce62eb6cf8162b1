"""A look is a value that says how something appears. Equal looks share one drawing."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from math import ceil, cos, sin, tau
from typing import ClassVar, Literal, NamedTuple

import pygame
from pygame import Surface

from sprites import theme
from sprites.cache import cached
from sprites.canvas import Canvas
from sprites.images import blank
from sprites.units import Point, Size

Glow = Literal["ready", "held", "target", "focus"]

# The colour of the rim, its width, and how strongly the inside is washed.
_GLOWS: dict[Glow, tuple[str, float, int]] = {
    "ready": (theme.GOLD, 2.5, 0),
    "held": ("#ffe9b0", 5, 0),
    "target": ("#8ff0c8", 2.5, 44),
    "focus": ("#ffffff", 4, 30),
}
_NOTHING = blank((1, 1))


@dataclass(frozen=True)
class Look(ABC):
    # How far it stands off the table. What has no depth is print: it casts no shadow and never travels.
    depth: ClassVar[float] = 0
    # Blending is most of the cost of a frame, and is spared for a look that is all there or not there at all.
    cover: ClassVar[Literal["none", "part", "all"]] = "part"

    @abstractmethod
    def size(self) -> Size: ...

    @abstractmethod
    def paint(self, canvas: Canvas) -> None: ...

    def paint_outline(self, canvas: Canvas) -> None:
        """The shape that glows."""
        canvas.surface.blit(drawing(self, canvas.scale))

    def covers(self, offset: Point) -> bool:
        """Whether a point, measured from the centre, is on it."""
        width, height = self.size()
        return abs(offset[0]) <= width / 2 and abs(offset[1]) <= height / 2


@dataclass(frozen=True)
class Sized(Look):
    """A look that is as large as it is told to be, as by a zone of the map."""

    extent: Size

    def size(self) -> Size:
        return self.extent


@cached(screens=0.5)
def drawing(look: Look, scale: float) -> Surface:
    canvas = Canvas(look.size(), scale)
    look.paint(canvas)
    return canvas.surface


def picture(look: Look, scale: float, lifted: bool = False) -> Surface:
    """A look with its shadow, and the look in the middle."""
    if look.cover != "part":
        return _NOTHING if look.cover == "none" else _solid(look, scale)
    return _shadowed(look, scale, look.depth + 7 * lifted) if look.depth else drawing(look, scale)


@cached(screens=0.3)
def _solid(look: Look, scale: float) -> Surface:
    canvas = Canvas(look.size(), scale)
    canvas.surface = Surface(canvas.surface.size)
    look.paint(canvas)
    return canvas.surface


class _Outline(NamedTuple):
    """Most looks share their shape with many others, and so their shadow and their glow."""

    size: tuple[int, int]
    alpha: bytes

    @classmethod
    def of(cls, surface: Surface) -> "_Outline":
        return cls(surface.size, surface.get_buffer().raw[3::4])

    def filled(self, colour: str) -> Surface:
        red, green, blue, _ = pygame.Color(colour)
        pixels = bytearray((blue, green, red, 0)) * len(self.alpha)
        pixels[3::4] = self.alpha
        return pygame.image.frombuffer(pixels, self.size, "BGRA")


@cached(screens=0.75)
def _shadowed(look: Look, scale: float, depth: float) -> Surface:
    face = drawing(look, scale)
    shadowed = _shadow(_Outline.of(face), depth * scale).copy()
    shadowed.blit(face, face.get_rect(center=shadowed.get_rect().center))
    return shadowed


@cached(screens=0.25)
def _shadow(outline: _Outline, fall: float) -> Surface:
    margin = ceil(fall * 2.2) + 2
    shade = blank((outline.size[0] + 2 * margin, outline.size[1] + 2 * margin))
    shade.blit(outline.filled("#000000"), (margin + round(fall * 0.3), margin + round(fall * 0.8)))
    _fade(shade, 130)
    return _blurred(shade, fall)


@cached(screens=0.5)
def halo(look: Look, scale: float, glow: Glow) -> Surface:
    """A bright rim round a look, to lay over it."""
    canvas = Canvas(look.size(), scale)
    look.paint_outline(canvas)
    return _halo(_Outline.of(canvas.surface), scale, glow)


@cached(screens=0.5)
def _halo(outline: _Outline, scale: float, glow: Glow) -> Surface:
    colour, weight, wash = _GLOWS[glow]
    shape = outline.filled(colour)
    reach, margin = weight * scale, ceil((weight + 9) * scale)
    rim = blank((shape.width + 2 * margin, shape.height + 2 * margin))
    rim.fill(colour + "00")
    for step in range(12):
        offset = (margin + round(reach * cos(step * tau / 12)), margin + round(reach * sin(step * tau / 12)))
        rim.blit(shape, offset, special_flags=pygame.BLEND_RGBA_MAX)
    light = _blurred(rim, 6 * scale)
    light.blit(rim, special_flags=pygame.BLEND_RGBA_MAX)
    _fade(shape, 255 - wash)
    light.blit(shape, (margin, margin), special_flags=pygame.BLEND_RGBA_SUB)
    return light


def _fade(surface: Surface, opacity: int) -> None:
    """To black, too."""
    surface.fill((0, 0, 0, opacity), special_flags=pygame.BLEND_RGBA_MULT)


def _blurred(surface: Surface, radius: float) -> Surface:
    # Blurring a shrunken copy looks the same, at a small part of the cost.
    shrink = max(1.0, radius / 2)
    small = pygame.transform.smoothscale(
        surface, (ceil(surface.width / shrink), ceil(surface.height / shrink))
    )
    return pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 2), surface.size)
