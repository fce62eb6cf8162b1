"""Flows a rulebook's chapters onto facing pages."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import sqrt

from scenes.kit.exhibits import Exhibit, Figure, Glimpse
from scenes.rulebook import figures
from scenes.rulebook.markdown import OWN, Block, Chapter, Grid, Heading, Paragraph, Picture, Text, plain
from scenes.rulebook.prose import BROWN, Prose, Row, natural_width
from scenes.ui.menu import Placed
from sprites import theme
from sprites.look import Look
from sprites.type import Style
from sprites.units import Point

LEFTS = (282, 784)  # of the text on each page
TOP, WIDTH, HEIGHT = 40, 448, 590
ACROSS_BOTH = LEFTS[1] + WIDTH - LEFTS[0]

_WIDEST_ON_ONE_PAGE = 700
_UNSPLIT = 240  # a table no higher than this stays on one page
_NARROW = 110  # a column is not squeezed below this for the sake of a wide one


@dataclass
class Spread:
    placed: list[Placed] = field(default_factory=list)
    exhibits: list[tuple[Exhibit, Look, Point]] = field(default_factory=list)  # on a page of the gallery
    marks_own: bool = False


class Typesetter:
    def __init__(self, game_id: str, pictures: Mapping[str, Figure]) -> None:
        self.spreads: list[Spread] = []
        self.contents: dict[str, int] = {}  # the spread that each chapter starts on
        self._game, self._pictures = game_id, pictures
        self._plates: list[Picture] = []  # wide pictures, each waiting for a spread of its own
        self._page, self._y = 1, float(HEIGHT)

    def fresh_spread(self) -> Spread:
        """Finish the present pair of pages, and return a new blank pair for the caller to fill."""
        self.close_spread()
        self.spreads.append(Spread())
        return self.spreads[-1]

    def close_spread(self) -> None:
        for plate in self._plates:
            look, caption = self._figure(plate, ACROSS_BOTH, HEIGHT - 70)
            x, height = LEFTS[0] + ACROSS_BOTH / 2, look.size()[1]
            below = TOP + height + 8 + caption.size()[1] / 2
            self.spreads.append(Spread([(look, (x, TOP + height / 2)), (caption, (x, below))]))
        self._plates, self._page, self._y = [], 1, HEIGHT

    def fill_facing_page(self, look: Look) -> None:
        """Put a look on the right-hand page if that is still blank, and finish the pair of pages."""
        if self._page == 0:
            self.spreads[-1].placed.append((look, (LEFTS[1] + WIDTH / 2, TOP + HEIGHT / 2)))
        self.close_spread()

    def add(self, chapter: Chapter, size: float) -> None:
        """Lay a chapter out with text of this size. A heading stays on the same page as what follows it."""
        heads: list[Look] = [Prose(plain(chapter.title), Style(26, BROWN, "title"), WIDTH)]
        for block in chapter.blocks:
            if isinstance(block, Heading):
                heads.append(Prose(plain(block.title), Style(size + 3, BROWN, "title"), WIDTH))
            elif isinstance(block, Picture) and self._is_plate(block):
                self._plates.append(block)
            else:
                groups = list(self._groups(block, size))
                whole = [look for group in groups for look in group]
                for group in [whole] if sum(look.size()[1] for look in whole) < _UNSPLIT else groups:
                    self._keep_together([*heads, *group], gap=0 if isinstance(block, Grid) else 7)
                    self.contents.setdefault(chapter.title, len(self.spreads) - 1)
                    heads = []
                if isinstance(block, Grid):
                    self._y += 10
        self._y += 12

    def _is_plate(self, picture: Picture) -> bool:
        figure = self._pictures[picture.name]
        return isinstance(figure, Glimpse) and figure.area[2] > _WIDEST_ON_ONE_PAGE

    def _groups(self, block: Block, size: float) -> Iterator[Sequence[Look]]:
        match block:
            case Paragraph(text, depth, bullet):
                yield [Prose(text, Style(size, theme.INK), WIDTH, 24 * depth, bullet)]
            case Picture():
                yield [*self._figure(block, WIDTH, 330)]
            case Grid(head, rows):
                widths = _column_widths((head, *rows), size - 2)
                first, *rest = (Row(row, widths, Style(size - 2, theme.INK)) for row in rows)
                yield [Row(head, widths, Style(size - 2, BROWN, "bold")), first] if any(head) else [first]
                yield from ([row] for row in rest)

    def _figure(self, picture: Picture, width: float, height: float) -> tuple[Look, Look]:
        look = figures.look_of(self._game, self._pictures[picture.name], (width, height))
        return look, Prose(plain(picture.caption), Style(15, BROWN, "italic"), width)

    def _keep_together(self, looks: list[Look], gap: float) -> None:
        if self._y + sum(look.size()[1] + gap for look in looks) - gap > HEIGHT:
            if self._page:
                self.fresh_spread()
            self._page, self._y = 1 - self._page, 0
        for look in looks:
            height, spread = look.size()[1], self.spreads[-1]
            spread.placed.append((look, (LEFTS[self._page] + WIDTH / 2, TOP + self._y + height / 2)))
            spread.marks_own |= isinstance(look, Prose | Row) and OWN in repr(look)
            self._y += height + gap


def _column_widths(rows: tuple[tuple[Text, ...], ...], size: float) -> tuple[float, ...]:
    """Narrow columns get all that they need, and the wide ones share the rest by how much they hold."""
    needs = [max(natural_width(cell, size) for cell in column) for column in zip(*rows, strict=True)]
    widths: dict[int, float] = {}
    left = float(WIDTH)
    for column in sorted(range(len(needs)), key=needs.__getitem__):
        weights = sum(sqrt(need) for other, need in enumerate(needs) if other not in widths)
        share = max(_NARROW, left * sqrt(needs[column]) / weights)
        widths[column] = min(needs[column], share, left / (len(needs) - len(widths)))
        left -= widths[column]
    return tuple(widths[column] + left / len(needs) for column in range(len(needs)))
