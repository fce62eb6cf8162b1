from game.state import View
from ninefold_example.rules.pieces import Card, Cards, Pile


class ExampleView(View, frozen=True, kw_only=True):
    cards: Cards
    hands: tuple[tuple[Card | None, ...], ...]  # by seat; None is a card seen from the back
    won: tuple[Pile, ...]
    led: Card | None

    def tricks(self, seat: int) -> int:
        return len(self.won[seat]) // 2
