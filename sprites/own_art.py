"""The designer's own pictures, which stand in for a game's art while they are in use.

A look does not say whose art it is drawn with, so changing the pictures empties every cache.
"""

import io
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

import pygame
from pygame import Surface

from sprites import cache

BACK, MAT = "back", "mat"

_SHAPED = 0.95  # art that covers less of its rectangle than this has a shape of its own


class OwnArt(NamedTuple):
    game: str = ""
    files: Mapping[str, bytes] = {}  # small, sound bitmaps, each under the `key` of its name


_in_use = OwnArt()


def key(name: str) -> str:
    """Return what is left of a name without its letter case, spaces and punctuation."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    kept = (each for each in letters if unicodedata.category(each)[0] not in "PZ" and each not in "<>|")
    return "".join(kept) or letters


def in_use() -> OwnArt:
    return _in_use


def use(art: OwnArt) -> bool:
    """Draw with these pictures from here on. Return True if looks that were drawn before are out of date."""
    global _in_use
    was, _in_use = _in_use, art
    if art == was or not (art.files or was.files):
        return False
    cache.forget_everything()
    return True


def named(name: str) -> bytes | None:
    return _in_use.files.get(key(name)) if _in_use.files else None


def replacing(art: str, title: str = "") -> bytes | None:
    """Return the picture for art such as `hex/back`. A card's art goes by the card's `title` alone."""
    game_id, _, name = art.partition("/")
    if game_id != _in_use.game or name == "cover":  # a cover is also shown where no variant applies
        return None
    if title:
        return named(title)
    return named(name) or (named(BACK) if name.startswith(f"{BACK}-") else None)


def in_place_of(built_in: Surface, file: bytes, keeps_shape: bool) -> Surface:
    """Return a picture at the size of the built-in art, and cut to its outline.

    A cut-out in place of art that has a shape, such as a ship, is shown whole instead, unless `keeps_shape`.
    """
    if not keeps_shape and _is_shaped(built_in) and _is_shaped(whole := _decoded(file)):
        place = whole.get_rect().fit(built_in.get_rect())
        picture = Surface(built_in.size, pygame.SRCALPHA)
        picture.blit(pygame.transform.smoothscale(whole, place.size), place)
        return picture
    picture = built_in.copy()
    picture.fill("#ffffff", special_flags=pygame.BLEND_RGB_MAX)
    picture.blit(covering(file, built_in.size), special_flags=pygame.BLEND_RGBA_MIN)
    return picture


def covering(file: bytes, size: tuple[int, int]) -> Surface:
    """Return a picture trimmed evenly to cover this size."""
    whole = _decoded(file)
    scale = min(whole.width / size[0], whole.height / size[1])
    part = pygame.Rect(0, 0, max(1, size[0] * scale), max(1, size[1] * scale))
    part.center = whole.get_rect().center
    return pygame.transform.smoothscale(whole.subsurface(part.clamp(whole.get_rect())), size)


def _is_shaped(picture: Surface) -> bool:
    return pygame.transform.average_color(picture)[3] < 255 * _SHAPED


@cache.cached(screens=2)
def _decoded(file: bytes) -> Surface:
    loaded = pygame.image.load(io.BytesIO(file))
    surface = Surface(loaded.size, pygame.SRCALPHA)
    surface.blit(loaded)
    return surface
