from game.rules.alliance.field import Field
from game.rules.alliance.pieces import Cards, Deck, Pile, Side
from game.rules.alliance.records import Battle, Campaign
from game.state import View


class AllianceView(View, frozen=True, kw_only=True):
    cards: Cards
    campaign: Campaign
    battle: Battle
    hands: tuple[Pile, ...]  # by deck; empty for the decks of the other side
    hand_sizes: tuple[int, ...]
    deck_sizes: tuple[int, ...]

    @property
    def acting_side(self) -> Side:
        return self.campaign.side_of(self.to_act)

    @property
    def own_side(self) -> Side | None:
        return None if self.seat is None else self.campaign.side_of(self.seat)

    def field(self) -> Field:
        return Field(self.cards, self.campaign.sides, self.battle.placed, self.campaign.mutual_loss)

    def has_forces(self, seat: int) -> bool:
        """Whether an ally has anything to give orders to. One that has not is passed over."""
        if self.battle.reserves_may_deploy and any(self.hand_sizes[d] for d in self.campaign.decks_of(seat)):
            return True
        return not self.campaign.commands[seat].isdisjoint(self.battle.placed.values())

    def unseen(self, deck: Deck) -> Pile:
        """The cards of a deck that this seat cannot place: in the deck, or in a hand that is hidden."""
        seen = {*self.battle.placed.values(), *self.battle.graveyard, *self.hands[deck]}
        return tuple(card for card in self.campaign.army(deck) if card not in seen)
