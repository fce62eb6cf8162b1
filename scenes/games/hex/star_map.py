"""The map that grows: its tiles, the free places round them, and the mines and ships on them."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace
from pygame import FRect

from game.rules.hex.pieces import DECAY, Cell, Mine, neighbours
from game.rules.hex.view import HexView
from maps import BadMap, Board, HexGrid
from scenes.games.hex import looks
from scenes.games.hex.name_tags import place_tag
from scenes.kit.game_scene import Framing
from sprites.piece import Piece
from sprites.stock import Tag
from sprites.theme import Emblem
from sprites.units import Point, around, shifted

_MAX_ZOOM = 1.7
_REACH = (88, 70)  # how far beyond the outermost tiles' centres a free place is marked
_HEAP = ((24, 19), (34, 15), (17, 25), (29, 25), (39, 20), (23, 31))  # crystals, from a tile's centre
_BEARINGS = {
    (1, 0): "east",
    (0, 1): "south-east",
    (-1, 1): "south-west",
    (-1, 0): "west",
    (0, -1): "north-west",
    (1, -1): "north-east",
}


def cell_key(cell: Cell) -> str:
    return f"cell/{cell[0]},{cell[1]}"


def free_cells(view: HexView) -> list[Cell]:
    rim = dict.fromkeys(near for cell in view.cells for near in neighbours(cell))
    return [cell for cell in rim if cell not in view.cells]


def _bearing(origin: Cell, cell: Cell) -> str | None:
    """Which way a cell lies from another, if they are neighbours."""
    return _BEARINGS.get((cell[0] - origin[0], cell[1] - origin[1]))


def _free_place_title(view: HexView, cell: Cell) -> str:
    """Where the place lies from the active ship, or else from a tile, since a phone lists only titles."""
    ship = view.houses[view.active].ship
    if bearing := _bearing(ship, cell):
        return f"Unexplored, to the {bearing}"
    landmark = next(index for index, each in enumerate(view.cells) if _bearing(each, cell))
    return f"Unexplored, {_bearing(view.cells[landmark], cell)} of {view.cards.name(view.tiles[landmark])}"


class StarMap:
    def __init__(self, board: Board, names: Sequence[str], emblems: Sequence[Emblem]) -> None:
        if not isinstance(board.grid, HexGrid):
            raise BadMap(f"{board.path}: this game needs a hexagonal map")
        self._board, self._names, self._emblems, self._grid = board, names, emblems, board.grid
        self._origin = board.grid.cell_at(board.zone("start").centre)

    def _at(self, cell: Cell) -> Point:
        return self._grid.axial(self._origin, cell)

    def _bounds(self, view: HexView) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of the tiles' centres."""
        xs, ys = zip(*map(self._at, view.cells), strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def framing(self, view: HexView) -> Framing:
        """A zoom and position that show every tile and free place, with the tiles clear of the buttons."""
        (left, top, right, bottom), space = self._bounds(view), self._board.zone("space")
        place, buttons = looks.FreePlace().size(), self._board.zone("choices").height
        zoom = min(
            _MAX_ZOOM,
            space.width / (right - left + 2 * _REACH[0] + place[0]),
            space.height / (bottom - top + 2 * _REACH[1] + place[1]),
            (space.height - 2 * buttons) / (bottom - top + looks.Tile().size()[1]),
        )
        return Framing(((left + right) / 2, (top + bottom) / 2), space.centre, zoom)

    def pieces(self, view: HexView) -> Iterator[Piece]:
        type_size = max(11, 13 / self.framing(view).zoom)  # text keeps its size as the map shrinks
        yield from self._free_places(view)
        for cell, tile in zip(view.cells, view.tiles, strict=True):
            yield self._tile(view, cell, tile, type_size)
        on_the_tiles = [*self._mines_and_ships(view, type_size)]
        yield from on_the_tiles
        yield from self._name_tags(view, on_the_tiles, type_size)

    def _name_tags(self, view: HexView, others: list[Piece], type_size: float) -> Iterator[Piece]:
        """The names that do not fit on their tiles. They keep clear of ships, counts and each other."""
        kept_clear = [
            piece for piece in others if piece.key.startswith("ship/") or isinstance(piece.look, Tag)
        ]
        taken = [FRect(around(piece.at, piece.look.size())) for piece in kept_clear]
        for cell, tile in zip(view.cells, view.tiles, strict=True):
            if not looks.name_fits(name := view.cards.name(tile), type_size):
                tag = looks.NameTag(name, type_size)
                at = place_tag(self._at(cell), tag.size(), taken)
                taken.append(FRect(around(at, tag.size())))
                yield Piece(f"{cell_key(cell)}/name", tag, at, part_of=cell_key(cell), fixed=True)

    def _mines_and_ships(self, view: HexView, type_size: float) -> Iterator[Piece]:
        for seat, house in enumerate(view.houses):
            for mine in house.mines:
                yield from self._mine(view, seat, mine, type_size)
        for seat, house in enumerate(view.houses):
            yield Piece(
                f"ship/{seat}",
                looks.ship(seat, self._emblems[seat]),
                shifted(self._at(house.ship), 7, 2),
                angle=-8,
                loose=True,
                title=f"{self._names[seat]}'s battleship",
                help="It costs 1 spice every turn. It moves one tile, to build a mine or to attack one.",
            )

    def _free_places(self, view: HexView) -> Iterator[Piece]:
        """The marks for free places.

        The outermost are pulled inwards, so that the map can be shown larger.
        """
        (left, top, right, bottom), (across, down) = self._bounds(view), _REACH
        look, help_ = looks.FreePlace(), "A ship beside this place may lay a new tile here."
        for cell in free_cells(view):
            x, y = self._at(cell)
            x = min(right + across, max(left - across, x))
            y = min(bottom + down, max(top - down, y))
            yield Piece(
                cell_key(cell), look, (x, y), fixed=True, title=_free_place_title(view, cell), help=help_
            )

    def _tile(self, view: HexView, cell: Cell, tile: int, type_size: float) -> Piece:
        owner, help_ = None, "Empty. A ship that moves here builds a mine."
        if tile == DECAY:
            help_ = "No mine yields any more. Ships may cross this tile, but not mine it."
        for seat, house in enumerate(view.houses):
            if mine := house.mine_at(cell):
                owner, help_ = self._emblems[seat], f"{self._names[seat]}'s mine, with {mine.spice} spice."
        name = view.cards.name(tile)
        visited = any(house.ship == cell for house in view.houses)
        look = looks.Tile(looks.picture_of(view.cards, tile), owner, visited=visited, title=name)
        if looks.name_fits(name, type_size):  # a tile with no name need not be drawn again as the map grows
            look = replace(look, name=name, name_size=type_size)
        return Piece(
            cell_key(cell), look, self._at(cell), fixed=True, kind="tile", face=tile, title=name, help=help_
        )

    def _mine(self, view: HexView, seat: int, mine: Mine, type_size: float) -> Iterator[Piece]:
        key, at = cell_key(mine.cell), self._at(mine.cell)
        place = shifted(at, -29, 18)
        yield Piece(
            f"{key}/mine",
            looks.mine(seat, self._emblems[seat]),
            place,
            part_of=key,
            fixed=True,
            loose=True,
            source=f"house/{seat}",
        )
        for index, offset in enumerate(_HEAP[: mine.spice]):
            yield Piece(
                f"{key}/spice/{index}",
                looks.CRYSTAL,
                shifted(at, *offset),
                angle=(index * 37) % 50 - 25,
                part_of=key,
                loose=True,
                source="supply",
                sink=None if mine == view.attacked else "excise",
            )
        count = Tag(str(mine.spice), ink=looks.SPICE_PINK if mine.spice else looks.DIM, type_size=type_size)
        yield Piece(f"{key}/count", count, shifted(at, 0, 40), part_of=key, fixed=True)
