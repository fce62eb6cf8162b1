"""What one seat may know of a game of ARC, and what can be worked out from that."""

from collections import Counter
from itertools import chain
from typing import NamedTuple

from game.rules.arc import choices
from game.rules.arc.pieces import Cards, Hazard, Phase, Step, Structure, Tile
from game.rules.arc.ship import Cell, Ship
from game.state import View


class Standing(NamedTuple):
    """What parts ships that go out together, in order."""

    crew: int
    supply: int
    energy: int


class ArcView(View, frozen=True, kw_only=True):
    cards: Cards
    ships: tuple[Ship, ...]
    deck: int
    discard: tuple[Tile, ...]
    scanned: tuple[int, ...]  # by seat: how many tiles it knows, from the top of the deck
    glimpse: tuple[Tile, ...]  # those that this seat knows, top first
    round: int
    first: int
    phase: Phase
    step: Step
    active: int  # whose turn it is, though a missile's target may be deciding
    working: int | None  # the crew member whose order is being resolved
    hazard: Tile | None
    standings: tuple[Standing, ...]  # by seat, when its latest maintenance began

    @property
    def ship(self) -> Ship:
        """That of the seat which decides now."""
        return self.ships[self.to_act]

    @property
    def current_hazard(self) -> Hazard:
        assert self.hazard is not None
        return self.cards.hazards[self.hazard]

    @property
    def order(self) -> Structure:
        """The tile whose order is being resolved."""
        member = self.ships[self.active].member(self.working)
        assert member is not None
        return self.structure(self.active, member.cell)

    @property
    def on_the_scanner(self) -> int:
        """How many tiles the scan that is being resolved shows."""
        return min(self.order.depth, self.deck)

    def structure(self, seat: int, cell: Cell) -> Structure:
        return self.cards.structures[self.ships[seat].tile_at(cell)]

    def hindrance(self, cell: Cell) -> choices.Hindrance | None:
        """What would stop the deciding seat's crew from acting on this tile."""
        return choices.hindrance(self.cards, self.ships, self.to_act, cell, self.deck)

    def idle_crew(self) -> dict[int, choices.Hindrance]:
        """Who is being left with no work, and why. A lack of stores is left out: an order may make them."""
        if self.step != "designate":
            return {}
        reasons = {member.number: self.hindrance(member.cell) for member in self.ship.crew}
        return {number: reason for number, reason in reasons.items() if reason and reason != "usage"}

    def may_give_up(self, cell: Cell) -> bool:
        due = self.step == "jettison" or (
            self.step == "hazard" and choices.tile_will_do(self.ship, self.current_hazard)
        )
        return due and cell in self.ship.expendable()

    def in_deck(self) -> Counter[Tile]:
        """Every other tile is face up, so anyone can count what the deck holds."""
        face_up = Counter(chain(self.discard, *(ship.tiles + ship.dock for ship in self.ships)))
        return self.cards.in_play(len(self.ships)) - face_up - Counter([self.hazard] if self.hazard else [])

    def hazards_in_deck(self) -> int:
        return sum(count for tile, count in self.in_deck().items() if tile in self.cards.hazards)
