"""What one seat may know of a game of Oak, and what can be worked out from that."""

from collections.abc import Iterator
from itertools import chain

from game.rules.oak.ground import Tally, free_greens, showing_acorns, tally
from game.rules.oak.moves import Hop, Rescue
from game.rules.oak.pieces import Cards, Fallen, Leaf, Rescued, Stack, Step
from game.state import View


class OakView(View, frozen=True, kw_only=True):
    cards: Cards
    scatter: int  # picks how the spots lie on the table; no rule reads it
    round: int
    step: Step
    ground: tuple[Stack, ...]  # by spot; a green leaf's icon is unknown unless this seat has looked
    squirrels: tuple[int | None, ...]  # by seat: its spot, or None on the tree
    pile: int
    next_flower: int | None  # the pile lies green side up
    discards: tuple[Fallen, ...]
    fallen: int
    rescued: tuple[Rescued, ...]
    rescues_this_round: int
    finders: tuple[int, ...]  # for each acorn that a player has turned up, their seat
    turned: int | None  # the spot of the leaf whose action is due
    just_looked: int | None  # the seat, if the last move was a look
    finishes_round: bool  # the house rule
    actions_taken: int = 0  # in this turn, before the present one

    def underfoot(self, seat: int) -> Fallen | None:
        spot = self.squirrels[seat]
        return None if spot is None else self.ground[spot][-1]

    def owner(self, leaf: Leaf) -> int | None:
        """The seat that an acorn scores for."""
        played = leaf.icon == "acorn" and leaf.colour in range(len(self.squirrels))
        return leaf.colour if played else None

    def move_onto(self, spot: int) -> Hop | Rescue:
        """What it would be to take one's squirrel there, whether or not that is allowed."""
        top = self.ground[spot][-1]
        return Rescue(spot) if top.brown and top.leaf.icon == "acorn" else Hop(spot)

    @property
    def can_hop(self) -> bool:
        own = self.underfoot(self.to_act)
        return bool(free_greens(self.ground, self.squirrels, own.leaf.flower if own else None))

    @property
    def can_rescue(self) -> bool:
        own = self.underfoot(self.to_act)
        return bool(own and own.leaf.flower == self.to_act and showing_acorns(self.ground, self.to_act))

    @property
    def can_rescue_later(self) -> bool:
        """That takes another action, and a free leaf to start from."""
        exposed = showing_acorns(self.ground, self.to_act)
        acts_again = not self.last_round or self.actions_taken + 1 < self.cards.actions_a_turn
        return bool(exposed and acts_again and free_greens(self.ground, self.squirrels, self.to_act))

    def acorns(self, seat: int) -> Tally:
        """As far as this view can tell. Any that the last turning did not show must be covered."""
        seen = tally(self.ground, self.discards, seat)
        if self.step != "over":
            return seen
        return seen._replace(covered=self.cards.acorns - seen.showing - seen.lost)

    def finds(self, seat: int) -> int:
        """How many acorns, of any colour, this seat has turned up."""
        return self.finders.count(seat)

    @property
    def raided_flower(self) -> int | None:
        """The colour of the grey squirrel that has just been turned."""
        return None if self.turned is None else self.ground[self.turned][-1].leaf.colour

    @property
    def last_round(self) -> bool:
        return self.cards.runs_out(self.pile, self.rescues_this_round)

    @property
    def due_to_draw(self) -> int:
        """For a tree."""
        return min(self.pile, self.cards.tree_draws)

    def out_of_the_pile(self) -> Iterator[Fallen]:
        return chain(self.discards, *self.ground)

    def known(self) -> list[Leaf]:
        """The leaves whose place and icon are both known."""
        return [each.leaf for each in self.out_of_the_pile() if each.leaf.icon != "unknown"]

    def astray(self) -> list[Rescued]:
        """Rescued acorns that have not been seen since, latest first."""
        known = self.known()
        return [each for each in reversed(self.rescued) if each.leaf not in known]
