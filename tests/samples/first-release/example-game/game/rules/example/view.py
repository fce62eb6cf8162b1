from game.rules.example.pieces import Card, Cards, Pile
from game.state import View


class ExampleView(View, frozen=True, kw_only=True):
    cards: Cards
    hands: tuple[tuple[Card | None, ...], ...]  # by seat; None is a card seen from the back
    won: tuple[Pile, ...]
    led: Card | None

    def tricks(self, seat: int) -> int:
        return len(self.won[seat]) // 2
