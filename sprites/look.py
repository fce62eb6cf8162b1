"""A look is a value that says how something appears. Equal looks share one drawing."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from math import ceil, cos, sin, tau
from typing import ClassVar, Literal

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


@dataclass(frozen=True)
class Look(ABC):
    # How far it stands off the table. What has no depth is print: it casts no shadow and never travels.
    depth: ClassVar[float] = 0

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


@cached(screens=4)
def drawing(look: Look, scale: float) -> Surface:
    canvas = Canvas(look.size(), scale)
    look.paint(canvas)
    return canvas.surface


def picture(look: Look, scale: float, lifted: bool = False) -> Surface:
    """A look with its shadow, and the look in the middle."""
    return _shadowed(look, scale, look.depth + 7 * lifted) if look.depth else drawing(look, scale)


@cached(screens=4)
def _shadowed(look: Look, scale: float, depth: float) -> Surface:
    face = drawing(look, scale)
    fall = depth * scale
    margin = ceil(fall * 2.2) + 2
    shade = blank((face.width + 2 * margin, face.height + 2 * margin))
    shade.blit(face, (margin + round(fall * 0.3), margin + round(fall * 0.8)))
    shade.fill((0, 0, 0, 130), special_flags=pygame.BLEND_RGBA_MULT)
    shadow = _blurred(shade, fall)
    shadow.blit(face, (margin, margin))
    return shadow


@cached(screens=2)
def halo(look: Look, scale: float, glow: Glow) -> Surface:
    """A bright rim round a look, to lay over it."""
    colour, weight, wash = _GLOWS[glow]
    outline = Canvas(look.size(), scale)
    look.paint_outline(outline)
    shape = _tinted(outline.surface, colour)
    reach, margin = weight * scale, ceil((weight + 9) * scale)
    rim = _tinted(blank((shape.width + 2 * margin, shape.height + 2 * margin)), colour)
    for step in range(12):
        offset = (margin + round(reach * cos(step * tau / 12)), margin + round(reach * sin(step * tau / 12)))
        rim.blit(shape, offset, special_flags=pygame.BLEND_RGBA_MAX)
    light = _blurred(rim, 6 * scale)
    light.blit(rim, special_flags=pygame.BLEND_RGBA_MAX)
    shape.fill((0, 0, 0, 255 - wash), special_flags=pygame.BLEND_RGBA_MULT)
    light.blit(shape, (margin, margin), special_flags=pygame.BLEND_RGBA_SUB)
    return light


def _tinted(surface: Surface, colour: str) -> Surface:
    surface.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    surface.fill(colour + "00", special_flags=pygame.BLEND_RGBA_ADD)
    return surface


def _blurred(surface: Surface, radius: float) -> Surface:
    # Blurring a shrunken copy looks the same, at a small part of the cost.
    shrink = max(1.0, radius / 2)
    small = pygame.transform.smoothscale(
        surface, (ceil(surface.width / shrink), ceil(surface.height / shrink))
    )
    return pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 2), surface.size)
