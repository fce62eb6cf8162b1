"""Smooth shapes, art and words on a surface, measured in units."""

from collections.abc import Sequence
from math import ceil, floor
from typing import Literal

import pygame
from pygame import Surface

from sprites import images, lettering, own_art
from sprites.cache import cached
from sprites.type import Style, drawable, font_for, pixel_size, runs_of, shortened, wrapped
from sprites.units import Point, Rect, Size, around, inset

Align = Literal["left", "centre", "right"]
Fill = str | tuple[str, str] | None  # a pair shades from top to bottom

ALIGN = {"left": 0.0, "centre": 0.5, "right": 1.0}

_shape = cached(screens=0.25)(images.render_svg)


def _paint(role: str, colour: str | None) -> str:
    if colour is None:
        return f'{role}="none"'
    return f'{role}="{colour[:7]}" {role}-opacity="{_opacity(colour)}"'


def _opacity(colour: str) -> str:
    return f"{int(colour[7:] or 'ff', 16) / 255:.3f}"


class Canvas:
    """The surface that a look paints on. It starts out transparent, unless the look's `cover` is "all".

    Positions and lengths are in units from the top left corner, and the canvas multiplies them by `scale` to
    get pixels. Anything outside `size` is cut off. Write colours as '#rrggbb' or '#rrggbbaa'. A `fill` is a
    colour, a pair of colours that shades from top to bottom, or None for no fill.

        def paint(self, canvas: Canvas) -> None:
            canvas.box(canvas.rect, theme.PAPER, radius=6, edge=theme.INK)
            canvas.text("7", canvas.centre, Style(24, theme.INK, "bold"), "centre")
    """

    def __init__(self, size: Size, scale: float) -> None:
        self.size = size
        self.scale = scale
        self.surface = images.blank((round(size[0] * scale), round(size[1] * scale)))

    @property
    def rect(self) -> Rect:
        """The whole canvas, as (0, 0, width, height)."""
        return 0, 0, *self.size

    @property
    def centre(self) -> Point:
        return self.size[0] / 2, self.size[1] / 2

    def box(
        self, rect: Rect, fill: Fill, radius: float = 0, edge: str | None = None, weight: float = 1
    ) -> None:
        """Draw a rectangle whose corners are rounded by `radius`.

        If `edge` gives a colour, a line `weight` thick is drawn just inside the rectangle.
        """
        pixels = self._pixels(rect)
        if isinstance(fill, str) and len(fill) == 7 and not radius and not edge:
            self.surface.fill(fill, pixels)
            return
        edge_weight = weight if edge else 0
        radius = min(radius, *((side / self.scale - edge_weight) / 2 for side in pixels.size))
        # Only the corners need drawing; what lies between them is one row or column, repeated.
        corner = ceil((radius + weight) * self.scale) + 1
        least = 2 * corner + 1
        size = (
            min(pixels.width, least),
            pixels.height if isinstance(fill, tuple) else min(pixels.height, least),
        )
        whole = (0, 0, size[0] / self.scale, size[1] / self.scale)
        x, y, width, height = inset(whole, weight / 2 if edge else 0)
        element = f'rect x="{x:.2f}" y="{y:.2f}" width="{width:.2f}" height="{height:.2f}" rx="{radius:.2f}"'
        small = _shape(_styled(element, whole, fill, edge, weight), whole, size)
        self.surface.blit(images.widened(small, pixels.size), pixels)

    def disc(self, at: Point, radius: float, fill: Fill, edge: str | None = None, weight: float = 1) -> None:
        """Draw a circle centred on `at`, with any edge just inside it."""
        self.box(around(at, (2 * radius, 2 * radius)), fill, radius, edge, weight)

    def polygon(
        self, points: Sequence[Point], fill: Fill, edge: str | None = None, weight: float = 1
    ) -> None:
        """Draw a closed shape. Any edge is centred on its outline, so half of the edge lies outside."""
        self._through("polygon", points, fill, edge, weight)

    def line(self, points: Sequence[Point], colour: str, weight: float = 1) -> None:
        """Draw a line through the points, `weight` thick, with rounded ends and bends."""
        self._through("polyline", points, None, colour, weight)

    def art(self, name: str, rect: Rect, radius: float = 0, title: str = "") -> None:
        """Draw the file `sprites/art/NAME.svg` so that it covers a rectangle, rounded by `radius`.

        The drawing keeps its proportions, and what does not fit is trimmed evenly. The file needs a
        `viewBox`. Raises `FileNotFoundError` if it does not exist.

        A designer's picture with the same file name takes its place. For a card's art give the card's name
        as `title`, and the designer's picture goes by that instead.
        """
        pixels = self._pixels(rect)
        self._rounded(images.illustration(name, pixels.size, title), pixels, radius)

    def mat(self, rect: Rect, radius: float = 0, veil: str | None = None) -> bool:
        """Cover a rectangle with the designer's picture for mats, and return whether there is one.

        `veil` is a translucent colour to lay over it, where words or thin lines must stay legible.
        """
        if own := own_art.named(own_art.MAT):
            pixels = self._pixels(rect)
            self._rounded(own_art.covering(own, pixels.size), pixels, radius)
            if veil:
                self.box(rect, veil, radius)
        return bool(own)

    def _rounded(self, picture: Surface, pixels: pygame.Rect, radius: float) -> None:
        if radius:
            window = Canvas((pixels.width / self.scale, pixels.height / self.scale), self.scale)
            window.box(window.rect, "#ffffff", radius)
            window.surface.blit(picture, special_flags=pygame.BLEND_RGBA_MIN)
            picture = window.surface
        self.surface.blit(picture, pixels)

    def icon(self, name: str, at: Point, size: float, colour: str) -> None:
        """Draw a Phosphor icon, `size` units square, centred on `at`.

        The icon is the filled one, unless its name ends in '-bold'. Write each name whole in the source,
        since the packaged app keeps only the icons that it finds named. Raises `FileNotFoundError` for an
        unknown name.
        """
        self.place(images.icon(name, round(size * self.scale), colour), at)

    def place(self, picture: Surface, at: Point) -> None:
        """Draw a surface centred on `at`. It is not resized, so it should have been drawn at this `scale`."""
        left, top = at[0] * self.scale - picture.width / 2, at[1] * self.scale - picture.height / 2
        self.surface.blit(picture, (round(left), round(top)))

    def text(
        self, text: str, at: Point, style: Style, align: Align = "left", width: float | None = None
    ) -> None:
        """Draw one line of text.

        `at` is the line's left end, middle or right end, as `align` says, at half the height of its capitals.
        Text that is wider than `width` is cut short with an ellipsis.
        """
        pixels = pixel_size(style, self.scale)
        text = drawable(text if width is None else shortened(text, style, width))
        size = lettering.drawn_size(pixels)
        parts = [
            (lettering.lettered(run, pixels, style.colour), font_for(run, size).get_ascent())
            for run in runs_of(text, style.face)
        ]
        # Type that has grown keeps its baseline, since there is less room under a line than over it.
        baseline = at[1] * self.scale + pixels * 0.34
        left = at[0] * self.scale - sum(part.width for part, _ in parts) * ALIGN[align]
        for part, ascent in parts:
            self.surface.blit(part, (round(left), round(baseline - ascent)))
            left += part.width

    def paragraph(self, text: str, at: Point, width: float, style: Style, align: Align = "left") -> float:
        """Draw text wrapped to `width`, and return the y coordinate just below its last line.

        `at` is the top left corner of the paragraph, whatever the alignment. To measure the text beforehand,
        use `sprites.type.height_of`.
        """
        x, y = at[0] + width * ALIGN[align], at[1]
        for line in wrapped(text, style, width) if text else ():
            self.text(line, (x, y + style.line_height / 2), style, align)
            y += style.line_height
        return y

    def _through(
        self, tag: str, points: Sequence[Point], fill: Fill, edge: str | None, weight: float
    ) -> None:
        xs, ys = zip(*points, strict=True)
        left, top = (floor((min(axis) - weight) * self.scale) for axis in (xs, ys))
        right, bottom = (ceil((max(axis) + weight) * self.scale) for axis in (xs, ys))
        size = (right - left, bottom - top)
        view = (left / self.scale, top / self.scale, size[0] / self.scale, size[1] / self.scale)
        element = f'{tag} points="{" ".join(f"{x:.2f},{y:.2f}" for x, y in points)}"'
        self.surface.blit(_shape(_styled(element, view, fill, edge, weight), view, size), (left, top))

    def _pixels(self, rect: Rect) -> pygame.Rect:
        x, y, width, height = (number * self.scale for number in rect)
        return pygame.Rect(round(x), round(y), max(1, round(width)), max(1, round(height)))


def _styled(element: str, bounds: Rect, fill: Fill, edge: str | None, weight: float) -> str:
    stroke = (
        f'{_paint("stroke", edge)} stroke-width="{weight}" stroke-linejoin="round" stroke-linecap="round"'
    )
    if not isinstance(fill, tuple):
        return f"<{element} {_paint('fill', fill)} {stroke}/>"
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour[:7]}" stop-opacity="{_opacity(colour)}"/>'
        for offset, colour in enumerate(fill)
    )
    span = f'x1="0" x2="0" y1="{bounds[1]:.2f}" y2="{bounds[1] + bounds[3]:.2f}"'
    shade = f'<linearGradient id="shade" gradientUnits="userSpaceOnUse" {span}>{stops}</linearGradient>'
    return f'<defs>{shade}</defs><{element} fill="url(#shade)" {stroke}/>'
