"""What lies open on the table: each seat's realm, and the turn in progress."""

from collections.abc import Iterable

import msgspec

from game.rules.kings.pieces import Card, Cards, Deed, Goods, Pile, Step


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
    """The facts about the turn in progress, which are all reset when it ends."""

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
    may_keep_all: bool = False  # whether Keeps may leave the removal with nothing to take

    def may_remove_unplayed(self, hand_size: int) -> bool:
        return hand_size > (0 if self.may_keep_all else self.keeps)

    def price(self, cards: Cards, card: Card) -> int:
        return 0 if self.seizures else cards.kinds[card].price

    def usable_powers(self, cards: Cards) -> list[Card]:
        unused = dict.fromkeys(self.powers)
        return [card for card in unused if (power := cards.kinds[card].power) and self.goods.cover(power.pay)]

    def recordable(self, cards: Cards, hand: Pile) -> list[Card]:
        return [card for card in cards.family if card in hand] if self.records else []

    def affordable(self, cards: Cards, market: tuple[str | None, ...]) -> list[str]:
        return [work for work in market if work is not None and self.goods.cover(cards.works[work].cost)]
