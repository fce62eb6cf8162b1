"""The rules, in the order of a turn."""

from collections import Counter
from collections.abc import Hashable
from itertools import chain
from typing import ClassVar, Self

from msgspec.structs import replace

from game.outcome import Ending, Outcome, Score, highest
from game.piles import without
from game.state import Move, State, Tell
from ninefold_example.rules import events
from ninefold_example.rules.moves import Play
from ninefold_example.rules.objections import objection
from ninefold_example.rules.pieces import PLAYERS, Card, Cards, Pile
from ninefold_example.rules.view import ExampleView

LAST_TRICK = Ending("last-trick", "The last trick has been taken.")


class ExampleState(State[Play, ExampleView]):
    move_types: ClassVar[tuple[type[Move], ...]] = (Play,)

    cards: Cards
    aside: Pile  # never dealt, so that neither player can work out the other's hand
    hands: list[Pile]
    won: list[Pile]
    led: Card | None = None
    seat: int = 0

    def to_act(self) -> int:
        return self.seat

    def legal_moves(self) -> list[Play]:
        hand = self.hands[self.seat]
        following = [card for card in hand if self.led and card.suit == self.led.suit]
        return [Play(card) for card in following or hand]

    def _objection(self, move: Play) -> str:
        return objection(self.view(self.seat), move)

    def _carry_out(self, move: Play, tell: Tell) -> None:
        self.hands[self.seat] = without(self.hands[self.seat], move.card)
        tell(events.Played(self.seat, move.card))
        if self.led:
            self._take_trick(self.led, move.card, tell)
        else:
            self.led, self.seat = move.card, 1 - self.seat

    def _take_trick(self, led: Card, reply: Card, tell: Tell) -> None:
        beaten = reply.suit == led.suit and reply.rank > led.rank
        taker = self.seat if beaten else 1 - self.seat
        self.won[taker] += (led, reply)
        self.led, self.seat = None, taker
        tell(events.Took(taker))

    def tricks(self, seat: int) -> int:
        return len(self.won[seat]) // 2

    def outcome(self) -> Outcome | None:
        if any(self.hands):
            return None
        scores = tuple(Score((("Tricks", self.tricks(seat)),)) for seat in range(PLAYERS))
        return Outcome.of(LAST_TRICK, highest(scores), scores, rounds=self.cards.hand)

    def view(self, seat: int | None) -> ExampleView:
        hands = tuple(hand if owner == seat else (None,) * len(hand) for owner, hand in enumerate(self.hands))
        return ExampleView(
            seat=seat, to_act=self.seat, cards=self.cards, hands=hands, won=tuple(self.won), led=self.led
        )

    def open_view(self) -> ExampleView:
        return replace(self.view(self.seat), hands=tuple(self.hands))

    def copy(self) -> Self:
        return replace(self, hands=self.hands[:], won=self.won[:])

    def _census(self) -> Counter[Hashable]:
        return Counter(chain(self.aside, *self.hands, *self.won, [self.led] if self.led else []))
