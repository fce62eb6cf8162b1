"""One ship, laid out in a zone of the map at the largest size that fits."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.prose import counted, listed
from game.rules.arc import wording
from game.rules.arc.objections import explained
from game.rules.arc.pieces import MOST_SHIELDS
from game.rules.arc.ship import BRIDGE, Cell
from game.rules.arc.view import ArcView
from maps import Zone
from scenes.games.arc import blueprint, faces, looks
from scenes.games.arc.hull import Hull
from scenes.games.arc.parts import crew_key, port_key, ship_key, tile_key, tile_piece
from scenes.kit.game_scene import printed
from sprites import theme
from sprites.piece import Piece
from sprites.stock import Model, Tag, Token, Words
from sprites.theme import Emblem
from sprites.type import Style
from sprites.units import Point, shifted

_WIDE = 480  # a sheet this wide has room for its stores in its title block
_FOOTER, _SIDE, _PADDING = 36, 78, 4
# Room round a ship, in tiles: for the free edges of the large one, and the shields and fittings of a rival.
_LARGE_RIM, _RIVAL_RIM = (0.52, 0.52), (0.2, 0.38)
_SIDES = {(-1, 0): "Left of", (1, 0): "Right of", (0, -1): "Above", (0, 1): "Below"}
_TOKENS_SHOWN, _TOKENS_A_PILE = 18, 6
_LARGEST, _SMALLEST, _SIZE_STEP = 156, 8, 4  # tile sizes go in steps, so that they seldom change


def _divided(zone: Zone, header: float) -> tuple[Zone, list[Point]]:
    """Divide a sheet into the space for the ship and the places for its energy, supply and shields.

    Those three go wherever they take the least room from the ship.
    """
    body = replace(zone, y=zone.y + header, height=zone.height - header)
    if zone.width >= _WIDE:
        return body, [shifted(zone.at(1, 0), across, header / 2) for across in (-238, -161, -92)]
    if body.height < body.width:
        column = [shifted(body.at(1, 0.5), -_SIDE / 2 - 3, down) for down in (-36, 0, 34)]
        return replace(body, width=body.width - _SIDE), column
    row = [shifted(body.at(0.5, 1), across, -_FOOTER / 2 - 2) for across in (-72, 5, 74)]
    return replace(body, height=body.height - _FOOTER), row


class ShipLayout:
    def __init__(self, view: ArcView, seat: int, zone: Zone, emblem: Emblem, name: str) -> None:
        self._view, self._seat, self._zone, self._emblem, self._name = view, seat, zone, emblem, name
        self._ship = view.ships[seat]
        self._wide = zone.width >= _WIDE
        self._header = 38 if self._wide else 28
        self._deciding = seat == view.to_act and view.step != "over"
        xs, ys = zip(*self._ship.cells or [BRIDGE], strict=True)
        self._low, self._high = (min(xs), min(ys)), (max(xs), max(ys))
        self._space, self._store_places = _divided(zone, self._header)
        rim, step = (_LARGE_RIM, _SIZE_STEP) if self._wide else (_RIVAL_RIM, 1)
        spans = (self._high[axis] - self._low[axis] + 1 + 2 * rim[axis] for axis in (0, 1))
        fit = min((room - 2 * _PADDING) / span for room, span in zip(self._space.size, spans, strict=True))
        self._pitch = max(_SMALLEST, min(_LARGEST, fit // step * step))
        self._width = self._pitch - (4 if self._pitch >= faces.PRINTED_FROM + 4 else 1)

    def at(self, cell: tuple[float, float]) -> Point:
        across, down = (cell[axis] - (self._low[axis] + self._high[axis]) / 2 for axis in (0, 1))
        return shifted(self._space.centre, across * self._pitch, down * self._pitch)

    def pieces(self) -> Iterator[Piece]:
        ship = self._ship
        yield self._sheet()
        if not ship.cells:
            fate = f"Lost in round {ship.out_in}" if ship.out_in else "Nothing is left of it"
            yield Piece(
                f"{self._key}/fate", Words(fate, Style(20, faces.PALE, "italic"), 220), self._space.centre
            )
            return
        corner = tuple((x - self._low[0], y - self._low[1]) for x, y in ship.cells)
        rim = _LARGE_RIM if self._wide else _RIVAL_RIM
        bare = self._wide and self._during("attach")
        hull = Hull(corner, self._pitch, rim, self._emblem.colour, ship.shields, bare)
        yield Piece(f"{self._key}/hull", hull, self._space.centre, part_of=self._key, fixed=True)
        yield from self._title_block()
        if bare:  # a rival's sheet has no room for the free edges
            yield from map(self._port, ship.free_edges())
        tiles = {cell: self._tile(cell) for cell in ship.cells}
        yield from tiles.values()
        for cell, tile in tiles.items():
            yield from self._crew(cell, tile.handle)
        if self._deciding and self._view.active != self._seat:
            yield self._warhead()

    @property
    def _key(self) -> str:
        return ship_key(self._seat)

    def _during(self, *steps: str) -> bool:
        return self._deciding and self._view.step in steps

    def _sheet(self) -> Piece:
        zone, ship = self._zone, self._ship
        room = zone.width - (310 if self._wide else 76)
        look = blueprint.Sheet(zone.size, self._header, self._emblem, self._name, room, self._deciding)
        help_ = (
            f"{counted(len(ship.cells), 'tile')} and {len(ship.crew)} crew. If either runs out, it is lost."
        )
        return printed(self._key, look, zone, f"{self._name}'s ARC", help_)

    def _title_block(self) -> Iterator[Piece]:
        zone, ship = self._zone, self._ship
        corner = shifted(zone.at(1, 0), -20, self._header / 2)
        energy, supply, shields = self._store_places
        help_ = "It pays for orders and hazards. Each maintenance gives 1."
        yield from self._store("energy", ship.energy, energy, help_)
        help_ = "Each maintenance takes 1, or a crew member if there is none."
        yield from self._store("supply", ship.supply, supply, help_)
        fill, ink = (faces.LINE, faces.DEEP) if ship.shields else (faces.DEEP, faces.PALE)
        yield Piece(
            f"{self._key}/shields",
            Tag(str(ship.shields), "shield", fill, ink, 17),
            shields,
            title=counted(ship.shields, "shield"),
            help=f"Each stops one attack by a rival, and is spent. An ARC may have {MOST_SHIELDS}.",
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
        key, bridge = f"{self._key}/{kind}", tile_key(self._seat, BRIDGE)
        yield Piece(key, looks.Store(kind, count), at, fixed=True, title=f"{count} {kind}", help=help_)
        for index in range(min(count, _TOKENS_SHOWN)):
            place = shifted(at, -22 + 6 * (index // _TOKENS_A_PILE), 0)
            look = looks.Goods(kind)
            yield Piece(f"{key}/{index}", look, place, part_of=key, kind=kind, source=bridge, sink=bridge)

    def _port(self, cell: Cell) -> Piece:
        """A free edge.

        One outside the ship's bounds is drawn small and close, to leave the ship more room.
        """
        x, y = (min(self._high[axis] + 0.78, max(self._low[axis] - 0.78, cell[axis])) for axis in (0, 1))
        look = blueprint.Port(round(self._pitch * (0.8 if (x, y) == cell else 0.46)))
        title, help_ = self._port_title(cell), "A free edge. A new tile may be attached here."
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
        piece = tile_piece(
            view.cards, tile_key(self._seat, cell), ship.tile_at(cell), self.at(cell), self._width
        )
        look = faces.Face(view.structure(self._seat, cell), self._width, damaged)
        notes = []
        if damaged:
            notes.append("Damaged: it takes no orders until it is repaired.")
        if cell == BRIDGE:
            notes.append("It goes last, and tiles cut off from it drift away.")
        piece = replace(piece, look=look, fixed=True, help="\n".join([piece.help, *notes]))
        if self._during("jettison", "hazard"):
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
            Piece("", looks.LossMark(self._width, "x-bold" if each == cell else "wind-bold"), self.at(each))
            for each in (cell, *adrift)
        ]
        words = counted(1 + len(adrift), "tile")
        if crew:
            words += f" and {crew} crew"
        if crew == len(ship.crew):
            words = "your last crew, and so your ARC"
        words = f"If you give this up, you lose {words}"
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

    def _crew(self, cell: Cell, handle: str) -> Iterator[Piece]:
        view, tile = self._view, self._view.structure(self._seat, cell)
        idle = view.idle_crew() if self._deciding else {}
        verb = "move" if view.phase == "designation" else "act"
        for index, member in enumerate(self._ship.aboard(cell)):
            hindrance = idle.get(member.number)
            notes = [
                f"Idle. {explained(hindrance, tile, self._ship)}" if hindrance else wording.text_of(tile)
            ]
            if member.done:
                notes.append(f"They can {verb} again next round.")
            yield Piece(
                crew_key(self._seat, member.number),
                looks.Astronaut(
                    self._emblem.colour,
                    member.number,
                    faces.crew_size(self._width),
                    member.done,
                    bool(hindrance),
                ),
                shifted(self.at(cell), *faces.socket(self._width, tile.capacity, index)),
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
