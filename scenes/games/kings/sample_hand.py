"""What a deck that is being built would give: its totals, and a hand drawn from it to try it out."""

from collections import Counter
from collections.abc import Mapping

from game.chance import Chance
from game.match import fresh_seed
from game.rules.kings.pieces import Card, Cards, Goods
from scenes.app import App
from scenes.games.kings import faces
from scenes.ui.menu import Control, Menu, Placed, words
from sprites import theme
from sprites.canvas import Canvas
from sprites.look import Sized
from sprites.stock import Scaled
from sprites.type import Style
from sprites.widgets import ButtonLook, Panel

_TOTALLED = {
    **{resource: resource for resource in Goods._fields},
    "advance": "technology",
    "lore": "lore",
    "record": "to record",
}


class Totals(Sized, frozen=True):
    """What some cards give when each is played once, with what their powers could add."""

    amounts: tuple[tuple[str, int, int], ...]  # a symbol, with the amounts from playing and from powers

    @classmethod
    def of(cls, cards: Cards, copies: Mapping[Card, int], width: float) -> "Totals":
        played, by_powers = Counter[str](), Counter[str]()
        for card, count in copies.items():
            kind = cards.kinds[card]
            for symbol in _TOTALLED:
                played[symbol] += count * getattr(kind.gain, symbol)
                if kind.power:
                    by_powers[symbol] += count * getattr(kind.power.gain, symbol)
        return cls((width, 40), tuple((symbol, played[symbol], by_powers[symbol]) for symbol in _TOTALLED))

    def paint(self, canvas: Canvas) -> None:
        pitch = canvas.size[0] / len(self.amounts)
        canvas.box(canvas.rect, faces.PARCHMENT, 7)
        for place, (symbol, played, by_powers) in enumerate(self.amounts):
            left, total = pitch * place, f"{played}{{{symbol}}} {_TOTALLED[symbol]}".replace(" ", "\xa0")
            top = 3 if by_powers else 11
            faces.SYMBOLS.paint(canvas, total, (left, top), pitch, Style(14, theme.INK, "bold"), "centre")
            if by_powers:
                canvas.text(f"+{by_powers} by powers", (left + pitch / 2, 30), Style(13, theme.INK), "centre")


class SampleHand(Menu):
    overlay = True

    def __init__(self, app: App, cards: Cards, copies: Mapping[Card, int]) -> None:
        super().__init__(app, focused="again")
        self._cards, self._deck = cards, list(Counter(copies).elements())
        self._chance = Chance.seeded(fresh_seed())
        self._draw_again()

    def _draw_again(self) -> None:
        self.hand = sorted(self._chance.shuffled(self._deck)[: self._cards.hand_size])

    def scenery(self) -> list[Placed]:
        pitch = min(178, 890 / len(self.hand))
        left = 640 - pitch * (len(self.hand) - 1) / 2
        return [
            (Panel((940, 440)), (640, 360)),
            words("A sample hand", (200, 162), 600, Style(26, theme.GOLD, "title")),
            *(
                (Scaled(faces.Face(self._cards.kinds[card]), 1.5 * pitch / 178), (left + pitch * place, 322))
                for place, card in enumerate(self.hand)
            ),
            (Totals.of(self._cards, Counter(self.hand), 876), (640, 470)),
        ]

    def controls(self) -> list[Control]:
        return [
            Control(
                "again", ButtonLook("Draw again", "shuffle", "strong", 170), (993, 536), self._draw_again
            ),
            Control("close", ButtonLook("Close", width=110), (840, 536), self.back),
        ]
