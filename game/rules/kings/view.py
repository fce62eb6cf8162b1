"""What one seat may know of a game of Kings, and what can be worked out from that."""

from game.piles import without
from game.rules.kings.pieces import Card, Cards, Pile
from game.rules.kings.realm import Realm, Turn
from game.state import View


class KingsView(View, frozen=True, kw_only=True):
    cards: Cards
    first: int
    round: int
    turn: Turn
    realms: tuple[Realm, ...]
    hand: Pile  # only the acting seat has one
    hand_size: int
    unseen: tuple[Pile, ...]  # by seat, sorted: its deck, with its hand if that is hidden
    market: tuple[str | None, ...]
    works_to_come: int
    always_lose: bool
    turns_without_loss: int

    def deck_size(self, seat: int) -> int:
        hand_is_hidden = seat == self.to_act and seat != self.seat
        if hand_is_hidden:
            return len(self.unseen[seat]) - self.hand_size
        return len(self.unseen[seat])

    def empire(self, seat: int) -> Pile:
        """Every card that a seat still owns."""
        realm, hand = self.realms[seat], self.hand if seat == self.to_act else ()
        return self.unseen[seat] + realm.discards + realm.table + hand

    @property
    def sizes(self) -> list[int]:
        return [len(self.empire(seat)) for seat in range(len(self.realms))]

    @property
    def discard_sizes(self) -> list[int]:
        return [len(realm.discards) for realm in self.realms]

    def unseen_works(self) -> list[str]:
        """The great works that are still to come, in the order of the card data."""
        out = {*self.market, *(work for realm in self.realms for work in realm.works)}
        return [work for work in self.cards.works if work not in out]

    def spent(self, seat: int) -> list[bool]:
        """For each card on a table, whether its power is used up. Of twins, the first is used first."""
        table = self.realms[seat].table
        if seat != self.to_act or self.turn.step == "over":
            return [False] * len(table)
        return [
            self.cards.kinds[card].power is not None
            and table[place:].count(card) > self.turn.powers.count(card)
            for place, card in enumerate(table)
        ]

    def lost_with_the_unplayed(self, kept: Card | None = None) -> Pile | None:
        """Exactly what that removal takes, after keeping any card named; None while more are to keep."""
        if self.hand_size <= self.turn.keeps:
            return ()
        keeping_now = 0 if kept is None else 1
        if self.turn.keeps > keeping_now:
            return None
        return self.hand if kept is None else without(self.hand, kept)
