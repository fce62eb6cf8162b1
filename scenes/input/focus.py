"""Moving a keyboard focus among things on the screen."""

from collections.abc import Mapping

import pygame

from sprites.units import Point

ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
CONFIRM = (pygame.K_RETURN, pygame.K_SPACE)


def following(places: Mapping[str, Point], current: str | None, backwards: bool = False) -> str | None:
    """Return the key after `current`, wrapping round at the end. Repeating this reaches every place."""
    keys = list(reversed(list(places)) if backwards else places)
    if current not in keys:
        return next(iter(keys), None)
    return keys[(keys.index(current) + 1) % len(keys)]


def towards(places: Mapping[str, Point], start: Point, arrow: int) -> str | None:
    """Return the key of the nearest place in an arrow's direction, favouring what is straight ahead."""
    across, down = ARROWS[arrow]
    costs = {}
    for key, (x, y) in places.items():
        ahead = (x - start[0]) * across + (y - start[1]) * down
        aside = abs((x - start[0]) * down + (y - start[1]) * across)
        if ahead > 1:
            costs[key] = ahead + 2.5 * aside
    return min(costs, key=costs.__getitem__, default=None)
