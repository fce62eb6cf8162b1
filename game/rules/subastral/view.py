"""What one seat may know of a game of Subastral, and what can be worked out from that."""

from collections import Counter
from itertools import chain

from game.rules.subastral.pieces import CLOUDS, Card, Cards, Pile, Step
from game.state import View


class SubastralView(View, frozen=True, kw_only=True):
    cards: Cards
    round: int
    last_round: int | None  # known once the game-end card is drawn
    step: Step
    hand: Pile
    hand_sizes: tuple[int, ...]
    seen: tuple[Pile, ...]  # by seat: cards that everyone saw go into that hand, and not come out
    clouds: tuple[Pile, ...]
    journals: tuple[tuple[Pile, ...], ...]
    deck: int
    under_end: int
    played_on: int | None
    taken_from: int | None
    waiting: Pile  # new biomes, until their order is chosen
    open_hands: tuple[Pile, ...] = ()  # by seat, and only in the review of a finished game

    @property
    def above_end(self) -> int:
        return max(0, self.deck - self.under_end)

    @property
    def far_cloud(self) -> int | None:
        """After a card is played at one end of the sky, the other end: it may go to hand or journal."""
        return {1: CLOUDS, CLOUDS: 1}.get(self.played_on or 0)

    @property
    def known_hands(self) -> list[Pile]:
        """By seat: the cards that this viewer knows to be in that hand."""
        return [self.hand if seat == self.seat else seen for seat, seen in enumerate(self.seen)]

    def unseen(self) -> Counter[Card]:
        """The cards that may be in the deck. Some of them are in other hands."""
        unseen = self.cards.in_play(len(self.seen))
        unseen.subtract(chain(self.waiting, *self.clouds, *self.known_hands, *chain(*self.journals)))
        return unseen

    def pile_sizes(self, seat: int) -> list[int]:
        return [len(pile) for pile in self.journals[seat]]
