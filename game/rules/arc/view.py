from collections import Counter
from itertools import chain
from typing import NamedTuple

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
    def peril(self) -> Hazard:
        assert self.hazard is not None
        return self.cards.hazards[self.hazard]

    @property
    def order(self) -> Structure:
        """The tile whose order is being resolved."""
        member = self.ships[self.active].member(self.working)
        assert member is not None
        return self.structure(self.active, member.cell)

    def structure(self, seat: int, cell: Cell) -> Structure:
        return self.cards.structures[self.ships[seat].tile_at(cell)]

    def in_deck(self) -> Counter[Tile]:
        """Every other tile is face up, so anyone can count what the deck holds."""
        face_up = Counter(chain(self.discard, *(ship.tiles + ship.dock for ship in self.ships)))
        return self.cards.in_play(len(self.ships)) - face_up - Counter([self.hazard] if self.hazard else [])
