"""The rules, in the order of a turn."""

from collections import Counter
from collections.abc import Hashable
from typing import ClassVar, Self, get_args

from msgspec.structs import replace

from game.outcome import Ending, Outcome, Score
from game.rules.hex import events
from game.rules.hex.moves import (
    Expand,
    Explore,
    Exterminate,
    Fly,
    HexMove,
    Pay,
    Place,
    RunAway,
    SlashAndBurn,
    Stay,
)
from game.rules.hex.objections import objection
from game.rules.hex.pieces import DECAY, HOUSES, Cards, Cell, House, Mine, Step, free_places
from game.rules.hex.view import HexView
from game.state import Move, State, Tell


def score(house: House) -> Score:
    return Score((("Spice on mines", house.spice - house.hold), ("Spice in the hold", house.hold)))


class HexState(State[HexMove, HexView]):
    move_types: ClassVar[tuple[type[Move], ...]] = get_args(HexMove)

    cards: Cards
    mines_return: bool
    first: int
    cells: tuple[Cell, ...]
    tiles: tuple[int, ...]  # the tile on each of those cells
    pile: tuple[int, ...]  # top last
    houses: list[House]
    supply: int
    mines_lost: list[int]
    spent: int = 0
    turn: int = 0
    step: Step = "excise"
    drawn: int | None = None
    decayed: bool = False
    explores_afar: bool = False  # a saved position that does not mention it has the house rule on

    @property
    def active(self) -> int:
        return (self.first + self.turn) % 2

    def to_act(self) -> int:
        return 1 - self.active if self.step in ("retreat", "slash-and-burn") else self.active

    def whose_turn(self) -> int:
        return self.active

    # What may be done

    def legal_moves(self) -> list[HexMove]:
        match self.step:
            case "excise" | "slash-and-burn":
                return self._payments()
            case "choose":
                if self.pile and self._free_places():
                    return [Explore(), *self._attacks()]
                return [*self._expansions(), *self._attacks()]
            case "explore":
                return [Place(cell) for cell in self._free_places()]
            case "expand":
                return self._expansions()
            case "retreat":
                return [RunAway(), SlashAndBurn()] if self._payments() else [RunAway()]
            case "over":
                return []

    def _payments(self) -> list[HexMove]:
        seat = self.to_act()
        house, enemy = self.houses[seat], self.houses[1 - seat]
        sources: list[HexMove] = [Pay(cell) for cell in house.mines_to_pay_from(enemy)]
        return [*sources, Pay(None)] if house.hold else sources

    def _free_places(self) -> list[Cell]:
        return free_places(self.houses[self.active].ship, self.cells, self.explores_afar)

    def _expansions(self) -> list[HexMove]:
        house, enemy = self.houses[self.active], self.houses[1 - self.active]
        reach = house.reach(enemy, self.cells)
        decay = [cell for cell in reach if self._tile_at(cell) == DECAY] if self.decayed else []
        claims = [cell for cell in reach if cell not in decay and not house.mine_at(cell)]
        if claims and house.stock:
            return [*map(Expand, claims), *map(Fly, decay)]
        return [Fly(cell) for cell in reach] or [Stay()]

    def _attacks(self) -> list[HexMove]:
        return [Exterminate(cell) for cell in self.houses[self.active].targets(self.houses[1 - self.active])]

    def _objection(self, move: HexMove) -> str:
        return objection(self.view(self.to_act()), move)

    # A turn

    def _carry_out(self, move: HexMove, tell: Tell) -> None:
        match move:
            case Pay(mine) if self.step == "excise":
                self._pay(self.active, mine)
                tell(events.PaidExcise(self.active, None if mine is None else self._tile_at(mine)))
                self.step = "choose"
            case Explore():
                self._explore(tell)
            case Place(cell):
                self._place(cell, tell)
            case Expand(cell) | Fly(cell):
                self._expand(cell, isinstance(move, Expand), tell)
            case Stay():
                tell(events.Stayed(self.active))
                self._end_turn(tell)
            case Exterminate(cell):
                self._exterminate(cell, tell)
            case RunAway():
                self._retreat(False, tell)
            case SlashAndBurn():
                self.step = "slash-and-burn"
            case Pay(mine):
                self._pay(1 - self.active, mine)
                self._retreat(True, tell)

    def begin_turn(self, tell: Tell) -> None:
        self._exploit(self.active, tell)
        self.step = "excise"
        if not self.houses[self.active].spice:
            self._go_bankrupt(tell)

    def _exploit(self, seat: int, tell: Tell) -> None:
        house = self.houses[seat]
        fed = 0 if self.decayed else min(len(house.mines), self.supply)
        if fed:
            richer = [Mine(mine.cell, mine.spice + 1) for mine in house.mines[:fed]]
            self.houses[seat] = replace(house, mines=(*richer, *house.mines[fed:]))
            self.supply -= fed
            tell(events.Exploited(seat, fed))
            if not self.supply:
                tell(events.SupplyRanOut())

    def _pay(self, seat: int, source: Cell | None) -> None:
        house = self.houses[seat]
        if source is None:
            self.houses[seat] = replace(house, hold=house.hold - 1)
        else:
            mines = [Mine(source, mine.spice - 1) if mine.cell == source else mine for mine in house.mines]
            self.houses[seat] = replace(house, mines=tuple(mines))
        self.spent += 1

    def _explore(self, tell: Tell) -> None:
        self.drawn, self.pile = self.pile[-1], self.pile[:-1]
        if self.drawn == DECAY:
            self.decayed = True
        tell(events.Drew(self.active, self.drawn))
        self.step = "explore"

    def _place(self, cell: Cell, tell: Tell) -> None:
        assert self.drawn is not None
        self.cells += (cell,)
        self.tiles += (self.drawn,)
        tell(events.Placed(self.active, self.drawn, cell))
        self.drawn = None
        self.step = "expand"

    def _expand(self, cell: Cell, mined: bool, tell: Tell) -> None:
        house = self.houses[self.active]
        if mined:
            house = replace(house, stock=house.stock - 1, mines=(*house.mines, Mine(cell, 0)))
        self.houses[self.active] = replace(house, ship=cell)
        tell(events.Moved(self.active, self._tile_at(cell), mined, out_of_mines=not house.stock))
        self._end_turn(tell)

    def _exterminate(self, cell: Cell, tell: Tell) -> None:
        house = self.houses[self.active]
        self.houses[self.active] = replace(house, ship=cell)
        tell(events.Attacked(self.active, self._tile_at(cell), cell, house.ship))
        self.step = "retreat"

    def _retreat(self, burnt: bool, tell: Tell) -> None:
        seat = 1 - self.active
        attacker, defender = self.houses[self.active], self.houses[seat]
        lost = defender.mine_at(attacker.ship)
        assert lost is not None
        if burnt:
            self.spent += lost.spice
        else:
            self.houses[self.active] = replace(attacker, hold=attacker.hold + lost.spice)
        left = tuple([mine for mine in defender.mines if mine != lost])
        if self.mines_return:
            self.houses[seat] = replace(defender, mines=left, stock=defender.stock + 1)
        else:
            self.houses[seat] = replace(defender, mines=left)
            self.mines_lost[seat] += 1
        tell(events.Retreated(seat, lost.spice, burnt, lost.cell))
        self._end_turn(tell)

    def _end_turn(self, tell: Tell) -> None:
        self.turn += 1
        self.begin_turn(tell)

    # The end. Every game reaches it, since each turn spends one spice, and none comes back.

    def _go_bankrupt(self, tell: Tell) -> None:
        """Ends the game when a house cannot pay. The other still plays its next turn as far as the excise."""
        other = 1 - self.active
        tell(events.Defaulted(self.active))
        self._exploit(other, tell)
        if not self.houses[other].spice:
            tell(events.Defaulted(other))
        self.step = "over"

    def outcome(self) -> Outcome | None:
        if self.step != "over":
            return None
        broke, other = self.active, 1 - self.active
        scores = tuple(map(score, self.houses))
        rounds = self.turn // 2 + 1
        if not self.houses[other].spice:
            ending = Ending("both-bankrupt", "Neither house could pay the excise.")
            return Outcome.of(ending, (), scores, rounds)
        sentence = f"House {HOUSES[broke]} could not pay the excise, and House {HOUSES[other]} could."
        return Outcome.of(Ending("bankrupt", sentence), (other,), scores, rounds)

    # Bookkeeping

    def _tile_at(self, cell: Cell) -> int:
        return self.tiles[self.cells.index(cell)]

    def copy(self) -> Self:
        return replace(self, houses=self.houses[:], mines_lost=self.mines_lost[:])

    def view(self, seat: int | None) -> HexView:
        return HexView(
            seat=seat,
            to_act=self.to_act(),
            cards=self.cards,
            mines_return=self.mines_return,
            first=self.first,
            turn=self.turn,
            step=self.step,
            cells=self.cells,
            tiles=self.tiles,
            houses=tuple(self.houses),
            pile=len(self.pile),
            drawn=self.drawn,
            decayed=self.decayed,
            explores_afar=self.explores_afar,
            supply=self.supply,
            spent=self.spent,
            mines_lost=tuple(self.mines_lost),
        )

    def _census(self) -> Counter[Hashable]:
        found: Counter[Hashable] = Counter([*self.tiles, *self.pile])
        if self.drawn is not None:
            found[self.drawn] += 1
        found["spice"] = self.supply + self.spent + sum(house.spice for house in self.houses)
        for seat, house in enumerate(self.houses):
            mined = {mine.cell for mine in house.mines}.intersection(self.cells)
            found["mines", seat] = house.stock + len(mined) + self.mines_lost[seat]
            found["ship", seat] = 1 if house.ship in self.cells else 0
        mines = [mine.cell for house in self.houses for mine in house.mines]
        found["cells mined twice"] = len(mines) - len(set(mines))
        found["cells without a tile"] = len(self.cells) - len(self.tiles)
        return found
