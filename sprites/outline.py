"""Draws the shadow under a shape and the glow round it. Looks of the same shape share these drawings."""

from math import ceil, cos, sin, tau
from typing import Literal, NamedTuple

import pygame
from pygame import Surface

from sprites import theme
from sprites.cache import cached
from sprites.images import Pixels, blank, widened

Glow = Literal["ready", "held", "target", "focus", "aside"]

# The colour of the rim, its width, and how strongly the inside is washed.
_GLOWS: dict[Glow, tuple[str, float, int]] = {
    "ready": (theme.GOLD, 2.5, 0),
    "held": ("#ffe9b0", 5, 0),
    "target": ("#8ff0c8", 2.5, 44),
    "focus": ("#ffffff", 4, 30),
    "aside": (theme.ASIDE, 5, 30),
}
_CORNER = 30  # units: room for a panel's rounded corner and for the blur to die away
_INSIDE = 9  # units: how far a glow reaches in at such a corner
_BROAD = 150  # units: a panel with more than this square between its corners is not washed


class Outline(NamedTuple):
    """The shape of a look, as the opacity of each pixel.

    A panel's straight sides are the same all along, so its middle is cut out here and put back by `restored`.
    """

    size: Pixels
    alpha: bytes
    cut: Pixels  # how much was taken from the middle, across and down

    @classmethod
    def of(cls, surface: Surface, scale: float) -> "Outline":
        (width, height), alpha = surface.size, surface.get_buffer().raw[3::4]
        corner = ceil(_CORNER * scale)
        down = max(0, height - 2 * corner - 1)
        start, end = corner * width, (corner + down) * width
        if alpha[start:end] != alpha[end : end + width] * down:
            return cls(surface.size, alpha, (0, 0))
        alpha, across = alpha[:start] + alpha[end:], max(0, width - 2 * corner - 1)
        rows = [alpha[left : left + width] for left in range(0, len(alpha), width)]
        if any(row[corner : corner + across] != row[corner + 1 : corner + across + 1] for row in rows):
            across = 0
        alpha = b"".join(row[:corner] + row[corner + across :] for row in rows)
        return cls((width - across, height - down), alpha, (across, down))

    def hollow(self, scale: float) -> Pixels | None:
        """For a broad panel, the size of the middle that its glow leaves clear."""
        if self.cut[0] * self.cut[1] <= (_BROAD * scale) ** 2:
            return None
        width, height = (
            cut + side - 2 * ceil(_INSIDE * scale) for cut, side in zip(self.cut, self.size, strict=True)
        )
        return width, height

    def filled(self, colour: str) -> Surface:
        red, green, blue, _ = pygame.Color(colour)
        pixels = bytearray((blue, green, red, 0)) * len(self.alpha)
        pixels[3::4] = self.alpha
        return pygame.image.frombuffer(pixels, self.size, "BGRA")

    def restored(self, surface: Surface) -> Surface:
        """Stretch a shadow or glow that was drawn round the cut-down shape back to the full size."""
        return widened(surface, (surface.width + self.cut[0], surface.height + self.cut[1]))


@cached(screens=0.25)
def shadow(outline: Outline, fall: float) -> Surface:
    margin = ceil(fall * 2.2) + 2
    shade = blank((outline.size[0] + 2 * margin, outline.size[1] + 2 * margin))
    shade.blit(outline.filled("#000000"), (margin + round(fall * 0.3), margin + round(fall * 0.8)))
    _fade(shade, 130)
    return outline.restored(_blurred(shade, fall))


@cached(screens=0.75)
def light(outline: Outline, scale: float, glow: Glow) -> Surface:
    colour, weight, wash = _GLOWS[glow]
    shape = outline.filled(colour)
    reach, margin = weight * scale, ceil((weight + 9) * scale)
    rim = blank((shape.width + 2 * margin, shape.height + 2 * margin))
    rim.fill(colour + "00")
    steps = 12 if weight < 4 else 24  # or a thick rim is jagged round a sharp point
    for turn in (step * tau / steps for step in range(steps)):
        offset = (margin + round(reach * cos(turn)), margin + round(reach * sin(turn)))
        rim.blit(shape, offset, special_flags=pygame.BLEND_RGBA_MAX)
    lit = _blurred(rim, 6 * scale)
    lit.blit(rim, special_flags=pygame.BLEND_RGBA_MAX)
    _fade(shape, 255 if outline.hollow(scale) else 255 - wash)
    lit.blit(shape, (margin, margin), special_flags=pygame.BLEND_RGBA_SUB)
    return outline.restored(lit)


def _fade(surface: Surface, opacity: int) -> None:
    """Turn a surface black, and multiply its opacity by `opacity` / 255."""
    surface.fill((0, 0, 0, opacity), special_flags=pygame.BLEND_RGBA_MULT)


def _blurred(surface: Surface, radius: float) -> Surface:
    # Blurring a shrunken copy looks the same, at a small part of the cost.
    shrink = max(1.0, radius / 2)
    small = pygame.transform.smoothscale(
        surface, (ceil(surface.width / shrink), ceil(surface.height / shrink))
    )
    return pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 2), surface.size)
