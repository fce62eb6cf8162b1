"""The table for A Hex on Both Your Houses: a console that stays put, beside a map that grows."""

from collections.abc import Iterator, Sequence
from math import floor, log

from game.prose import counted
from game.rules.hex import events
from game.rules.hex.moves import (
    Expand,
    Explore,
    Exterminate,
    Fly,
    Pay,
    Place,
    RunAway,
    SlashAndBurn,
    Stay,
)
from game.rules.hex.pieces import DECAY, HOUSES, Cell, Mine, neighbours
from game.rules.hex.view import HexView
from game.state import Event
from maps import BadMap, Board, HexGrid
from scenes.games.hex import looks, pictures
from scenes.games.hex.tutorial import TUTORIAL
from scenes.table.game_scene import Cue, Framing, GameScene, Stat
from scenes.table.gestures import Button, Drag, Gesture, Tap
from sprites.piece import Piece
from sprites.stock import Stack, Tag, Words
from sprites.theme import Emblem
from sprites.type import Style
from sprites.units import Point, shifted

_CLOSEST, _ZOOM_STEP = 1.7, 0.92
_HEAP = ((22, 19), (33, 16), (13, 23), (28, 25), (39, 20), (20, 30))  # crystals, from a tile's centre
_HOLD_SHOWS = 8


def _cell(cell: Cell) -> str:
    return f"cell/{cell[0]},{cell[1]}"


