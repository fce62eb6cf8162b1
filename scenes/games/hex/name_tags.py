"""Where the tiles' names go once the map is shown too small for a name to fit on its tile."""

from collections.abc import Sequence

from pygame import FRect

from sprites.units import Point, Size, around, shifted

_USUAL_RISE = 30  # above the tile's centre, where its name is printed when it fits


def place_tag(tile: Point, size: Size, taken: Sequence[FRect]) -> Point:
    """The place nearest to the top of a tile where a tag covers nothing that is `taken`, or else least."""
    width, height = size
    steps = [(across * width / 4, down * height / 2) for across in range(-3, 4) for down in range(-4, 5)]
    steps.sort(key=lambda step: 3 * abs(step[0]) + abs(step[1]))  # sideways, it would seem a neighbour's
    places = [shifted(tile, across, down - _USUAL_RISE) for across, down in steps]
    return min(places, key=lambda place: _area_covered(FRect(around(place, size)), taken))


def _area_covered(tag: FRect, taken: Sequence[FRect]) -> int:
    overlaps = [tag.clip(taken[index]) for index in tag.collidelistall(taken)]
    return round(sum(overlap.width * overlap.height for overlap in overlaps))
