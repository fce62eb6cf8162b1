"""Where every card lies, and how much of that a seat sees."""

from collections import Counter
from collections.abc import Hashable
from itertools import chain
from typing import Any, Self

from msgspec.structs import replace

from game.chance import Chance
from game.piles import without
from game.rules.kings import events
from game.rules.kings.moves import KingsMove
from game.rules.kings.pieces import Card, Cards, Pile
from game.rules.kings.realm import Realm, Turn
from game.rules.kings.view import KingsView
from game.state import State, Tell


class Position(State[KingsMove, KingsView]):
    cards: Cards
    chance: Chance
    decks: list[Pile]  # top last
    realms: list[Realm]
    market: tuple[str | None, ...]
    works: tuple[str, ...]  # still to come, top last
    first: int
    seat: int
    round: int = 1
    hand: Pile = ()  # sorted, so that a card's place says nothing of when it came
    turn: Turn = Turn()
    always_lose: bool = True  # the house rule, by which the first release's games were played
    turns_without_loss: int = 0  # how often every unplayed card has been kept, since a card was last removed

    def to_act(self) -> int:
        return self.seat

    @property
    def realm(self) -> Realm:
        return self.realms[self.seat]

    def empire(self, seat: int) -> Pile:
        """Every card that a seat still owns."""
        realm = self.realms[seat]
        return self.decks[seat] + realm.discards + realm.table + (self.hand if seat == self.seat else ())

    def size(self, seat: int) -> int:
        realm, held = self.realms[seat], len(self.hand) if seat == self.seat else 0
        return len(self.decks[seat]) + len(realm.discards) + len(realm.table) + held

    def sizes(self) -> list[int]:
        return [self.size(seat) for seat in range(len(self.realms))]

    def update_realm(self, **fields: Any) -> None:
        self.realms[self.seat] = replace(self.realms[self.seat], **fields)

    def update_turn(self, **fields: Any) -> None:
        self.turn = replace(self.turn, **fields)

    def to_hand(self, card: Card) -> None:
        """Add a card that everyone has seen to the hand."""
        self.hand = tuple(sorted((*self.hand, card)))
        self.update_turn(shown=tuple(sorted((*self.turn.shown, card))))

    def from_hand(self, card: Card) -> None:
        self.hand = without(self.hand, card)
        if card in self.turn.shown:
            self.update_turn(shown=without(self.turn.shown, card))

    def to_table(self, card: Card) -> None:
        self.from_hand(card)
        realm = self.realms[self.seat]
        self.realms[self.seat] = replace(realm, table=(*realm.table, card))

    def to_discards(self, card: Card) -> None:
        self.from_hand(card)
        realm = self.realms[self.seat]
        self.realms[self.seat] = replace(realm, discards=(*realm.discards, card))

    def discard(self, card: Card, tell: Tell) -> None:
        self.to_discards(card)
        tell(events.Discarded(self.seat, (card,)))

    def copy(self) -> Self:
        return replace(self, chance=self.chance.copy(), decks=self.decks[:], realms=self.realms[:])

    def view(self, seat: int | None) -> KingsView:
        hand, hidden = (self.hand, ()) if seat == self.seat else ((), self.hand)
        return KingsView(
            seat=seat,
            to_act=self.seat,
            cards=self.cards,
            first=self.first,
            round=self.round,
            turn=self.turn,
            realms=tuple(self.realms),
            hand=hand,
            hand_size=len(self.hand),
            unseen=tuple(
                tuple(sorted(deck + hidden if owner == self.seat else deck))
                for owner, deck in enumerate(self.decks)
            ),
            market=self.market,
            works_to_come=len(self.works),
            always_lose=self.always_lose,
            turns_without_loss=self.turns_without_loss,
        )

    def _census(self) -> Counter[Hashable]:
        census = Counter[Hashable]()
        for seat, realm in enumerate(self.realms):
            census.update(self.empire(seat) + realm.lineage + realm.removed)
        works = chain(self.works, self.market, *(realm.works for realm in self.realms))
        census.update(("work", work) for work in works if work is not None)
        return census
