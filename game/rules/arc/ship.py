"""One ARC: its tiles, crew and stores, and what holds it together. Every change gives a new ship."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from game.rules.arc.pieces import Cards, Stores, Structure, Tile

Cell = tuple[int, int]  # across and down from the Bridge, or from where it was

BRIDGE: Cell = (0, 0)
_NOTHING = Stores()


@lru_cache(maxsize=1024)
def neighbours(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


@lru_cache(maxsize=1024)
def _can_be_bypassed(cells: tuple[Cell, ...], cell: Cell) -> bool:
    """Whether a tile's neighbours are joined to each other round its corners. This is quick, and usual."""
    (x, y), taken = cell, set(cells)
    north, east, south, west = [near in taken for near in neighbours(cell)]
    corners = (
        north and east and (x + 1, y - 1) in taken,
        south and east and (x + 1, y + 1) in taken,
        south and west and (x - 1, y + 1) in taken,
        north and west and (x - 1, y - 1) in taken,
    )
    return north + east + south + west - sum(corners) <= 1


@lru_cache(maxsize=1024)
def _sections(cells: tuple[Cell, ...], lost: Cell) -> tuple[tuple[Cell, ...], ...]:
    """The groups of joined tiles that a ship falls into without one cell, that with the oldest tile first."""
    loose, sections = set(cells) - {lost}, []
    for start in cells:
        if start in loose:
            loose.remove(start)
            joined = [start]
            for each in joined:
                for near in neighbours(each):
                    if near in loose:
                        loose.remove(near)
                        joined.append(near)
            sections.append(tuple(joined))
    return tuple(sections)


