"""What one seat may know of a game of Alliance, and what can be worked out from that."""

from fractions import Fraction

from game.piles import without
from game.rules.alliance import grid
from game.rules.alliance.battle import Battle
from game.rules.alliance.campaign import Campaign
from game.rules.alliance.field import Clash, Field
from game.rules.alliance.grid import Tile
from game.rules.alliance.moves import Deploy
from game.rules.alliance.pieces import (
    ALLIANCE,
    DECKS_OF,
    ROME,
    SIDES,
    Card,
    Cards,
    Deck,
    Pile,
    Side,
)
from game.rules.alliance.rush import winning_rush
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
        return Field(self.cards, self.campaign, self.battle.placed)

    def has_forces(self, seat: int) -> bool:
        """Whether an ally has anything to give orders to. One that has not is passed over."""
        if self.has_reserves(seat):
            return True
        return not self.campaign.commands[seat].isdisjoint(self.battle.placed.values())

    def unseen(self, deck: Deck) -> Pile:
        """The cards of a deck that this seat cannot place: in the deck, or in a hand that is hidden."""
        seen = {*self.battle.face_up(), *self.hands[deck]}
        return tuple(card for card in self.campaign.army(deck) if card not in seen)

    def breakthrough(self) -> tuple[Tile, ...]:
        """After a checkmate, the route by which the winner would have walked in. Otherwise it is empty."""
        if self.battle.step not in ("prize", "over"):
            return ()
        last = self.campaign.results[-1]
        if last.ending != "checkmate" or last.winner is None:
            return ()
        return self.field().breakthrough(last.winner)

    # Who is ahead

    def fallen(self, side: Side) -> Pile:
        return tuple(card for card in self.battle.graveyard if self.campaign.sides[card] == side)

    def army_size(self, side: Side) -> int:
        """How many cards the side drew for this battle."""
        return sum(min(self.cards.hand_size(deck), len(self.campaign.army(deck))) for deck in DECKS_OF[side])

    def side_ahead(self) -> Side | None:
        """The side that has won more battles, or failing that has lost the smaller share of its army."""
        alliance, rome = (
            (self.campaign.wins(side), -Fraction(len(self.fallen(side)), max(1, self.army_size(side))))
            for side in SIDES
        )
        if alliance == rome:
            return None
        return ALLIANCE if alliance > rome else ROME

    # What is asked of the seat that is to act

    @property
    def enemy_army(self) -> Pile:
        return self.campaign.army(*DECKS_OF[1 - self.acting_side])

    @property
    def stakes_wanted(self) -> int:
        return self.cards.stakes - len(self.battle.stakes[self.acting_side])

    @property
    def vanguard_wanted(self) -> int:
        in_hand = sum(self.hand_sizes[deck] for deck in DECKS_OF[self.acting_side])
        return self.battle.vanguard_wanted(self.cards, self.campaign, self.acting_side, in_hand)

    @property
    def redraws_left(self) -> int:
        return self.campaign.share(self.to_act, self.cards.redraws) - len(self.battle.put_back)

    @property
    def drawn_if_quiet(self) -> bool:
        return self.battle.drawn_if_quiet(self.cards)

    @property
    def ally_is_next(self) -> bool:
        ally = self.campaign.ally_after(self.to_act)
        return ally is not None and (self.battle.step == "vanguard" or self.has_forces(ally))

    def has_reserves(self, seat: int) -> bool:
        """Whether it holds a card that may join the battle this turn."""
        held = any(self.hand_sizes[deck] for deck in self.campaign.decks_of(seat))
        return held and self.battle.reserves_may_deploy

    def commanded(self) -> list[Card]:
        return [card for card in self.battle.placed.values() if card in self.campaign.commands[self.to_act]]

    def dangers(self) -> list[Tile]:
        """The enemies that could win on their next turn, if the battle lasts that long."""
        return [] if self.drawn_if_quiet else self.field().runners(1 - self.acting_side)

    def rush_allowed_by(self, deployment: Deploy) -> Tile | None:
        """An enemy rider that is sure to win after this deployment, which another deployment could stop."""
        side, field = self.acting_side, self.field()
        if self.battle.step != "vanguard" or side == self.battle.first:
            return None
        still_to_deploy = (seat for seat in self.campaign.seats_of(side) if seat >= self.to_act)
        decks = (deck for seat in still_to_deploy for deck in self.campaign.decks_of(seat))
        hand = tuple(card for deck in decks for card in self.hands[deck])
        deployed = field.after_deploying({deployment.tile: deployment.card})
        rider = winning_rush(deployed, side, without(hand, deployment.card))
        return rider if rider is not None and winning_rush(field, side, hand) is None else None

    def winners(self) -> list[Tile]:
        """Its units that can win at once."""
        placed, ours = self.battle.placed, self.commanded()
        runners = self.field().runners(self.acting_side)
        return [tile for tile in runners if placed[tile] in ours and self.battle.may_march(placed[tile])]

    # What a unit on the board can still do this turn

    def wins_by_marching(self, card: Card, tile: Tile) -> bool:
        return grid.infiltrates(self.campaign.sides[card], tile)

    def can_attack(self, card: Card) -> bool:
        """From where it stands."""
        field, ranged = self.field(), self.cards.units[card].category == "ranged"
        return self.battle.may_attack(card, ranged) and bool(field.targets(field.tile_of(card)))

    def is_spent(self, card: Card) -> bool:
        return self.battle.step == "fight" and not (self.battle.may_march(card) or self.can_attack(card))

    def attacks_after_marching(self, card: Card, tile: Tile) -> dict[Tile, Clash]:
        """By target. A Ranged unit that moves has none, and nor has a unit whose move ends the battle."""
        if self.cards.units[card].category == "ranged" or self.wins_by_marching(card, tile):
            return {}
        field = self.field()
        moved = field.after_march(field.tile_of(card), tile)
        return {target: moved.clash(tile, target) for target in grid.each_of(moved.targets(tile))}
