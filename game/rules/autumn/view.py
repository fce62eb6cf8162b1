"""What one seat may know of a game of Autumn, and what can be worked out from that."""

from itertools import chain

from game.rules.autumn.choices import legal_actions
from game.rules.autumn.moves import AutumnMove
from game.rules.autumn.pieces import TRUCE_ROUNDS, Card, Cards, Kind, Pile, Step, Strike
from game.rules.autumn.realm import Debt, Realm
from game.state import View


class AutumnView(View, frozen=True, kw_only=True):
    cards: Cards
    step: Step
    round: int
    order: tuple[int, ...]  # of the opening pick, and then of turns
    turn: int  # whose it is; another seat may be discarding
    actions: int
    realms: tuple[Realm, ...]
    hand: Pile  # in the opening, the card that this seat has picked
    backs: tuple[tuple[Kind, ...], ...]  # by seat, the kinds in its hand; none in the opening
    offered: Pile  # in the opening, what this seat had to pick from
    decks: dict[Kind, int]
    hiding: tuple[Kind, ...]  # the decks that still hold a catastrophe
    shuffled: tuple[Kind, ...]  # the decks in which it is no longer third from the bottom
    omens: dict[Kind, Card]  # the catastrophes that this seat has foreseen
    lowest: int
    gone: Pile
    struck: tuple[Strike, ...]
    striking: bool
    dusk: bool
    beaten: int | None
    debts: tuple[Debt, ...]
    draws_due: tuple[Kind, ...]
    truce: bool
    lost_draws: bool
    open_hands: tuple[Pile, ...] = ()  # by seat, only in the review of a finished game

    @property
    def in_decks(self) -> int:
        return sum(self.decks.values())

    @property
    def at_peace(self) -> bool:
        return self.truce and self.round <= TRUCE_ROUNDS

    @property
    def draws_owed(self) -> int:
        """How many more cards must leave the decks this round, if time is not to take one."""
        if self.dusk or self.step in ("pick", "over"):
            return 0
        return max(0, self.in_decks - self.lowest + 1)

    def cards_over_catastrophe(self, kind: Kind) -> int | None:
        """In a deck that hides one. None once a shuffle has lost its place."""
        return None if kind in self.shuffled else self.decks[kind] - self.cards.cards_under_a_catastrophe - 1

    def unseen(self, kind: Kind) -> list[Card]:
        """The cards that may be in a deck. Some of them may be in other hands."""
        seen = {*self.hand, *self.offered, *self.gone, *chain(*self.open_hands)}
        seen.update(*(realm.tableau for realm in self.realms))
        return [card for card in self.cards.of_kind[kind] if card not in seen]

    def possible_catastrophes(self) -> list[Card]:
        """Those that may still be hidden in the decks."""
        if self.omens or not self.hiding:
            return sorted(self.omens.values())
        past = {strike.card for strike in self.struck}
        return [card for card in self.cards.catastrophe_cards if card not in past]

    def legal_actions(self) -> list[AutumnMove]:
        """Those of the seat whose turn it is. Only its own view knows the ones that use its hand."""
        hand = self.hand if self.seat == self.turn else ()
        return legal_actions(self.cards, self.realms, self.order, self.turn, hand, self.decks, self.at_peace)

    def has_picked(self, seat: int) -> bool:
        return self.step != "pick" or self.order.index(seat) < self.order.index(self.turn)

    def losses_to(self, card: Card) -> int:
        """How many cards the viewer would discard if a catastrophe hit now."""
        assert self.seat is not None
        blow, realm = self.cards.catastrophe_on(card), self.realms[self.seat]
        debt = Debt.to_catastrophe(blow, self.seat, realm.toll(self.cards, blow, len(self.struck)))
        return debt.collectable(self.cards, realm.tableau, self.hand)
