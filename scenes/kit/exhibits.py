"""What a game gives its rulebook to show."""

from typing import NamedTuple

from sprites.look import Look
from sprites.units import Rect


class Exhibit(NamedTuple):
    """A card, tile or token, drawn as it is at the table."""

    look: Look
    title: str
    help: str = ""  # for the gallery, as are the rest
    group: str = ""
    own: bool = True  # the project's own design, not the original game's


class Glimpse(NamedTuple):
    """Part of the table as the learner sees it, after so many moves of the tutorial."""

    moves: int
    area: Rect = (0, 0, 1040, 672)  # from the top left of the zone 'table'
    marks: tuple[str, ...] = ()  # the keys of pieces to number from 1, for the caption to speak of


Figure = Glimpse | list[Exhibit]
