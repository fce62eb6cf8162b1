"""Puts a list of pictures on the screen, repainting only where it differs from the last list."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence

import pygame
from pygame import Surface

from sprites.look import Look, picture
from sprites.units import Lens, Point

Blit = tuple[Surface, tuple[int, int]]

_MOST_PATCHES = 48


def centred(surface: Surface, pixel: Point) -> Blit:
    return surface, (round(pixel[0] - surface.width / 2), round(pixel[1] - surface.height / 2))


def shown(look: Look, at: Point, lens: Lens) -> Blit:
    return centred(picture(look, lens.scale), lens.pixel(at))


def sides_of(blit: Blit, hollow: tuple[int, int]) -> list[Blit]:
    """Split a picture into four strips round its transparent middle, so the middle is never repainted."""
    surface, (x, y) = blit
    whole = surface.get_rect()
    hole = pygame.Rect((0, 0), hollow).move_to(center=whole.center)
    return [(surface.subsurface(side), (x + side[0], y + side[1])) for side in margins(whole, hole)]


def margins(whole: pygame.Rect, hole: pygame.Rect) -> list[tuple[int, int, int, int]]:
    return [
        (0, 0, whole.width, hole.top),
        (0, hole.bottom, whole.width, whole.height - hole.bottom),
        (0, hole.top, hole.left, hole.height),
        (hole.right, hole.top, whole.width - hole.right, hole.height),
    ]


class Compositor:
    """Paints each frame's list of pictures, bottom first.

    Surfaces are compared by identity, so one must never change after it has been shown. The first in the list
    must be opaque and fill the screen.
    """

    def __init__(self) -> None:
        self._last: Sequence[Blit] = ()

    def forget(self) -> None:
        """The screen was lost or resized, so all of it is painted next time."""
        self._last = ()

    def paint(self, screen: Surface, blits: Sequence[Blit]) -> list[pygame.Rect]:
        """Returns the parts of the screen that changed."""
        if blits == self._last:
            return []
        patches = _merged([surface.get_rect(topleft=at) for surface, at in self._changed(blits)], screen)
        areas = [at + surface.size for surface, at in blits]
        for patch in patches:
            screen.set_clip(patch)
            screen.fblits([blits[index] for index in patch.collidelistall(areas)])
        screen.set_clip(None)
        self._last = blits
        return patches

    def _changed(self, blits: Sequence[Blit]) -> set[Blit]:
        same = next(
            (n for n, pair in enumerate(zip(self._last, blits, strict=False)) if pair[0] != pair[1]), 0
        )
        old, new = self._last[same:], blits[same:]
        were, are = set(old), set(new)
        changed = were ^ are
        if len(were) + len(are) < len(old) + len(new):  # one is there twice, and its shadow is darker
            changed = {blit for blit, _ in set(Counter(old).items()) ^ set(Counter(new).items())}
        before, after = ([blit for blit in each if blit not in changed] for each in (old, new))
        return changed if before == after else changed.union(_out_of_order(before, after))


def _out_of_order(before: list[Blit], after: list[Blit]) -> set[Blit]:
    """Given two orders of the same pictures, return those outside the longest subsequence common to both."""
    places: dict[Blit, list[int]] = {}
    for index in reversed(range(len(before))):
        places.setdefault(before[index], []).append(index)
    ends: list[int] = []  # of the best run of each length so far
    lengths, order = [], [places[blit].pop() for blit in after]
    for index in order:
        lengths.append(length := bisect(ends, index))
        ends[length : length + 1] = [index]
    moved, wanted = set(), len(ends) - 1
    for blit, length in zip(reversed(after), reversed(lengths), strict=True):
        if length == wanted:
            wanted -= 1
        else:
            moved.add(blit)
    return moved


def _merged(rects: list[pygame.Rect], screen: Surface) -> list[pygame.Rect]:
    patches: list[pygame.Rect] = []
    for rect in sorted(rects, key=_area, reverse=True):
        patch = rect.clip(screen.get_rect())
        while (index := _worth_joining(patch, patches)) is not None:
            patch.union_ip(patches.pop(index))
        if patch:
            patches.append(patch)
    return [patches[0].unionall(patches)] if len(patches) > _MOST_PATCHES else patches


def _worth_joining(patch: pygame.Rect, patches: list[pygame.Rect]) -> int | None:
    """Return the index of a patch that can be merged with this one for little extra area, if there is one.

    Patches that stay apart may safely overlap, since each is painted from the bottom up.
    """
    for index in patch.collidelistall(patches):
        if _area(patch.union(patches[index])) <= 1.2 * (_area(patch) + _area(patches[index])):
            return index
    return None


def _area(rect: pygame.Rect) -> int:
    return rect.width * rect.height
