"""What a game gives its rulebook to show."""

from typing import NamedTuple

from sprites.look import Look
from sprites.units import Rect


class Exhibit(NamedTuple):
    """A card, tile or token for the rulebook, drawn with the same look as at the table.

    A list of exhibits is a figure, which shows them side by side over their titles. A scene's `gallery` also
    gives exhibits, and only there are `help`, `group` and `own` used. Neighbours with the same `group` share
    a heading, so list each group together.
    """

    look: Look
    title: str
    help: str = ""  # shown under the close-up in the gallery
    group: str = ""
    own: bool = True  # whether it is the project's own design, and not the original game's


class Glimpse(NamedTuple):
    """A rulebook figure that shows part of the table, as the learner sees it during the tutorial.

    The picture is taken after the tutorial's first `moves` moves, so changing the tutorial can change it.
    Each key in `marks` must name a piece that is on the table then.

        Glimpse(moves=2, area=(0, 300, 520, 372), marks=("deck", "discards"))
    """

    moves: int
    area: Rect = (0, 0, 1040, 672)  # from the top left of the zone 'table'
    marks: tuple[str, ...] = ()  # the keys of pieces to number from 1, for the caption to speak of


Figure = Glimpse | list[Exhibit]
