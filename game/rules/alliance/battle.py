"""What everyone knows of the battle in progress."""

from typing import Annotated, Literal

import msgspec

from game.rules.alliance.campaign import Campaign
from game.rules.alliance.grid import ROWS, ZONE_ROWS, Tile
from game.rules.alliance.pieces import (
    ALLIANCE,
    SIDES,
    Card,
    Cards,
    Deck,
    Pile,
    Side,
)

Step = Literal["stakes", "vanguard", "redraw", "fight", "prize", "truce", "over"]

_Advance = Annotated[int, msgspec.Meta(ge=0, lt=ROWS)]  # in rows from a side's back row


class Battle(msgspec.Struct):
    """The public state of one battle. Its fields hold values that never change, so a shallow copy is safe."""

    first: Side = ALLIANCE
    step: Step = "vanguard"
    turn: int = 0  # how many turns the two sides have finished between them
    stakes: tuple[Pile, Pile] = ((), ())  # by side: the enemy cards that it named
    put_back: tuple[Deck, ...] = ()  # the decks that owe the acting seat a card
    placed: dict[Tile, Card] = {}
    graveyard: Pile = ()
    left_in_hand: Pile = ()  # both sides' cards, turned up once the battle has ended
    arrived: Pile = ()  # the units deployed this turn
    marched: Pile = ()  # the units that have moved this turn
    attacked: Pile = ()  # the units that have attacked this turn
    farthest: tuple[_Advance, _Advance] = (ZONE_ROWS - 1, ZONE_ROWS - 1)  # by side
    quiet_from: int = 0  # the first turn after the last loss, deployment or new advance

    @property
    def round(self) -> int:
        return self.turn // 2 + 1

    @property
    def quiet_turns(self) -> int:
        return max(0, self.turn - self.quiet_from)

    def drawn_if_quiet(self, cards: Cards) -> bool:
        """Whether the battle will be drawn if this turn has no loss, deployment or new advance."""
        return self.quiet_turns + 1 == 2 * cards.quiet_rounds

    @property
    def reserves_may_deploy(self) -> bool:
        return self.turn >= len(SIDES)

    def face_up(self) -> Pile:
        return (*self.placed.values(), *self.graveyard, *self.left_in_hand)

    def vanguard_wanted(self, cards: Cards, campaign: Campaign, side: Side, in_hand: int) -> int:
        placed = sum(campaign.sides[card] == side for card in self.placed.values())
        return min(cards.opening_units - placed, in_hand)

    def may_march(self, card: Card) -> bool:
        return card not in self.marched and card not in self.attacked and card not in self.arrived

    def may_attack(self, card: Card, ranged: bool) -> bool:
        return (
            card not in self.attacked and card not in self.arrived and not (ranged and card in self.marched)
        )
