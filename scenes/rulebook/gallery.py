"""The rulebook's pages of cards: many on the left, and the chosen one large on the right."""

from collections.abc import Iterable
from itertools import groupby
from math import sqrt

from scenes.kit.exhibits import Exhibit
from scenes.rulebook.markdown import OWN, plain
from scenes.rulebook.prose import BROWN, Prose
from scenes.rulebook.typesetting import HEIGHT, LEFTS, TOP, WIDTH, Typesetter
from scenes.ui.menu import Placed
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Sized
from sprites.stock import Scaled, Words
from sprites.type import Style

TITLE = "Cards and pieces"

_AREA = 10_500  # of a card on the left, in square units
_GAP, _HEADING = 10, 34


def add(typesetter: Typesetter, exhibits: Iterable[Exhibit]) -> None:
    spread, y = None, float(HEIGHT)
    for group, members in groupby(exhibits, key=lambda each: each.group):
        cards = list(members)
        width, height = (max(each.look.size()[axis] for each in cards) for axis in (0, 1))
        across = max(1, round(WIDTH / (width * min(1.3, sqrt(_AREA / (width * height))) + _GAP)))
        pitch = WIDTH / across
        zoom = (pitch - _GAP) / width
        for first in range(0, len(cards), across):
            headed = first == 0
            heading_height = _HEADING if headed else 0
            if spread is None or y + heading_height + height * zoom > HEIGHT:
                spread, y, headed = typesetter.fresh_spread(), 0, True
                typesetter.contents.setdefault(TITLE, len(typesetter.spreads) - 1)
            if headed:
                heading = Words(group or TITLE, Style(20, BROWN, "title"), WIDTH, "left")
                spread.placed.append((heading, (LEFTS[0] + WIDTH / 2, TOP + y + 13)))
                y += _HEADING
            for column, each in enumerate(cards[first : first + across]):
                at = (LEFTS[0] + pitch * (column + 0.5), TOP + y + height * zoom / 2)
                spread.exhibits.append((each, Scaled(each.look, zoom), at))
                spread.marks_own |= each.own
            y += height * zoom + _GAP


class _Cloth(Sized, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.rect, theme.RAISED, 10)


def close_up(exhibit: Exhibit, size: float) -> list[Placed]:
    name = exhibit.title + OWN if exhibit.own else exhibit.title
    title = Prose(plain(name), Style(24, BROWN, "title"), WIDTH)
    lines = [
        title,
        *(Prose(plain(line), Style(size, theme.INK), WIDTH) for line in exhibit.help.splitlines()),
    ]
    room = min(380, HEIGHT - 12 - sum(line.size()[1] + 4 for line in lines))
    (width, height), x = exhibit.look.size(), LEFTS[1] + WIDTH / 2
    large = Scaled(exhibit.look, min(3.4, (WIDTH - 40) / width, (room - 36) / height))
    placed: list[Placed] = [(_Cloth((WIDTH, room)), (x, TOP + room / 2)), (large, (x, TOP + room / 2))]
    y = TOP + room + 12
    for line in lines:
        placed.append((line, (x, y + line.size()[1] / 2)))
        y += line.size()[1] + 4
    return placed
