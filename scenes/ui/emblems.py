"""People's colours and emblems, as they are drawn."""

from collections.abc import Sequence
from typing import TypeVar

from game.seats import COLOURS, ICONS, Colour, Icon, Seat
from sprites import theme
from sprites.theme import Emblem

T = TypeVar("T")

# The first six are the seats' usual colours.
_PAINTS = dict(zip(COLOURS, (*(each.colour for each in theme.EMBLEMS), "#f28b86", "#b4dc64"), strict=True))


def emblem_of(colour: Colour, icon: Icon) -> Emblem:
    return Emblem(_PAINTS[colour], icon)


def emblems_of(seats: Sequence[Seat]) -> tuple[Emblem, ...]:
    """Return an emblem for each seat: its person's own, unless an earlier seat has that colour or icon."""
    colours = _all_different([seat.colour for seat in seats], COLOURS)
    icons = _all_different([seat.icon for seat in seats], ICONS)
    return tuple(map(emblem_of, colours, icons))


def _all_different(wishes: Sequence[T | None], choices: Sequence[T]) -> list[T]:
    """Grant each wish to the first seat that has it. The others get their seat's usual choice, or a spare."""
    granted = {wishes.index(wish): wish for wish in wishes if wish is not None}
    for seat in range(len(wishes)):
        if seat not in granted:
            usual = choices[seat % len(choices)]
            granted[seat] = next((each for each in (usual, *choices) if each not in granted.values()), usual)
    return [granted[seat] for seat in range(len(wishes))]
