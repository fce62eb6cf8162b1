"""What one seat may know of a game of Hex, and what can be worked out from that."""

from game.rules.hex.pieces import Cards, Cell, House, Mine, Step, free_places
from game.state import View


class HexView(View, frozen=True, kw_only=True):
    """Everything but the order of the draw pile."""

    cards: Cards
    mines_return: bool
    first: int
    turn: int
    step: Step
    cells: tuple[Cell, ...]
    tiles: tuple[int, ...]  # the tile on each of those cells
    houses: tuple[House, ...]
    pile: int
    drawn: int | None
    decayed: bool
    explores_afar: bool
    supply: int
    spent: int
    mines_lost: tuple[int, ...]

    @property
    def active(self) -> int:
        """The house whose turn it is, even while the other chooses a retreat."""
        return (self.first + self.turn) % 2

    @property
    def places_for_a_tile(self) -> list[Cell]:
        return free_places(self.houses[self.active].ship, self.cells, self.explores_afar)

    @property
    def ringed(self) -> bool:
        """Whether the ship has a tile on every side."""
        return not free_places(self.houses[self.active].ship, self.cells, afar=False)

    @property
    def can_explore(self) -> bool:
        return self.pile > 0 and bool(self.places_for_a_tile)

    @property
    def can_attack(self) -> bool:
        return self.step == "choose" and bool(self.houses[self.active].targets(self.houses[1 - self.active]))

    @property
    def walled_in(self) -> bool:
        """Whether the ship has nowhere to go, short of an attack."""
        return not self.houses[self.active].reach(self.houses[1 - self.active], self.cells)

    @property
    def attacked(self) -> Mine | None:
        """The mine whose owner is retreating from it."""
        return self.houses[1 - self.active].mine_at(self.houses[self.active].ship)

    @property
    def safe_tiles(self) -> int:
        """How many tiles lie above the pile that hides decay."""
        return max(0, self.pile - self.cards.tiles_that_may_be_decay)

    @property
    def decay_chance(self) -> float:
        """The chance that the next tile is decay."""
        return 0.0 if self.decayed or self.safe_tiles else 1 / self.pile
