"""The moves of Geoengineering 101."""

from game.rules.geoengineering.tracks import ZoneName
from game.state import Move


class Reveal(Move, frozen=True):
    """Turn over the top program of the queue, and carry it out."""


class Queue(Move, frozen=True):
    """Put a program at the bottom of the queue, with its zone if it needs one."""

    program: int
    zone: ZoneName | None = None


GeoMove = Reveal | Queue
