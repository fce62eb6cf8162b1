"""Finds a place for a tip, a note or a banner that does not cover what it is about."""

from collections.abc import Iterable, Sequence

from pygame import FRect

from sprites.units import Point, Rect, Size, around


def beside(subject: Rect, size: Size, gap: float) -> tuple[Point, Point, Point, Point]:
    """Return the centres for something of this size above, below, right of and left of a rectangle."""
    area = FRect(subject)
    across, down = (area.width + size[0]) / 2 + gap, (area.height + size[1]) / 2 + gap
    x, y = area.center
    return (x, y - down), (x, y + down), (x + across, y), (x - across, y)


def clearest(
    size: Size, centres: Iterable[Point], room: Rect, subjects: Sequence[Rect], others: Sequence[Rect] = ()
) -> FRect:
    """Return the first place that hides nothing, or failing that, the one that hides least.

    Each place is first moved to lie inside `room`. To hide any of the `subjects` is worse than to hide all of
    the `others`.
    """
    places = (FRect(around(centre, size)).clamp(room) for centre in centres)
    return min(places, key=lambda place: (_hidden(place, subjects), _hidden(place, others)))


def _hidden(place: FRect, things: Sequence[Rect]) -> float:
    """How many things a place hides. Half of a small piece counts for as much as half of a large panel."""
    parts = ((place.clip(things[index]), things[index]) for index in place.collidelistall(things))
    return round(sum(part.width * part.height / (thing[2] * thing[3]) for part, thing in parts), 5)
