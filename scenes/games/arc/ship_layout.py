"""One ship, laid out in a zone of the map at the largest size that fits."""

from collections.abc import Iterable, Iterator
from itertools import product

from msgspec.structs import replace

from game.prose import counted, listed
from game.rules.arc import wording
from game.rules.arc.moves import Post
from game.rules.arc.objections import explained
from game.rules.arc.ship import BRIDGE, Cell
from game.rules.arc.view import ArcView
from maps import Zone
from scenes.games.arc import blueprint, faces, looks
from scenes.games.arc.hull import Hull
from scenes.games.arc.parts import crew_key, port_key, ship_key, spot_key, tile_key, tile_piece
from scenes.kit.game_scene import printed
from sprites import theme
from sprites.piece import Piece
from sprites.stock import Area, Model, Ring, Tag, Token, Words
from sprites.theme import Emblem
from sprites.type import Style
from sprites.units import Point, Size, shifted

_WIDE = 400  # a sheet this wide has room for free edges
_TITLED = 330  # a sheet this wide has room for its stores in its title block
_FOOTER, _PADDING = 36, 3
# Room round a ship, in tiles: for the free edges of the large one, and the shields and fittings of a rival.
_LARGE_RIM, _RIVAL_RIM = (0.52, 0.52), (0.16, 0.3)
_SIDES = {(-1, 0): "Left of", (1, 0): "Right of", (0, -1): "Above", (0, 1): "Below"}
_TOKENS_SHOWN, _TOKENS_A_PILE = 18, 6
_LARGEST, _SMALLEST, _SIZE_STEP = 156, 8, 4  # tile sizes go in steps, so that they seldom change
_LABEL_DROP, _STORE_LABEL_DROP = 10, 22  # how far a label is from the middle of a tile, and of a store
_LABELS_APART = 78  # under the stores
_NAME_WIDTH = 70  # a small tile is made wider than it is high, up to this, to hold its name
_MOST_STRETCH = 2.7  # with room to spare it grows wider still, up to so many times its height


def _divided(zone: Zone, header: float) -> tuple[Zone, list[Point]]:
    """Divide a sheet into the space for the ship and the places for its energy, supply and shields."""
    body = replace(zone, y=zone.y + header, height=zone.height - header)
    if zone.width >= _TITLED:
        return body, [shifted(zone.at(1, 0), across, header / 2) for across in (-200, -125, -62)]
    row = [shifted(body.at(0.5, 1), across, -_FOOTER / 2 - 2) for across in (-72, 5, 74)]
    return replace(body, height=body.height - _FOOTER), row