@dataclass(frozen=True)
class Extent:
    """The corners of the smallest box that holds every tile that a ship has had.

    The table frames a ship by it, so that the ship stays still as it loses tiles. No rule reads it, and older
    saves lack it, so it is left out when ships are compared.
    """

    low: Cell = field(default=BRIDGE, compare=False)
    high: Cell = field(default=BRIDGE, compare=False)

    def including(self, *cells: Cell) -> "Extent":
        xs, ys = zip(self.low, self.high, *cells, strict=True)
        return Extent((min(xs), min(ys)), (max(xs), max(ys)))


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
    cargo: tuple[tuple[Cell, Stores], ...] = ()  # only for the tiles that have some
    bridge_last: bool = True  # the house rule; a save that lacks this field was played with it
    extent: Extent = Extent()

    @classmethod
    def launched(cls, cards: Cards, dock: tuple[Tile, ...], bridge_last: bool) -> "Ship":
        plan = {}
        for y, row in enumerate(cards.ship, start=-1):
            for x, tile in enumerate(row, start=-1):
                plan[x, y] = tile
        quarters = [cell for cell, tile in plan.items() if cards.structures[tile].quarters]
        crew = tuple(Crew(number, cell) for number, cell in enumerate(quarters, start=1))
        return cls(
            cells=tuple(plan),
            tiles=tuple(plan.values()),
            crew=crew,
            supply=cards.starting_supply,
            energy=cards.starting_energy,
            dock=dock,
            bridge_last=bridge_last,
            extent=Extent().including(*plan),
        )

    def lost_in(self, last_round: int) -> "Ship":
        """The ship once it is out of the game. Only its extent and its counts for the score are kept."""
        return Ship(out_in=last_round, finds=self.finds, attacks=self.attacks, extent=self.extent)

    # Tiles

    def tile_at(self, cell: Cell) -> Tile:
        return self.tiles[self.cells.index(cell)]

    def free_edges(self) -> list[Cell]:
        taken = {BRIDGE, *self.cells}  # nothing takes the place of a lost Bridge
        edges = [near for cell in self.cells for near in neighbours(cell) if near not in taken]
        return list(dict.fromkeys(edges))

    def snuggest_edge(self) -> Cell:
        """The free edge that touches most tiles, and of those the nearest to the middle."""
        taken = set(self.cells)

        def looseness(edge: Cell) -> tuple[int, int]:
            return -len(taken.intersection(neighbours(edge))), edge[0] ** 2 + edge[1] ** 2

        return min(self.free_edges(), key=looseness)

    def attached(self, tile: Tile, cell: Cell) -> "Ship":
        index = self.dock.index(tile)
        dock = self.dock[:index] + self.dock[index + 1 :]
        cells, tiles = (*self.cells, cell), (*self.tiles, tile)
        return replace(self, cells=cells, tiles=tiles, dock=dock, extent=self.extent.including(cell))

    def expendable(self) -> list[Cell]:
        """The tiles that may be given up. Under the house rule, the Bridge may only when it is the last."""
        if not self.bridge_last:
            return [*self.cells]
        return [cell for cell in self.cells if cell != BRIDGE] or [*self.cells]

    def adrift_without(self, cell: Cell) -> tuple[Cell, ...]:
        """The other tiles that drift away if this one goes.

        If the ship falls apart, the section with the Bridge flies on. With no Bridge it is the largest, or of
        those the one with most crew.
        """
        sections = () if _can_be_bypassed(self.cells, cell) else _sections(self.cells, cell)
        if len(sections) < 2:
            return ()
        kept = max(sections, key=lambda s: (BRIDGE in s, len(s), sum(m.cell in s for m in self.crew)))
        return tuple([each for each in self.cells if each != cell and each not in kept])

    def without(self, cell: Cell) -> "Ship":
        """What is left when a tile goes, with all that it held on and everyone aboard them."""
        lost = (cell, *self.adrift_without(cell))
        return replace(
            self,
            cells=tuple([each for each in self.cells if each not in lost]),
            tiles=tuple([tile for at, tile in zip(self.cells, self.tiles, strict=True) if at not in lost]),
            crew=tuple([member for member in self.crew if member.cell not in lost]),
            damaged=tuple([each for each in self.damaged if each not in lost]),
            cargo=tuple([each for each in self.cargo if each[0] not in lost]),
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

    # Cargo

    def cargo_at(self, cell: Cell) -> Stores:
        for at, cargo in self.cargo:
            if at == cell:
                return cargo
        return _NOTHING

    def unloaded(self, cell: Cell) -> "Ship":
        """The ship with a tile's cargo moved to its stores."""
        if not (cargo := self.cargo_at(cell)):
            return self
        return replace(self.plus(cargo), cargo=tuple([each for each in self.cargo if each[0] != cell]))

    def gathered(self, cards: Cards) -> "Ship":
        """The ship with one more round's cargo on each tile that is neither damaged nor full."""
        loaded = []
        for cell, key in zip(self.cells, self.tiles, strict=True):
            tile, cargo = cards.structures[key], self.cargo_at(cell)
            if cell not in self.damaged and cargo != tile.most_cargo:
                cargo = Stores(cargo.supply + tile.gathers.supply, cargo.energy + tile.gathers.energy)
            if cargo:
                loaded.append((cell, cargo))
        return replace(self, cargo=tuple(loaded))

    def cargo_lost_with(self, cell: Cell) -> Stores:
        """All the cargo on a tile, and on those that it holds on."""
        lost = [self.cargo_at(each) for each in (cell, *self.adrift_without(cell))]
        return Stores(sum(cargo.supply for cargo in lost), sum(cargo.energy for cargo in lost))

    # Stores

    def affords(self, cost: Stores) -> bool:
        return self.supply >= cost.supply and self.energy >= cost.energy

    def after_order(self, cell: Cell, tile: Structure) -> "Ship":
        """The ship once an order has taken a tile's cargo, paid its usage and made its gain."""
        return self.unloaded(cell).minus(tile.usage).plus(tile.gain)

    def up_to(self, wanted: Stores) -> Stores:
        return Stores(min(self.supply, wanted.supply), min(self.energy, wanted.energy))

    def plus(self, stores: Stores) -> "Ship":
        return replace(self, supply=self.supply + stores.supply, energy=self.energy + stores.energy)

    def minus(self, stores: Stores) -> "Ship":
        return replace(self, supply=self.supply - stores.supply, energy=self.energy - stores.energy)
