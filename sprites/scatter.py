"""Loose round pieces, thrown on the table and left to shove each other apart."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from math import hypot
from random import Random
from typing import NamedTuple

import pymunk

from sprites.units import Point, Rect, centre_of

_STEP = 1 / 60
_SWELLING_STEPS = 30
_STEPS_BETWEEN_CHECKS = 20
_MOST_CHECKS = 40
_SLACK = 1.0  # bodies are this much larger than their pieces, as the solver leaves them pressed together
_WALL = 200.0  # thick enough that nothing is squeezed through
_MOST_THROWS = 100  # for each piece
_RAGGEDNESS = 0.55  # how far the order of places strays from nearest first


class Ground(NamedTuple):
    """Where pieces may lie."""

    bounds: Rect
    boxes: tuple[Rect, ...] = ()  # to be kept clear
    discs: tuple[Rect, ...] = ()  # likewise, each given by the square round it


@lru_cache(maxsize=16)
def scatter(ground: Ground, count: int, radius: float, seed: int) -> tuple[Point, ...]:
    """Resting places for so many pieces, roughly from the middle outwards. Equal arguments give equal places.

    Ask for the most that could ever lie there and use the first few: then none moves when others come or go.
    They overlap only if they would cover more than about two thirds of the ground.
    """
    luck = Random(seed)  # only `random()` is used, which is the same in every version of Python
    space = _fenced(ground)
    pieces = [_piece(space, at) for at in islice(_throws(space, ground.bounds, count, luck), count)]
    # Pieces start tiny and grow to full size, so that none starts deep inside another.
    for step in range(1, _SWELLING_STEPS + 1):
        for piece in pieces:
            piece.unsafe_set_radius((radius + _SLACK) * step / _SWELLING_STEPS)
        space.step(_STEP)
    for _ in range(_MOST_CHECKS):
        for _ in range(_STEPS_BETWEEN_CHECKS):
            space.step(_STEP)
        if not any(_overlaps(space, piece, radius) for piece in pieces):
            break
    places = [(round(x, 1), round(y, 1)) for x, y in (piece.bb.center() for piece in pieces)]
    return tuple(sorted(places, key=lambda at: _remoteness(at, ground.bounds) + _RAGGEDNESS * luck.random()))


def _fenced(ground: Ground) -> pymunk.Space:
    space = pymunk.Space()
    space.collision_bias = 0.5**60  # half of any overlap is undone each step
    fixed = space.static_body
    x, y, width, height = ground.bounds
    walls = [(left, y - _WALL, _WALL, height + 2 * _WALL) for left in (x - _WALL, x + width)]
    walls += [(x - _WALL, top, width + 2 * _WALL, _WALL) for top in (y - _WALL, y + height)]
    for left, top, across, down in (*walls, *ground.boxes):
        space.add(pymunk.Poly.create_box_bb(fixed, pymunk.BB(left, top, left + across, top + down)))
    for square in ground.discs:
        space.add(pymunk.Circle(fixed, square[2] / 2, centre_of(square)))
    return space


def _throws(space: pymunk.Space, bounds: Rect, count: int, luck: Random) -> Iterator[Point]:
    """Yield random points that are well apart on open ground, and then any points if there are too few."""
    x, y, width, height = bounds
    apart = (width * height / max(1, count)) ** 0.5 / 3
    for throw in range((_MOST_THROWS + 1) * count):
        at = (x + width * luck.random(), y + height * luck.random())
        if throw >= _MOST_THROWS * count or not space.point_query_nearest(at, apart, pymunk.ShapeFilter()):
            yield at


def _piece(space: pymunk.Space, at: Point) -> pymunk.Circle:
    body = pymunk.Body(1, float("inf"))
    body.position = at
    piece = pymunk.Circle(body, 1)
    space.add(body, piece)
    return piece


def _overlaps(space: pymunk.Space, piece: pymunk.Circle, radius: float) -> bool:
    near = space.point_query(piece.bb.center(), radius + _SLACK / 4, pymunk.ShapeFilter())
    return any(each.shape is not piece for each in near)


def _remoteness(at: Point, bounds: Rect) -> float:
    """Return how far out a point lies: 0 at the centre, and 1 at the middle of an edge."""
    x, y = centre_of(bounds)
    return 2 * hypot((at[0] - x) / bounds[2], (at[1] - y) / bounds[3])
