"""Turns a run of text into pixels, with small type drawn larger when the window is on a television."""

import pygame
from pygame import Surface

from sprites import cache, images
from sprites.text_runs import Run
from sprites.type import font_for

TV_TYPE = 16  # units: the smallest type on a television, which is 24 pixels at 1080p

_MOST_GROWTH = 1.3  # letters that grew more would be too narrow to read, and would run into the next line
_SPARE_WIDTH = 0.12  # of the type's size: how much wider a line may get, which leaves a figure its full width

_least_pixels = 0


def set_least_size(pixels: int) -> None:
    """Have smaller type drawn at this size from here on, or with 0, have all type drawn as it is asked for.

    Every look was laid out for the size that it asks for, so a line that grows keeps its width, and its
    letters become taller and narrower. Whoever holds a picture of a look must draw it again.
    """
    global _least_pixels
    if pixels != _least_pixels:
        _least_pixels = pixels
        cache.forget_everything()


def least_size() -> int:
    return _least_pixels


def drawn_size(pixels: int) -> int:
    """Return the size of font that is used when one of `pixels` is asked for."""
    return max(pixels, min(_least_pixels, int(pixels * _MOST_GROWTH)))


@cache.cached(screens=0.25)
def lettered(run: Run, pixels: int, colour: str) -> Surface:
    """Return a picture of a run that was laid out in a font of `pixels`."""
    size = drawn_size(pixels)
    try:
        letters = font_for(run, size).render(run.shown(), True, colour)
    except pygame.error:  # it has no width, as with a lone accent
        return images.blank((1, 1))
    if size == pixels:
        return letters
    room = font_for(run, pixels).size(run.shown())[0] + round(pixels * _SPARE_WIDTH)
    return pygame.transform.smoothscale(letters, (min(room, letters.width), letters.height))
