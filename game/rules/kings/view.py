"""What lies open on the table, and what one seat knows besides."""

from collections.abc import Iterable

import msgspec

from game.piles import without
from game.rules.kings.pieces import Card, Cards, Deed, Goods, Pile, Step
from game.state import View


class Realm(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """All that is face up in front of one seat."""

    name: str
    table: Pile = ()
    discards: Pile = ()
    lineage: Pile = ()
    removed: Pile = ()
    works: tuple[str, ...] = ()
    technology: int = 0
    lore: int = 0

    def exposed(self, cards: Cards) -> Iterable[Card]:
        """The kinds of card that a rival may take."""
        kinds = dict.fromkeys(self.table)
        return kinds if cards.guards.isdisjoint(kinds) else [card for card in kinds if card in cards.guards]


class Turn(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """All that is forgotten when the turn passes."""

    step: Step = "play"
    goods: Goods = Goods()
    powers: Pile = ()  # played cards whose power is still to use
    deeds: tuple[Deed, ...] = ()
    records: int = 0
    keeps: int = 0
    seizures: int = 0
    wrote_lore: bool = False
    shown: Pile = ()  # cards that everyone knows to be in the hand
    taking: tuple[int, Card] | None = None  # from whom, and what
    owed: int = 0

    def price(self, cards: Cards, card: Card) -> int:
        return 0 if self.seizures else cards.kinds[card].price

    def usable_powers(self, cards: Cards) -> list[Card]:
        unused = dict.fromkeys(self.powers)
        return [card for card in unused if (power := cards.kinds[card].power) and self.goods.cover(power.pay)]

    def recordable(self, cards: Cards, hand: Pile) -> list[Card]:
        return [card for card in cards.family if card in hand] if self.records else []

    def affordable(self, cards: Cards, market: tuple[str | None, ...]) -> list[str]:
        return [work for work in market if work is not None and self.goods.cover(cards.works[work].cost)]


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

    def deck_size(self, seat: int) -> int:
        return len(self.unseen[seat]) - self.hand_size * (seat == self.to_act != self.seat)

    def empire(self, seat: int) -> Pile:
        """Every card that a seat still owns."""
        realm, hand = self.realms[seat], self.hand if seat == self.to_act else ()
        return self.unseen[seat] + realm.discards + realm.table + hand

    @property
    def sizes(self) -> list[int]:
        return [len(self.empire(seat)) for seat in range(len(self.realms))]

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
        if self.turn.keeps > (kept is not None):
            return None
        return self.hand if kept is None else without(self.hand, kept)
