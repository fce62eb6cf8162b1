"""Keeps drawn surfaces, up to a size in bytes."""

import gc
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from threading import Lock
from typing import ParamSpec, TypeVar, cast
from weakref import WeakValueDictionary

from pygame import Surface

from sprites import memory

P = ParamSpec("P")
T = TypeVar("T")

_FULL_HD = 1920 * 1080
_screen_pixels = _FULL_HD
_clearers: dict[object, Callable[..., None]] = {}


def allow_for(window_size: tuple[int, int]) -> None:
    """Size the caches for this window, since a larger window draws everything larger."""
    global _screen_pixels
    _screen_pixels = max(_FULL_HD, window_size[0] * window_size[1])


def forget(*functions: object) -> None:
    """Empty the caches of these decorated functions."""
    for function in functions:
        _clearers[function]()


def forget_everything() -> None:
    """Empty every cache, even of the surfaces that are still in use."""
    forget(*_clearers)


def clear_all() -> None:
    """Empty every cache after a scene has closed, keeping only the surfaces that are still in use.

    It also collects garbage, because the parts of a scene refer to each other.
    """
    for clear in _clearers.values():
        clear(keep_shown=True)
    gc.collect()
    memory.trim()


def cached_for_scene(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Cache a function's latest `most` results until `clear_all`. It is for things other than surfaces."""

    def decorate(make: Callable[P, T]) -> Callable[P, T]:
        lookup = lru_cache(most)(make)
        _clearers[lookup] = lambda keep_shown=False: lookup.cache_clear()
        return cast("Callable[P, T]", lookup)

    return decorate


def cached(screens: float) -> Callable[[Callable[P, Surface]], Callable[P, Surface]]:
    """Cache the latest surfaces that a function returns, up to the pixels of `screens` screens.

    The surfaces are shared, so callers must never draw on them.
    """

    def decorate(draw: Callable[P, Surface]) -> Callable[P, Surface]:
        kept: OrderedDict[Hashable, Surface] = OrderedDict()
        in_use: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()  # older, but still shown
        pixels = 0
        lock = Lock()  # boards are painted on another thread

        @wraps(draw)
        def lookup(*args: P.args, **kwargs: P.kwargs) -> Surface:
            nonlocal pixels
            key = (args, *kwargs.items())
            with lock:
                if (surface := kept.get(key)) is not None:
                    kept.move_to_end(key)
                    return surface
                if (surface := in_use.get(key)) is not None:
                    return surface
            surface = draw(*args, **kwargs)
            with lock:
                if kept.setdefault(key, surface) is surface:
                    pixels += surface.width * surface.height
                while pixels > screens * _screen_pixels and len(kept) > 1:
                    its_key, oldest = kept.popitem(last=False)
                    in_use[its_key] = oldest
                    pixels -= oldest.width * oldest.height
            return surface

        def clear(keep_shown: bool = False) -> None:
            nonlocal pixels
            with lock:
                if keep_shown:
                    in_use.update(kept)
                else:
                    in_use.clear()
                kept.clear()
                pixels = 0

        _clearers[lookup] = clear
        return lookup

    return decorate