class HexScene(GameScene[HexView]):
    tutorial = TUTORIAL
    gallery = staticmethod(pictures.gallery)
    figures = staticmethod(pictures.figures)

    def __init__(self, board: Board, names: Sequence[str]) -> None:
        super().__init__(board, names)
        if not isinstance(board.grid, HexGrid):
            raise BadMap(f"{board.path}: this game needs a hexagonal map")
        self._grid = board.grid
        self._origin = board.grid.cell_at(board.zone("start").centre)

    @classmethod
    def emblem(cls, seat: int, players: int) -> Emblem:
        return looks.EMBLEMS[seat]

    @classmethod
    def role(cls, seat: int, players: int) -> str:
        return f"House {HOUSES[seat]}"

    # Where things lie

    def _at(self, cell: Cell) -> Point:
        return self._grid.axial(self._origin, cell)

    def _empty_cells(self, view: HexView) -> list[Cell]:
        rim = dict.fromkeys(near for cell in view.cells for near in neighbours(cell))
        return [cell for cell in rim if cell not in view.cells]

    def framing(self, view: HexView) -> Framing:
        """All the tiles, and each place round them. It zooms out in steps, so that it seldom does."""
        cells = [*view.cells, *self._empty_cells(view)]
        xs, ys = zip(*map(self._at, cells), strict=True)
        space, (width, height) = self.board.zone("space"), looks.Hexagon().size()
        fit = min(space.width / (max(xs) - min(xs) + width), space.height / (max(ys) - min(ys) + height))
        steps = max(0, floor(log(fit / _CLOSEST, _ZOOM_STEP)) + 1)
        centre = ((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)
        return Framing(centre, space.centre, _CLOSEST * _ZOOM_STEP**steps)

    def pieces(self, view: HexView) -> Iterator[Piece]:
        type_size = max(11, 13 / self.framing(view).zoom)  # print keeps its size as the map shrinks
        for cell in self._empty_cells(view):
            help_ = "A ship beside this place may lay a new tile here."
            yield Piece(
                _cell(cell), looks.Hexagon(), self._at(cell), fixed=True, title="Unexplored", help=help_
            )
        for cell, tile in zip(view.cells, view.tiles, strict=True):
            yield self._tile(view, cell, tile, type_size)
        for seat, house in enumerate(view.houses):
            for mine in house.mines:
                yield from self._mine(view, seat, mine, type_size)
        for seat, house in enumerate(view.houses):
            yield Piece(
                f"ship/{seat}",
                looks.SHIPS[seat],
                shifted(self._at(house.ship), 0, 1),
                angle=-8,
                loose=True,
                title=f"{self.names[seat]}'s battleship",
                help="It costs 1 spice every turn. It moves one tile, to build a mine or to attack one.",
            )
        yield from self._console(view)

    def _tile(self, view: HexView, cell: Cell, tile: int, type_size: float) -> Piece:
        owner, help_ = None, "Empty. A ship that moves here builds a mine."
        if tile == DECAY:
            help_ = "No mine yields any more. Ships may cross this tile, but not mine it."
        for seat, house in enumerate(view.houses):
            if mine := house.mine_at(cell):
                owner, help_ = seat, f"{self.names[seat]}'s mine, with {mine.spice} spice."
        name = view.cards.name(tile)
        visited = any(house.ship == cell for house in view.houses)
        look = looks.Tile(_picture(view, tile), owner, name if type_size < 16 else "", type_size, visited)
        return Piece(
            _cell(cell), look, self._at(cell), fixed=True, kind="tile", face=tile, title=name, help=help_
        )

    def _mine(self, view: HexView, seat: int, mine: Mine, type_size: float) -> Iterator[Piece]:
        key, at = _cell(mine.cell), self._at(mine.cell)
        place = shifted(at, -27, 20)
        yield Piece(
            f"{key}/mine",
            looks.MINES[seat],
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

    def _console(self, view: HexView) -> Iterator[Piece]:
        zone = self.board.zone
        yield Piece("console", looks.Console(zone("console").size), zone("console").centre, pinned=True)
        yield Piece(
            "pile",
            Stack(looks.Tile(), view.pile, thickness=0.5) if view.pile else looks.Hexagon(marked=True),
            zone("pile").centre,
            pinned=True,
            fixed=True,
            title="Draw pile",
            help=f"{counted(view.pile, 'tile')} left. Decay was shuffled into the last nine.",
        )
        yield Piece(
            "odds",
            Words(_odds(view), Style(13, looks.STARLIGHT), 160),
            zone("odds").centre,
            pinned=True,
            fixed=True,
            title="The chance of Decay",
            help="Once Decay is drawn, no mine yields again. It is one of the last nine tiles, so those "
            "above them are safe.",
        )
        yield Piece(
            "dock",
            looks.Hexagon(marked=True),
            zone("drawn").centre,
            pinned=True,
            fixed=True,
            title="New tile",
            help="A tile that is drawn waits here until it is placed.",
        )
        for key, icon, label, count, help_ in (
            ("supply", "sketch-logo", "Supply", view.supply, "Mines are fed from here, the oldest first."),
            ("excise", "scales", "Spent", view.spent, "Spice that is paid or burnt leaves the game."),
        ):
            bay = looks.Bay(zone(key).size, icon, label, count)
            yield Piece(key, bay, zone(key).centre, pinned=True, fixed=True, title=label, help=help_)
        for seat in range(len(HOUSES)):
            yield from self._house(view, seat)
        if view.drawn is not None:
            name = view.cards.name(view.drawn)
            yield Piece(
                "drawn",
                looks.Tile(_picture(view, view.drawn), None, name),
                zone("drawn").centre,
                pinned=True,
                kind="tile",
                face=view.drawn,
                source="pile",
                back=looks.Tile(),
                title=name,
                help="Just drawn. It goes on a free place beside the ship.",
            )

    def _house(self, view: HexView, seat: int) -> Iterator[Piece]:
        house, zone, key = view.houses[seat], self.board.zone(f"house-{seat + 1}"), f"house/{seat}"
        yield Piece(
            key,
            looks.HousePlate(zone.size, seat, house.spice, house.hold),
            zone.centre,
            pinned=True,
            fixed=True,
            title=f"House {HOUSES[seat]}",
            help=f"{house.spice - house.hold} spice on its mines, and {house.hold} in its ship's hold, "
            "where captured spice goes and is safe.",
        )
        for index in range(min(house.hold, _HOLD_SHOWS)):
            at = shifted(zone.at(1, 1), -18 - 10 * index, -20)
            source = f"ship/{seat}"
            yield Piece(
                f"{key}/{index}", looks.CRYSTAL, at, pinned=True, part_of=key, source=source, sink="excise"
            )

    # What gestures mean

    def gestures(self, view: HexView) -> Iterator[Gesture]:
        seat = view.to_act
        purses: dict[str, Cell | None] = {_cell(mine.cell): mine.cell for mine in view.houses[seat].mines}
        if paying := view.step in ("excise", "slash-and-burn"):
            purses = {_cell(cell): cell for cell in view.cells}
        for piece, source in (purses | {f"house/{seat}": None}).items():
            yield Tap(piece, Pay(source))
            yield Drag(piece, "excise", Pay(source))
        if paying:
            yield Tap(f"ship/{seat}", Pay(view.houses[seat].ship))  # it hides most of its tile
        yield Tap("pile", Explore())
        cells = [*view.cells, *self._empty_cells(view)]
        for cell in cells if view.drawn is not None else ():
            yield Drag("drawn", _cell(cell), Place(cell))
        ship, enemy = f"ship/{seat}", view.houses[1 - seat]
        for cell in sorted(cells, key=lambda cell: self._strangeness(view, cell)):
            if mine := enemy.mine_at(cell):
                loot = f"loot {mine.spice}" if mine.spice else "no loot"
                yield Drag(ship, _cell(cell), Exterminate(cell), f"Attack: {loot}")
            yield Drag(ship, _cell(cell), Expand(cell), "Build")
            yield Drag(ship, _cell(cell), Fly(cell), "Fly")
        yield from self._choices(view)

    def _strangeness(self, view: HexView, cell: Cell) -> tuple[bool, ...]:
        """Sorts first the move that someone who merely clicks their ship is likeliest to mean."""
        near = cell in neighbours(view.houses[view.to_act].ship)
        return not near, cell not in view.cells, cell == view.houses[1 - view.to_act].ship

    def _choices(self, view: HexView) -> Iterator[Button]:
        row = self.board.zone("choices")
        yield Button(Stay(), "Stay here", row.centre, "anchor-simple-bold", height=40, pinned=True)
        if view.step == "retreat" and view.attacked:
            spice = view.attacked.spice
            for move, label, icon, across in (
                (RunAway(), f"Run away: they take {spice}", "person-simple-run", 0.25),
                (SlashAndBurn(), f"Slash and burn: pay 1, burn {spice}", "fire", 0.75),
            ):
                yield Button(
                    move, label, row.at(across, 0.5), icon, width=272, height=40, pinned=True, greyed=True
                )

    # What is said and heard

    def prompt(self, view: HexView) -> str:
        purse = "click a glowing mine" + (", or your house's hold" if view.houses[view.to_act].hold else "")
        if not view.houses[view.to_act].mines_to_pay_from(view.houses[1 - view.to_act]):
            purse = "click your house's hold"
        go = "click Stay here" if view.walled_in else "drag your ship to a glowing tile"
        attack = ", or drag your ship onto an enemy mine to attack" if view.can_attack else ""
        return {
            "excise": f"Pay the excise, 1 spice for your ship: {purse}.",
            "choose": f"Click the pile to explore{attack}."
            if view.can_explore
            else f"You cannot explore, so {go}{', or attack a mine' if view.can_attack else ''}.",
            "explore": "Drag the new tile to a free place beside your ship.",
            "expand": f"To end your turn, {go}.",
            "retreat": "Your mine is attacked, and lost. Choose below what becomes of its spice.",
            "slash-and-burn": f"Pay 1 spice to burn the mine: {purse}.",
        }[view.step]

    def status(self, view: HexView) -> str:
        return f"Round {view.turn // 2 + 1}" + (" · Decay" if view.decayed else "")

    def stats(self, view: HexView, seat: int) -> Iterator[Stat]:
        house = view.houses[seat]
        yield Stat("sketch-logo", house.spice, "Spice in all")
        yield Stat("factory", len(house.mines), "Mines on the map")
        yield Stat("package", house.stock, "Mines in stock")

    def cue(self, event: Event) -> Cue | None:
        match event:
            case events.Drew(tile=tile):
                return Cue("toll", "Decay! No mine will yield again.") if tile == DECAY else Cue("flip")
            case events.SupplyRanOut():
                return Cue("toll", "The supply is empty. No mine will yield again.")
            case events.Placed():
                return Cue("place")
            case events.Moved():
                return Cue("thrust")
            case events.Attacked():
                return Cue("blast")
            case events.Retreated(burnt=burnt):
                return Cue("burn" if burnt else "coins")
            case events.Exploited():
                return Cue("spice")
            case events.PaidExcise():
                return Cue("coins")
        return None


def _picture(view: HexView, tile: int) -> str:
    return "decay" if tile == DECAY else view.cards.tiles[tile].picture


def _odds(view: HexView) -> str:
    if view.decayed:
        return f"{counted(view.pile, 'tile')} left\nDecay has come"
    if not view.supply:
        return f"{counted(view.pile, 'tile')} left\nThe supply is empty"
    safe = f", {view.safe_tiles} of them safe" if view.safe_tiles else " left"
    return f"{counted(view.pile, 'tile')}{safe}\nDecay next: {view.decay_chance:.0%}"
