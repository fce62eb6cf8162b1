from game.rules.autumn.pieces import KINDS, Card, Cards, Kind, Pile, Step, Strike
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
    open_hands: tuple[Pile, ...] = ()  # by seat, only in the review of a finished game

    @property
    def in_decks(self) -> int:
        return sum(self.decks.values())

    def has_picked(self, seat: int) -> bool:
        return self.step != "pick" or self.order.index(seat) < self.order.index(self.turn)

    def losses_to(self, card: Card) -> int:
        """How many cards the viewer would discard if a catastrophe hit now."""
        assert self.seat is not None
        blow, realm = self.cards.catastrophe_on(card), self.realms[self.seat]
        debt = Debt.to_catastrophe(blow, self.seat, realm.toll(self.cards, blow, len(self.struck)))
        return debt.collectable(realm.tableau, self.hand)


def thinnest(sizes: dict[Kind, int], hiding: tuple[Kind, ...]) -> Kind:
    """The deck that time takes from. Of equal decks, it is the one furthest left."""
    return min(hiding or KINDS, key=sizes.__getitem__)
