"""The app spends time to save memory. A test run builds hundreds of apps, so it does the reverse."""

import gc

from sprites import cache, images

_MOST_RENDERED_PIXELS = 60_000_000
_A_WALL_OF_SCREENS = (3 * 1920, 2 * 1080)


def keep_rendered_drawings():
    """Render each SVG once at each size. It is known by its whole text, so none can be out of date."""
    render, kept, pixels = images.render_svg, {}, 0

    def render_once(body, view, size):
        nonlocal pixels
        if pixels > _MOST_RENDERED_PIXELS:
            kept.clear()
            pixels = 0
        key = (body, *view, *size)
        if (surface := kept.get(key)) is None:
            surface = kept[key] = render(body, view, size)
            pixels += surface.width * surface.height
        return surface.copy()

    images.render_svg = render_once


def keep_more_pictures():
    """Make room for the menus and tables that the last few tests drew. The next app puts the limit back."""
    cache.allow_for(_A_WALL_OF_SCREENS)


def set_aside_what_lasts():
    """Spare every later collection of garbage a walk through all the modules and tests."""
    gc.collect()
    gc.freeze()
