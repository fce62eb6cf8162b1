from typing import ClassVar

from ninefold_example.rules.pieces import Card, Cards, Icon
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Look
from sprites.stock import CardBack
from sprites.type import Style
from sprites.units import Size

WIDTH, HEIGHT = 90, 126
BACK = CardBack("example/back", (WIDTH, HEIGHT))

_INKS: dict[Icon, str] = {"sun": "#a8480f", "moon": "#34499a", "leaf": "#176b3f"}


class Face(Look, frozen=True):
    depth: ClassVar[float] = 2.5

    icon: Icon
    rank: int

    @classmethod
    def of(cls, card: Card, cards: Cards) -> "Face":
        return cls(cards.suits[card.suit].icon, card.rank)

    def size(self) -> Size:
        return WIDTH, HEIGHT

    def paint(self, canvas: Canvas) -> None:
        ink = _INKS[self.icon]
        canvas.box(canvas.rect, theme.PAPER, 7, theme.EDGE)
        # The corner says it all, since cards overlap in a long row.
        canvas.text(str(self.rank), (16, 18), Style(24, ink, "bold"), "centre")
        canvas.icon(self.icon, (16, 42), 18, ink)
        canvas.icon(self.icon, (56, 84), 48, ink)
