"""The app spends time to save memory. A test run builds hundreds of apps, so it does the reverse."""

import gc

from sprites import images
from sprites.cache import _clearers, cached

_SCREENS_OF_DRAWINGS = 20


def keep_rendered_drawings():
    """Render each SVG once at each size. It is known by its whole text, so none can be out of date."""
    rendered = cached(screens=_SCREENS_OF_DRAWINGS)(images.render_svg)
    del _clearers[rendered]
    images.render_svg = lambda body, view, size: rendered(body, tuple(view), tuple(size)).copy()


def set_aside_what_lasts():
    """Spare every later collection of garbage a walk through all the modules and tests."""
    gc.collect()
    gc.freeze()
