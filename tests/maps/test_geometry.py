from math import dist

import pytest

from maps import HexGrid, SquareGrid, Track, Zone

HEXES = [
    HexGrid(*size, 30, flat, odd) for size, flat in (((52, 60), False), ((60, 52), True)) for odd in (0, 1)
]


@pytest.mark.parametrize("grid", [SquareGrid(32, 16), *HEXES])
def test_a_point_near_a_cells_centre_is_in_that_cell(grid):
    for cell in [(column, row) for column in range(-2, 3) for row in range(-2, 3)]:
        x, y = grid.centre(cell)
        assert grid.cell_at((x + 7, y - 7)) == cell


@pytest.mark.parametrize("grid", HEXES)
@pytest.mark.parametrize("origin", [(2, 2), (3, 3)])
def test_six_axial_steps_reach_the_six_touching_cells(grid, origin):
    points = {grid.axial(origin, step) for step in [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]}
    assert {grid.centre(grid.cell_at(point)) for point in points} == points
    assert [round(dist(point, grid.centre(origin))) for point in points] == [52] * 6


def test_a_track_goes_round_its_bends_and_stops_at_its_ends():
    track = Track(((0, 0), (30, 0), (30, 10)))
    assert [track.step(value, 1, 5) for value in (-3, 2, 4, 5, 9)] == [
        (0, 0),
        (10, 0),
        (30, 0),
        (30, 10),
        (30, 10),
    ]


def test_a_row_overlaps_only_when_it_must():
    zone = Zone("hand", 0, 0, 100, 10)
    assert [x for x, _ in zone.row(2, 20, gap=10)] == [35, 65]
    assert [x for x, _ in zone.row(9, 20)] == list(range(10, 91, 10))
