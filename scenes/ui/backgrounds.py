"""What lies behind a menu: the wooden tabletop, or a shade over the scene below."""

from functools import lru_cache, partial

import pygame
from pygame import Surface

from sprites import images
from sprites.cache import cached, forget
from sprites.frame_pacer import FRAME_PACER, DrawingJob


def tabletop(size: tuple[int, int]) -> Surface:
    finished = FRAME_PACER.result_if_ready(_tabletop_job(size))
    if finished is None:
        return _sketch_of_tabletop(size)
    forget(_sketch_of_tabletop)
    return finished


def sketch_ahead(size: tuple[int, int]) -> None:
    """Have the other thread begin on the tabletop's stand-in, which the first frame will need."""
    FRAME_PACER.result_if_ready(DrawingJob(partial(_sketch_of_tabletop, size)))


@lru_cache(maxsize=1)
def _tabletop_job(size: tuple[int, int]) -> DrawingJob:
    return DrawingJob(partial(images.opaque, "frame/tabletop", size))


@cached(screens=0)
def _sketch_of_tabletop(size: tuple[int, int]) -> Surface:
    return pygame.transform.scale(images.opaque("frame/tabletop", (size[0] // 5, size[1] // 5)), size)


@cached(screens=1)
def dimmer(size: tuple[int, int]) -> Surface:
    surface = images.blank(size)
    surface.fill((12, 8, 6, 170))
    return surface
