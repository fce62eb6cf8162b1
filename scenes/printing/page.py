"""A page as data. Positions are in millimetres from its top left corner, and nothing is drawn yet."""

from dataclasses import dataclass, field
from typing import NamedTuple

from sprites.look import Look
from sprites.type import Face
from sprites.units import Point, Rect, Size

MM_A_POINT = 25.4 / 72
PIXELS_A_MM = 300 / 25.4


class Lettering(NamedTuple):
    text: str
    at: Point  # the left end of its baseline
    points: float
    face: Face = "text"


class Rule(NamedTuple):
    """A hairline."""

    start: Point
    end: Point


class Plate(NamedTuple):
    """A look, centred in a rectangle and as large as fits it."""

    look: Look
    rect: Rect


@dataclass
class Page:
    size: Size
    plates: list[Plate] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    lettering: list[Lettering] = field(default_factory=list)
