"""The list of people as rows of name tags, to be clicked."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from math import ceil

from game.storage.roster import Person
from scenes.ui.emblems import emblem_of
from scenes.ui.menu import Control
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Sized
from sprites.stock import paint_emblem
from sprites.theme import Emblem
from sprites.type import Style
from sprites.units import Point, Rect
from sprites.widgets import ButtonLook

_GAP = 6


class NameTag(Sized, frozen=True):
    emblem: Emblem
    name: str
    chosen: bool

    def paint(self, canvas: Canvas) -> None:
        (width, height), colour = canvas.size, self.emblem.colour
        fill = (theme.darker(colour, 0.6), theme.darker(colour, 0.7)) if self.chosen else theme.NIGHT
        canvas.box(canvas.rect, fill, height / 2, colour if self.chosen else theme.EDGE, 1.5)
        paint_emblem(canvas, self.emblem, (height / 2, height / 2), height / 2 - 4)
        room = width - height - (26 if self.chosen else 10)
        canvas.text(self.name, (height + 2, height / 2), Style(15, face="bold"), width=room)
        if self.chosen:
            canvas.icon("check-bold", (width - 16, height / 2), 13, theme.TEXT)


class PeoplePicker:
    """It fills an area with a grid of tags. If there are too many, the last place turns the page."""

    def __init__(self, area: Rect, columns: int, rows: int, pick: Callable[[Person], object]) -> None:
        self._area, self._columns, self._rows, self._pick = area, columns, rows, pick
        self._size = (area[2] + _GAP) / columns - _GAP, (area[3] + _GAP) / rows - _GAP
        self._page = 0

    def controls(self, people: Sequence[Person], chosen: Collection[str], help: str = "") -> list[Control]:
        """`chosen` has the ids of the people to tick."""
        places = self._columns * self._rows
        per_page = places if len(people) <= places else places - 1
        pages = max(1, ceil(len(people) / per_page))
        page = self._page % pages
        controls = [
            Control(
                f"person-{person.name}",
                NameTag(self._size, emblem_of(person.colour, person.icon), person.name, person.id in chosen),
                self._centre(place),
                partial(self._pick, person),
                help=help,
            )
            for place, person in enumerate(people[page * per_page :][:per_page])
        ]
        if pages > 1:
            more = ButtonLook(f"More ({page + 1} of {pages})", None, "plain", *self._size)
            controls.append(Control("page", more, self._centre(places - 1), step=self._turn_page))
        return controls

    def _turn_page(self, by: int) -> None:
        self._page += by

    def _centre(self, place: int) -> Point:
        (row, column), (width, height) = divmod(place, self._columns), self._size
        return (
            self._area[0] + column * (width + _GAP) + width / 2,
            self._area[1] + row * (height + _GAP) + height / 2,
        )
