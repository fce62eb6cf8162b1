"""The table for A Hex on Both Your Houses: what gestures mean, and what is said and heard."""

from collections.abc import Iterator, Sequence

from game.rules.hex import pace
from game.rules.hex.moves import Expand, Explore, Exterminate, Fly, Pay, Place, RunAway, SlashAndBurn, Stay
from game.rules.hex.pieces import HOUSES, Cell, neighbours
from game.rules.hex.view import HexView
from game.state import Event
from maps import Board
from scenes.games.hex import console, cues, pictures, sheets
from scenes.games.hex.star_map import StarMap, cell_key, free_cells
from scenes.games.hex.tutorial import TUTORIAL
from scenes.kit.game_scene import Cue, Framing, GameScene, Marking, Stat
from scenes.kit.gestures import Button, Drag, Gesture, Tap
from scenes.kit.piles import OpenPile
from sprites.piece import Piece
from sprites.theme import Emblem


def _payment_note(view: HexView, source: Cell | None) -> str:
    house = view.houses[view.to_act]
    if source is None:
        return f"Pay 1 spice from the hold, leaving {house.hold - 1}"
    mine = house.mine_at(source)
    return f"Pay 1 spice, leaving {mine.spice - 1}" if mine else ""


class HexScene(GameScene[HexView]):
    tutorial = TUTORIAL
    personal_emblems = True
    gallery = staticmethod(pictures.gallery)
    picture_names = staticmethod(pictures.picture_names)
    figures = staticmethod(pictures.figures)

    def __init__(self, board: Board, names: Sequence[str], emblems: Sequence[Emblem] = ()) -> None:
        super().__init__(board, names, emblems)
        self._star_map = StarMap(board, names, self.emblems)

    @classmethod
    def role(cls, seat: int, players: int) -> str:
        return f"House {HOUSES[seat]}"

    def framing(self, view: HexView) -> Framing:
        return self._star_map.framing(view)

    def pieces(self, view: HexView) -> Iterator[Piece]:
        yield from self._star_map.pieces(view)
        yield from console.pieces(self.board, view, self.emblems)

    def hand(self, view: HexView) -> tuple[Piece, ...]:
        """Nobody holds anything, and even a new tile is drawn face up."""
        return ()

    def marking(self, piece: Piece) -> Marking:
        """A ship leaves a trail, and a new tile is pinned. Spice changes on every mine in every turn."""
        if piece.key.startswith("ship/"):
            return "path"
        return "arrival" if piece.kind == "tile" and not piece.pinned else None

    def facts(self, view: HexView, seat: int) -> Iterator[Stat]:
        yield from self.stats(view, seat)
        yield from sheets.prospects(view, seat)

    def piles(self, view: HexView) -> Iterator[OpenPile]:
        yield sheets.draw_pile(view)

    # What gestures mean

    def gestures(self, view: HexView) -> Iterator[Gesture]:
        seat = view.to_act
        sources: dict[str, Cell | None] = {cell_key(mine.cell): mine.cell for mine in view.houses[seat].mines}
        if paying := view.step in ("excise", "slash-and-burn"):
            sources = {cell_key(cell): cell for cell in view.cells}
        for piece, source in (sources | {f"house/{seat}": None}).items():
            yield Tap(piece, Pay(source), _payment_note(view, source))
            yield Drag(piece, "excise", Pay(source))
            if view.step == "retreat":
                yield Tap(piece, pace.PayToBurn(source), "Slash and burn, paying 1 from here")
        if paying:
            yield Tap(f"ship/{seat}", Pay(view.houses[seat].ship))  # the ship hides most of its tile
        yield Tap("pile", Explore(), "Explore: draw a tile")
        cells = [*view.cells, *free_cells(view)]
        if view.drawn is not None:
            for cell in cells:
                yield Drag("drawn", cell_key(cell), Place(cell))
        if builds_at_once := pace.may_place_and_build(view):
            # The ship can be dragged now too, so a click on a free place would not otherwise be enough.
            for cell in neighbours(view.houses[seat].ship):
                if cell not in view.cells:
                    yield Tap(cell_key(cell), Place(cell), "Lay the tile here")
        ship, enemy = f"ship/{seat}", view.houses[1 - seat]
        for cell in sorted(cells, key=lambda cell: self._drag_order(view, cell)):
            if mine := enemy.mine_at(cell):
                loot = f"loot {mine.spice}" if mine.spice else "no loot"
                yield Drag(ship, cell_key(cell), Exterminate(cell), f"Attack: {loot}")
            yield Drag(ship, cell_key(cell), Expand(cell), "Build")
            yield Drag(ship, cell_key(cell), Fly(cell), "Fly")
            if builds_at_once:
                yield Drag(ship, cell_key(cell), pace.PlaceAndBuild(cell), "Lay the tile, and build")
        yield from self._buttons(view)

    def _drag_order(self, view: HexView, cell: Cell) -> tuple[bool, ...]:
        """A sort key that puts first the cell which someone who only clicks their ship most likely means."""
        near = cell in neighbours(view.houses[view.to_act].ship)
        return not near, cell not in view.cells, cell == view.houses[1 - view.to_act].ship

    def _buttons(self, view: HexView) -> Iterator[Button]:
        row = self.board.zone("choices")
        yield Button(Stay(), "Stay here", row.centre, "anchor-simple-bold", height=40, pinned=True)
        if view.step in ("excise", "slash-and-burn"):
            help_ = "Pay 1 spice from your ship's hold. Spice there is safe, and spice on a mine is not."
            yield Button(
                Pay(None), "Pay from the hold", row.centre, "sketch-logo", help_, height=40, pinned=True
            )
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
        house, enemy = view.houses[view.to_act], view.houses[1 - view.to_act]
        if not house.mines_to_pay_from(enemy):
            pay = "click your house's hold"
        elif house.hold:
            pay = "click a glowing mine, or your house's hold"
        else:
            pay = "click a glowing mine"
        go = "click Stay here" if view.walled_in else "drag your ship to a glowing tile"
        if view.can_explore:
            attack = ", or drag your ship onto an enemy mine to attack" if view.can_attack else ""
            choose = f"Click the pile to explore{attack}."
        else:
            attack = ", or attack a mine" if view.can_attack else ""
            choose = f"You cannot explore, so {go}{attack}."
        place = "Drag the new tile to a free place beside your ship."
        if view.ringed:
            place = "There is no room beside your ship. Drag the new tile to a glowing place further out."
        elif pace.may_place_and_build(view):
            place = "Drag the new tile to a free place, or drag your ship there to lay it and build."
        retreat = "Your mine is attacked, and lost. Choose what becomes of its spice."
        if pace.ways_to_burn(view):
            retreat = "Your mine is lost. Run away, or click glowing spice to pay 1 and burn it."
        return {
            "excise": f"Pay the excise, 1 spice for your ship: {pay}.",
            "choose": choose,
            "explore": place,
            "expand": f"To end your turn, {go}.",
            "retreat": retreat,
            "slash-and-burn": f"Pay 1 spice to burn the mine: {pay}.",
        }[view.step]

    def onlooker_prompt(self, view: HexView) -> str:
        match view.step:
            case "excise":
                return "is choosing where to pay the excise from."
            case "explore" if view.drawn is not None:
                return f"is choosing where to place {view.cards.name(view.drawn)}."
            case "retreat":
                return "has lost a mine, and is choosing what becomes of its spice."
            case "slash-and-burn":
                return "is choosing where to pay from, to burn the mine."
            case "choose" if view.can_explore:
                return (
                    "is choosing whether to explore or attack." if view.can_attack else "is about to explore."
                )
            case "choose" if view.can_attack:
                return "cannot explore, and is choosing whether to attack."
        return "has nowhere to fly, and must stay." if view.walled_in else "is choosing where to fly."

    def status(self, view: HexView) -> str:
        return f"Round {view.turn // 2 + 1}" + (" · Decay" if view.decayed else "")

    def stats(self, view: HexView, seat: int) -> Iterator[Stat]:
        house = view.houses[seat]
        yield Stat("sketch-logo", house.spice, "Spice in all")
        yield Stat("factory", len(house.mines), "Mines on the map")
        yield Stat("package", house.stock, "Mines in stock")

    def cue(self, event: Event) -> Cue | None:
        return cues.cue(event, self.emblems)
