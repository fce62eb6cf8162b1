"""What is in the box. Players may edit the cards, so these types refuse what cannot be played or drawn."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from game.card_data import Record

PLAYERS = 2

Icon = Literal["sun", "moon", "leaf"]


class Card(NamedTuple):
    suit: int
    rank: int


Pile = tuple[Card, ...]


class Suit(Record, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=12)]
    icon: Icon


class Cards(Record, frozen=True):
    hand: Annotated[int, Meta(ge=1, le=9)]
    ranks: Annotated[int, Meta(ge=1, le=9)]
    suits: tuple[Suit, ...]

    def __post_init__(self) -> None:
        if len({suit.icon for suit in self.suits}) < len(self.suits):
            raise ValueError("each suit needs an icon of its own")
        if len(self.deck()) < PLAYERS * self.hand:
            raise ValueError(f"there are too few cards for two hands of {self.hand}")

    def deck(self) -> list[Card]:
        return [Card(suit, rank) for suit in range(len(self.suits)) for rank in range(1, self.ranks + 1)]

    def name(self, card: Card) -> str:
        return f"{card.rank} of {self.suits[card.suit].name}"
