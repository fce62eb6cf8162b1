"""Draws a map's tiles and images."""

from math import hypot

import pygame
from pygame import Surface

from maps import Board, Stamp
from maps.board import WHITE, Colour
from sprites import images, theme
from sprites.cache import cached
from sprites.units import Lens, around

_LARGEST_IMAGE = 4096  # pixels a side; closer than that, an image is stretched


class Backdrop:
    """The board as the camera sees it, painted again only when the camera or the window changes."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._painted: tuple[object, Surface] | None = None

    def surface(self, size: tuple[int, int], lens: Lens, sharp: float) -> Surface:
        if self._painted is None or self._painted[0] != (size, lens, sharp):
            surface = Surface(size)
            surface.fill(self._board.background or theme.NIGHT)
            paint_board(surface, self._board, lens, sharp)
            self._painted = ((size, lens, sharp), surface)
        return self._painted[1]


def paint_board(surface: Surface, board: Board, lens: Lens, sharp: float) -> None:
    left, top, width, height = lens.units((0, 0, *surface.size))
    for stamp in board.stamps:
        (x, y), reach = stamp.centre, hypot(*stamp.size) / 2
        if left - reach < x < left + width + reach and top - reach < y < top + height + reach:
            _paint_stamp(surface, stamp, lens, sharp)


def _paint_stamp(surface: Surface, stamp: Stamp, lens: Lens, sharp: float) -> None:
    # Rounding the edges, not the size, leaves no seams between tiles.
    x, y, width, height = lens.pixels(around(stamp.centre, stamp.size))
    place = pygame.Rect(_nearest(x), _nearest(y), 0, 0)
    place.size = (max(1, _nearest(x + width) - place.x), max(1, _nearest(y + height) - place.y))
    size = place.size
    if sharp != lens.scale or max(size) > _LARGEST_IMAGE:
        scale = min(sharp, _LARGEST_IMAGE / max(stamp.size))
        size = (max(1, round(stamp.size[0] * scale)), max(1, round(stamp.size[1] * scale)))
    picture = images.image(stamp.image, stamp.natural, stamp.crop, size, stamp.clear)
    if stamp.flip_x or stamp.flip_y or stamp.angle or stamp.tint != WHITE:
        picture = _altered(picture, stamp.flip_x, stamp.flip_y, stamp.angle, stamp.tint)
        stretch = place.width / size[0]
        turned = pygame.Rect(0, 0, round(picture.width * stretch), round(picture.height * stretch))
        place = turned.move_to(center=place.center) if stamp.angle else place
    if picture.size == place.size:
        surface.blit(picture, place)
    elif seen := place.clip(surface.get_rect()):
        across, down = picture.width / place.width, picture.height / place.height
        part = ((seen.x - place.x) * across, (seen.y - place.y) * down, seen.w * across, seen.h * down)
        if source := pygame.Rect(part).clip(picture.get_rect()):
            surface.blit(pygame.transform.scale(picture.subsurface(source), seen.size), seen)


def _nearest(number: float) -> int:
    """Unlike `round`, treats every half alike, so that tiles of one size stay one size."""
    return int((number + 0.5) // 1)


@cached(screens=1)
def _altered(picture: Surface, flip_x: bool, flip_y: bool, angle: float, tint: Colour) -> Surface:
    picture = pygame.transform.flip(picture, flip_x, flip_y)
    if angle % 90:
        picture = pygame.transform.rotozoom(picture, -angle, 1)
    elif angle:
        picture = pygame.transform.rotate(picture, -angle)
    picture.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return picture
