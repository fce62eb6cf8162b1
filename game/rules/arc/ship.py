"""One ARC: its tiles, crew and stores, and what holds it together. Every change gives a new ship."""

from functools import lru_cache
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from game.rules.arc.pieces import STARTING_STORES, Cards, Stores, Tile

Cell = tuple[int, int]  # across and down from the Bridge

BRIDGE: Cell = (0, 0)


@lru_cache(maxsize=1024)
def neighbours(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


@lru_cache(maxsize=1024)
def _adrift(cells: tuple[Cell, ...], lost: Cell) -> tuple[Cell, ...]:
    loose = set(cells) - {lost, BRIDGE}
    joined = [BRIDGE]
    for each in joined:
        for near in neighbours(each):
            if near in loose:
                loose.remove(near)
                joined.append(near)
    return tuple([each for each in cells if each in loose])


class Crew(NamedTuple):
    number: int
    cell: Cell
    done: bool = False  # has moved, or acted, in this phase


class Ship(msgspec.Struct, frozen=True):
    cells: tuple[Cell, ...] = ()
    tiles: tuple[Tile, ...] = ()  # one for each cell
    crew: tuple[Crew, ...] = ()
    supply: int = 0
    energy: int = 0
    shields: int = 0
    damaged: tuple[Cell, ...] = ()
    dock: tuple[Tile, ...] = ()  # drawn, and not yet attached
    out_in: int | None = None  # the round that put it out of the game
    finds: int = 0  # structures found by exploring, for the score sheet
    attacks: int = 0  # attacks made, for the score sheet

    @classmethod
    def launched(cls, cards: Cards, dock: tuple[Tile, ...]) -> "Ship":
        plan = {}
        for y, row in enumerate(cards.ship, start=-1):
            for x, tile in enumerate(row, start=-1):
                plan[x, y] = tile
        quarters = [cell for cell, tile in plan.items() if cards.structures[tile].quarters]
        crew = tuple(Crew(number, cell) for number, cell in enumerate(quarters, start=1))
        return cls(tuple(plan), tuple(plan.values()), crew, STARTING_STORES, STARTING_STORES, dock=dock)

    def lost_in(self, last_round: int) -> "Ship":
        """The ship once it is out of the game. Only the counts for the score sheet are kept."""
        return Ship(out_in=last_round, finds=self.finds, attacks=self.attacks)

    # Tiles

    def tile_at(self, cell: Cell) -> Tile:
        return self.tiles[self.cells.index(cell)]

    def free_edges(self) -> list[Cell]:
        taken = set(self.cells)
        edges = [near for cell in self.cells for near in neighbours(cell) if near not in taken]
        return list(dict.fromkeys(edges))

    def attached(self, tile: Tile, cell: Cell) -> "Ship":
        index = self.dock.index(tile)
        dock = self.dock[:index] + self.dock[index + 1 :]
        return replace(self, cells=(*self.cells, cell), tiles=(*self.tiles, tile), dock=dock)

    def expendable(self) -> list[Cell]:
        """The tiles that may be given up. The Bridge may only be given up when it is the last."""
        return [cell for cell in self.cells if cell != BRIDGE] or [*self.cells]

    def adrift_without(self, cell: Cell) -> tuple[Cell, ...]:
        """The other tiles that are joined to the Bridge only through this one."""
        return _adrift(self.cells, cell)

    def without(self, cell: Cell) -> "Ship":
        """What is left when a tile goes, with all that it held on and everyone aboard them."""
        lost = (cell, *self.adrift_without(cell))
        return replace(
            self,
            cells=tuple([each for each in self.cells if each not in lost]),
            tiles=tuple([tile for at, tile in zip(self.cells, self.tiles, strict=True) if at not in lost]),
            crew=tuple([member for member in self.crew if member.cell not in lost]),
            damaged=tuple([each for each in self.damaged if each not in lost]),
        )

    def with_damage(self, cell: Cell) -> "Ship":
        return replace(self, damaged=(*self.damaged, cell))

    # Crew

    def member(self, number: int | None) -> Crew | None:
        return next((member for member in self.crew if member.number == number), None)

    def aboard(self, cell: Cell) -> list[Crew]:
        return [member for member in self.crew if member.cell == cell]

    def with_room(self, cards: Cards) -> list[Cell]:
        posts, structures = [member.cell for member in self.crew], cards.structures
        return [
            cell
            for cell, tile in zip(self.cells, self.tiles, strict=True)
            if cell not in posts or posts.count(cell) < structures[tile].capacity
        ]

    def free_bunk(self, cards: Cards) -> Cell | None:
        """A tile of quarters that has room for a woken crew member, if there is one."""
        return next((c for c in self.with_room(cards) if cards.structures[self.tile_at(c)].quarters), None)

    def posted(self, number: int, cell: Cell) -> "Ship":
        """The ship with a crew member on this tile, marked as done for the phase."""
        others = [member for member in self.crew if member.number != number]
        return replace(self, crew=tuple(sorted((*others, Crew(number, cell, True)))))

    def less_crew(self, number: int) -> "Ship":
        return replace(self, crew=tuple([member for member in self.crew if member.number != number]))

    def rested(self) -> "Ship":
        """The ship with all its crew ready for the next phase."""
        return replace(self, crew=tuple([Crew(m.number, m.cell) if m.done else m for m in self.crew]))

    # Stores

    def affords(self, cost: Stores) -> bool:
        return self.supply >= cost.supply and self.energy >= cost.energy

    def up_to(self, wanted: Stores) -> Stores:
        return Stores(min(self.supply, wanted.supply), min(self.energy, wanted.energy))

    def plus(self, stores: Stores) -> "Ship":
        return replace(self, supply=self.supply + stores.supply, energy=self.energy + stores.energy)

    def minus(self, stores: Stores) -> "Ship":
        return replace(self, supply=self.supply - stores.supply, energy=self.energy - stores.energy)