def _pitch(space: Size, span: Cell, rim: Size, step: int) -> Size:
    """The distances across and down between tiles, for a ship of so many columns and rows."""
    fits = ((space[axis] - 2 * _PADDING) / (span[axis] + 2 * rim[axis]) for axis in (0, 1))
    across, down = (max(_SMALLEST, min(_LARGEST, fit // step * step)) for fit in fits)
    side = min(across, down)
    widest = min(faces.FULL, int(side * _MOST_STRETCH)) if side < faces.PRINTED_FROM else side
    return max(side, min(across, max(_NAME_WIDTH, widest))), side


class ShipLayout:
    """It frames every tile that the ship has had, so nothing moves when one is lost."""

    def __init__(
        self, view: ArcView, seat: int, zone: Zone, emblem: Emblem, name: str, edge_help: str = ""
    ) -> None:
        """The free edges are shown if there is an `edge_help` to say what they are for."""
        self._view, self._seat, self._zone, self._emblem, self._name = view, seat, zone, emblem, name
        self._ship, self._edge_help = view.ships[seat], edge_help
        self._wide = zone.width >= _WIDE
        self._header = 38 if self._wide else 32
        self._deciding = seat == view.to_act and view.step != "over"
        extent = self._ship.extent.including(*self._ship.cells)
        self._low, self._high = extent.low, extent.high
        self._span = (self._high[0] - self._low[0] + 1, self._high[1] - self._low[1] + 1)
        self._space, self._store_places = _divided(zone, self._header)
        self._rim, step = (_LARGE_RIM, _SIZE_STEP) if self._wide else (_RIVAL_RIM, 1)
        self._pitch = _pitch(self._space.size, self._span, self._rim, step)
        gap = 4 if min(self._pitch) >= faces.PRINTED_FROM + 4 else 1
        self._size = (self._pitch[0] - gap, self._pitch[1] - gap)

    def at(self, cell: tuple[float, float]) -> Point:
        across, down = (cell[axis] - (self._low[axis] + self._high[axis]) / 2 for axis in (0, 1))
        return shifted(self._space.centre, across * self._pitch[0], down * self._pitch[1])

    def pieces(self) -> Iterator[Piece]:
        ship = self._ship
        yield self._sheet()
        yield from self._spots()
        if not ship.cells:
            fate = f"Lost in round {ship.out_in}" if ship.out_in else "Nothing is left of it"
            yield Piece(
                f"{self._key}/fate", Words(fate, Style(20, faces.PALE, "italic"), 220), self._space.centre
            )
            return
        corner = tuple((x - self._low[0], y - self._low[1]) for x, y in ship.cells)
        bare = self._wide and self._deciding and bool(self._edge_help)
        hull = Hull(corner, self._span, self._pitch, self._rim, self._emblem.colour, ship.shields, bare)
        yield Piece(f"{self._key}/hull", hull, self._space.centre, part_of=self._key, fixed=True)
        yield from self._title_block()
        if bare:  # a rival's sheet has no room for the free edges
            yield from map(self._port, ship.free_edges())
        tiles = {cell: self._tile(cell) for cell in ship.cells}
        yield from tiles.values()
        for cell, tile in tiles.items():
            yield from self._cargo(cell, tile.handle)
            yield from self._crew(cell, tile.handle)
        if self._deciding and self._view.active != self._seat:
            yield self._warhead()

    def arrivals(self, posts: Iterable[Post]) -> Iterator[Piece]:
        """A preview of crew members at the tiles that they would move to."""
        for post in posts:
            look = looks.Astronaut(self._emblem.colour, post.crew, faces.crew_size(self._size))
            yield Piece("", Ring(self._size, self._emblem.colour), self.at(post.cell))
            yield Piece("", look, self.at(post.cell))

    @property
    def _key(self) -> str:
        return ship_key(self._seat)

    def _during(self, *steps: str) -> bool:
        return self._deciding and self._view.step in steps

    def _sheet(self) -> Piece:
        zone, ship = self._zone, self._ship
        room = zone.width - (278 if zone.width >= _TITLED else 76)
        look = blueprint.Sheet(zone.size, self._header, self._emblem, self._name, room, self._deciding)
        help_ = (
            f"{counted(len(ship.cells), 'tile')} and {len(ship.crew)} crew. If either runs out, it is lost."
        )
        return printed(self._key, look, zone, f"{self._name}'s ARC", help_)

    def _spots(self) -> Iterator[Piece]:
        """Places for the labels of big moments, which leave the tiles' names and the stores in sight."""
        (left, top), (right, bottom) = self._low, self._high
        cells = product(range(left, right + 1), range(top, bottom + 1))
        below_the_name = min(_LABEL_DROP, self._size[1] / 4)
        spots: dict[Cell | str, Point] = {cell: shifted(self.at(cell), 0, below_the_name) for cell in cells}
        inwards = _STORE_LABEL_DROP if self._store_places[1][1] < self._zone.centre[1] else -_STORE_LABEL_DROP
        for store, across in (("energy", -1), ("supply", 0), ("shields", 1)):
            spots[store] = shifted(self._store_places[1], across * _LABELS_APART, inwards)
        for place, at in spots.items():
            yield Piece(spot_key(self._seat, place), Area((0, 0)), at, part_of=self._key, fixed=True)

    def _title_block(self) -> Iterator[Piece]:
        zone, ship, cards = self._zone, self._ship, self._view.cards
        corner = shifted(zone.at(1, 0), -18, self._header / 2)
        energy, supply, shields = self._store_places
        help_ = f"It pays for orders and hazards. Each maintenance gives {cards.energy_gained_a_round}."
        yield from self._store("energy", ship.energy, energy, help_)
        help_ = (
            f"Each maintenance takes {cards.supply_eaten_a_round}, or a crew member if that cannot be paid."
        )
        yield from self._store("supply", ship.supply, supply, help_)
        fill, ink = (faces.LINE, faces.DEEP) if ship.shields else (faces.DEEP, faces.PALE)
        yield Piece(
            f"{self._key}/shields",
            Tag(str(ship.shields), "shield", fill, ink, 17),
            shields,
            title=counted(ship.shields, "shield"),
            help=f"Each stops one attack by a rival, and is spent. An ARC may have {cards.most_shields}.",
        )
        if self._seat == self._view.first:
            help_ = "They begin each phase of this round. Then the marker moves on one seat."
            yield Piece(
                "first",
                Token(Emblem(theme.GOLD, "flag"), self._header * 0.66),
                corner,
                title="First player",
                help=help_,
            )

    def _store(self, kind: str, count: int, at: Point, help_: str) -> Iterator[Piece]:
        key, hub = f"{self._key}/{kind}", tile_key(self._seat, self._ship.cells[len(self._ship.cells) // 2])
        yield Piece(key, looks.Store(kind, count), at, fixed=True, title=f"{count} {kind}", help=help_)
        for index in range(min(count, _TOKENS_SHOWN)):
            place = shifted(at, -22 + 6 * (index // _TOKENS_A_PILE), 0)
            look = looks.Goods(kind)
            yield Piece(f"{key}/{index}", look, place, part_of=key, kind=kind, source=hub, sink=hub)

    def _port(self, cell: Cell) -> Piece:
        """A free edge.

        One outside the ship's bounds is drawn small and close, to leave the ship more room. All are small
        unless a tile is waiting for one.
        """
        x, y = (min(self._high[axis] + 0.78, max(self._low[axis] - 0.78, cell[axis])) for axis in (0, 1))
        large = (x, y) == cell and self._during("attach")
        look = blueprint.Port(round(self._pitch[1] * (0.8 if large else 0.46)))
        title, help_ = self._port_title(cell), f"A free edge. {self._edge_help}"
        return Piece(port_key(cell), look, self.at((x, y)), fixed=True, title=title, help=help_)

    def _port_title(self, cell: Cell) -> str:
        """Where a free edge is, such as 'Above the Bridge'."""
        for (across, down), side in _SIDES.items():
            neighbour = (cell[0] - across, cell[1] - down)
            if neighbour in self._ship.cells:
                return f"{side} the {self._view.structure(self._seat, neighbour).name}"
        return "Free edge"

    def _tile(self, cell: Cell) -> Piece:
        view, ship, damaged = self._view, self._ship, cell in self._ship.damaged
        width, height = self._size
        piece = tile_piece(view.cards, tile_key(self._seat, cell), ship.tile_at(cell), self.at(cell), height)
        look = faces.Face(view.structure(self._seat, cell), width, damaged, height)
        notes = []
        if cargo := ship.cargo_at(cell):
            notes.append(f"Cargo: {cargo}. An order here takes it, or a rival whose weapon costs this tile.")
        if damaged:
            notes.append("Damaged: it takes no orders and gathers nothing until it is repaired.")
        if cell == BRIDGE:
            notes.append("Tiles cut off from it drift away." + (" It goes last." if ship.bridge_last else ""))
        piece = replace(piece, look=look, fixed=True, help="\n".join([piece.help, *notes]))
        if self._during("jettison", "hazard") and view.seat in (None, self._seat):
            return self._at_risk(replace(piece, fixed=False, together=True), cell)
        whole_ship = view.step == "aim" and not self._deciding and view.order.aims_at_a_ship
        return replace(piece, part_of=self._key) if whole_ship else piece

    def _at_risk(self, piece: Piece, cell: Cell) -> Piece:
        """Give a tile that may be given up a preview of everything that would be lost with it."""
        view, ship = self._view, self._ship
        if not view.may_give_up(cell):
            return piece
        adrift, crew = ship.adrift_without(cell), len(ship.crew) - len(ship.without(cell).crew)
        marks = [
            Piece("", looks.LossMark(self._size, "x-bold" if each == cell else "wind-bold"), self.at(each))
            for each in (cell, *adrift)
        ]
        words = counted(1 + len(adrift), "tile")
        if crew:
            words += f" and {crew} crew"
        if crew == len(ship.crew):
            words = "your last crew, and so your ARC"
        words = f"If you give this up, you lose {words}"
        if view.active != self._seat and (cargo := ship.cargo_lost_with(cell)):
            words += f"; they take {cargo}"
        tag = (
            Tag(words, "warning", theme.ALARM, "#ffffff", 15) if adrift or crew else Tag(words, type_size=15)
        )
        help_ = piece.help
        if adrift:
            drifting = listed(view.structure(self._seat, each).name for each in adrift)
            help_ += f"\nIt holds on: {drifting}."
        return replace(
            piece,
            preview=(*marks, Piece("", tag, shifted(self._zone.at(0.5, 1), 0, -18))),
            help=help_,
        )

    def _cargo(self, cell: Cell, handle: str) -> Iterator[Piece]:
        if cargo := self._ship.cargo_at(cell):
            full = cargo == self._view.structure(self._seat, cell).most_cargo
            look = looks.Cargo(cargo, full, max(13, round(self._size[1] / 6.5)))
            at = shifted(self.at(cell), *faces.cargo_place(self._size, look.size()))
            working = self._view.phase == "orders"
            store = f"{ship_key(self._view.active)}/{'energy' if cargo.energy else 'supply'}"
            key = f"{tile_key(self._seat, cell)}/cargo"
            yield Piece(key, look, at, part_of=handle, sink=store if working else "discard")

    def _crew(self, cell: Cell, handle: str) -> Iterator[Piece]:
        view, tile = self._view, self._view.structure(self._seat, cell)
        idle = view.idle_crew() if self._deciding else {}
        verb = "move" if view.phase == "designation" else "act"
        for index, member in enumerate(self._ship.aboard(cell)):
            hindrance = idle.get(member.number)
            notes = [
                f"Idle. {explained(view.cards, hindrance, tile, self._ship)}"
                if hindrance
                else wording.text_of(view.cards, tile)
            ]
            if member.done:
                notes.append(f"They can {verb} again next round.")
            yield Piece(
                crew_key(self._seat, member.number),
                looks.Astronaut(
                    self._emblem.colour,
                    member.number,
                    faces.crew_size(self._size),
                    member.done,
                    bool(hindrance),
                ),
                shifted(self.at(cell), *faces.socket(self._size, tile.capacity, index)),
                part_of=None if self._during("designate", "starve") else handle,
                sink="discard",
                title=f"Crew {member.number}, on the {tile.name}",
                help="\n".join(notes),
                enlarged=faces.Face(tile),
            )

    def _warhead(self) -> Piece:
        view = self._view
        gunner = view.ships[view.active].member(view.working)
        x, y = max(self._ship.cells, key=lambda cell: (cell[0] - cell[1], -cell[1]))
        (across, down), right = self.at((x + 0.9, y - 0.7)), self._space.x + self._space.width
        return Piece(
            "warhead",
            Model((90, 24), "arc/warhead"),
            (min(across, right - 38), max(down, self._space.y + 38)),
            angle=140,
            part_of=self._key,
            fixed=True,
            source=tile_key(view.active, gunner.cell) if gunner else None,
        )
