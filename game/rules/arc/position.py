"""Where every tile and crew member is, and how much of that each seat can see."""

from collections import Counter
from collections.abc import Hashable
from itertools import chain
from typing import Self

from msgspec.structs import replace

from game.rules.arc.events import Attack
from game.rules.arc.moves import ArcMove
from game.rules.arc.pieces import Cards, Hazard, Phase, Step, Structure, Tile
from game.rules.arc.ship import Crew, Ship
from game.rules.arc.view import ArcView, Standing
from game.state import State


class Position(State[ArcMove, ArcView]):
    cards: Cards
    ships: list[Ship]
    deck: tuple[Tile, ...]  # top first
    scanned: tuple[int, ...]  # by seat, how many tiles it knows from the top of the deck
    first: int
    active: int
    deciding: int  # the active seat, or the target of its missile
    discard: tuple[Tile, ...] = ()
    round: int = 1
    phase: Phase = "launch"
    step: Step = "attach"
    working: int | None = None  # the crew member whose order is being resolved
    hazard: Tile | None = None
    standings: tuple[Standing, ...] = ()  # by seat, the tie-breaks as its latest maintenance began

    def to_act(self) -> int:
        return self.deciding

    @property
    def ship(self) -> Ship:
        """The ship of the seat that is deciding now."""
        return self.ships[self.deciding]

    @ship.setter
    def ship(self, ship: Ship) -> None:
        self.ships[self.deciding] = ship

    def _member(self, number: int | None) -> Crew:
        member = self.ship.member(number)
        assert member is not None
        return member

    @property
    def order(self) -> Structure:
        """The tile whose order is being resolved."""
        return self.cards.structures[self.ship.tile_at(self._member(self.working).cell)]

    @property
    def attack(self) -> Attack:
        """The order that is being resolved, as the rival that it is aimed at sees it."""
        ship = self.ships[self.active]
        gunner = ship.member(self.working)
        assert gunner is not None
        return Attack(self.active, ship.tile_at(gunner.cell), gunner.cell)

    @property
    def current_hazard(self) -> Hazard:
        assert self.hazard is not None
        return self.cards.hazards[self.hazard]

    def copy(self) -> Self:
        return replace(self, ships=self.ships[:])

    def view(self, seat: int | None) -> ArcView:
        return ArcView(
            seat=seat,
            to_act=self.deciding,
            cards=self.cards,
            ships=tuple(self.ships),
            deck=len(self.deck),
            discard=self.discard,
            scanned=self.scanned,
            glimpse=() if seat is None else self.deck[: self.scanned[seat]],
            round=self.round,
            first=self.first,
            phase=self.phase,
            step=self.step,
            active=self.active,
            working=self.working,
            hazard=self.hazard,
            standings=self.standings,
        )

    def open_view(self) -> ArcView:
        return replace(self.view(self.deciding), glimpse=self.deck[: max(self.scanned)])

    def _census(self) -> Counter[Hashable]:
        aboard = (ship.tiles + ship.dock for ship in self.ships)
        return Counter(chain(self.deck, self.discard, [self.hazard] if self.hazard else [], *aboard))
