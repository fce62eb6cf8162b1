from itertools import combinations
from math import dist
from statistics import mean

import pytest

from sprites.scatter import Ground, scatter
from sprites.units import holds, inset

GROUND = Ground((100, 50, 800, 500), boxes=((100, 50, 120, 120),), discs=((420, 220, 160, 160),))
MIDDLE = (500, 300)
COUNT, RADIUS = 60, 35  # they cover 63% of the open ground


@pytest.mark.parametrize("seed", range(6))
def test_pieces_rest_apart_inside_the_bounds_and_off_what_is_kept_clear(seed):
    places = scatter(GROUND, COUNT, RADIUS, seed)
    assert len(places) == COUNT
    assert min(dist(*pair) for pair in combinations(places, 2)) >= 2 * RADIUS
    for x, y in places:
        assert holds(inset(GROUND.bounds, RADIUS), (x, y))
        assert dist((x, y), MIDDLE) >= 80 + RADIUS
        assert dist((x, y), (min(x, 220), min(y, 170))) >= RADIUS


def test_the_seed_alone_decides_the_places():
    first = scatter(GROUND, COUNT, RADIUS, 1)
    scatter.cache_clear()
    assert scatter(GROUND, COUNT, RADIUS, 2) != first == scatter(GROUND, COUNT, RADIUS, 1)


def test_the_first_places_are_the_nearer_ones():
    distances = [dist(at, MIDDLE) for at in scatter(GROUND, COUNT, RADIUS, 1)]
    assert mean(distances[:20]) < mean(distances[20:40]) < mean(distances[40:])


def test_ground_with_no_room_still_gives_a_place_for_each():
    assert len(scatter(Ground((0, 0, 50, 50), boxes=((0, 0, 50, 50),)), 5, RADIUS, 0)) == 5
