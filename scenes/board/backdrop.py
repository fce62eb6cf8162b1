"""Draws a map's tiles and images."""

import time
import weakref
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import dist, hypot

import pygame
from pygame import Surface

from maps import Board, Stamp
from maps.board import WHITE, Colour, Drawing
from scenes.board import own_drawings
from sprites import images, theme
from sprites.cache import cached
from sprites.compositor import margins
from sprites.frame_pacer import FRAME_PACER, DrawingJob
from sprites.images import Pixels
from sprites.svg_process import CalledOff, SvgProcess
from sprites.units import Lens, around

_LARGEST_IMAGE = 4096  # pixels a side; closer than that, an image is stretched
_LARGEST_WASH = 1400
_TILE = 800  # pixels a side; nothing larger is laid edge to edge
_SKETCH = 5  # times smaller: what is shown in the moment before a board is first painted
_SKETCH_SECONDS = 0.25  # the window waits for a sketch, so that of a crowded map is left unfinished

_Sight = tuple[Pixels, Lens]


class Backdrop:
    """The board as the camera sees it. It is painted for where that will stop, and stretched till then."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._jobs = 0
        self._wanted: tuple[_Sight, DrawingJob] | None = None
        self._painted: tuple[_Sight, Surface] | None = None
        self._stand_in: tuple[object, Surface] | None = None

    def surface(self, size: Pixels, lens: Lens, goal: Lens) -> Surface:
        if self._wanted is None or self._wanted[0] != (size, goal):
            if self._wanted:
                self._wanted[1].cancel()
            self._wanted = (size, goal), self._job(size, goal)
        if (finished := FRAME_PACER.result_if_ready(self._wanted[1])) is not None:
            self._painted = (size, goal), finished
        elif self._painted is None or self._painted[0][0] != size:
            small = (size[0] // _SKETCH + 1, size[1] // _SKETCH + 1)
            sketch = painted(self._board, small, Lens(*(part / _SKETCH for part in goal)), sketching=True)
            self._painted = (size, goal), pygame.transform.smoothscale(sketch, size)
        (_, seen), surface = self._painted
        if seen == lens:
            self._stand_in = None
            return surface
        if self._stand_in is None or self._stand_in[0] != (surface, lens):
            last = self._stand_in[1].get_abs_parent() if self._stand_in else None
            # New pixels are slow to come by. To the compositor, a new view of the old ones is a new picture.
            onto = last.subsurface(last.get_rect()) if last and last.size == size else Surface(size)
            self._stand_in = (surface, lens), _stretched(surface, seen, lens, onto)
        return self._stand_in[1]

    def _job(self, size: Pixels, goal: Lens) -> DrawingJob:
        """A slow painting gives up when another is wanted, or the board or the window has gone."""
        backdrop, paced = weakref.ref(self), FRAME_PACER.on
        number = self._jobs = self._jobs + 1

        def called_off() -> bool:
            owner = backdrop()
            return owner is None or owner._jobs != number or (paced and not FRAME_PACER.on)

        return DrawingJob(partial(painted, self._board, size, goal, called_off=called_off))


def _stretched(surface: Surface, seen: Lens, lens: Lens, onto: Surface) -> Surface:
    """Where it does not reach, it shows through as it was."""
    whole = surface.get_rect()
    place = pygame.Rect(lens.pixels(seen.units((0, 0, *whole.size)))).clip(whole)
    source = pygame.Rect(seen.pixels(lens.units((*place.topleft, *place.size)))).clip(whole)
    for strip in margins(whole, place) if place and source else [whole]:
        onto.blit(surface, strip, strip)
    if place.size == source.size:
        onto.blit(surface, place, source)
    elif place and source:
        pygame.transform.scale(surface.subsurface(source), place.size, onto.subsurface(place))
    return onto


def painted(
    board: Board,
    size: Pixels,
    lens: Lens,
    sketching: bool = False,
    called_off: Callable[[], bool] = lambda: False,
) -> Surface:
    surface = Surface(size)
    surface.fill(board.background or theme.NIGHT)
    paint_board(surface, board, lens, sketching, called_off)
    return surface


def paint_board(
    surface: Surface,
    board: Board,
    lens: Lens,
    sketching: bool = False,
    called_off: Callable[[], bool] = lambda: False,
    largest_image: int = _LARGEST_IMAGE,
) -> None:
    """Paint a built-in board, or a player's that has been through `own_drawings.prepared`.

    Unless it is `sketching`, it may wait some seconds for a player's SVG. If it is called off, it leaves the
    rest unpainted.
    """
    left, top, width, height = lens.units((0, 0, *surface.size))
    deadline = time.thread_time() + _SKETCH_SECONDS
    with suppress(CalledOff), own_drawings.process_for_painting(called_off) as process:
        for stamp in board.stamps:
            if called_off() or (sketching and time.thread_time() > deadline):
                return
            (x, y), reach = stamp.centre, hypot(*stamp.size) / 2
            if left - reach < x < left + width + reach and top - reach < y < top + height + reach:
                drawing = board.drawings.get(stamp.image)
                _paint_stamp(surface, stamp, lens, drawing, None if sketching else process, largest_image)


def _paint_stamp(
    surface: Surface,
    stamp: Stamp,
    lens: Lens,
    drawing: Drawing | None,
    process: SvgProcess | None,
    largest: int,
) -> None:
    """Paint one picture. With no process, it is for a sketch."""
    # Rounding the edges, not the size, leaves no seams between tiles.
    x, y, width, height = lens.pixels(around(stamp.centre, stamp.size))
    place = pygame.Rect(_nearest(x), _nearest(y), 0, 0)
    place.size = (max(1, _nearest(x + width) - place.x), max(1, _nearest(y + height) - place.y))
    size = place.size
    if max(size) > _TILE:  # a large image keeps one size as it pans, so that it is drawn once
        # The map stretches a wash so far that it can have no detail.
        wash = drawing is None and stamp.size[0] > 4 * stamp.crop[2]
        scale = min(lens.scale, (_LARGEST_WASH if wash else largest) / max(stamp.size))
        size = (max(1, round(stamp.size[0] * scale)), max(1, round(stamp.size[1] * scale)))
    if drawing:
        picture = own_drawings.picture(drawing, stamp, size, process)
    elif process is None and stamp.crop[2:] != stamp.natural:  # to draw one tile, a whole sheet must be read
        sheet = images.image(stamp.image, stamp.natural, (0, 0, *stamp.natural), stamp.natural, stamp.clear)
        picture = pygame.transform.scale(sheet.subsurface(stamp.crop), size)
    else:
        picture = images.image(stamp.image, stamp.natural, stamp.crop, size, stamp.clear)
    if stamp.flip_x or stamp.flip_y or stamp.angle or stamp.tint != WHITE:
        picture = _altered(picture, stamp.flip_x, stamp.flip_y, stamp.angle, stamp.tint)
        stretch = place.width / size[0]
        turned = pygame.Rect(0, 0, round(picture.width * stretch), round(picture.height * stretch))
        place = turned.move_to(center=place.center) if stamp.angle else place
    if dist(picture.size, place.size) < (2 if max(size) > _TILE else 1):
        surface.blit(picture, place)
    elif seen := place.clip(surface.get_rect()):
        across, down = picture.width / place.width, picture.height / place.height
        part = ((seen.x - place.x) * across, (seen.y - place.y) * down, seen.w * across, seen.h * down)
        if source := pygame.Rect(part).clip(picture.get_rect()):
            surface.blit(pygame.transform.scale(picture.subsurface(source), seen.size), seen)


def _nearest(number: float) -> int:
    """Unlike `round`, treats every half alike, so that tiles of one size stay one size."""
    return int((number + 0.5) // 1)


@cached(screens=0.5)
def _altered(picture: Surface, flip_x: bool, flip_y: bool, angle: float, tint: Colour) -> Surface:
    picture = pygame.transform.flip(picture, flip_x, flip_y)
    if angle % 90:
        picture = pygame.transform.rotozoom(picture, -angle, 1)
    elif angle:
        picture = pygame.transform.rotate(picture, -angle)
    picture.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return picture
