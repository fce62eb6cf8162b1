"""Where every card lies, and how much of that each seat can see."""

from collections import Counter
from collections.abc import Hashable
from itertools import chain
from math import inf
from typing import Self

from msgspec.structs import replace

from game.chance import Chance
from game.rules.autumn.moves import AutumnMove
from game.rules.autumn.pieces import KINDS, USUAL_ACTIONS, Card, Cards, Kind, Pile, Step, Strike
from game.rules.autumn.realm import Debt, Realm
from game.rules.autumn.view import AutumnView
from game.state import State


class Position(State[AutumnMove, AutumnView]):
    cards: Cards
    chance: Chance
    decks: dict[Kind, Pile]  # top last
    hidden: dict[Kind, Card]  # the catastrophes that are still in the decks
    unused: Pile  # the catastrophes that are not in this game
    opening: Pile
    realms: list[Realm]
    hands: list[Pile]
    order: tuple[int, ...]
    turn: int
    lowest: int  # the fewest cards that the decks have held at a round's end
    step: Step = "pick"
    round: int = 1
    actions: int = USUAL_ACTIONS
    shuffled: tuple[Kind, ...] = ()
    gone: Pile = ()
    struck: tuple[Strike, ...] = ()
    striking: bool = False  # the last catastrophe's losses are being chosen
    dusk: bool = False  # the round's last turn is over
    beaten: int | None = None  # the seat that lost a battle, until the attacker names a place to discard from
    debts: tuple[Debt, ...] = ()
    draws_due: tuple[Kind, ...] = ()  # the mover's draws that are waiting for a catastrophe to be settled
    # The house rules. A position from the first release lacks these keys, and was played with both.
    truce: bool = True
    lost_draws: bool = True

    def to_act(self) -> int:
        return self.debts[0].seat if self.step == "discard" else self.turn

    def payable(self, debt: Debt) -> list[Card]:
        return debt.payable_with(self.cards, self.realms[debt.seat].tableau, self.hands[debt.seat])

    def _survivors(self) -> list[int]:
        return [seat for seat in self.order if not self.realms[seat].fallen]

    def _hiding(self) -> tuple[Kind, ...]:
        """The decks that still hold a catastrophe."""
        return tuple([kind for kind in KINDS if kind in self.hidden])

    def _thinnest(self) -> Kind:
        """The deck that time takes from. Of equal decks, it is the one furthest left."""
        thinnest, fewest = KINDS[0], inf
        for kind in KINDS:
            if kind in self.hidden and len(self.decks[kind]) < fewest:
                thinnest, fewest = kind, len(self.decks[kind])
        return thinnest

    def _backs(self, hand: Pile) -> tuple[Kind, ...]:
        """The kinds that the backs of a hand show. Even the kind of an opening pick is secret."""
        if self.step == "pick":
            return ()
        return tuple(self.cards.kind_of[card] for card in hand)

    def _offered_to(self, seat: int | None) -> Pile:
        """The opening cards that a seat has had to pick from, or none if its pick is still to come."""
        if self.step != "pick" or seat is None or not (seat == self.turn or self.hands[seat]):
            return ()
        picked_since = (self.hands[each] for each in self.order[self.order.index(seat) :])
        return tuple(sorted(chain(self.opening, *picked_since)))

    def copy(self) -> Self:
        return replace(
            self,
            chance=self.chance.copy(),
            decks=self.decks.copy(),
            hidden=self.hidden.copy(),
            realms=self.realms[:],
            hands=self.hands[:],
        )

    def view(self, seat: int | None) -> AutumnView:
        return AutumnView(
            seat=seat,
            to_act=self.to_act(),
            cards=self.cards,
            step=self.step,
            round=self.round,
            order=self.order,
            turn=self.turn,
            actions=self.actions,
            realms=tuple(self.realms),
            hand=() if seat is None else self.hands[seat],
            backs=tuple(self._backs(hand) for hand in self.hands),
            offered=self._offered_to(seat),
            decks={kind: len(self.decks[kind]) for kind in KINDS},
            hiding=self._hiding(),
            shuffled=self.shuffled,
            omens=self.hidden.copy() if seat is not None and self.realms[seat].foresees else {},
            lowest=self.lowest,
            gone=self.gone,
            struck=self.struck,
            striking=self.striking,
            dusk=self.dusk,
            beaten=self.beaten,
            debts=self.debts,
            draws_due=self.draws_due,
            truce=self.truce,
            lost_draws=self.lost_draws,
        )

    def open_view(self) -> AutumnView:
        return replace(self.view(self.to_act()), open_hands=tuple(self.hands), omens=self.hidden.copy())

    def _census(self) -> Counter[Hashable]:
        tableaux = (realm.tableau for realm in self.realms)
        elsewhere = self.unused + self.opening + self.gone + tuple(strike.card for strike in self.struck)
        return Counter(chain(elsewhere, *self.decks.values(), *self.hands, *tableaux))
